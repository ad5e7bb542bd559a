"""The private PostgreSQL and Airflow of a one-machine install."""

"""Running the stages in order: under Airflow, or on this machine's cores."""

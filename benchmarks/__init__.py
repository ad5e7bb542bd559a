"""Each accuracy and speed figure of the manual, reproduced through the product's own code."""

import os

# As on the command line and in Airflow.
os.environ.setdefault("OMP_NUM_THREADS", "1")

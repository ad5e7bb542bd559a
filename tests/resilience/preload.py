"""What every night of the fault campaign would otherwise import for itself."""

import importlib
import os

os.environ["GX_ANALYTICS_ENABLED"] = "false"
STAGES = ("ingest", "records", "validation", "training", "scoring", "planning", "report")
for name in ("great_expectations", "boto3", *(f"tailwatch.{stage}.stage" for stage in STAGES)):
    importlib.import_module(name)

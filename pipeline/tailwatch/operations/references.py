"""The lake objects that the database relies on."""

from contextlib import suppress

from tailwatch.stages.training.model_files import read_manifest
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.storage.stores import MissingObjectError


def lake_references(database: Database, lake: Lake) -> set[str]:
    batches = database.rows(
        "SELECT samples_key, summary_key, sketch_key FROM batch WHERE samples_key IS NOT NULL"
    )
    manifests = {
        key for row in database.rows("SELECT manifest_key, gate_manifest_key FROM model") for key in row
    }
    weights = set()
    for key in manifests:
        # A lost manifest is among the references, so that `doctor` names it.
        with suppress(MissingObjectError):
            weights.add(read_manifest(lake, key)["weights"])
    return {key for batch in batches for key in batch if key} | manifests | weights

"""The lake objects whose loss matters."""

from contextlib import suppress

from tailwatch.stages.training.model_files import read_manifest
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.storage.stores import MissingObjectError

_BATCHES = """
    SELECT key FROM batch b, unnest(ARRAY[samples_key, summary_key, sketch_key]) AS key
    WHERE key IS NOT NULL AND batch_id IN (
        SELECT batch_id FROM recording WHERE retired_run_id IS NULL
        UNION SELECT batch_id FROM file WHERE status = 'pending')
"""
_LIVE_MANIFESTS = """
    SELECT key FROM model, unnest(ARRAY[manifest_key, gate_manifest_key]) AS key
    WHERE model_version IN (SELECT model_version FROM live_model)
"""


def objects_in_use(database: Database, lake: Lake) -> set[str]:
    """Those of the recordings in force and of the live models: not of what has since been replaced."""
    keys = {key for (key,) in database.rows(_BATCHES)}
    for (manifest,) in database.rows(_LIVE_MANIFESTS):
        keys.add(manifest)
        with suppress(MissingObjectError):
            keys.add(read_manifest(lake, manifest)["weights"])
    return keys

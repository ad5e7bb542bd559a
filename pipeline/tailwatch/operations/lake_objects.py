"""The lake objects that the database relies on."""

from contextlib import suppress

from tailwatch.bundled import query
from tailwatch.stages.training.model_files import read_manifest
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.storage.objects import MissingObjectError

_BATCHES = (
    "SELECT unnest(ARRAY[samples_key, summary_key, sketch_key]) FROM batch WHERE samples_key IS NOT NULL"
)
_MANIFESTS = "SELECT unnest(ARRAY[manifest_key, gate_manifest_key]) FROM model"
_LIVE_MANIFESTS = (
    "SELECT unnest(ARRAY[manifest_key, gate_manifest_key]) FROM model JOIN live_model USING (model_version)"
)


def referenced_objects(database: Database, lake: Lake) -> set[str]:
    """The keys of all the objects that the database refers to."""
    return _keys(lake, database.column(_BATCHES), database.column(_MANIFESTS))


def objects_in_use(database: Database, lake: Lake) -> set[str]:
    """The keys of those whose loss matters: of current and pending recordings, and of live models."""
    return _keys(
        lake, database.column(query("operations/batch_objects_in_use")), database.column(_LIVE_MANIFESTS)
    )


def _keys(lake: Lake, batch_keys: list[str | None], manifest_keys: list[str]) -> set[str]:
    keys = {*filter(None, batch_keys), *manifest_keys}
    for key in set(manifest_keys):
        # A lost manifest stays among the keys, so that `doctor` names it.
        with suppress(MissingObjectError):
            keys.add(read_manifest(lake, key)["weights"])
    return keys

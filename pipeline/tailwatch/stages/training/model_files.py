"""A model in the lake: safetensors weights, and a JSON manifest that names them."""

import json
from typing import Any

import numpy as np
import safetensors.numpy

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.storage.lake import Lake
from tailwatch.systems.method import Model

FORMAT_VERSION = 1


def save_model(lake: Lake, feed: Feed, model: Model, provenance: dict[str, Any]) -> str:
    folder = f"models/{feed.name}"
    arrays = {name: np.array(array, order="C") for name, array in model.arrays.items()}
    manifest = {
        "format_version": FORMAT_VERSION,
        "system": feed.system,
        "kind": model.kind,
        "weights": lake.put(folder, ".safetensors", safetensors.numpy.save(arrays)),
        "channels": {name: channel.unit for name, channel in feed.channels.items()},
        "facts": model.facts,
        **provenance,
    }
    return lake.put(folder, ".json", json.dumps(manifest, indent=1).encode())


def read_manifest(lake: Lake, key: str) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads(lake.get(key))
    if manifest["format_version"] > FORMAT_VERSION:
        raise TailwatchError(f"The model {key} is from a newer Tailwatch. Upgrade Tailwatch.")
    return manifest


def load_model(lake: Lake, key: str) -> Model:
    manifest = read_manifest(lake, key)
    return Model(manifest["kind"], safetensors.numpy.load(lake.get(manifest["weights"])), manifest["facts"])

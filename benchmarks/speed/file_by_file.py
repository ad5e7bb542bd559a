"""File-by-file practice: the same readers, suites and models, with one validation, one model call and row
inserts for each file, on every core.

It is spared its imports, the ledger, the lake, the plan and the report. It runs after the night itself, so
that each file's past is in the database.
"""

import json
import math
import random
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from typing import Any

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.config.workspace import Workspace
from tailwatch.orchestration.preload import preload
from tailwatch.stages.ingest.extracts.contents import concat_contents
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.stages.ingest.summary_statistics import summary_statistics
from tailwatch.stages.training.model_files import load_model
from tailwatch.stages.training.registry import live_version
from tailwatch.stages.validation.batches import validate_batches
from tailwatch.storage.database import Database, connect
from tailwatch.storage.feed_files import feed_names, load_feed
from tailwatch.storage.history import load_history_of
from tailwatch.storage.lake import Lake
from tailwatch.storage.stores import open_store
from tailwatch.systems import builtin_systems, system_of
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Model

_SHARE = 0.1
_FILES = """
    SELECT path, array_agg(recording_id ORDER BY slot) AS recording_ids, bool_and(accepted) AS is_whole
    FROM file JOIN recording USING (file_id)
    WHERE feed = %s AND file.run_id = (SELECT max(run_id) FROM run) GROUP BY path ORDER BY path
"""
_TABLES = {"lives": "life", "faults": "finding", "measurements": "measurement"}


def file_by_file_seconds(workspace: Workspace, ranges: bool = True) -> dict[str, float]:
    """By feed, for all its files, from a random tenth. Each range is one more expectation for each file."""
    cores, seconds = workspace.settings.workers, {}
    preload(builtin_systems())
    for name in feed_names(workspace):
        with connect(workspace) as database:
            files = [tuple(file) for file in database.rows(_FILES, [name])]
        feed = load_feed(workspace, name)
        if not ranges:
            feed.channels.update(
                {key: it.model_copy(update={"range": None}) for key, it in feed.channels.items()}
            )
        whole = [(path, ids) for path, ids, is_whole in files if is_whole]
        drawn = random.Random(0).sample(whole, math.ceil(_SHARE * len(whole)))
        with ProcessPoolExecutor(cores, get_context("fork")) as pool:
            spent = sum(pool.map(partial(_work, workspace, feed), [drawn[at::cores] for at in range(cores)]))
        seconds[name] = spent / len(drawn) * len(files) / cores
    return seconds


def _work(workspace: Workspace, feed: Feed, files: list[tuple[str, list[int]]]) -> float:
    with connect(workspace) as database:
        live: Any = live_version(database, feed)
        model = load_model(Lake(workspace.lake), live.manifest_key)
        for table in _TABLES.values():
            database.execute(f"CREATE TEMPORARY TABLE {table} (LIKE {table} INCLUDING ALL)")
        process = partial(_process, workspace, database, feed, model)
        # The first file also pays for what the libraries set up once, so it is done twice.
        for file in files[:1]:
            process(*file)
            database.execute(f"TRUNCATE {', '.join(f'pg_temp.{table}' for table in _TABLES.values())}")
        began = time.perf_counter()
        for file in files:
            process(*file)
        return time.perf_counter() - began


def _process(
    workspace: Workspace, database: Database, feed: Feed, model: Model, path: str, ids: list[int]
) -> None:
    content = open_store(workspace.inbox / feed.name).read(path)
    recordings, samples, _ = concat_contents({0: read_extract(content, path, feed)})
    validate_batches([(recordings, summary_statistics(samples))], feed)

    system = system_of(feed)
    method, recording_ids = system.method(feed), pd.Index(ids, name="recording_id")
    reach = method.reach(model) if system.uses_history else Reach()
    history = load_history_of(database, Lake(workspace.lake), feed, recording_ids, reach)
    in_hand = samples.drop(columns="slot").set_axis(recording_ids[samples["slot"]])
    ordered = history.recordings.index.intersection(recording_ids, sort=False)
    results = method.score(model, replace(history, load=partial(_samples, history, in_hand)), ordered)

    with database.transaction():
        for kind, table in _TABLES.items():
            for row in (
                getattr(results, kind).rename(columns={"recording_id": "scoring_id"}).to_dict("records")
            ):
                database.insert(table, **{name: _storable(value) for name, value in row.items()})


def _samples(history: History, in_hand: pd.DataFrame, recording_ids: pd.Index) -> pd.DataFrame:
    """Only the past comes from the lake."""
    past = recording_ids[~recording_ids.isin(in_hand.index)]
    return (pd.concat([history.samples(past), in_hand]) if len(past) else in_hand).loc[recording_ids]


def _storable(value: Any) -> Any:
    if isinstance(value, list):
        return json.dumps(value)
    return None if pd.isna(value) else value

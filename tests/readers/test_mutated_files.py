"""FUZZ_FILES=10000 runs a longer campaign."""

import gzip
import io
import os
import random
from collections import Counter
from contextlib import suppress

import pandas as pd
import pytest

from tailwatch.errors import UnreadableFileError
from tailwatch.operations.drafting import draft_feed
from tailwatch.readers.records import read_records
from tailwatch.stages.ingest.extracts.extract import read_extract
from tests.readers.files import (
    ENGINE_CHANNELS,
    ENGINE_CSV,
    QAR_CHANNELS,
    QAR_LAYOUT,
    feed_of,
    old_workbook,
    qar_layouts,
    workbook,
    zipped,
)

SPLINTERS = [
    *(bytes([byte]) for byte in b'",;\t\n\r\0\xff -:.#9'),
    *(
        text.encode()
        for text in ("1e308", "nan", "-inf", "99999999999999999999", "0000", "\uff12", "²", "(", "%", "Z")
    ),
]


def mutated(content, rng):
    data = bytearray(content)
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        at, other = (rng.randint(0, rng.choice([len(data), min(len(data), 200)])) for _ in range(2))
        length = rng.choice([1, 1, 3, 40])
        match rng.randrange(12):
            case 0:
                del data[at:]
            case 1 | 2:
                del data[at : at + length]
            case 3 | 4:
                data[at:at] = data[other : other + length]
            case 5 | 6:
                data[at : at + 1] = rng.randbytes(1)
            case 7:
                data = data.replace(rng.choice(SPLINTERS), rng.choice(SPLINTERS))
            case _:
                data[at : at + rng.randint(0, 1)] = rng.choice(SPLINTERS)
    return bytes(data)


def samples():
    frame = pd.read_csv(io.StringIO(ENGINE_CSV), parse_dates=["time"], keep_default_na=False)
    engine = feed_of(ENGINE_CHANNELS, "engine", timezone="Europe/Paris")
    yield from (
        (name, content, feed_of(QAR_CHANNELS, **QAR_LAYOUT)) for name, content in qar_layouts(8)[0].items()
    )
    yield "a.csv", ENGINE_CSV.encode(), engine
    yield "a.csv", frame.to_csv(sep=";", decimal=",", date_format="%d/%m/%y %H:%M").encode(), engine
    yield "a.csv.gz", gzip.compress(ENGINE_CSV.encode(), mtime=0), engine
    yield "a.parquet", frame.to_parquet(compression=None), engine
    yield "a.xlsx", workbook([line.split(",") for line in ENGINE_CSV.splitlines()]), engine
    yield "a.xls", old_workbook([line.split(",") for line in ENGINE_CSV.splitlines()]), engine
    yield "a.zip", zipped({"a.csv": ENGINE_CSV, "b.csv": ENGINE_CSV}), engine
    yield "a.csv", (ENGINE_CSV + ENGINE_CSV.replace("egt,fuel", "fuel,egt (degF)")).encode("utf-16"), engine
    yield "a.csv", (ENGINE_CSV + ENGINE_CSV.replace("egt,fuel", "fuel,egt (degF)")).encode(), engine
    headerless = feed_of({"x": {}, "y": {}}, columns=["x", "y"], rate_hz=4, **QAR_LAYOUT)
    yield "A_20260101T000000_a", b"0.5 -1.25\n" * 12, headerless


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_mutated_file_is_read_or_refused_and_nothing_else():
    originals, outcomes = list(samples()), Counter()
    for seed in range(int(os.environ.get("FUZZ_FILES", 300))):
        path, original, feed = originals[seed % len(originals)]
        content = mutated(original, random.Random(seed))
        with suppress(UnreadableFileError):
            if seed % 3:
                read_records(content, path, ["tail"], ["time"], ["egt"], ["tail", "egt"], "Europe/Paris")
            else:
                draft_feed(content, path, feed.system)
        try:
            contents = read_extract(content, path, feed)
        except UnreadableFileError as refusal:
            outcomes["refused"] += 1
            reasons = [str(refusal)]
        else:
            outcomes["read"] += 1
            usable = contents.recordings[contents.recordings["unusable"].isna()]
            assert not usable.duplicated(["tail", "position", "observed_at"]).any(), seed
            assert set(contents.samples["slot"]) == set(usable.index), seed
            reasons = contents.problems["reason"]
        assert not any("\0" in reason for reason in reasons), "PostgreSQL cannot store a NUL"
    assert min(outcomes["read"], outcomes["refused"]) > outcomes.total() / 5

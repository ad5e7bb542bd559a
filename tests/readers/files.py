"""Small feeds and files for the reader's tests."""

import io
import zipfile
from datetime import datetime, timedelta

import numpy as np
import openpyxl
import pandas as pd
import xlwt

from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import parse_feed

ENGINE_CHANNELS = {"egt": {"unit": "degC", "range": [0, 1200], "invalid": [999.9]}, "fuel": {"unit": "kg/h"}}
ENGINE_CSV = """tail,position,time,cycle,egt,fuel
NA,01,2026-03-13T10:00:00Z,7,640.5,2400
NA,01,2026-03-14T22:30:00Z,8,641.25,2410.5
G-ABCD,2,2026-03-02T09:05:00Z,90,655,980
"""
QAR_CHANNELS = {
    "PTCH": {"unit": "deg"},
    "ROLL": {"unit": "deg"},
    "ELEV_1": {"unit": "deg"},
    "CAS": {"unit": "kt"},
    "VRTG": {"unit": "g", "range": [-3, 6]},
    "WOW": {"discrete": True, "words": {"GROUND": 0, "AIR": 1}},
}
QAR_LAYOUT = {"path": "{tail}_{time:%Y%m%dT%H%M%S}_*", "position": "1"}


def feed_of(channels, system="tests.readers.one_hertz", **layout):
    return parse_feed("test", {"system": system, "channels": channels, "layout": layout})


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def engine(content, channels=ENGINE_CHANNELS, **layout):
    return read_extract(as_bytes(content), "week.csv", feed_of(channels, "engine", **layout))


def recorded(content, path="G-ABCD_20260313T235900_a.csv", channels=None, **layout):
    """Read with the one channel `x`, and the tail and start in the name."""
    return read_extract(as_bytes(content), path, feed_of(channels or {"x": {}}, **QAR_LAYOUT | layout))


def utc(text):
    return pd.Timestamp(text, tz="UTC")


def workbook(*sheets, formats=()):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for cell, spelling in dict(formats).items():
        book.active[cell].number_format = spelling
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def old_workbook(rows):
    """In the format of Excel 97 to 2003."""
    book, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="dd/mm/yyyy hh:mm")
    sheet = book.add_sheet("Sheet1")
    for line, row in enumerate(rows):
        for place, value in enumerate(row):
            sheet.write(line, place, value, *[dated] * isinstance(value, datetime))
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def qar_layouts(seconds=20):
    """One made-up flight across New Year's midnight, as files by name, and its one-second means."""
    rng = np.random.default_rng(5)
    rates = {"PTCH": 8, "ROLL": 8, "ELEV_1": 1, "CAS": 4, "VRTG": 8}
    flight = {name: rng.normal(1, 0.5, (seconds, rate)).round(3) for name, rate in rates.items()}
    flight["VRTG"][::3, 2] = -3.375
    air = (np.arange(seconds) > 4).astype(int)
    means = {name: np.nanmean(np.where(each < -3, np.nan, each), axis=1) for name, each in flight.items()}
    means = pd.DataFrame(means | {"WOW": air})
    times = [datetime.fromisoformat("2026-12-31 23:59:50") + timedelta(seconds=at) for at in range(seconds)]
    units = [QAR_CHANNELS[name]["unit"] for name in rates]

    sparse = ["Export", "Aircraft: XX-ABC, two engines", "", "Time," + ",".join(means)]
    sparse += ["(s)," + ",".join(f"({unit})" for unit in units) + ",()", "NUMBER," * 6 + '"%N(0=""GROUND"")"']
    for second, eighth in np.ndindex(seconds, 8):
        cells = [
            "" if eighth * rate % 8 else str(flight[n][second, eighth * rate // 8])
            for n, rate in rates.items()
        ]
        word = "" if eighth else ("GROUND", "AIR")[air[second]]
        sparse.append(f"{500 + second + eighth / 8:.3f},{','.join(cells)},{word}".replace("-3.375", "*"))

    names = [name for name, rate in rates.items() for _ in range(rate)]
    repeated = [
        ["月", "日", "时间", *["参数"] * len(names), "空地"],
        ["MONTH ", "DAY ", "GMT", *names, "WOW "],
    ]
    repeated.append(
        ["months", "days", "HHMMSS", *(QAR_CHANNELS[name]["unit"].upper() for name in names), "TRUE"]
    )
    for at, time in enumerate(times):
        clock = f"{time.hour:2}:{time.minute:2}:{time.second:2}"
        values = np.concatenate([each[at] for each in flight.values()])
        repeated.append([time.month, time.day, clock, *values, ("FALSE", "TRUE")[air[at]]])

    padded = [["#  yyyy-mm-dd", "hh:mm:ss", "hh:mm", *units, ""], ["Date", "Time", "UTC offset", *means]]
    semicolon = ["\ufeffFlugdaten März;;;;;;", ";;;;;;", ";".join(["time", *means]).lower()]
    for time, values in zip(times, means.to_numpy(), strict=True):
        padded.append([*str(time - timedelta(hours=5)).split(), "-05:00", *(f"{v:.7f}" for v in values)])
        semicolon.append(
            f"{time:%d.%m.%Y %H:%M:%S};" + ";".join(f"{v:.7f}" for v in values).replace(".", ",")
        )
    padded = [['#log, tail="XX-ABC"'], *padded[:9], *padded[8:], padded[-1][:4]]

    files = {
        "sparse.csv": "\n".join(sparse).encode(),
        "repeated.xls": "\n".join("\t".join(map(str, row)) for row in repeated).encode("gbk"),
        "padded.csv": "\n".join(",".join(cell.rjust(13) for cell in row) for row in padded).encode(),
        "semicolon.csv": "\r\n".join([*semicolon, ";;;;;;", ""]).encode(),
    }
    return {f"XX-ABC_20261231T235950_{name}": content for name, content in files.items()}, means

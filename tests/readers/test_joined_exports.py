import random

import pytest

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.formats.delimited import chunks
from tests.readers.files import ENGINE_CSV, engine, recorded

HEADER = ENGINE_CSV.split()[0]


def export(days, rng):
    """EGT is 600 °C plus the day, in a layout of the export's own."""
    unit, scale, offset = rng.choice([("degC", 1, 0), ("°F", 1.8, 32), ("K", 1, 273.15)])
    columns = {
        "tail": ["A"] * len(days),
        "position": [1] * len(days),
        "time": [f"2026-01-{day:02} 10:00" for day in days],
        "cycle": days,
        "egt": [round((600 + day) * scale + offset, 2) for day in days],
        "fuel": [2400] * len(days),
        **({"remark": ["time for a wash"] * len(days)} if rng.random() < 0.3 else {}),
    }
    names = rng.sample(list(columns), len(columns))
    units = [unit * (name == "egt") for name in names]
    header = rng.choice(
        [
            [[f"{name} ({unit})" if name == "egt" else name.upper() for name in names]],
            [names, units],
            [units, names],
        ]
    )
    separator, preamble = rng.choice(",;\t"), rng.choice(["", "\ufeff", "Trend report\n\n"])
    rows = [*header, *zip(*(columns[name] for name in names), strict=True)]
    return preamble + "".join(separator.join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("seed", range(60))
def test_each_export_is_read_by_its_own_header(monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.setattr(chunks, "CHUNK_BYTES", rng.choice([300, 2**21]))
    edges = [1, *sorted(rng.sample(range(2, 28), 3)), 29]
    text = "".join(export(list(range(*edges[at : at + 2])), rng) for at in range(4))
    contents = engine(text)
    assert contents.problems.empty
    assert contents.samples["egt"].tolist() == pytest.approx(list(range(601, 629)))
    assert all("2026" in text.split("\n")[line - 1] for line in contents.recordings["source_row"])


def test_a_header_on_each_page_keeps_the_first_pages_units():
    text = f"{HEADER}\n,,,,°F,\nA,1,2026-01-01,1,212,3\n{HEADER}\nA,1,2026-01-02,2,32,3\n"
    assert engine(text).samples["egt"].tolist() == pytest.approx([100, 0])


def test_an_export_with_no_rows_does_not_lend_its_header_to_the_next():
    text = f"{HEADER}\n{HEADER.replace('egt,fuel', 'fuel,egt')}\nA,1,2026-01-01,1,2400,600\n"
    assert engine(text).samples["egt"].tolist() == [600]


def test_an_optional_channel_may_be_in_one_export_only():
    text = ENGINE_CSV + "tail,position,time,cycle,egt,oil\nA,1,2026-01-01,1,600,55\n"
    contents = engine(text, {"egt": {}, "fuel": {"optional": True}, "oil": {"optional": True}})
    assert contents.samples[["fuel", "oil"]].fillna(0).to_numpy().tolist()[2:] == [[980, 0], [0, 55]]


def test_an_export_that_lacks_a_channel_is_named_by_its_line():
    with pytest.raises(UnreadableFileError, match="no column 'fuel' in line 5"):
        engine(ENGINE_CSV + ENGINE_CSV.replace("fuel", "oil"))
    with pytest.raises(UnreadableFileError, match="no column 'fuel' in line 1"):
        engine(ENGINE_CSV.replace("fuel", "oil") + ENGINE_CSV)


def test_a_header_that_ran_into_the_last_row_is_never_passed_over():
    same = engine(ENGINE_CSV.strip() + f"{HEADER}\nA,1,2026-01-01,1,600,3\n")
    assert same.samples["egt"].tolist() == [640.5, 641.25, 600]
    assert same.problems["source_row"].tolist() == [4]
    with pytest.raises(UnreadableFileError, match="run into the row before it, at '980tail'"):
        engine(ENGINE_CSV.strip() + f"{HEADER.replace('egt,fuel', 'fuel,egt')}\nA,1,2026-01-01,1,3,600\n")


def test_the_parts_of_one_flight_make_one_recording():
    assert recorded("time,x\n0,1\n1,2\nx,time\n3,2\n4,3\n").samples["x"].tolist() == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("second", "reason"),
    [("time,x\n0,7\n1,8\n", "seconds start again"), ("time (ms),x\n2000,7\n", "times in different ways")],
)
def test_exports_whose_clocks_do_not_go_together_are_refused(second, reason):
    with pytest.raises(UnreadableFileError, match=reason):
        recorded("time,x\n0,1\n1,2\n" + second)


def test_units_in_another_row_of_names_are_not_lost():
    contents = recorded("Clock,Pitch angle (rad)\ntime,x\n0,1\n", channels={"x": {"unit": "deg"}})
    assert contents.samples["x"].tolist() == pytest.approx([57.29578])


def test_the_end_of_file_mark_that_dos_leaves_between_exports_costs_nothing():
    first = "tail,position,time,cycle,egt,fuel\nA,1,2026-01-01,1,601,9\n"
    second = "tail,position,time,cycle,fuel,egt\nA,1,2026-01-02,2,9,602\n"
    contents = engine(f"{first}\x1a{second}\x1a")
    assert (contents.samples["egt"].tolist(), contents.problem_rows) == ([601, 602], [])

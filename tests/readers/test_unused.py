"""What `tailwatch check` and the night say of the things that they do not use or understand."""

import pytest

from tailwatch.cli.preview import preview_extract
from tailwatch.errors import TailwatchError
from tests.readers.files import ENGINE_CHANNELS, ENGINE_CSV, as_bytes, feed_of, zipped
from tests.toy_system import flights

SPARE = [f"P{number:03}" for number in range(180)]


def wide(day, *more):
    rows = flights(days=[day])
    return rows.reindex(columns=[*rows, *SPARE, *more], fill_value=0)


def check(content, channels=ENGINE_CHANNELS, **layout):
    preview_extract(feed_of(channels, "engine", **layout), as_bytes(content), "week.csv")


def test_check_names_each_column_and_key_that_it_does_not_use(capsys):
    content = ENGINE_CSV.replace("\n", ",0\n").replace("fuel,0", "fuel,oil_tmep")
    check(content, ENGINE_CHANNELS | {"oil_temp": {"optional": True}}, rate_hz=8)
    printed = capsys.readouterr().out
    assert "not used: 1 column ('oil_tmep'); 2 feed keys ('layout.rate_hz', 'channels.oil_temp')" in printed
    assert "Passes: 3 of 3" in printed


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (ENGINE_CSV.replace("2026-03-14T22:30:00Z", "soon"), "1 of 3 rows dropped"),
        (
            zipped({"a.csv": ENGINE_CSV + ENGINE_CSV.splitlines(keepends=True)[1] * 99, "b.csv": "tail\nA"}),
            "1 file in the archive cannot be read",
        ),
    ],
    ids=["rows", "member"],
)
def test_check_does_not_pass_a_file_that_it_understands_in_part(capsys, content, reason):
    with pytest.raises(TailwatchError, match=f"understood only in part.*{reason}"):
        check(content)
    assert "Passes" not in capsys.readouterr().out


def test_the_night_names_what_it_does_not_use_once_and_briefly(site):
    def notices():
        return [notice for (notice,) in site.rows("SELECT notice FROM notices WHERE kind = 'unused'")]

    site.toy_feed()
    site.drop("tyres/a.csv", wide(-4))
    site.night()
    [notice] = notices()
    assert "180 columns ('P000', " in notice
    assert "'P011' and 168 more" in notice
    assert site.rows("SELECT DISTINCT name FROM unused ORDER BY name") == [(name,) for name in SPARE]

    site.drop("tyres/b.csv", wide(-3, "valve"))
    site.night()
    assert "does not use 1 column ('valve')" in notices()[0]

    site.drop("tyres/c.csv", wide(-2, "valve"))
    site.night()
    assert notices() == []
    assert site.value("SELECT source_file FROM unused WHERE name = 'valve'") == "b.csv"

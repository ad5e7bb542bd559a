import subprocess
import sys

import pandas as pd
import pytest

from tailwatch.orchestration.local_runner import run_retry
from tailwatch.stages.validation.serials import same_serial
from tailwatch.storage.feed_files import write_feed

FEED = {
    "system": "engine",
    "layout": {"positions": ["1", "2"]},
    "channels": {"EGT": {"aliases": ["EGT_{position}"]}, "FF": {"aliases": ["FF_{position}"]}},
}
HEADER = "serial,tail,position,installed_at,removed_at,removal_reason\n"
BEFORE_THE_SWAP = HEADER + "501,A,1,2025-01-01,,\n502,A,2,2025-01-01,,\n"
SWAPPED = HEADER + (
    "501,A,1,2025-01-01,2026-03-11,other\n502,A,2,2025-01-01,2026-03-11,other\n"
    "502,A,1,2026-03-11,,\n501,A,2,2026-03-11,,\n"
)


def reports(swapped_from=99):
    """Four reports a day, through the first 20 days of March."""
    rows = pd.DataFrame({"tail": "A", "time": pd.date_range("2026-03-01 03:00", periods=80, freq="6h")})
    is_swapped = rows.index >= swapped_from
    for position, serials in (("1", ("501", "502")), ("2", ("502", "501"))):
        rows[f"ESN_{position}"] = [serials[int(each)] for each in is_swapped]
        rows[f"EGT_{position}"], rows[f"FF_{position}"] = rows.index + 600.0 * int(position), 1000.0
    return rows


@pytest.fixture
def deliver(site):
    """Take in those files, and return the notices about serials."""
    site = site.with_settings(workers=1)
    write_feed(site.workspace, "cruise", FEED)

    def take_in(cruise=None, installations=None):
        for path, content in (("cruise/march.csv", cruise), ("records/installations.csv", installations)):
            if content is not None:
                site.drop(path, content)
        run_retry(site.workspace)
        return [text for (text,) in site.rows("SELECT notice FROM notices WHERE kind = 'serial' ORDER BY 1")]

    return take_in


def test_a_swap_that_the_records_lack_has_a_notice_for_each_position_until_they_are_corrected(site, deliver):
    rows = reports(swapped_from=43)
    rows.loc[60, "ESN_1"] = "520"
    first, second = deliver(rows, BEFORE_THE_SWAP)
    assert first.startswith(
        "On A position 1, the serial number is 502 in 36 reports (2026-03-11 to 2026-03-20), "
        "but the installation records have 501 there, and 502 on A position 2."
    )
    assert second.startswith("On A position 2, the serial number is 501 in 37 reports")
    assert site.rows("SELECT serial FROM fleet_status ORDER BY position") == [("501",), ("502",)]
    assert deliver(installations=SWAPPED) == []


def test_spellings_placeholders_and_a_typing_error_are_no_disagreement(site, deliver):
    rows = reports()
    rows.loc[:9, "ESN_1"], rows.loc[10:19, "ESN_1"], rows.loc[20:29, "ESN_1"] = "000501", "501.0", "esn-501"
    rows.loc[:9, "ESN_2"], rows.loc[10:19, "ESN_2"], rows.loc[30, "ESN_2"] = "000000", "", "520"
    assert deliver(rows, BEFORE_THE_SWAP) == []
    assert site.value("SELECT reports FROM reported_serials WHERE reported_serial = '520'") == 1


def test_a_new_serial_is_reported_at_once_and_no_longer_when_it_proves_a_typing_error(site, deliver):
    rows = reports()
    rows.loc[78, "ESN_2"] = "520"
    [notice] = deliver(rows[:79], BEFORE_THE_SWAP)
    assert "520 in 1 report (2026-03-20), but the installation records have 502 there." in notice
    assert deliver(rows) == []


def test_a_position_without_a_record_is_reported_only_where_records_are_kept(deliver):
    assert deliver(reports()) == []
    [notice] = deliver(installations=HEADER + "501,A,1,2025-01-01,,\n")
    assert "position 2, the serial number is 502 in 80 reports" in notice
    assert "the installation records have no part there" in notice


def test_records_that_call_the_positions_otherwise_are_reported(deliver):
    first, _ = deliver(reports(), HEADER + "501,A,L,2025-01-01,,\n502,A,R,2025-01-01,,\n")
    assert "have no part there, and 501 on A position L" in first


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("v10523", "V-10523", True), ("V10523", "10523", True), ("V10523", "P10523", False), ("A", "B", False)],
)
def test_letters_before_a_serial_count_only_where_both_have_them(one, other, same):
    assert same_serial(one, other) == same


def test_a_corrected_report_replaces_only_the_engine_that_changed_and_a_copy_nothing(site, deliver):
    rows = reports()
    deliver(rows)
    site.drop("cruise/copy.csv", rows)
    rows.loc[5, "EGT_2"], rows.loc[7, ["EGT_1", "FF_1"]], rows.loc[9, "FF_1"] = 1.5, None, None
    deliver(rows)

    assert site.rows("SELECT status FROM files ORDER BY file_id") == [
        ("superseded",),
        ("duplicate",),
        ("accepted",),
    ]
    in_use = """
        SELECT position, count(*) FROM tailwatch_store.attributed_recording
        WHERE file_id = (SELECT max(file_id) FROM files) GROUP BY 1 ORDER BY 1
    """
    assert site.rows(in_use) == [("1", 78), ("2", 80)]
    [(line, reason)] = site.rows("SELECT source_row, reason FROM problems")
    assert line == 11
    assert "(A position 1)" in reason
    assert "column 'FF_1' is empty" in reason


def test_the_libraries_that_validation_does_without_are_there_when_something_needs_them():
    script = """if True:
        import sys
        import pandas as pd
        from tailwatch.stages.validation.runner import failing_rows

        check = {"type": "expect_column_values_to_be_between", "kwargs": {"column": "x", "max_value": 1}}
        assert failing_rows(pd.DataFrame({"x": [0, 2]}), [check]) == [[1]]
        assert not {"sqlalchemy", "boto3", "scipy.stats", "altair"} & sys.modules.keys()

        import botocore
        from great_expectations.expectations.core.expect_column_kl_divergence_to_be_less_than import stats
        assert stats.entropy([1, 0]) == 0
    """
    subprocess.run([sys.executable, "-c", script], check=True)

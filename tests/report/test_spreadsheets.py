import io

from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from tailwatch.stages.report.spreadsheets import as_xlsx


@given(st.text(st.characters(), max_size=20))
@example("\uffff\ufffe\x00\x1b\ud800")
def test_a_workbook_opens_whatever_a_serial_holds(middle):
    sheet = load_workbook(io.BytesIO(as_xlsx("Worklist", ["serial"], [[f"S{middle}1"]]))).active
    assert sheet["A2"].value[0] + sheet["A2"].value[-1] == "S1"

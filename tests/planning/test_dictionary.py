from tailwatch.storage.database import connect
from tailwatch.storage.dictionary import with_dictionary
from tests.site import REPOSITORY


def test_the_data_dictionary_is_up_to_date(workspace):
    page = (REPOSITORY / "docs" / "tables.md").read_text(encoding="utf-8")
    with connect(workspace) as database:
        current = page == with_dictionary(page, database)
    assert current, "run: python -m tailwatch.storage.dictionary docs/tables.md"

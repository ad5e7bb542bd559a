import subprocess
import sys

import psycopg2
import pytest

from tailwatch.errors import TailwatchError
from tests.toy_system import flights

LIBRARIES = {"airflow", "boto3", "jinja2", "numpy", "openpyxl", "pandas", "pyarrow", "rich", "scipy", "torch"}


def imported_by(*arguments):
    done = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_the_help_imports_neither_settings_nor_database():
    modules = imported_by("-m", "tailwatch", "--help")
    assert "typer" in modules
    assert not modules & (LIBRARIES | {"pydantic", "psycopg2"})


@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "tailwatch", "sql", "SELECT 1"],
        ["-m", "tailwatch", "alerts", "list"],
        ["-m", "tailwatch", "models", "list"],
        ["-c", "import tailwatch.orchestration.execution"],
    ],
    ids=" ".join,
)
def test_quick_commands_and_the_list_of_stages_import_no_heavy_library(workspace, arguments):
    modules = imported_by(*arguments)
    assert "psycopg2" in modules
    assert not modules & LIBRARIES


def test_sql_streams_so_that_a_reader_can_leave_before_the_last_row_is_worked_out(workspace):
    fails_at_its_end = "SELECT n + 0 / (200000 - n) AS n FROM generate_series(1, 200000) n; "
    command = [sys.executable, "-m", "tailwatch", "sql", fails_at_its_end]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline() for _ in range(20_001)]
        process.stdout.close()
        assert process.stderr.read() == ""
    assert (lines[0], lines[-1]) == ("n\n", "20000\n")


def test_sql_runs_and_commits_statements_that_no_cursor_can_hold(site):
    script = "CREATE TABLE public.notes AS SELECT 1 AS n; SELECT 'first'; SELECT n FROM public.notes"
    assert site.command("sql", "--write", script).stdout == "n\n1\n"
    changed = "WITH changed AS (UPDATE public.notes SET n = n + 1 RETURNING n) TABLE changed"
    assert site.command("sql", "--write", changed).stdout == "n\n2\n"
    assert site.value("TABLE public.notes") == 2


def test_sql_gives_csv_when_piped_and_keeps_formulas_as_text(site):
    done = site.command("sql", "SELECT '=SUM(A1)' AS tail, -1.5 AS n, NULL AS nothing, '5%, or so' AS note")
    assert done.stdout == 'tail,n,nothing,note\n\'=SUM(A1),-1.5,,"5%, or so"\n'


def test_check_shows_how_a_file_reads_and_stores_nothing(site, tmp_path):
    site.toy_feed()
    flights().assign(brake=lambda rows: rows["brake"].mask(rows.index == 2, 9999)).to_csv(
        tmp_path / "a.csv", index=False
    )
    done = site.command("check", tmp_path / "a.csv", "--feed", "tyres")
    assert "9999" in done.stdout
    assert "80 of 80 recordings would be accepted" in done.stdout
    assert site.rows("SELECT * FROM files") == []
    assert not list(site.workspace.lake.iterdir())


@pytest.mark.parametrize(
    ("file", "text", "arguments", "cause"),
    [
        ("tailwatch.toml", "inbocks = 'x'", ["run"], "inbocks: no such setting"),
        ("tailwatch.toml", "inbox = ", ["run"], "line 1"),
        ("feeds/a.toml", "system = 'wing'\n[channels]\nx = {}", ["train", "a"], "'wing' is not one of"),
        ("feeds/a.toml", "system = 'engine'\n[channels]\nx = {range = [2, 1]}", ["train", "a"], "channels.x"),
        ("notes.txt", "", ["train", "nowhere"], "no feed 'nowhere'"),
        ("notes.txt", "", ["sql", "SELECT nothing FROM rul"], '"nothing" does not exist'),
    ],
)
def test_a_mistake_gets_one_message_and_no_traceback(site, file, text, arguments, cause):
    (site.workspace.home / file).write_text(text + "\n")
    done = site.command(*arguments)
    assert done.returncode == 1
    assert done.stderr.count(cause) == 1
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("INSERT INTO tailwatch_store.migration VALUES ('9999_future.sql', '')", "newer Tailwatch"),
        ("UPDATE tailwatch_store.migration SET sha256 = ''", "has changed"),
    ],
)
def test_a_database_that_the_migrations_do_not_explain_is_refused(site, change, cause):
    site.rows("SELECT 1")
    with psycopg2.connect(site.workspace.settings.database_url.get_secret_value()) as connection:
        connection.cursor().execute(change)
    with pytest.raises(TailwatchError, match=cause):
        site.rows("SELECT 1")

"""A person's answer to a file that was not taken as it came: confirm it, or dismiss it."""

from typing import Any

from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.actions import NamedFile, log_action
from tailwatch.stages.ingest.departures import close_unused
from tailwatch.stages.validation.admission import attribute, choose_among_rivals
from tailwatch.wording import counted

_HELD = "SELECT * FROM unconfirmed_change WHERE feed = %s AND path = %s ORDER BY file_id DESC"
_ANSWER = """
    DELETE FROM held_change WHERE file_id = ANY(%(files)s);
    UPDATE recording SET withdrawn = true WHERE recording_id = ANY(%(losers)s::bigint[]);
    SELECT array(SELECT DISTINCT file_id FROM recording WHERE recording_id = ANY(%(kept)s))
"""


def confirm_extract(run: Context, file: NamedFile, note: str | None) -> str:
    """The recordings that it left out are withdrawn, and its less complete ones take over."""
    if not (held := run.database.rows(_HELD, [file.feed, file.path])):
        raise file.refusal("confirmed, as nothing of it is held back")
    _answer(run, held, [change.recording_id for change in held if not change.rival_id])
    log_action(run.database, held[0].file_id, "confirmed", note)
    return (
        f"{file} is confirmed: {counted(len({change.recording_id for change in held}), 'earlier recording')} "
        "went out of use. The next night brings the results, alerts and plan up to date."
    )


def dismiss(run: Context, file: NamedFile, note: str | None) -> str:
    """It leaves the report, and what it would have changed stays as it is."""
    unused = file.having("quarantined", "held")
    unused += [each for each in file.having("duplicate") if each.conflicts_with]
    held = run.database.rows(_HELD, [file.feed, file.path])
    if not unused and not held:
        raise file.refusal("dismissed")
    log_action(run.database, (unused or held)[0].file_id, "dismissed", note)
    if unused:
        close_unused(run.database, [each.file_id for each in unused], "dismissed")
        if file.feed != RECORDS_FOLDER:
            run.database.execute("CALL refresh_feed(%s)", [file.feed])
        return f"{file} is dismissed. It is read again only if it changes."
    _answer(run, held, [change.rival_id for change in held if change.rival_id])
    return f"{file} stays in use, and so do the earlier recordings that it lacks."


def _answer(run: Context, held: list[Any], losers: list[int]) -> None:
    scope = {
        "files": [change.file_id for change in held],
        "kept": [change.recording_id for change in held],
        "losers": losers,
    }
    changed = choose_among_rivals(run, run.database.value(_ANSWER, scope))
    attribute(run, held[0].feed, [], changed)

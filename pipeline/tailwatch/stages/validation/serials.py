"""Notices where the serial numbers in a feed's reports disagree with the installation records."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.storage.notices import replace_notices
from tailwatch.systems import system_of
from tailwatch.wording import counted

_FEWEST_REPORTS = 3
"""A shorter run counts as a typing error, once other reports follow it or it is no longer recent."""
_RECENT = timedelta(days=7)

_INSTALLATIONS = (
    "SELECT serial, tail, position, installed_at, removed_at FROM installation ORDER BY installed_at"
)
_HAS_RECORDS = "SELECT EXISTS (SELECT FROM installation_period WHERE feed = %s AND serial IS NOT NULL)"
_LATEST = "SELECT max(last_data_at) FROM position_state WHERE feed = %s"


class _Span(NamedTuple):
    """Consecutive reports of one position, with one reported and one recorded serial."""

    tail: str
    position: str
    reported: str
    recorded: str | None
    first_at: datetime
    last_at: datetime
    reports: int
    is_at_change: bool
    """All of it lies within a day of an installation or a removal there."""


class _Installation(NamedTuple):
    serial: str
    tail: str
    position: str
    installed_at: datetime
    removed_at: datetime | None


def report_serials(run: Context, feed: Feed) -> None:
    if system_of(feed).resample is None:
        replace_notices(run.database, "serial", feed.name, dict(_notices(run, feed.name)))


def same_serial(one: str, other: str) -> bool:
    """Case, punctuation and leading zeros do not count, nor letters that only one has before its digits."""
    (prefix, number), (other_prefix, other_number) = _parts(one), _parts(other)
    return number == other_number and (
        prefix == other_prefix or bool(number and not (prefix and other_prefix))
    )


def _parts(serial: str) -> tuple[str, str]:
    """The leading letters, and the rest without its leading zeros."""
    plain = re.sub(r"[.,]0{1,2}$|[\W_]", "", serial.upper())
    prefix = re.sub(r"\d.*", "", plain)
    return prefix, plain.removeprefix(prefix).lstrip("0")


def _is_placeholder(serial: str) -> bool:
    """What a recorder prints until it has been given the number: zeros, nines, dashes, or a word."""
    return bool(re.fullmatch(r"(?i)[\W_0]*|9{5,}|x{3,}|unk(nown)?|tb[ad]", serial))


def _notices(run: Context, feed: str) -> Iterator[tuple[str, str]]:
    database = run.database
    if not (tails := database.column(query("validation/tails_with_other_serials"), {"feed": feed})):
        return
    if not (installations := database.rows_as(_Installation, _INSTALLATIONS)):
        return
    scope = {"feed": feed, "tails": tails, "until": run.until}
    runs = database.rows_as(_Span, query("validation/serial_runs"), scope)
    has_records = database.value(_HAS_RECORDS, [feed])
    recent = min(database.value(_LATEST, [feed]) or run.now, run.now) - _RECENT
    for _, of_position in groupby(runs, lambda span: (span.tail, span.position)):
        for span in _disagreements(of_position, recent):
            known = [each for each in installations if same_serial(each.serial, span.reported)]
            if has_records or known:
                yield (
                    f"{span.tail} position {span.position} from {span.first_at.astimezone(UTC):%F %R}",
                    _notice(span, known),
                )


def _disagreements(runs: Iterable[_Span], recent: datetime) -> list[_Span]:
    """The spans of one position in which the serials differ. A typing error neither makes nor splits one."""
    spans = _merged(span for span in runs if not _is_placeholder(span.reported))
    lasting = _merged(
        span
        for span in spans
        if span.reports >= _FEWEST_REPORTS or (span is spans[-1] and span.last_at >= recent)
    )
    return [
        span for span in lasting if not (span.is_at_change or same_serial(span.reported, span.recorded or ""))
    ]


def _merged(spans: Iterable[_Span]) -> list[_Span]:
    merged: list[_Span] = []
    for span in spans:
        last = merged[-1] if merged else None
        if last and last.recorded == span.recorded and same_serial(last.reported, span.reported):
            both_at_change = last.is_at_change and span.is_at_change
            merged[-1] = last._replace(
                last_at=span.last_at, reports=last.reports + span.reports, is_at_change=both_at_change
            )
        else:
            merged.append(span)
    return merged


def _notice(span: _Span, known: list[_Installation]) -> str:
    days = dict.fromkeys(f"{moment.astimezone(UTC):%F}" for moment in (span.first_at, span.last_at))
    found = (
        f"On {span.tail} position {span.position}, the serial number is {span.reported} in "
        f"{counted(span.reports, 'report')} ({' to '.join(days)}), but the installation records have "
        f"{span.recorded or 'no part'} there"
    )
    for each in known:
        if each.installed_at <= span.first_at < (each.removed_at or datetime.max.replace(tzinfo=UTC)):
            found += f", and {each.serial} on {each.tail} position {each.position}"
    return (
        f"{found}. The records stay in force, so these reports count for {span.recorded or 'no serial'}. "
        f"If the reports are right, correct the installations; if not, send the reports again, corrected."
    )

"""What the simulated airline writes down, and the truth that it does not know."""

from collections.abc import Sequence

import pandas as pd

from tailwatch.datasets.simulator.cruise.airline import MENDED_BY, Airline, Event
from tailwatch.datasets.simulator.cruise.engines import Engine, washes_of

PART_NUMBER = "SIM-TURBOFAN"


def installations(airline: Airline, engines: list[Engine]) -> pd.DataFrame:
    rows = [
        (
            engine.serial,
            PART_NUMBER,
            *_named(airline, each.place),
            _night_of(airline, each.first_day),
            _night_of(airline, each.removed_on),
            each.reason,
        )
        for engine in engines
        for each in engine.installations
    ]
    return _table(rows, "serial part_number tail position installed_at removed_at removal_reason")


def maintenance(airline: Airline, engines: list[Engine], events: list[Event]) -> pd.DataFrame:
    """Work on the air data has no position."""
    rows: list[tuple[object, ...]] = [
        (*_named(airline, place), _night_of(airline, day), "wash")
        for engine in engines
        for day, is_on_record in washes_of(airline, engine)
        if is_on_record and (place := engine.place_on(day))
    ]
    for event in events:
        if event.is_mending_on_record and (day := _mended_on(airline, event)) is not None:
            tail, position = _named(airline, event.place)
            where = None if event.cause == "TAT probe" else position
            rows.append((tail, where, _night_of(airline, day), MENDED_BY[event.cause]))
    return _table(rows, "tail position done_at action").sort_values(["done_at", "tail"], ignore_index=True)


def truth(airline: Airline, engines: list[Engine], events: list[Event]) -> pd.DataFrame:
    rows = []
    for event in events:
        tail, position = _named(airline, event.place)
        ended = _mended_on(airline, event)
        if event.cause in ("swap", "scheduled removal"):
            continue
        if event.cause == "TAT probe":
            whose: tuple[str | None, str | None] = (None, None)
        else:
            day = event.day - (event.cause == "sudden failure")
            engine = next(engine for engine in engines if engine.place_on(day) == event.place)
            whose = (position, engine.serial)
            ended = engine.installations[-1].removed_on if ended is None else ended
        span = (_night_of(airline, event.day), _night_of(airline, ended))
        rows.append((tail, *whose, event.cause, *span, event.size, "drift" if event.days_to_grow else "step"))
    return _table(rows, "tail position serial cause began ended size shape")


def _mended_on(airline: Airline, event: Event) -> int | None:
    return event.mended_on if event.mended_on is not None and event.mended_on < airline.days else None


def _named(airline: Airline, place: tuple[int, int]) -> tuple[str, str]:
    return airline.tail(place[0]), str(place[1] + 1)


def _night_of(airline: Airline, day: int | None) -> pd.Timestamp | None:
    """Work is done at 02:00, before that day's first flight."""
    return None if day is None else airline.midnight(day) + pd.Timedelta(hours=2)


def _table(rows: Sequence[tuple[object, ...]], titles: str) -> pd.DataFrame:
    table = pd.DataFrame(rows, columns=titles.split())
    times = table.columns.intersection(["installed_at", "removed_at", "done_at", "began", "ended"])
    return table.assign(**{name: pd.to_datetime(table[name], utc=True) for name in times})

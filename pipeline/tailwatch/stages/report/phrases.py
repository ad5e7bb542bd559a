"""Figures and dates as the report words them. Each is a filter in the templates."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from tailwatch.systems.results import AIRCRAFT
from tailwatch.wording import counted


def figure(value: float, digits: int = 3) -> str:
    """To that many significant digits, or as a whole number from 100 up."""
    return (f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{digits}g}").replace("-", "−")


def chance(probability: float) -> str:
    if probability < 0.01:
        return "under 1\u00a0%"
    return "over 99\u00a0%" if probability > 0.99 else f"{100 * probability:.0f}\u00a0%"


def day(when: date, night: date) -> str:
    """The year is left out within 150 days of the night."""
    near = abs(when.toordinal() - night.toordinal()) < 150
    return f"{when.day}\u00a0{when:%b}" if near else full_date(when)


def full_date(when: date) -> str:
    return f"{when.day}\u00a0{when:%b}\u00a0{when.year}"


def days_left(days: int) -> str:
    if days < 0:
        return f"{counted(-days, 'day')} overdue"
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days:,} days")


def life(estimate: Any) -> str:
    return f"{_amount(estimate, estimate.rul)} {estimate.unit}"


def is_time_to_limit(estimate: Any) -> bool:
    return bool(estimate.basis and estimate.basis.endswith(" limit"))


def interval(estimate: Any) -> str:
    """Empty where even the low end is at the horizon, or nothing is left."""
    if not estimate.rul_high or (estimate.beyond_horizon and estimate.rul_low >= estimate.rul_high):
        return ""
    return f"{_amount(estimate, estimate.rul_low)} to {_amount(estimate, estimate.rul_high)}"


def _amount(estimate: Any, amount: float) -> str:
    number = f"{amount:.1f}" if estimate.unit == "hours" and amount < 10 else f"{amount:,.0f}"
    return f"more than {number}" if estimate.beyond_horizon and amount >= estimate.rul_high else number


def system(name: str) -> str:
    """A word of three letters is taken for an abbreviation."""
    words = name.rpartition(".")[2].replace("_", " ")
    return words.upper() if len(words) <= 3 else words.capitalize()


def place(row: Any) -> str:
    if row.position is None:
        return "Aircraft"
    name = system(row.system)
    return name if row.position.casefold() in ("", name.casefold()) else f"{name} {row.position}"


def finding(row: Any) -> str:
    """What is wrong. The component is left out where it is the whole of what `place` names."""
    whole = row.component in ("unit", "life", AIRCRAFT, row.system)
    return str(row.state_words if whole else f"{row.component}: {row.state_words}")


def some_tails(rows: Iterable[Any]) -> str:
    tails = list(dict.fromkeys(row.tail for row in rows))
    return ", ".join(tails[:3]) + (f" and {len(tails) - 3:,} more" if len(tails) > 3 else "")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


def one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())

"""The rules that a single row of each kind must keep."""

import pandas as pd

from tailwatch.stages.records.vocabulary import ACTIONS, REASONS

type Violations = list[tuple[pd.Series[bool], str, str]]
"""Which rows break a rule, the column at fault, and the cause."""

_NO_AIRCRAFT = r"(?i)stores?|stock|spares?|shop|workshop|warehouse|repair|scrap(?:ped)?|off[ -]?wing"
_MAX_PER_DAY = {"cycles": 50, "hours": 24}


def installation_violations(rows: pd.DataFrame) -> Violations:
    reason = rows["removal_reason"]
    return [
        (rows["tail"].str.fullmatch(_NO_AIRCRAFT), "tail", "is no aircraft: list spares in a stock file"),
        (rows["removed_at"] < rows["installed_at"], "removed_at", "is before installed_at"),
        (
            reason.notna() & ~reason.isin(REASONS),
            "removal_reason",
            "must be failure, scheduled or other, or no_fault_found: "
            "say which under [removal_reasons] in tailwatch.toml",
        ),
        (reason.notna() & rows["removed_at"].isna(), "removed_at", "is empty, but there is a removal_reason"),
        *_chapter_violations(rows),
    ]


def maintenance_violations(rows: pd.DataFrame) -> Violations:
    return [
        (
            ~rows["action"].isin(ACTIONS),
            "action",
            "must be wash, overhaul, rigging, sensor or other: "
            "say which under [maintenance_actions] in tailwatch.toml",
        ),
        *_chapter_violations(rows),
    ]


def _chapter_violations(rows: pd.DataFrame) -> Violations:
    chapter = rows["ata_chapter"]
    return [(chapter.notna() & ~chapter.str.fullmatch(r"\d\d"), "ata_chapter", "must be like 36 or 36-11")]


def inspection_violations(rows: pd.DataFrame) -> Violations:
    return [(rows["to_time"] < rows["from_time"], "to_time", "is before from_time")]


def utilisation_violations(rows: pd.DataFrame) -> Violations:
    daily, is_dated = rows["date"].notna(), rows["date"].notna() | rows["month"].notna()
    figures = rows[[*_MAX_PER_DAY, *(f"{unit}_per_day" for unit in _MAX_PER_DAY)]]
    violations = [
        (figures.isna().all(axis=1), "cycles_per_day", "and hours_per_day, hours and cycles are all empty")
    ]
    for unit, most in _MAX_PER_DAY.items():
        rate, total = rows[f"{unit}_per_day"], rows[unit]
        of_day = total.groupby([rows[name].fillna("").str.upper() for name in ("feed", "tail", "date")])
        violations += [
            ((rate < 0) | (rate > most), f"{unit}_per_day", f"must be between 0 and {most}"),
            (
                total.notna() & rate.isna() & ~is_dated,
                unit,
                f"needs a month or date, or the title {unit}_per_day",
            ),
            (
                daily & ((total < 0) | (of_day.transform("sum") > most)),
                unit,
                f"must be between 0 and {most} for one date: a month's totals go under the title month",
            ),
            (
                is_dated & ((total < 0) | (total > 31 * most)),
                unit,
                f"must be between 0 and {31 * most} for one month",
            ),
        ]
    return violations


def stock_violations(rows: pd.DataFrame) -> Violations:
    quantity = rows["quantity"]
    is_count = quantity.between(0, 1_000_000) & (quantity % 1 == 0)
    return [(~is_count, "quantity", "must be a whole number from 0 to 1,000,000")]

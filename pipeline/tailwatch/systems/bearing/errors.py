"""The errors of stages and lives, known with hindsight, for the gate and the model card."""

import pandas as pd

from tailwatch.systems.bearing.assessment import HEALTHY
from tailwatch.systems.bearing.settings import BearingSettings

_PHRASES = {
    "missed": "{} of {} from worn or failing bearings were not flagged",
    "false_alert": "{} of {} from sound bearings were flagged",
    "uncovered": "{} of {} lives with a known end lay outside their interval",
    "cannot_tell": "{} of {} had no verdict",
}


def hours_left(table: pd.DataFrame) -> pd.Series:
    """Until the part was first flagged at its limit, or until its last snapshot before a failure; or NaN."""
    part, hours = table["part"], table["hours"]
    at_limit = hours.where(table["flagged"] & (table["to_go"] == 0)).groupby(part).transform("min")
    failed = hours.groupby([part, table["failed_at"]]).transform("max")
    return pd.concat([at_limit, failed], axis=1).min(axis=1).sub(hours)


def errors_of(table: pd.DataFrame, labels: pd.DataFrame, settings: BearingSettings) -> pd.DataFrame:
    """`Evaluation.errors`, from `Assessor.whole_records`.

    Unless a label says otherwise, a bearing is worn in its last `persistence` snapshots before a failure, and
    sound if it never failed or reached its limit, and ran on for more than the horizon.
    """
    part, healthy, left = table["part"], table["healthy"], hours_left(table)
    before_failure = table.groupby(["part", "failed_at"]).cumcount(ascending=False)
    ran_on = table["hours"].groupby(part).transform("max") - table["hours"]
    sound = pd.Series(pd.NA, table.index, "boolean")
    sound[left.isna().groupby(part).transform("all") & (ran_on > settings.horizon_hours)] = True
    sound[before_failure < settings.persistence] = False
    label = labels.reindex(index=table.index, columns=["bearing"])["bearing"]
    sound = label.map(HEALTHY).astype("boolean").fillna(sound)

    found = ~healthy.fillna(True)
    covered = left.clip(upper=settings.horizon_hours).between(table["rul_low"], table["rul_high"])
    errors = {
        "missed": (~found).where(~sound.fillna(True)),
        "false_alert": found.where(sound.fillna(False)),
        "uncovered": (~covered).where(table["flagged"] & table["rul"].notna() & (left > 0)),
        "cannot_tell": healthy.isna(),
    }
    return pd.DataFrame(errors).astype(float)


def errors_in_words(errors: pd.DataFrame) -> str:
    counts = errors.count()
    found = [
        phrase.format(f"{errors[name].sum():,.0f}", f"{counts[name]:,}")
        for name, phrase in _PHRASES.items()
        if counts[name]
    ]
    unchecked = "" if counts["missed"] else " None is known to be worn, so detection is unchecked."
    return f"Of the held-out snapshots, {'; '.join(found)}.{unchecked}"

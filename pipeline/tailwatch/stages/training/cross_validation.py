"""The gate's group cross-validation of the baseline, the challenger and the champion, one fold at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pandas as pd

from tailwatch.config.feed import Component
from tailwatch.stages.training.checks import LOSS, GateCheck, compare, gain_over, group_means, within_limits
from tailwatch.stages.training.gate_fits import FoldFit, GateFits
from tailwatch.systems.history import History
from tailwatch.systems.method import Method, Model
from tailwatch_models.noninferiority import FEWEST_GROUPS
from tailwatch_models.splits import hashed_order

BASELINE, CHALLENGER, CHAMPION = "baseline", "candidate", "live model"
FOLDS = 5
_GROUPS_TO_PASS = 10
"""A challenger passes on no fewer, and on no fewer with a failure, unless those are all that there are."""


def hold_out(groups: pd.Series, seen_by_champion: pd.Index, seed: int, fold: int = 0) -> pd.Index:
    """The recordings of a fifth of the groups. Fold 0 takes first those that the champion never saw."""
    names = hashed_order(groups.unique(), seed, last=set(groups[groups.index.isin(seen_by_champion)]))
    count = max(1, round(len(names) / FOLDS)) if len(names) > 1 else 0
    return groups.index[groups.isin(names[count + fold - 1 :: FOLDS - 1] if fold else names[:count])]


def hold_out_stratified(
    groups: pd.Series, failed: pd.Series, seen_by_champion: pd.Index, seed: int, fold: int = 0
) -> pd.Index:
    """A fifth of the groups with a failure, and of the others: failures are too few to leave to luck."""
    has_failure = failed[groups.index].groupby(groups).transform("any")
    first, second = (
        hold_out(groups[rows], seen_by_champion, seed, fold) for rows in (has_failure, ~has_failure)
    )
    return first.append(second)


@dataclass
class CrossValidation:
    method: Method
    history: History
    groups: pd.Series
    components: Mapping[str, Component]
    champion: GateFits | None
    folds: list[pd.Index] = field(default_factory=list)
    """Those that the baseline has been evaluated on."""
    rows: dict[str, pd.DataFrame] = field(default_factory=dict)
    """By model, a row per held-out recording: its `group`, its `loss` and its errors."""
    metrics: dict[str, dict[str, float]] = field(default_factory=dict)
    """By model, the system's own figures on the first fold."""

    @property
    def held_out(self) -> pd.Index:
        return self.folds[0].append(self.folds[1:])

    def rest(self, held_out: pd.Index) -> History:
        return self.history.only(self.history.recordings.index.difference(held_out))

    def unseen_by(self, fit: FoldFit, recording_ids: pd.Index) -> pd.Index:
        seen = self.groups[self.groups.index.isin(fit.fitted_on)]
        return recording_ids[~self.groups[recording_ids].isin(seen)]

    def add_fold(self, baseline: Model, held_out: pd.Index) -> None:
        """Evaluates the baseline, and each group under the first of the champion's fits that never saw it."""
        self.folds.append(held_out)
        self.add(BASELINE, baseline, held_out)
        for number, fit in enumerate(self.champion.fits if self.champion else []):
            unseen = self.unseen_by(fit, held_out)
            if len(unseen):
                self.add(CHAMPION, fit.model, unseen, keep_metrics=number == 0)
            held_out = held_out[~held_out.isin(unseen)]

    def add(self, name: str, model: Model, recording_ids: pd.Index, keep_metrics: bool = True) -> None:
        rows, metrics = self._evaluate(model, recording_ids)
        self.rows[name] = pd.concat([self.rows.get(name), rows])
        if keep_metrics and len(self.folds) == 1:
            self.metrics[name] = metrics

    def has_enough(self) -> bool:
        failed = self.history.recordings["failed_at"].notna()[self.groups.index]
        return all(
            kind[kind.index.isin(self.held_out)].nunique() >= min(_GROUPS_TO_PASS, kind.nunique())
            for kind in (self.groups, self.groups[failed])
        )

    def check_challenger(self) -> list[GateCheck]:
        checks = self._check(self.rows[CHALLENGER], self.rows[BASELINE])
        if self.method.must_help:
            checks.append(gain_over(checks[0]))
        if (champion := self._champion_rows()) is not None:
            # Two sound networks differ by more than a tenth of their own small losses.
            scale = group_means(self.rows[BASELINE], LOSS)
            checks += compare(self.rows[CHALLENGER], champion, CHAMPION, self.method.negligible_loss, scale)
        return checks

    def check_champion(self) -> list[GateCheck]:
        if (champion := self._champion_rows()) is None:
            return []
        baseline = self.rows[BASELINE]
        return self._check(champion, baseline[baseline["group"].isin(champion["group"])])

    def check_refit(self, model: Model) -> list[GateCheck]:
        """On recordings that it has seen, so this finds only a fit that went wrong."""
        rows = pd.concat([self._evaluate(model, fold)[0] for fold in self.folds])
        return self._check(rows, self.rows[BASELINE])

    def _check(self, rows: pd.DataFrame, baseline: pd.DataFrame) -> list[GateCheck]:
        checks = compare(rows, baseline, BASELINE, self.method.negligible_loss)
        return checks + (within_limits(rows) if self.method.learns_findings else [])

    def _champion_rows(self) -> pd.DataFrame | None:
        """On the groups that it never saw. If those are too few, on all, which flatters it."""
        if not self.champion or self.champion.is_baseline:
            return None
        if CHAMPION in self.rows and self.rows[CHAMPION]["group"].nunique() >= FEWEST_GROUPS:
            return self.rows[CHAMPION]
        return self._evaluate(self.champion.first, self.held_out)[0]

    def _evaluate(self, model: Model, recording_ids: pd.Index) -> tuple[pd.DataFrame, dict[str, float]]:
        evaluation = self.method.evaluate(model, self.history, recording_ids)
        errors = evaluation.errors
        if errors.columns.empty:
            errors = self._errors_from_scores(model, recording_ids)
        rows = evaluation.losses.astype(float).rename(LOSS).to_frame().join(errors.astype(float), how="outer")
        group = self.groups.astype(str).reindex(rows.index).fillna(self.history.recordings["part"])
        return rows.assign(group=group), evaluation.metrics

    def _errors_from_scores(self, model: Model, held_out: pd.Index) -> pd.DataFrame:
        """For a system that gives none: its `healthy`, against the inspections and failures on record."""
        recordings = self.history.recordings
        labels = self.history.labels.reindex(columns=list(self.components))
        healthy_states = pd.Series({name: each.states[0] for name, each in self.components.items()})
        confirmed = labels.notna()
        faulty = (confirmed & labels.astype(object).fillna("").ne(healthy_states)).any(axis=1)
        failed = recordings["failed_at"].notna()
        faulty |= failed & ~recordings.duplicated(["part", "failed_at"], keep="last")
        sound = ~faulty & (confirmed.any(axis=1) | ~failed)

        # A system that learns from normal recordings alone leaves the known faults in no group.
        ungrouped = faulty & ~recordings.index.isin(self.groups.index)
        of_those_parts = recordings["part"].isin(recordings["part"][held_out])
        wanted = recordings.index[recordings.index.isin(held_out) | (ungrouped & of_those_parts)]
        passed = self.method.score(model, self.history.unscored().unlabelled(), wanted).passed(wanted)
        found = ~passed.astype("boolean").fillna(True)
        errors = pd.DataFrame({"missed": ~found, "false_alert": found, "cannot_tell": passed.isna()})
        applies = pd.DataFrame({"missed": faulty, "false_alert": sound, "cannot_tell": True})
        return errors.astype(float).where(applies)

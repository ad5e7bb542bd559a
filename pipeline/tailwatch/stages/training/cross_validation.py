"""The baseline, a candidate and the live model on held-out groups, one fold after another."""

from dataclasses import dataclass, field

import pandas as pd

from tailwatch.stages.training.held_out import Evaluator
from tailwatch.stages.training.noninferiority import (
    FEWEST_GROUPS,
    LOSS,
    Check,
    compare,
    group_means,
    within_limits,
)
from tailwatch.systems.history import History
from tailwatch.systems.method import Model

BASELINE, CANDIDATE, LIVE = "baseline", "candidate", "live model"
ENOUGH_GROUPS = 10
"""A candidate passes on no fewer, and on no fewer with a failure, unless those are all that there are."""


@dataclass(frozen=True)
class Fit:
    model: Model
    fitted_on: pd.Index


@dataclass(frozen=True)
class Entrant:
    fits: list[Fit]
    """One for each fold, kept so that its successors meet it on fair terms."""
    is_baseline: bool

    @property
    def gate_fit(self) -> Model:
        return self.fits[0].model


@dataclass
class CrossValidation:
    evaluator: Evaluator
    live: Entrant | None
    folds: list[pd.Index] = field(default_factory=list)
    """Those that the baseline has been judged on."""
    rows: dict[str, pd.DataFrame] = field(default_factory=dict)
    metrics: dict[str, dict[str, float]] = field(default_factory=dict)
    """Of the first fold."""

    @property
    def held_out(self) -> pd.Index:
        return self.folds[0].append(self.folds[1:])

    def rest(self, held_out: pd.Index) -> History:
        history = self.evaluator.history
        return history.only(history.recordings.index.difference(held_out))

    def unseen_by(self, fit: Fit, recording_ids: pd.Index) -> pd.Index:
        groups = self.evaluator.groups
        return recording_ids[~groups[recording_ids].isin(groups[groups.index.isin(fit.fitted_on)])]

    def add_rivals(self, baseline: Model, held_out: pd.Index) -> None:
        self.folds.append(held_out)
        self.add(BASELINE, baseline, held_out)
        for number, fit in enumerate(self.live.fits if self.live else []):
            unseen = self.unseen_by(fit, held_out)
            if len(unseen):
                self.add(LIVE, fit.model, unseen, keep_metrics=number == 0)
            held_out = held_out[~held_out.isin(unseen)]

    def add(self, name: str, model: Model, recording_ids: pd.Index, keep_metrics: bool = True) -> None:
        rows, metrics = self.evaluator.evaluate(model, recording_ids)
        self.rows[name] = pd.concat([self.rows.get(name), rows])
        if keep_metrics and len(self.folds) == 1:
            self.metrics[name] = metrics

    def has_enough(self) -> bool:
        groups = self.evaluator.groups
        failed = self.evaluator.history.recordings["failed_at"].notna()[groups.index]
        return all(
            kind[kind.index.isin(self.held_out)].nunique() >= min(ENOUGH_GROUPS, kind.nunique())
            for kind in (groups, groups[failed])
        )

    def checks_of_candidate(self) -> list[Check]:
        checks = self._against(self.rows[BASELINE], self.rows[CANDIDATE])
        if (live := self.live_rows()) is not None:
            # Two sound networks differ by more than a tenth of their own small losses.
            scale = group_means(self.rows[BASELINE], LOSS)
            checks += compare(self.rows[CANDIDATE], live, LIVE, self._negligible(), scale)
        return checks

    def checks_of_live(self) -> list[Check]:
        if (live := self.live_rows()) is None:
            return []
        baseline = self.rows[BASELINE]
        return self._against(baseline[baseline["group"].isin(live["group"])], live)

    def checks_of_refit(self, model: Model) -> list[Check]:
        """On recordings that it has seen, so this finds only a fit that went wrong."""
        rows = pd.concat([self.evaluator.evaluate(model, fold)[0] for fold in self.folds])
        return self._against(self.rows[BASELINE], rows)

    def _against(self, baseline: pd.DataFrame, rows: pd.DataFrame) -> list[Check]:
        checks = compare(rows, baseline, BASELINE, self._negligible())
        return checks + (within_limits(rows) if self.evaluator.method.learns_findings else [])

    def live_rows(self) -> pd.DataFrame | None:
        """On the groups that it never saw. If those are too few, on all, which flatters it."""
        if not self.live or self.live.is_baseline:
            return None
        if LIVE in self.rows and self.rows[LIVE]["group"].nunique() >= FEWEST_GROUPS:
            return self.rows[LIVE]
        return self.evaluator.evaluate(self.live.gate_fit, self.held_out)[0]

    def _negligible(self) -> float:
        return self.evaluator.method.negligible_loss

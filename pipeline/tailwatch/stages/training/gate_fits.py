"""A version's fit for each fold of the gate, kept so that its challengers meet it on groups it never saw."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from tailwatch.storage.database import Database
from tailwatch.systems.method import Model

_LATER_FOLDS = "tailwatch.later_folds"
_FITTED_ON = "tailwatch.fitted_on"
# A recording that was delivered again has a new id, but the model has still seen it.
_SUCCESSORS = """
    SELECT array(
        SELECT now.recording_id FROM recording seen JOIN recording now USING (position_id, observed_at)
        WHERE seen.recording_id = ANY(%s::bigint[]) AND now.retired_run_id IS NULL)
"""


class FoldFit(NamedTuple):
    model: Model
    fitted_on: pd.Index


@dataclass(frozen=True)
class GateFits:
    fits: list[FoldFit]
    is_baseline: bool

    @property
    def first(self) -> Model:
        return self.fits[0].model

    def pack(self) -> Model:
        """As one model to store: the first fold's, with the others' arrays and facts added to it."""
        arrays = {
            _prefix(number) + name: array
            for number, (model, fitted_on) in enumerate(self.fits)
            for name, array in (model.arrays | {_FITTED_ON: fitted_on.to_numpy(np.int64)}).items()
        }
        later = [{"kind": model.kind, "facts": model.facts} for model, _ in self.fits[1:]]
        return Model(self.first.kind, arrays, self.first.facts | {_LATER_FOLDS: later})

    @classmethod
    def unpack(cls, stored: Model, is_baseline: bool, database: Database) -> GateFits:
        """Empties `stored`."""
        fits, folds = [], [{"kind": stored.kind, "facts": stored.facts}, *stored.facts.pop(_LATER_FOLDS, [])]
        for number in reversed(range(len(folds))):
            names = [name for name in stored.arrays if name.startswith(_prefix(number))]
            arrays = {name.removeprefix(_prefix(number)): stored.arrays.pop(name) for name in names}
            fitted_on = pd.Index(database.value(_SUCCESSORS, [arrays.pop(_FITTED_ON).tolist()]))
            fits.append(FoldFit(Model(arrays=arrays, **folds[number]), fitted_on))
        return cls(fits[::-1], is_baseline)


def _prefix(fold: int) -> str:
    return f"tailwatch.fold{fold}." if fold else ""

"""The fits that the gate judged, stored as one model: the first fold's, with the others folded into it."""

from typing import Any

import numpy as np
import pandas as pd

from tailwatch.stages.context import Context
from tailwatch.stages.training.cross_validation import Entrant, Fit
from tailwatch.stages.training.model_files import load_model
from tailwatch.systems.method import Model
from tailwatch_models.weights import Arrays

_LATER_FOLDS = "tailwatch.later_folds"
_FITTED_ON = "tailwatch.fitted_on"
# A recording that was delivered again has a new id, but the model has still seen it.
_SUCCESSORS = """
    SELECT array(
        SELECT now.recording_id FROM recording seen JOIN recording now USING (position_id, observed_at)
        WHERE seen.recording_id = ANY(%s::bigint[]) AND now.retired_run_id IS NULL)
"""


def packed(entrant: Entrant) -> Model:
    arrays: Arrays = {}
    for number, fit in enumerate(entrant.fits):
        own = fit.model.arrays | {_FITTED_ON: fit.fitted_on.to_numpy(np.int64)}
        arrays |= {_prefix(number) + name: array for name, array in own.items()}
    later = [{"kind": fit.model.kind, "facts": fit.model.facts} for fit in entrant.fits[1:]]
    return Model(entrant.gate_fit.kind, arrays, entrant.gate_fit.facts | {_LATER_FOLDS: later})


def load_entrant(run: Context, version: Any) -> Entrant:
    stored, fits = load_model(run.lake, version.gate_manifest_key), []
    folds = [{"kind": stored.kind, "facts": stored.facts}, *stored.facts.pop(_LATER_FOLDS, [])]
    for number in reversed(range(len(folds))):
        names = [name for name in stored.arrays if name.startswith(_prefix(number))]
        arrays = {name.removeprefix(_prefix(number)): stored.arrays.pop(name) for name in names}
        fitted_on = pd.Index(run.database.value(_SUCCESSORS, [arrays.pop(_FITTED_ON).tolist()]))
        fits.append(Fit(Model(arrays=arrays, **folds[number]), fitted_on))
    return Entrant(fits[::-1], version.is_baseline)


def _prefix(fold: int) -> str:
    return f"tailwatch.fold{fold}." if fold else ""

"""A system whose every result shows exactly which earlier recordings it rested on."""

import numpy as np
import pandas as pd

from tailwatch.configuration import Section
from tailwatch.systems.declaration import System
from tailwatch.systems.history import Reach
from tailwatch.systems.method import Evaluation, Method, Model
from tailwatch.systems.results import Results

FEED = {"system": "tests.counting_system", "channels": {"value": {}}}


class CountingMethod(Method):
    def __init__(self, feed):
        pass

    def groups(self, history):
        return pd.Series("all", history.recordings.index)

    def fit_baseline(self, history, job):
        return Model("sums", {"nothing": np.zeros(1)})

    fit = fit_baseline

    def evaluate(self, model, history, recording_ids):
        return Evaluation(pd.Series(0.0, recording_ids), {})

    def reach(self, model):
        return Reach(earliest=1, latest=2)

    def score(self, model, history, recording_ids):
        recordings = history.recordings
        value = history.samples(recordings.index)["value"]
        of_part = value.groupby(recordings["part"])
        sums = {
            "first": of_part.transform("first"),
            "last three": value + of_part.shift(1, fill_value=0) + of_part.shift(2, fill_value=0),
            "whole tail": value.groupby([recordings["tail"], recordings["observed_at"]]).transform("sum"),
        }
        rows = pd.DataFrame(sums).loc[recording_ids].melt(var_name="name", ignore_index=False)
        return Results(measurements=rows.reset_index())


SYSTEM = System(settings=Section, method=CountingMethod, uses_history=True, uses_neighbours=True)

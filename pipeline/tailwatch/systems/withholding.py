"""Why a component's likeliest state may not be reported, although its recording could be judged."""

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.comparison import Comparison
from tailwatch.systems.method import Model
from tailwatch_models.classification.clusters import in_untrusted_cluster
from tailwatch_models.classification.lesson import Flags, Floats
from tailwatch_models.classification.region import summarise
from tailwatch_models.classification.sensor_error import SensorErrors
from tailwatch_models.weights import under

_LEAST_PROBABILITY = 0.5
_NO_STATE = "No one state is likely."
_SENSOR = "The state rests on {}, which disagrees with the other sensors. Check that sensor."
_CLUSTERS = (
    "The past falls into {} distinct groups, which differ most in {}, and this one is not known to be "
    "healthy. Inspect a unit that reads like this, and add what you find to the inspections record."
)


def reasons_to_withhold(
    model: Model, fleet: Comparison, sensors: SensorErrors, probabilities: Floats, corrected: Floats
) -> NDArray[np.object_]:
    """For one component; empty where there is none. `corrected` are its probabilities without the errors."""
    likeliest, probability = probabilities.argmax(axis=1), probabilities.max(axis=1)
    reasons = np.full(len(likeliest), "", object)
    reasons[probability < _LEAST_PROBABILITY] = _NO_STATE
    if clusters := under(model.arrays, "clusters"):
        untrusted: Flags = in_untrusted_cluster(clusters, summarise(fleet.deviations))
        channel = fleet.channels[int(clusters["differences"].argmax())]
        reasons[untrusted & (likeliest == 0)] = _CLUSTERS.format(len(clusters["trusted"]), channel)
    for row in np.flatnonzero(corrected.argmax(axis=1) != likeliest):
        reasons[row] = _SENSOR.format(fleet.channels[sensors.channels[row]])
    return reasons

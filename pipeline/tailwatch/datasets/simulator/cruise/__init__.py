"""A simulated airline's cruise reports, from engines that stay on wing for years.

    flown = fly(Airline(aircraft=30, days=730, seed=1))

The physics and the faults' sizes are assumptions, fitted to no data.
"""

from tailwatch.datasets.simulator.cruise.airline import Airline, Cause, Event, Faults
from tailwatch.datasets.simulator.cruise.flying import Flown, fly
from tailwatch.datasets.simulator.cruise.nightly import deliver

__all__ = ["Airline", "Cause", "Event", "Faults", "Flown", "deliver", "fly"]

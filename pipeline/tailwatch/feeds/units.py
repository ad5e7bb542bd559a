"""Units of measure: their spellings, and conversion between those of one quantity."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


class Unit(NamedTuple):
    """`value * scale + offset` is the value in the quantity's base unit."""

    name: str
    quantity: str
    scale: float
    offset: float


_POUND, _GALLON, _PSI, _GRAVITY = 0.45359237, 3.785411784, 6894.757293168, 9.80665

# For each quantity: the spellings of a unit, the usual one first, and its size.
_SCALES: dict[str, dict[str, float]] = {
    "temperature": {
        "degC C celsius": 1, "degF F fahrenheit": 5 / 9, "K degK kelvin": 1, "degR R rankine": 5 / 9,
    },
    "temperature difference": {"delta_degC": 1, "delta_degF": 5 / 9},
    "pressure": {
        "Pa": 1, "hPa mbar mb millibar": 100, "kPa": 1e3, "MPa": 1e6, "bar bara": 1e5, "psi psia": _PSI,
        "inHg": 3386.389, "atm": 101325,
    },
    "gauge pressure": {"barg": 1e5, "psig": _PSI},
    "angle": {"deg degs": 1, "rad radians": 180 / math.pi},
    "rotation": {"rpm 1/min r/min rev/min": 6, "deg/s deg/sec": 1, "rad/s": 180 / math.pi, "Hz": 360},
    "length": {"m metres meters": 1, "mm": 1e-3, "km": 1e3, "ft feet": 0.3048, "in inch inches": 0.0254},
    "speed": {
        "m/s": 1, "mm/s": 1e-3, "km/h kph": 1 / 3.6, "kt kts kn knot knots": 1852 / 3600, "mph": 0.44704,
        "ft/s fps": 0.3048, "ft/min fpm": 0.00508, "in/s ips": 0.0254,
    },
    "acceleration": {"g": _GRAVITY, "m/s2": 1, "ft/s2": 0.3048},
    "mass": {"kg": 1, "lb lbs lbm": _POUND},
    "mass flow": {
        "kg/h kg/hr": 1, "kg/s": 3600, "lb/h lb/hr lbs/hr pph": _POUND, "lb/s lbm/s pps": 3600 * _POUND,
    },
    "volume": {"l litres liters": 1, "qt qts quarts": _GALLON / 4, "USgal": _GALLON},
    "volume flow": {"l/min lpm": 1, "l/s": 60, "l/h": 1 / 60, "m3/h": 1000 / 60, "gpm": _GALLON},
    "power": {"W": 1, "kW": 1e3, "hp": 745.69987158},
    "force": {"N": 1, "daN": 10, "kN": 1e3, "lbf": _POUND * _GRAVITY},
    "voltage": {"V volts": 1, "mV": 1e-3},
    "current": {"A amps": 1, "mA": 1e-3},
    "share": {"% pct percent %rpm": 1},
    "duration": {"s sec seconds": 1, "ms msec": 1e-3, "us μs": 1e-6, "min minutes": 60, "h hr hours": 3600},
}  # fmt: skip
_OFFSETS = {"degC": 273.15, "degF": 459.67 * 5 / 9}


@lru_cache(maxsize=1024)
def _plain(spelling: str) -> str:
    text = unicodedata.normalize("NFKC", spelling.replace("º", "°")).casefold()
    return re.sub(r"[\s_^.]", "", re.sub(r"°|degrees?", "deg", text))


_UNITS = {
    _plain(spelling): Unit(name, quantity, scale, _OFFSETS.get(name, 0))
    for quantity, scales in _SCALES.items()
    for spellings, scale in scales.items()
    for name in spellings.split()[:1]
    for spelling in spellings.split()
}


def find_unit(spelling: str) -> Unit | None:
    return _UNITS.get(_plain(spelling))


def conversion(stated: str, wanted: str) -> tuple[float, float] | None:
    """The scale and offset that turn `stated` into `wanted`, or None where there are none."""
    if _plain(stated) == _plain(wanted):
        return 1, 0
    source, target = find_unit(stated), find_unit(wanted)
    if source is None or target is None:
        return None
    if (source.quantity, target.quantity) == ("temperature", "temperature difference"):
        return source.scale / target.scale, 0
    if source.quantity != target.quantity:
        return None
    return source.scale / target.scale, (source.offset - target.offset) / target.scale

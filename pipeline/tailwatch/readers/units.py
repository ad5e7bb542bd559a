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
        # The last four are what Excel makes of a degree sign, by the kind of CSV that it saves.
        "degC C celsius ¡C øC Â°C ?C": 1, "degF F fahrenheit ¡F øF Â°F ?F": 5 / 9,
        "K degK kelvin": 1, "degR R rankine": 5 / 9,
    },
    "temperature difference": {"delta_degC": 1, "delta_degF": 5 / 9},
    "pressure": {
        "Pa": 1, "hPa mbar mbars mb millibar millibars": 100, "kPa": 1e3, "MPa": 1e6, "mPa": 1e-3,
        "bar bara bars": 1e5, "psi psia": _PSI, "inHg in-Hg": 3386.389, "mmHg": 133.322387, "atm": 101325,
    },
    "gauge pressure": {"barg": 1e5, "psig": _PSI},
    "angle": {"deg degs": 1, "rad radians": 180 / math.pi},
    "rotation": {
        "rpm 1/min r/min rev/min": 6, "deg/s deg/sec degs/s degs/sec dps": 1, "rad/s rad/sec": 180 / math.pi,
        "Hz": 360,
    },
    "length": {
        "m metres meters": 1, "mm": 1e-3, "cm": 0.01, "km": 1e3, "ft feet ftmsl ftagl ftbaro": 0.3048,
        "in inch inches": 0.0254,
    },
    "speed": {
        "m/s m/sec": 1, "mm/s": 1e-3, "km/h kph kmh": 1 / 3.6, "mph": 0.44704, "in/s in/sec ips": 0.0254,
        "kt kts kn knt knts knot knots kias kcas ktas": 1852 / 3600, "ft/s ft/sec fps": 0.3048,
        "ft/min feet/min fpm": 0.00508,
    },
    "acceleration": {"g g's": _GRAVITY, "m/s2 m/sec2 m/s/s": 1, "ft/s2 ft/sec2": 0.3048},
    "mass": {"kg kgs kilograms": 1, "lb lbs lbm pounds": _POUND, "tonne tonnes": 1000},
    "mass flow": {
        "kg/h kg/hr kgs/h kgs/hr kgph": 1, "kg/min": 60, "kg/s kg/sec": 3600,
        "lb/h lb/hr lbs/h lbs/hr pph": _POUND, "lb/min lbs/min": 60 * _POUND,
        "lb/s lbm/s lbs/sec pps": 3600 * _POUND,
    },
    "volume": {"l litres liters": 1, "qt qts quarts": _GALLON / 4, "USgal": _GALLON},
    "volume flow": {
        "l/min lpm": 1, "l/s": 60, "l/h": 1 / 60, "m3/h": 1000 / 60, "gpm": _GALLON, "gph": _GALLON / 60,
    },
    "power": {"W": 1, "kW": 1e3, "MW": 1e6, "mW": 1e-3, "hp": 745.69987158},
    "force": {"N": 1, "daN": 10, "kN": 1e3, "lbf": _POUND * _GRAVITY},
    "voltage": {"V volt volts VAC VDC": 1, "mV": 1e-3},
    "current": {"A amp amps": 1, "mA": 1e-3},
    "share": {"% pct percent %rpm %N1 %N2": 1},
    "duration": {
        "s sec secs seconds": 1, "ms msec": 1e-3, "us μs": 1e-6, "min mins minutes": 60,
        "h hr hrs hours": 3600,
    },
}  # fmt: skip
_OFFSETS = {"degC": 273.15, "degF": 459.67 * 5 / 9}


def _canonical(spelling: str) -> str:
    text = unicodedata.normalize("NFKC", spelling.replace("º", "°").replace("˚", "°"))
    return re.sub(r"[\s_^.]", "", re.sub(r"(?i)°|degrees?", "deg", text))


_UNITS = {
    _canonical(spelling): Unit(name, quantity, scale, _OFFSETS.get(name, 0))
    for quantity, scales in _SCALES.items()
    for spellings, scale in scales.items()
    for name in spellings.split()[:1]
    for spelling in spellings.split()
}
_IN_ANY_CASE = {
    text.casefold(): [unit for each, unit in _UNITS.items() if each.casefold() == text.casefold()]
    for text in _UNITS
}


@lru_cache(maxsize=8192)
def _meanings(spelling: str) -> list[Unit]:
    """The units that a spelling may mean, the likeliest first: kn is knots, kN a force, and KN either."""
    text = _canonical(spelling)
    return [_UNITS[text]] if text in _UNITS else _IN_ANY_CASE.get(text.casefold(), [])


def find_unit(spelling: str) -> Unit | None:
    return next(iter(_meanings(spelling)), None)


@lru_cache(maxsize=1024)
def conversion(stated: str, wanted: str) -> tuple[float, float] | None:
    """The scale and offset that turn `stated` into `wanted`, or None where there are none."""
    if not (_meanings(stated) or _meanings(wanted)):
        return (1, 0) if _differ_only_in_case(_canonical(stated), _canonical(wanted)) else None
    factors = (_between(source, target) for source in _meanings(stated) for target in _meanings(wanted))
    return next(filter(None, factors), None)


def _differ_only_in_case(this: str, that: str) -> bool:
    """False for mOhm and MOhm, whose first letters are different SI prefixes."""
    prefixes_differ = {this[:1], that[:1]} == {"m", "M"} and this[1:] == that[1:] and this[1:2].isupper()
    return this.casefold() == that.casefold() and not prefixes_differ


def _between(source: Unit, target: Unit) -> tuple[float, float] | None:
    if (source.quantity, target.quantity) == ("temperature", "temperature difference"):
        return source.scale / target.scale, 0
    if source.quantity != target.quantity:
        return None
    return source.scale / target.scale, (source.offset - target.offset) / target.scale

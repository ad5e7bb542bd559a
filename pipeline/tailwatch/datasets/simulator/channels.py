"""A simulated feed's channels, each with the range that is physically possible for its unit."""

_POSSIBLE = {
    "": (-10, 100),
    "%": (-10, 200),
    "bar": (-5, 700),
    "deg": (-180, 180),
    "deg/s": (-200, 200),
    "degC": (-90, 1500),
    "ft": (-2000, 60_000),
    "ft/min": (-30_000, 30_000),
    "g": (-50, 50),
    "kg/h": (0, 20_000),
    "kt": (-10, 600),
    "kW": (-10, 500),
    "l": (0, 50),
    "l/min": (-10, 500),
    "mm/s": (-1, 200),
    "psi": (0, 1000),
}


def channel(unit: str, **more: object) -> dict[str, object]:
    return {"unit": unit, "range": list(_POSSIBLE[unit]), **more}

"""What the usual titles of an engine report say about its channels."""

import re

from tailwatch.readers.names import normalise

_UNIT = r"(ft|m|kts?|kg|lbs?|t|c|f|degc|degf|pct|%)?"
_CONDITION = re.compile(
    r"((press(ure)?|baro|std|p)?alt(itude)?(std)?|fl|flightlevel|mach(no|num|number)?|mn|[cit]as"
    r"|(computed|calibrated|indicated|true)?airspeed|[tso]at|(total|static|outside)airtemp(erature)?|isadev(iation)?"
    r"|gw|gwt|(gross|ac|a/c|aircraft)?(weight|wt)"
    r"|tla|tra|pla|(throttle|(thrust|power)lever)(angle|pos(ition)?)?|(thrust|power)(setting|rating|mode)?"
    r"|np|prop(eller)?(rpm|speed)"
    r"|(n1|epr)(cmd|command|target|tgt|ref|demand)|.*derate.*|(flex|assumed)(temp(erature)?)?"
    r"|.*anti?ice.*|(eng|nac|wing|cowl)?(a/?i|[enwc]ai)(on|sw|switch|valve|vlv|v)?"
    r"|(eng(ine)?|ecs|apu|cross|x)?(bleed|bld|packs?|iso(lation)?)\d?(on|sw|switch|status|state|config|flow|valve|vlv)?)"
    rf"\d?{_UNIT}"
)
_THRUST_SETTINGS = [
    re.compile(rf"({names})(act(ual)?|ind|corr(ected)?|k)?{_UNIT}")
    for names in ("epr", "n1|fanspeed", "torque|trq|tq")
]
"""An engine is set by the first of these that it reports. With EPR, its N1 shows its health."""


def usual_conditions(names: list[str]) -> list[str]:
    plain = {name: normalise(name).replace("_", "") for name in names}
    settings = ([name for name in names if each.fullmatch(plain[name])] for each in _THRUST_SETTINGS)
    return [*(name for name in names if _CONDITION.fullmatch(plain[name])), *next(filter(None, settings), [])]

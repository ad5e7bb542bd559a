"""The role that a channel's name suggests."""

import re

from tailwatch.config.feed import Channel
from tailwatch.readers.names import normalise

_TEMPERATURE = r"(egt|itt|tgt|tot|t4[5-9]|exhaust(gas)?temp(erature)?)"
_USUAL_NAMES = {
    "egt_margin": rf"{_TEMPERATURE}(hot(day)?|hd)?(m|mar|marg|margin|mgn)|margin",
    "egt": _TEMPERATURE,
    "fuel_flow": r"ff|wf|wfm|wff|fuel(flow|fl|rate)?",
    "core_speed": r"n2|n3|nh|ng|core(speed|rpm)",
    "vibration": r".*vib.*|v[nb][123cf]?",
    "oil_pressure": r"oil(p|pr|prs|press|pressure)|oip|e?op",
    "oil_temperature": r"oil(t|tmp|temp|temperature)|oit|eot",
    "oil_quantity": r"oil(q|qty|quantity|level)|oiq",
}
_BEFORE = r"(eng(ine)?|cr(uise|z)?|to|takeoff|peak|max|mean|avg|delta|d)*"
_AFTER = (
    r"(eng(ine)?|cr(uise|z)?|to|takeoff|peak|max|mean|avg|delta|dev|corr(ected)?|deg[cf]|c|pct|psi|kgh|pph)*"
)


def role_of(name: str, channel: Channel) -> str:
    if channel.role:
        return channel.role
    spellings = [each.replace("{position}", "") for each in (name, channel.title or "", *channel.aliases)]
    for plain in (re.sub(r"[\W_]", "", normalise(each)) for each in spellings):
        for role, usual in _USUAL_NAMES.items():
            if re.fullmatch(f"{_BEFORE}({usual}){_AFTER}", plain):
                return role
    return "other"

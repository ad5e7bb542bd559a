"""The trade's words for removal reasons, maintenance actions, systems and ATA chapters."""

import re
from collections.abc import Collection, Mapping

REASONS = ("failure", "scheduled", "other", "no_fault_found")
ACTIONS = ("wash", "overhaul", "rigging", "sensor", "other")

_NO_REASON = re.compile(r"|n a|na|none|nil|(still )?(fitted|installed|on wing)")
_NO_FAULT = re.compile(
    r"\b(nff|ndf|ntf|cnd|rtok|no (fault|defect|failure|trouble)s?( found)?|(could not|cannot) duplicate"
    r"|re ?test ok|unconfirmed|unjustified)\b"
)
_UNSCHEDULED = re.compile(r"\b(?:un|non|not) ?(?:scheduled|sched|sch|planned|routine|serviceable)\b")
_NEGATION = re.compile(r"\b(no|not|non|nil|without)\b")
_REASON_WORDS = {
    "failure": re.compile(
        r"^(u|us|ur|uer)$|\b(u s|fail(ed|ure)?|faulty?|defect(ive)?|malfunction|inop(erative)?|premature"
        r"|fod|foreign object|bird ?strike|ifsd|in ?flight shut ?down|damaged?|leak(s|ing|age)?|crack(s|ed)?"
        r"|seized|stall|surge|vibration|metal in|oil consumption|egt (margin|exceedance))\b"
    ),
    "scheduled": re.compile(
        r"^(s|ser|ht)$|\b(scheduled|sched|sch|planned|routine|(hard|soft) ?time|(time|life) ?ex(pired|piry)?"
        r"|tx|life limit(ed)?|llps?|overhaul|tbo)\b"
    ),
    "other": re.compile(
        r"\b(other|lease|redelivery|loan|sold|sale|rob(bed|bery)?|cannibali[sz](ed|ation)|swap(ped)?"
        r"|stagger(ing)?|rotation|transfer(red)?|convenience|access|mod(ification)?|upgrade|retrofit"
        r"|sb|service bulletin|ad|troubleshooting)\b"
    ),
}
_SENSOR = r"(sensor|probe|thermocouple|transducer|transmitter|accelerometer|egt harness)s?"
_RENEWED = r"(new|replac\w+|chang\w+|renew\w*|swap\w*|r r|(re ?)?calibrat\w+)"
_ACTION_WORDS = {
    "wash": re.compile(r"\b((water|core|eco)?wash(ed|ing)?|(compressor|core|gas path) clean(ed|ing)?)\b"),
    "overhaul": re.compile(r"^(oh|sv)$|\b(overhaul(ed)?|ovhl?|shop visit|restoration|refurbish(ed|ment))\b"),
    "rigging": re.compile(r"\b(re)?rig(ged|ging)?\b"),
    "sensor": re.compile(
        rf"^(\w+ ){{0,2}}{_SENSOR}$|\b{_SENSOR}\b.*\b{_RENEWED}\b|\b{_RENEWED}\b.*\b{_SENSOR}\b"
    ),
}
_OTHER_WORK = re.compile(
    rf"\b(other|repair(ed)?|(re ?)?balanc\w+|blend(ed|ing)?|servic(ed|ing)|mod(ification)?|sb|{_RENEWED})\b"
)
_LOOKED_AT = re.compile(r"\b(inspect\w*|check(ed)?|test(ed)?|bor[eo]scope|bsi)\b")
_NOT_DONE = re.compile(
    r"\b(due|planned|deferred|postponed|cancell?ed|aborted|required|requested|recommended|pending|to be)\b"
)
_AIRFRAME_WASH = re.compile(r"\b(aircraft|a c|exterior|external|fuselage|cabin|gear) wash\b")
_WORKED_ON = {
    "apu": re.compile(r"\bapu\b"),
    "engine": re.compile(r"\b(eng(ine)?s?(?! driven)|tat|air data)\b"),
}
_EVERY_POSITION = re.compile(r"|n a|na|(all|both)( engines| positions)?|aircraft|a c")
_SYSTEM_WORDS = {
    "eng": "engine",
    "powerplant": "engine",
    "power plant": "engine",
    "auxiliary power": "apu",
    "auxiliary power unit": "apu",
    "airborne auxiliary power": "apu",
    "hyd": "hydraulic",
    "hydraulic power": "hydraulic",
}
_CHAPTER = re.compile(
    r"(?:ata[ -]?)?(?:(\d\d?)(?:[-., ]\d{1,3}){0,4}|0(\d\d)|(\d\d)(?:\d\d){1,2})(?:[ :(-]+[^\W\d].*)?",
    re.IGNORECASE,
)


def removal_reason(text: str, own_words: Mapping[str, str]) -> str | None:
    """One of `REASONS`, or None for no reason. A text that names none, or two, comes back as it is."""
    words = _words(text)
    if own := _own_meaning(words, own_words):
        return own
    if _NO_REASON.fullmatch(words):
        return None
    if _NO_FAULT.search(words):
        return "no_fault_found"
    words = _UNSCHEDULED.sub("failure", words)
    named = [reason for reason, pattern in _REASON_WORDS.items() if pattern.search(words)]
    return named[0] if len(named) == 1 and not _NEGATION.search(words) else text


def maintenance_action(text: str, own_words: Mapping[str, str]) -> str:
    """One of `ACTIONS`. A text that names none, or two, or work that was not done, comes back as it is."""
    words = _words(text)
    if own := _own_meaning(words, own_words):
        return own
    if _NOT_DONE.search(words) or _NEGATION.search(re.sub(r"\bno \d", "", words)):
        return text
    if _AIRFRAME_WASH.search(words):
        return "other"
    named = [action for action, pattern in _ACTION_WORDS.items() if pattern.search(words)]
    if _LOOKED_AT.search(words):
        # A "rigging check" changes nothing, while a "wash and borescope" does.
        return text if named else "other"
    if not named and _OTHER_WORK.search(words):
        return "other"
    return named[0] if len(named) == 1 else text


def system_worked_on(action: str) -> str | None:
    """The one system that an action's words name, as "APU wash" does."""
    named = [system for system, pattern in _WORKED_ON.items() if pattern.search(_words(action))]
    return named[0] if len(named) == 1 else None


def position_worked_on(text: str) -> str | None:
    """None for every position."""
    return None if _EVERY_POSITION.fullmatch(_words(text)) else text


def system_name(text: str, systems: Collection[str]) -> str:
    """As feeds spell it. One that no feed could have, such as brakes, comes back in lower case."""
    words = _words(text)
    names = _SYSTEM_WORDS | {_words(system): system for system in systems}
    return names.get(words) or names.get(words.removesuffix("s")) or text.lower()


def ata_chapter(text: str) -> str:
    """36-11, 3611 and ATA 36 are chapter 36. Any other text comes back as it is."""
    found = _CHAPTER.fullmatch(text)
    return next(filter(None, found.groups())).zfill(2) if found else text


def _own_meaning(words: str, own_words: Mapping[str, str]) -> str | None:
    return next((meaning for word, meaning in own_words.items() if _words(word) == words), None)


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", text.casefold()).strip()

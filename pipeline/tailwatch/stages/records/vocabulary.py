"""The trade's words for removal reasons, systems and ATA chapters."""

import re
from collections.abc import Collection, Mapping

REASONS = ("failure", "scheduled", "other", "no_fault_found")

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
    if own := next((reason for word, reason in own_words.items() if _words(word) == words), None):
        return own
    if _NO_REASON.fullmatch(words):
        return None
    if _NO_FAULT.search(words):
        return "no_fault_found"
    words = _UNSCHEDULED.sub("failure", words)
    named = [reason for reason, pattern in _REASON_WORDS.items() if pattern.search(words)]
    return named[0] if len(named) == 1 and not _NEGATION.search(words) else text


def system_name(text: str, systems: Collection[str]) -> str:
    """As feeds spell it. One that no feed could have, such as brakes, comes back in lower case."""
    words = _words(text)
    names = _SYSTEM_WORDS | {_words(system): system for system in systems}
    return names.get(words) or names.get(words.removesuffix("s")) or text.lower()


def ata_chapter(text: str) -> str:
    """36-11, 3611 and ATA 36 are chapter 36. Any other text comes back as it is."""
    found = _CHAPTER.fullmatch(text)
    return next(filter(None, found.groups())).zfill(2) if found else text


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", text.casefold()).strip()

"""A tail is one aircraft however it is punctuated or cased: G-ABCD, GABCD and g abcd."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_PUNCTUATION = re.compile(r"[\W_]+")
_DIGITS = re.compile(r"\d+")


class TailIndex:
    """Finds the known spelling of a tail from any other spelling of it."""

    def __init__(self, tails: Iterable[str] = ()) -> None:
        self._by_key: defaultdict[str, list[str]] = defaultdict(list)
        for tail in tails:
            self._by_key[_key(tail)].append(tail)

    def find(self, tail: str) -> str | None:
        return next((known for known in self._by_key[_key(tail)] if not _digits_differ(known, tail)), None)

    def add(self, tail: str) -> str:
        self._by_key[_key(tail)].append(tail)
        return tail


def one_spelling(tails: Iterable[str]) -> dict[str, str]:
    """Map each tail to its best spelling: a neat one, then the most frequent, then a hyphenated one."""
    counts = Counter(tails)
    cleaned = {tail: _DASHES.sub("-", tail) for tail in counts}
    uses = Counter(cleaned[tail] for tail in counts.elements())
    index = TailIndex()
    best_first = sorted(uses, key=lambda tail: (not is_neat(tail), -uses[tail], "-" not in tail))
    best = {tail: index.find(tail) or index.add(tail) for tail in best_first}
    return {tail: best[cleaned[tail]] for tail in counts}


def is_neat(tail: str) -> bool:
    """As a registration is painted: capitals and digits, and no punctuation but hyphens."""
    return tail == tail.upper() and tail.replace("-", "").isalnum()


def _key(tail: str) -> str:
    return _PUNCTUATION.sub("", unicodedata.normalize("NFKC", tail)).upper() or tail


def _digits_differ(one: str, other: str) -> bool:
    """Whether punctuation groups the digits differently: 1-23 and 12-3, but not T7-123 and T7123."""
    numbers = [_DIGITS.findall(tail) for tail in (one, other)]
    return numbers[0] != numbers[1] and len(numbers[0]) == len(numbers[1])

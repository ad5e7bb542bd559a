"""The one spelling under which each aircraft is stored and shown."""

from collections.abc import Iterable

from tailwatch.bundled import query
from tailwatch.readers.tails import TailIndex, is_neat, one_spelling
from tailwatch.storage.database import Database

_LOCKED = "LOCK aircraft IN EXCLUSIVE MODE; SELECT tail, from_records FROM aircraft ORDER BY tail"


def stored_tails(database: Database, tails: Iterable[str], from_records: bool = False) -> dict[str, str]:
    """Map each tail to its stored spelling, adding new aircraft. Call this outside a transaction.

    An aircraft keeps its first spelling, until the airline's records give a better one.
    """
    best = one_spelling(tails)
    with database.transaction():
        in_records = dict(database.rows(_LOCKED))
        fleet = TailIndex(in_records)
        stored = {tail: fleet.find(tail) or tail for tail in best.values()}
        better = {
            known: tail
            for tail, known in stored.items()
            if from_records and tail != known and (is_neat(tail), True) > (is_neat(known), in_records[known])
        }
        if better:
            database.execute("CALL respell_tails(%s, %s)", [list(better), list(better.values())])
        stored = {tail: better.get(known, known) for tail, known in stored.items()}
        database.execute(query("storage/store_tails"), [sorted(set(stored.values())), from_records])
    return {tail: stored[spelling] for tail, spelling in best.items()}


def find_tail(database: Database, tail: str) -> str:
    """The stored spelling of a tail, or the tail as given if the aircraft is unknown."""
    return TailIndex(database.column("SELECT tail FROM aircraft ORDER BY tail")).find(tail) or tail

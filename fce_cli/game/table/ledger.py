"""Points that are kept, whatever happens later."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

BySeat = tuple[int, ...]


class Banked(NamedTuple):
    title: str  # of a line or an exchange
    points: BySeat
    round: int = 0  # if they came at a Restore
    player: int = 0  # and reason, if they are an award
    reason: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Ledger:
    """Each shares its entries with the one before, so a long game costs no more for each move."""

    totals: Mapping[str, BySeat] = field(default_factory=dict)  # by title
    last: Banked | None = None
    before: "Ledger | None" = None

    def plus(self, entry: Banked) -> "Ledger":
        so_far = self.totals.get(entry.title)
        total = tuple(map(add, so_far, entry.points)) if so_far else entry.points
        return Ledger({**self.totals, entry.title: total}, entry, self)

    def since(self, earlier: "Ledger | None") -> list[Banked]:
        entries, ledger = [], self
        while ledger is not earlier and ledger.last and ledger.before:
            entries.append(ledger.last)
            ledger = ledger.before
        return entries[::-1]

    def __iter__(self) -> Iterator[Banked]:
        return iter(self.since(None))

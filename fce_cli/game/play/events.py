"""What happened when a move was applied, including what the log left out."""

from dataclasses import dataclass
from typing import TypeAlias

from fce_cli.game.rules.grid import Cells
from fce_cli.game.table.ledger import Banked, BySeat


@dataclass(slots=True)
class Picked:
    player: int
    cubes: tuple[int, ...]
    number: int  # 1 for the round's first pick
    implied: bool


@dataclass(slots=True)
class Passed:
    player: int
    forced: bool  # a first turn with no legal Make
    implied: bool


@dataclass(slots=True)
class Made:
    player: int
    terrain: int
    cubes: int  # those really paid
    ranks: int
    tiles: Cells
    skips: int
    overwrites: int
    new_ranges: int
    optional: bool  # the player could have passed


@dataclass(slots=True)
class Acted:
    """A turn was spent on a deed."""

    player: int


@dataclass(slots=True)
class Held:
    """Ranks have changed, and the terrain has this holder."""

    terrain: int
    player: int


@dataclass(slots=True)
class RoundEnded:
    number: int
    totals: BySeat


Event = Picked | Passed | Made | Acted | Held | Banked | RoundEnded
# The latest event and those before it. A copied state shares the chain, so copying stays cheap.
History: TypeAlias = "tuple[Event, History] | None"


def unrolled(history: History, since: History = None) -> list[Event]:
    events = []
    while history and history is not since:
        event, history = history
        events.append(event)
    return events[::-1]

"""The kinds of move that every rule set has. A house rule's own kinds are in `game/deeds`."""

from dataclasses import dataclass

from fce_cli.game.rules.ranges import Range
from fce_cli.game.table.kinds import Holds, Kind, mover, part

# Moves are never changed once made. They are not frozen because that triples the cost of
# making one, and bots make millions.


@dataclass(slots=True)
class Draw:
    key = "draw"
    cubes: tuple[int, ...]


@dataclass(slots=True)
class UnknownDraw:
    """A round whose cubes nobody noted."""

    key = "draw"


@dataclass(slots=True)
class Pick(Kind):
    key = "pick"
    player: int = mover()
    cubes: tuple[int, ...] = part(key, Holds.CUBES, "The cubes that the player takes.")


@dataclass(slots=True)
class Draft:
    """All of a round's picks, in no order."""

    key = "draft"
    shares: tuple[tuple[int, ...], ...]  # by seat


@dataclass(slots=True)
class Make(Kind):
    key = "make"
    player: int = mover()
    terrain: int = part(key, Holds.TERRAIN, "The terrain that the player draws.")
    cubes: int | None = part(
        "cubes",
        Holds.COUNT,
        "The Make's price. Without it, the cheapest Make with enough tiles is meant.",
        optional=True,
    )
    at: tuple[str, ...] = part("at", Holds.CELLS, "The Make's cells, in any order.")
    extra: str | None = part("extra", Holds.CELL, "Where the Make's free extra tile went.", None)
    erased: tuple[str, ...] = part(
        "sacrifice", Holds.CELLS, "The tiles erased for a sacrifice, under 'sacrifice: map'.", ()
    )


@dataclass(slots=True)
class Pass(Kind):
    """The player passes a turn."""

    key = "pass"
    player: int = mover()


@dataclass(slots=True)
class Mark(Kind):
    key = "energy"
    player: int = mover()
    terrain: int = part(key, Holds.TERRAIN, "The terrain that the player marks for Energy.")


@dataclass(slots=True)
class Award(Kind):
    key = "award"
    player: int = mover()
    points: int = part(key, Holds.POINTS, "Points given outside the rules. They may be negative.")
    reason: str = part("note", Holds.TEXT, "A remark on this move.", optional=True)


@dataclass(slots=True)
class Adjust:
    key = "adjust"
    supply: tuple[tuple[int, int, int], ...] = ()  # (player, terrain, cubes)
    dominion: tuple[tuple[int, int, int], ...] = ()  # (player, terrain, ranks)
    discard: tuple[tuple[int, int], ...] = ()  # (terrain, cubes)
    cells: tuple[tuple[str, int | None], ...] = ()  # (cell, terrain or None for empty)
    range: Range | None = None
    bonus: tuple[tuple[int, str], ...] = ()  # (player, cell)
    counts_cubes: bool = False  # it gives every player's supply


@dataclass(slots=True)
class Concede(Kind):
    """The player gives up."""

    key = "concede"
    player: int = mover()


@dataclass(slots=True)
class End(Kind):
    key = "end"
    reason: str = part(key, Holds.TEXT, "The players stop, for this reason.")


@dataclass(slots=True)
class Note(Kind):
    """A move that is only its note."""

    key = "note"
    text: str = part(key, Holds.TEXT, "A remark on this move.")


@dataclass(slots=True)
class Missed(Note):
    """It stands where a move should be, and plays no part in the game."""

    key = "missed"
    text: str = part(key, Holds.TEXT, "What was entered here, and could not be taken.")

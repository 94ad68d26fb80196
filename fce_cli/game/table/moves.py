"""The kinds of move that every rule set has. A house rule's own kinds are in `game/deeds`."""

from dataclasses import dataclass

from fce_cli.game.rules.ranges import Range
from fce_cli.game.table.kinds import MoveKind, PartType, mover, part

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
class Pick(MoveKind):
    key = "pick"
    player: int = mover()
    cubes: tuple[int, ...] = part(key, PartType.CUBES, "The cubes that the player takes.")


@dataclass(slots=True)
class Draft:
    """All of a round's picks, in no order."""

    key = "draft"
    shares: tuple[tuple[int, ...], ...]  # by seat


@dataclass(slots=True)
class Make(MoveKind):
    key = "make"
    player: int = mover()
    terrain: int = part(key, PartType.TERRAIN, "The terrain that the player draws.")
    cubes: int | None = part(
        "cubes",
        PartType.COUNT,
        "The Make's price. Without it, the cheapest Make with enough tiles is meant.",
        optional=True,
    )
    at: tuple[str, ...] = part("at", PartType.CELLS, "The Make's cells, in any order.")
    extra: str | None = part("extra", PartType.CELL, "Where the Make's free extra tile went.", None)
    erased: tuple[str, ...] = part(
        "sacrifice", PartType.CELLS, "The tiles erased for a sacrifice, under 'sacrifice: map'.", ()
    )


@dataclass(slots=True)
class Pass(MoveKind):
    """The player passes a turn."""

    key = "pass"
    player: int = mover()


@dataclass(slots=True)
class Mark(MoveKind):
    key = "energy"
    player: int = mover()
    terrain: int = part(key, PartType.TERRAIN, "The terrain that the player marks for Energy.")


@dataclass(slots=True)
class Award(MoveKind):
    key = "award"
    player: int = mover()
    points: int = part(
        key, PartType.POINTS, "Points given outside the rules. They may be negative."
    )
    reason: str = part("note", PartType.TEXT, "A remark on this move.", optional=True)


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
class Concede(MoveKind):
    """The player gives up."""

    key = "concede"
    player: int = mover()


@dataclass(slots=True)
class End(MoveKind):
    key = "end"
    reason: str = part(key, PartType.TEXT, "The players stop, for this reason.")


@dataclass(slots=True)
class Note(MoveKind):
    """A move that is only its note."""

    key = "note"
    text: str = part(key, PartType.TEXT, "A remark on this move.")


@dataclass(slots=True)
class Missed(Note):
    """It stands where a move should be, and plays no part in the game."""

    key = "missed"
    text: str = part(key, PartType.TEXT, "What was entered here, and could not be taken.")

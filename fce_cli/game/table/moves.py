"""The kinds of move. Cells are names here, because a move may name one that is off the map."""

from dataclasses import dataclass

from fce_cli.game.rules.ranges import Range

# Moves are never changed once made. They are not frozen because that triples the cost of
# making one, and bots make millions.


@dataclass(slots=True)
class Draw:
    cubes: tuple[int, ...]


@dataclass(slots=True)
class UnknownDraw:
    """A round whose cubes nobody noted."""


@dataclass(slots=True)
class Pick:
    player: int
    cubes: tuple[int, ...]


@dataclass(slots=True)
class Draft:
    """All of a round's picks, in no order."""

    shares: tuple[tuple[int, ...], tuple[int, ...]]


@dataclass(slots=True)
class Make:
    player: int
    terrain: int
    cubes: int | None
    at: tuple[str, ...]
    extra: str | None = None
    erased: tuple[str, ...] = ()


@dataclass(slots=True)
class Pass:
    player: int


@dataclass(slots=True)
class Mark:
    player: int
    terrain: int


@dataclass(slots=True)
class Award:
    player: int
    points: int
    reason: str


@dataclass(slots=True)
class Adjust:
    supply: tuple[tuple[int, int, int], ...] = ()  # (player, terrain, cubes)
    dominion: tuple[tuple[int, int, int], ...] = ()  # (player, terrain, ranks)
    discard: tuple[tuple[int, int], ...] = ()  # (terrain, cubes)
    cells: tuple[tuple[str, int | None], ...] = ()  # (cell, terrain or None for empty)
    range: Range | None = None
    bonus: tuple[tuple[int, str], ...] = ()  # (player, cell)
    counts_cubes: bool = False  # it gives both players' supplies


@dataclass(slots=True)
class Concede:
    player: int


@dataclass(slots=True)
class End:
    reason: str


@dataclass(slots=True)
class Note:
    """A move that is only its note."""

    text: str


Play = Draw | UnknownDraw | Pick | Draft | Make | Pass | Mark
Move = Play | Award | Adjust | Concede | End | Note

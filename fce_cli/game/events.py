"""What happened when a move was applied, including what the log left out."""

from dataclasses import dataclass

from fce_cli.game.grid import Cells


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
    bonus_cells: Cells


Event = Picked | Passed | Made

"""What the referee reports."""

from typing import NamedTuple

from fce_cli.game.board import Board
from fce_cli.game.grid import Cells


class Finding(NamedTuple):
    """A broken rule."""

    code: str
    what: str
    rule: str  # and, where it is not a matter of cells, what would have been legal
    assumed: bool = False
    cells: tuple[str, ...] = ()
    board: Board | None = None  # the map on which the cells were judged
    free: Cells = 0  # the cells that would have been legal
    paid: Cells = 0  # and those legal for a sacrifice
    move: int | None = None
    round: int | None = None
    player: int | None = None

"""Where a tile may go when growing is no help: for a wiped-out terrain, and on a blocked map."""

from typing import NamedTuple

from fce_cli.game.rules.grid import Cells, Grid
from fce_cli.game.rules.keys import DESIGNER, Choice


class FirstTile(NamedTuple):
    rule: str
    edge: bool
    inland: bool

    def cells(self, grid: Grid) -> Cells:
        return (grid.rim if self.edge else 0) | (grid.everywhere ^ grid.rim if self.inland else 0)


class WhenBlocked(NamedTuple):
    ends: bool = False
    opens: bool = False


_WIPED = "If a terrain has no tile on the map"
_ANYWHERE = FirstTile(f"{_WIPED}, start it on any empty cell.", edge=True, inland=True)
_EDGE = FirstTile(f"{_WIPED}, start it on an empty cell at an edge.", edge=True, inland=False)
_NEVER = FirstTile(f"{_WIPED}, nobody can Make it any more.", edge=False, inland=False)
FIRST_TILES = {
    "anywhere": Choice(_ANYWHERE, _ANYWHERE.rule),
    "edge": Choice(_EDGE, _EDGE.rule, DESIGNER),
    "never": Choice(_NEVER, _NEVER.rule, DESIGNER),
}

_BLOCKED = "The map is blocked if no terrain can reach any empty cell, even with a sacrifice."
WHEN_BLOCKED = {
    "play-on": Choice(
        WhenBlocked(),
        f"{_BLOCKED} If you all agree, you may then stop and score the game. Otherwise play on, "
        "since replacing a tile can open a way.",
    ),
    "end": Choice(WhenBlocked(ends=True), f"{_BLOCKED} That also ends the game."),
    "anywhere": Choice(
        WhenBlocked(opens=True),
        f"{_BLOCKED} While it is blocked, a tile of any terrain may go on any empty cell, with "
        "no sacrifice. Check this before each tile.",
    ),
}

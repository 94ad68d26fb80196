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


_WIPED = "A terrain with no tile on the map"
_ANYWHERE = FirstTile(f"{_WIPED} starts on any empty cell.", edge=True, inland=True)
_EDGE = FirstTile(f"{_WIPED} starts on an empty cell at an edge.", edge=True, inland=False)
_NEVER = FirstTile(f"{_WIPED} cannot come back.", edge=False, inland=False)
FIRST_TILES = {
    "anywhere": Choice(_ANYWHERE, _ANYWHERE.rule),
    "edge": Choice(_EDGE, _EDGE.rule, DESIGNER),
    "never": Choice(_NEVER, _NEVER.rule, DESIGNER),
}

_BLOCKED = "When no terrain can reach an empty cell, the map is blocked"
WHEN_BLOCKED = {
    "play-on": Choice(WhenBlocked(), f"{_BLOCKED}. Play goes on, or the players agree to stop."),
    "end": Choice(WhenBlocked(ends=True), f"{_BLOCKED}, and that ends the game."),
    "anywhere": Choice(
        WhenBlocked(opens=True),
        f"{_BLOCKED}. The next tile may then go on any empty cell, with no sacrifice.",
    ),
}

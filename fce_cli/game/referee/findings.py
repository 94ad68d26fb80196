"""What the referee reports."""

from typing import NamedTuple

from fce_cli.game.deeds.every import DEEDS
from fce_cli.game.rules.grid import Cells
from fce_cli.game.table.board import Board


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
    key: str = ""  # that has other readings of the rule


# Each code in a few words, for readers who have not seen the codes.
BREACHES = {
    "draw-count": "a draw of the wrong size",
    "not-in-pouch": "drawing cubes that were not in the pouch",
    "draw-missing": "a round with no draw",
    "active-player": "the wrong player picking first",
    "draft-order": "picking out of order",
    "not-on-offer": "picking a cube that was not drawn",
    "turn-order": "moving out of turn",
    "must-make": "missing a forced Make",
    "energy-missing": "forgetting the Energy mark",
    "energy-unearned": "an Energy mark that was not due",
    "energy-terrain": "marking a terrain that cannot be marked",
    "after-end": "playing on after the end",
    "not-in-supply": "spending cubes not held",
    "off-map": "a tile off the map",
    "occupied": "a tile on a taken cell",
    "not-adjacent": "a tile out of reach",
    "pool": "forming a pool",
    "off-line": "bending a range",
    "range-edge": "starting a range on the wrong cell",
    "make-size": "a Make at no real price",
    "tile-count": "the wrong number of tiles",
    "sacrifice": "an unpaid sacrifice",
    "extra-tile": "a missing or misplaced extra tile",
    **{kind.key: f"an illegal {kind.key}" for kind in DEEDS},
    "map-differs": "a paper map that differs",
    "score-differs": "totals that differ on paper",
}

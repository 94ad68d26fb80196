"""The ways of growing. Each says where a tile may go, and why not elsewhere.

All of them assume that the terrain has a tile on the map: the board handles the first.
"""

from typing import NamedTuple, Protocol

from fce_cli.english import listing
from fce_cli.game.rules import ranges
from fce_cli.game.rules.grid import Cell, Cells, Grid
from fce_cli.game.rules.keys import DESIGNER, Choice


class Land(Protocol):
    """What a way of growing may know of the map."""

    grid: Grid
    empty: Cells
    range: ranges.Range | None

    def filled(self) -> Cells: ...

    def line_tiles(self) -> Cells: ...

    def permanent(self) -> Cells: ...


class Skips(NamedTuple):
    rule: str
    straight: bool = False
    over_tile: bool = False


SKIPS = {
    key: Choice(skips, skips.rule)
    for key, skips in {
        "any": Skips(
            "A {name} skip may land on any empty cell two steps from a {name} tile, in a line "
            "or not, whatever lies between."
        ),
        "straight": Skips(
            "A {name} skip must go two steps in a straight line, to an empty cell.", straight=True
        ),
        "over-terrain": Skips(
            "A {name} skip must go two steps in a straight line, over a tile, to an empty cell.",
            straight=True,
            over_tile=True,
        ),
    }.items()
}


class WhyNot(NamedTuple):
    """Why a tile may not go on a cell."""

    code: str
    what: str
    rule: str
    assumed: bool = True
    key: str = ""


class Growth:
    """Plain growth, which the other ways vary."""

    key = "adjacent"
    stated = "{name} has no special way of growing."
    assumed = ""
    for_sacrifice = ""  # what a sacrifice buys, if anything
    extra_tile = False
    has_range = False
    may_skip = False
    may_replace = False
    # The shapes that the designer has in mind for it.
    rings_islands = False
    fills_rounds = False

    def free(self, land: Land, own: Cells) -> Cells:
        """Where a tile may go with no sacrifice."""
        return land.grid.around(own) & land.empty

    def paid(self, land: Land, own: Cells, skips: Skips) -> Cells:
        """Where a tile may go only for a sacrifice."""
        return 0

    def covers(self, land: Land, own: Cells) -> Cells:
        """The tiles that this terrain could replace, were they in reach."""
        return 0

    def impossible(self, grid: Grid, own: Cells) -> Cells:
        """The tiles that could not have grown so."""
        return 0

    def why_not(self, land: Land, own: Cells, cell: Cell, name: str) -> WhyNot:
        """For a cell that is refused although it could hold the tile."""
        rule = f"A {name} tile must touch another {name} tile."
        return WhyNot("not-adjacent", f"is out of reach of every {name} tile", rule, False)


class Straight(Growth):
    key = "line"
    stated = (
        "{name} grows only in a straight line, which is called its range. At no extra cost, it "
        "may replace a tile of any other terrain{but}. When a range is complete, a new one starts "
        "at an edge."
    )
    assumed = (
        "The starting tile begins the first range. A range's second tile must touch its first, "
        "and sets its direction, {straight}. After that you may add to either end. An older "
        "{name} tile in its path joins the range for free. A range is complete only when the "
        "next cell at each end is off the map, or holds a tile that it may not replace. The next "
        "tile then starts a new range, on an empty cell or a tile that it may replace. That cell "
        "must be on an edge that neither end of the old range is on, or on any edge if there is "
        "no such cell. For example, after a range across the middle from left to right, start "
        "anywhere on the top or bottom row, even in a corner."
    )
    has_range = True
    may_replace = True

    def free(self, land: Land, own: Cells) -> Cells:
        grid, current, walls = land.grid, land.range, land.permanent()
        onward = ranges.extensions(grid, current, own) & ~walls
        return onward or ranges.fresh_starts(grid, current, own, walls)

    def covers(self, land: Land, own: Cells) -> Cells:
        return land.filled() & ~(own | land.permanent())

    def why_not(self, land: Land, own: Cells, cell: Cell, name: str) -> WhyNot:
        ends = land.grid.names(land.range.start | land.range.end) if land.range else []
        span = " to ".join(ends)
        if ranges.extensions(land.grid, land.range, own) & ~land.permanent():
            what = f"does not extend the range {'from' if len(ends) > 1 else 'at'} {span}"
            rule = "A range grows in one straight line, at either end, until it is complete."
            return WhyNot("off-line", what, rule)
        rule = "A new range starts on an edge"
        rule += f" that neither end of the last one ({span}) lies on." if span else "."
        return WhyNot("range-edge", "starts a new range on the wrong cell", rule)


class NoPool(Growth):
    key = "no-pool"
    stated = "{name} may branch and may ring islands, but you may never form a pool."
    assumed = "A {name} pool is {pool}."
    rings_islands = True

    def free(self, land: Land, own: Cells) -> Cells:
        grid = land.grid
        return grid.around(own) & land.empty & ~grid.pooling(own)

    def impossible(self, grid: Grid, own: Cells) -> Cells:
        return own & grid.pooling(own)

    def why_not(self, land: Land, own: Cells, cell: Cell, name: str) -> WhyNot:
        if not cell & land.grid.around(own):
            return super().why_not(land, own, cell, name)
        rule = self.assumed.format(name=name, pool=land.grid.pool)
        partners = listing(land.grid.names(land.grid.pool_partners(cell, own)))
        return WhyNot("pool", f"forms a pool with {partners}", rule)


class Extra(Growth):
    key = "extra"
    stated = (
        "Whenever you Make {name}, you must also draw one free extra {name} tile, which touches "
        "a tile of any other terrain."
    )
    assumed = (
        "Draw the extra tile last, on an empty cell. It need not touch {name}, and it cannot be "
        "the only tile of your Make. If there is no cell for it, leave it out."
    )
    extra_tile = True


class Skip(Growth):
    key = "skip"
    stated = "For one sacrifice, a {name} tile may skip a cell instead of touching {name}."
    for_sacrifice = "skip"
    may_skip = True

    def paid(self, land: Land, own: Cells, skips: Skips) -> Cells:
        grid = land.grid
        near = grid.around(own)
        if not skips.straight:
            return grid.around(near) & ~near & land.empty
        between, far = land.filled() if skips.over_tile else grid.everywhere, 0
        for direction in grid.directions():
            for way in (direction, -direction):
                far |= grid.step(grid.step(own, way) & between, way)
        return far & ~near & land.empty

    def why_not(self, land: Land, own: Cells, cell: Cell, name: str) -> WhyNot:
        rule = f"A {name} tile must touch another, or be two steps from one for a sacrifice."
        return super().why_not(land, own, cell, name)._replace(rule=rule, assumed=True, key="skips")


class Overwrite(Growth):
    key = "overwrite"
    stated = (
        "For one sacrifice, a {name} tile may replace a tile that touches {name}. That tile may "
        "be of any other terrain{but}."
    )
    assumed = "It is enough if it touches a {name} tile that you drew earlier in the same Make."
    for_sacrifice = "overwrite"
    may_replace = True
    fills_rounds = True

    def paid(self, land: Land, own: Cells, skips: Skips) -> Cells:
        return land.grid.around(own) & self.covers(land, own)

    def covers(self, land: Land, own: Cells) -> Cells:
        return land.filled() & ~(own | land.line_tiles() | land.permanent())


class Anywhere(Growth):
    key = "anywhere"
    stated = "You may draw {name} on any empty cell."

    def free(self, land: Land, own: Cells) -> Cells:
        return land.empty


GROWTHS = {
    way.key: Choice(way, way.stated, DESIGNER)
    for way in (Growth(), Straight(), NoPool(), Extra(), Skip(), Overwrite(), Anywhere())
}

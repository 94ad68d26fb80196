"""Put what is wrong with a Make into words."""

from collections.abc import Iterator

from fce_cli.game.board import Board
from fce_cli.game.findings import Fault
from fce_cli.game.moves import Make
from fce_cli.game.reading import CellFault, Reading
from fce_cli.game.words import counted, listing

SACRIFICE_COSTS = {
    "unplaced": "one more of the Make's tiles",
    "cube": "one more cube, on top of the Make's price",
    "map": "one tile of that terrain, erased from the map",
}


def make_faults(who: str, before: Board, make: Make, reading: Reading) -> Iterator[Fault]:
    """Every fault of a Make's tiles and price, each code once."""
    by_code: dict[str, list[CellFault]] = {}
    for fault in reading.cell_faults:
        by_code.setdefault(fault.code, []).append(fault)
    for faults in by_code.values():
        yield _cell_fault(who, make, faults)
    if reading.size_fault:
        yield _size_fault(who, before.copy(), make, reading)
    extras = reading.board.extras(make.terrain)
    if (make.extra or extras) and not before.grid.cells.get(make.extra or "", 0) & extras:
        yield _extra_fault(who, make, reading.board)


def _cell_fault(who: str, make: Make, faults: list[CellFault]) -> Fault:
    code, name, board = faults[0]
    terrain, grid = board.rules.terrains[make.terrain], board.grid
    title, cell = terrain.title, grid.cells.get(name, 0)
    ends = sorted({board.range.start, board.range.end}) if board.range else []
    span = " to ".join(grid.name[end] for end in ends)
    assumed = True
    if code == "off-map":
        what = "is off the map"
        rule = f"The map runs from A1 to {grid.name[grid.rows[-1][-1]]}."
        assumed = False
    elif code == "occupied":
        under = board.rules.terrains[board.terrain_at(cell) or 0].title
        what = f"is on a cell that already holds {under}"
        rule = f"{title} cannot replace {under} here."
        assumed = not board.tiles[make.terrain]
    elif code == "pool":
        partners = grid.pool_partners(cell, board.tiles[make.terrain])
        what = f"forms a pool with {listing(grid.names(partners))}"
        rule = terrain.growth.assumed.format(name=title)
    elif code == "off-line":
        what = f"does not extend the range {'from' if len(ends) > 1 else 'at'} {span}"
        rule = "A range grows in one straight line, at either end, until it is complete."
    elif code == "range-edge":
        what = "starts a new range on the wrong cell"
        rule = "A new range starts on an edge"
        rule += f" that neither end of the last one ({span}) lies on." if span else "."
    else:
        what = f"is out of reach of every {title} tile"
        rule = terrain.growth.reach.format(name=title)
        assumed = terrain.growth.sacrifice == "skip"
    cells = tuple(fault.cell for fault in faults)
    also = f" (so too {listing(cells[1:])})" if cells[1:] else ""
    free, paid = board.free(make.terrain), board.paid(make.terrain)
    what = f"{who}'s {title} at {name} {what}{also}"
    return Fault(code, what, rule, assumed, cells, board, free, paid)


def _size_fault(who: str, before: Board, make: Make, reading: Reading) -> Fault:
    rules, listed = before.rules, len(make.at)
    terrain, price = rules.terrains[make.terrain], rules.price(make.cubes, listed)
    subject = f"{who}'s {terrain.title} Make for {counted(price.cubes, 'cube')}"
    table = listing(
        (f"{counted(row.tiles, 'tile')} for {counted(row.cubes, 'cube')}" for row in rules.prices),
        "or",
    )
    if reading.size_fault == "make-size":
        return Fault("make-size", f"{subject} has no such price", f"A Make is {table}.")
    if reading.size_fault == "too-many":
        what = f"{subject} places {counted(listed, 'tile')}"
        return Fault("tile-count", what, f"A Make is {table}.", False, make.at, before)
    if reading.size_fault == "too-few":
        what = f"{subject} places {counted(listed, 'tile')} and stops short"
        rule = "A Make places all that it paid for, while a cell is left that needs no sacrifice."
        after = reading.board
        return Fault("tile-count", what, rule, True, (), after, after.free(make.terrain))

    kind = terrain.growth.sacrifice
    rule = f"Each {kind or 'sacrifice'} costs {SACRIFICE_COSTS[rules.sacrifice]}."
    if make.erased:
        needs = counted(len(reading.sacrificed), "sacrifice")
        what = f"{subject} has {needs} and erases {listing(make.erased)}"
    else:
        what = f"{subject} does not pay for the {kind} at {listing(reading.sacrificed)}"
        needed = listed + len(reading.sacrificed)
        enough = rules.price(None, needed)
        if rules.sacrifice == "unplaced" and enough.tiles >= needed:
            rule += f" {counted(enough.cubes, 'cube')} would pay for it."
    cells = tuple(reading.sacrificed) or make.erased
    return Fault("sacrifice", what, rule, True, cells, before, before.free(make.terrain))


def _extra_fault(who: str, make: Make, board: Board) -> Fault:
    terrain, legal = board.rules.terrains[make.terrain], board.extras(make.terrain)
    rule = f"The extra {terrain.title} tile goes on an empty cell that touches another terrain."
    if not make.extra:
        what = f"{who}'s {terrain.title} Make lacks its extra tile"
        return Fault("extra-tile", what, rule, False, (), board, legal)
    what = f"{who}'s extra {terrain.title} tile at {make.extra} is "
    what += "misplaced" if legal else "not due"
    if not terrain.growth.extra_tile:
        rule = f"A {terrain.title} Make has no extra tile."
    return Fault("extra-tile", what, rule, terrain.growth.extra_tile, (make.extra,), board, legal)

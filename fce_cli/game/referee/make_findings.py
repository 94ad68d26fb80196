"""Put what is wrong with a Make into words."""

from collections.abc import Iterator

from fce_cli.english import counted, listing, whose
from fce_cli.game.referee.findings import Finding
from fce_cli.game.rules.prices import price_in_words
from fce_cli.game.table.board import Board
from fce_cli.game.table.make_check import CheckedMake, WrongSize, paying_price
from fce_cli.game.table.moves import Make
from fce_cli.game.table.position import Position


def make_findings(
    who: str, position: Position, make: Make, checked: CheckedMake
) -> Iterator[Finding]:
    """All that is wrong with a Make's tiles and price, each code once."""
    before = position.board
    if checked.misplaced:
        yield from _misplaced(who, make, checked.misplaced)
    if checked.wrong_size:
        yield _wrong_size(who, position, make, checked)
    after = checked.making.board
    extras = after.extras(make.terrain)
    if (make.extra or extras) and not before.grid.cells.get(make.extra or "", 0) & extras:
        yield _wrong_extra(who, make, after)


def _misplaced(who: str, make: Make, misplaced: list[tuple[str, Board]]) -> Iterator[Finding]:
    whys = [board.why_not(make.terrain, board.grid.cells.get(name, 0)) for name, board in misplaced]
    codes = [why.code for why in whys]
    for code in dict.fromkeys(codes):
        why, (name, board) = whys[codes.index(code)], misplaced[codes.index(code)]
        title = board.rules.cube_title(make.terrain)
        cells = tuple(
            cell for (cell, _), each in zip(misplaced, codes, strict=True) if each == code
        )
        also = f" (so too {listing(cells[1:])})" if len(cells) > 1 else ""
        what = f"{whose(who)} {title} at {name} {why.what}{also}"
        free, paid = board.free(make.terrain), board.paid(make.terrain)
        rule = why.rule
        if not (free or paid):
            rule += " No cell was legal for this terrain."
        yield Finding(code, what, rule, why.assumed, cells, board, free, paid, key=why.key)


def _wrong_size(who: str, position: Position, make: Make, checked: CheckedMake) -> Finding:
    making, before = checked.making, position.board.copy()
    kind, tiles = making.kind, counted(len(make.at), "tile")
    subject = f"{whose(who)} {kind.title} Make for {counted(making.price.cubes, 'cube')}"
    sizes = (
        f"{counted(row.tiles, 'tile')} for {counted(row.cubes, 'cube')}" for row in checked.prices
    )
    table = f"A Make is {listing(sizes, 'or')}."
    for power in kind.powers:
        is_meant = power.price.cubes == making.price.cubes or power.price.tiles == len(make.at)
        if is_meant and power not in position.powers(make.player, make.terrain):
            needs = power.need_in_words(kind.title)
            table += f" The power of {price_in_words(power.price)} needs {needs}."
    if checked.wrong_size == WrongSize.NO_SUCH_PRICE:
        return Finding("make-size", f"{subject} has no such price", table)
    if checked.wrong_size == WrongSize.TOO_MANY:
        return Finding("tile-count", f"{subject} places {tiles}", table, False, make.at, before)
    if checked.wrong_size == WrongSize.TOO_FEW:
        what = f"{subject} places {tiles} and stops short"
        rule = "A Make places all that it paid for, while a cell is left that needs no sacrifice."
        after = making.board
        return Finding("tile-count", what, rule, True, (), after, after.free(make.terrain))

    bought = kind.growth.for_sacrifice
    sacrificed = tuple(before.grid.name[cell] for cell in making.sacrificed)
    rule = f"Each {bought or 'sacrifice'} costs {kind.sacrifice.costs}."
    if make.erased:
        needs = counted(len(sacrificed), "sacrifice")
        what = f"{subject} has {needs} and erases {listing(make.erased)}"
    else:
        what = f"{subject} does not pay for the {bought} at {listing(sacrificed)}"
        if making.left < 0 and (enough := paying_price(checked)):
            rule += f" {counted(enough.cubes, 'cube')} would pay for it."
    cells = sacrificed or make.erased
    return Finding(
        "sacrifice", what, rule, True, cells, before, before.free(make.terrain), key="sacrifice"
    )


def _wrong_extra(who: str, make: Make, board: Board) -> Finding:
    terrain, legal = board.rules.terrains[make.terrain], board.extras(make.terrain)
    rule = f"The extra {terrain.title} tile goes on an empty cell that touches another terrain."
    if not make.extra:
        what = f"{whose(who)} {terrain.title} Make lacks its extra tile"
        return Finding("extra-tile", what, rule, False, (), board, legal)
    what = f"{whose(who)} extra {terrain.title} tile at {make.extra} is "
    what += "misplaced" if legal else "not due"
    if not terrain.growth.extra_tile:
        rule = f"A {terrain.title} Make has no extra tile."
    return Finding("extra-tile", what, rule, terrain.growth.extra_tile, (make.extra,), board, legal)

"""What a Make does to the map, the cubes and the ranks, whether it is legal or not."""

from fce_cli.game.play.events import Made
from fce_cli.game.scoring.lines import make_points
from fce_cli.game.table.moves import Make
from fce_cli.game.table.position import Position


def carry_out(position: Position, move: Make, optional: bool) -> Made:
    """The tiles go down in the order given."""
    player, terrain, board = move.player, move.terrain, position.board
    cells, kind = board.grid.cells, position.rules.terrains[terrain]
    price = (position.prices(player, terrain) if kind.powers else kind.prices).find(
        move.cubes, len(move.at)
    )
    cubes, ranks = price.cubes, price.ranks
    placed = skips = overwrites = new_ranges = 0
    before = board.tiles[:] if position.rules.make_lines else None
    for name in move.erased:
        board.erase(cells.get(name, 0))
    for name in move.at:
        cell, old_range = cells.get(name, 0), board.range
        if not cell & board.empty:
            overwrites += bool(cell & ~board.tiles[terrain])
        if kind.growth.for_sacrifice and cell & board.paid(terrain):
            cubes += kind.sacrifice.cubes
            skips += bool(cell & board.empty)
        board.place(terrain, cell)
        if board.range is not old_range and board.range and not board.range.direction:
            new_ranges += 1
        placed |= cell
    if move.extra:
        cell = cells.get(move.extra, 0)
        board.place(terrain, cell)
        placed |= cell

    supply = position.supply[player]
    if cubes > supply[terrain]:
        cubes = supply[terrain]
    supply[terrain] -= cubes
    position.discard[terrain] += cubes
    if ranks:
        position.dominion[player][terrain] += ranks
        if kind.tie.remembers:
            position.note_leader(terrain)
    if claimed := placed & position.untouched:
        position.first_on[player] |= claimed
        position.untouched ^= claimed
    if before:
        for line, points in make_points(position, before, board.tiles, terrain, placed):
            position.bank(line.name, player, points)
    return Made(player, terrain, cubes, ranks, placed, skips, overwrites, new_ranges, optional)

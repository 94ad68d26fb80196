"""Legal Makes: whether a player has one, and building one tile by tile."""

from collections.abc import Callable

from fce_cli.game.board import Board
from fce_cli.game.grid import Cell, Cells, each
from fce_cli.game.moves import Make
from fce_cli.game.reading import read_make
from fce_cli.game.rules import Price

# Given the map so far, a terrain, its free cells and its paid cells, choose one of them.
Chooser = Callable[[Board, int, Cells, Cells], Cell]


def can_make(board: Board, supply: list[int]) -> bool:
    prices = board.rules.prices
    return any(
        board.free(terrain)
        or any(can_sacrifice(board, terrain, row, held) for row in prices if row.cubes <= held)
        for terrain, held in enumerate(supply)
        if held >= prices[0].cubes
    )


def can_sacrifice(board: Board, terrain: int, price: Price, held: int) -> bool:
    """Whether a Make at this price can include a skip or an overwrite."""
    rules = board.rules
    if not rules.terrains[terrain].growth.sacrifice:
        return False
    if rules.sacrifice == "map":
        return any(
            _reaches_paid(_without(board, tile), terrain, price.tiles)
            for tile in each(board.tiles[terrain])
        )
    spare = held - price.cubes if rules.sacrifice == "cube" else price.tiles - 1
    return spare > 0 and bool(board.paid(terrain))


def _without(board: Board, tile: Cell) -> Board:
    board = board.copy()
    board.erase(tile)
    return board


def _reaches_paid(board: Board, terrain: int, tiles: int) -> bool:
    """An erased tile is wrong unless one of the Make's tiles then needs the sacrifice."""
    return bool(board.paid(terrain)) or bool(_lead_ins(board, terrain, tiles))


def _lead_ins(board: Board, terrain: int, tiles: int) -> Cells:
    """A free cell from which the Make's later tiles reach a paid one, if there is any."""
    for cell in each(board.free(terrain) if tiles > 1 else 0):
        after = board.copy()
        after.place(terrain, cell)
        if _reaches_paid(after, terrain, tiles - 1):
            return cell
    return 0


def erasable(board: Board, terrain: int, price: Price) -> Cells:
    """The tiles that could pay for one skip or overwrite under `sacrifice: map`."""
    return sum(
        tile
        for tile in each(board.tiles[terrain])
        if _reaches_paid(_without(board, tile), terrain, price.tiles)
    )


def build_make(
    board: Board,
    player: int,
    terrain: int,
    price: Price,
    held: int,
    free: Cells,
    choose: Chooser,
    erase: Cell = 0,
) -> Make:
    """A legal Make, for a terrain that has a free cell or can sacrifice.

    `free` is `board.free(terrain)`, which the caller has.
    `erase` is one of the `erasable` tiles, or none.
    """
    rules, name = board.rules, board.grid.name
    growth = rules.terrains[terrain].growth
    reading = rules.sacrifice if growth.sacrifice else None
    # Most Makes are one tile, and nothing need be tried out on a copy of the map.
    builds_on = price.tiles > 1 or growth.extra_tile
    trial = _without(board, erase) if erase else board.copy() if builds_on else board
    left, spare, owed = price.tiles, held - price.cubes, bool(erase)
    cells: list[str] = []
    while left:
        if owed:
            paid = trial.paid(terrain)
            free = 0 if paid else _lead_ins(trial, terrain, left)
        else:
            if cells:
                free = trial.free(terrain)
            affordable = left > 1 if reading == "unplaced" else reading == "cube" and spare > 0
            paid = trial.paid(terrain) if affordable else 0
            if not (free or paid) or not trial.empty:
                break
        cell = choose(trial, terrain, free, paid)
        if builds_on:
            trial.place(terrain, cell)
        cells.append(name[cell])
        left -= 1
        if cell & paid:
            owed = False
            spare -= 1
            left -= reading == "unplaced"
    extras = growth.extra_tile and trial.extras(terrain)
    extra = name[choose(trial, terrain, extras, 0)] if extras else None
    make = Make(player, terrain, price.cubes, tuple(cells), extra, (name[erase],) if erase else ())
    if reading == "cube" and spare < held - price.cubes:
        # The referee charges for the cheapest order of these cells, so play them in that order.
        make.at = read_make(board, make, held).order
    return make

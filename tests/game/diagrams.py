"""Positions drawn as pictures.

In a picture, a capital is a tile and `.` is empty. The cells where the terrain under test may go
are drawn `+`, or `$` if they need a sacrifice. A tile that it may replace is in lower case.
"""

from textwrap import dedent

from fce_cli.game.rules.ranges import range_between
from fce_cli.game.table.board import Board
from tools.drivers.helpers import codes, log_from, rules_with


def rows_of(picture):
    return [row.split() for row in dedent(picture).strip().splitlines()]


def map_setting(picture):
    rows = ("".join(row).upper().replace("+", ".").replace("$", ".") for row in rows_of(picture))
    return "/".join(rows)


def board_from(picture, *assignments, ends=None):
    rules = rules_with(f"map={map_setting(picture)}", *assignments)
    board = Board(rules, rules.start)
    if ends:
        board.set_range(range_between(board.grid, *(board.grid.cells[end] for end in ends.split())))
    return board


def reach_of(board, letter):
    """The board as a picture of where the terrain may go."""
    letters = [terrain.letter for terrain in board.rules.terrains]
    free, paid = board.free(letters.index(letter)), board.paid(letters.index(letter))

    def sign(cell):
        tile = board.terrain_at(cell)
        if tile is None:
            return "+" if cell & free else "$" if cell & paid else "."
        return letters[tile].lower() if cell & (free | paid) else letters[tile]

    return [[sign(cell) for cell in row] for row in board.grid.rows]


def tiles_log(picture, *moves, rules="", position=""):
    """A log of these moves on this map, in which only the tiles are checked."""
    rows = ", ".join(f'"{row}"' for row in map_setting(picture).split("/"))
    return log_from(
        f"players: [Sol, Luna]\ntrack: map\nrules: {{map: [{rows}], {rules}}}\n"
        f"position: {{{position}}}\nmoves: [{', '.join(f'{{player: Sol, {m}}}' for m in moves)}]"
    )


def faults_on(picture, *moves, **head):
    return [code for _, code in codes(tiles_log(picture, *moves, **head))]

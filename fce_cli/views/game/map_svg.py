"""The map, as the pages and pictures draw it in SVG."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fce_cli.game.rules.grid import Cell, Cells
from fce_cli.game.table.board import Board
from fce_cli.views.formats.templating import render
from fce_cli.views.formats.text import wrapped
from fce_cli.views.game.palette import looks

CELL = 40
EMPTY = "."


class DrawnCell(NamedTuple):
    name: str
    x: int
    y: int
    letter: str
    bonus: bool
    latest: bool
    sign: str = ""  # in a diagram


class Drawing(NamedTuple):
    width: int
    height: int
    cells: list[DrawnCell]
    terrains: list[dict[str, Any]]


def letters_of(board: Board) -> str:
    """Each cell's letter, in reading order."""
    terrains = board.rules.terrains
    held = (board.terrain_at(cell) for cell in board.grid.name)
    return "".join(EMPTY if terrain is None else terrains[terrain].letter for terrain in held)


def board_data(board: Board, **signs: Cells) -> dict[str, Any]:
    """What a page's `board.set` takes."""
    named = {sign: board.grid.names(cells) for sign, cells in signs.items() if cells}
    return {"tiles": letters_of(board), "signs": named}


def drawing(board: Board, latest: Cells = 0, signs: Mapping[Cell, str] | None = None) -> Drawing:
    grid, rules, letters = board.grid, board.rules, iter(letters_of(board))
    cells = [
        DrawnCell(
            grid.name[cell],
            column * CELL + (CELL // 2 if grid.staggered and row % 2 else 0),
            row * CELL,
            next(letters),
            bool(cell & rules.bonus_cells),
            bool(cell & latest),
            (signs or {}).get(cell, ""),
        )
        for row, row_cells in enumerate(grid.rows)
        for column, cell in enumerate(row_cells)
    ]
    terrains = [
        {"letter": kind.letter, "title": kind.title, "fill": look.fill, "glyph": look.glyph}
        for kind, look in zip(rules.terrains, looks(rules), strict=True)
    ]
    return Drawing(max(cell.x for cell in cells) + CELL, len(grid.rows) * CELL, cells, terrains)


def outlines(picture: Drawing) -> list[tuple[str, str]]:
    """Each colour with one path for all its cells, which keeps a small map small."""
    fills = {EMPTY: "#fff"} | {each["letter"]: each["fill"] for each in picture.terrains}
    square = f"h{CELL}v{CELL}h-{CELL}z"
    return [
        (fill, "".join(f"M{c.x} {c.y}{square}" for c in picture.cells if c.letter == letter))
        for letter, fill in fills.items()
    ]


def position_svg(board: Board, latest: Cells, captions: list[str]) -> str:
    picture = drawing(board, latest)
    width = max(picture.width, 9 * CELL)
    lines = [line for caption in captions for line in wrapped(caption, width=width // 6)]
    return render("position.svg", map=picture, width=width, lines=lines)

"""The map in a terminal."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

import click

from fce_cli.game.rules.grid import Cell, Cells, Grid, each
from fce_cli.game.scoring.values import portions
from fce_cli.game.table.board import Board
from fce_cli.views.formats.text import WIDTH
from fce_cli.views.game.palette import looks


class Highlights(NamedTuple):
    """Cells to point out. Each has a sign, so that colour is never needed."""

    boxed: Cells = 0
    free: Cells = 0
    paid: Cells = 0
    both_rulers: bool = False  # the even rows' letters go above the map too
    named: bool = False  # every cell shows its name


PLAIN = Highlights()
_LIT = {"+": (231, 21), "$": (231, 160)}  # white on colours darker than any terrain's


def _pitch(grid: Grid, named: bool) -> int:
    """Columns for a cell. A wide map has no room for the names of its cells."""
    if named:
        return 6
    return 4 if 4 * max(grid.row_lengths) + 6 <= WIDTH else 2


def map_width(grid: Grid, named: bool = False) -> int:
    """The same whatever is marked, so that what stands beside the map does not jump."""
    pitch, shifted = _pitch(grid, named), grid.staggered and len(set(grid.row_lengths)) == 1
    return 4 + pitch * max(grid.row_lengths) + (pitch // 2 if shifted else 0)


def map_lines(
    board: Board, colour: bool, lit: Highlights = PLAIN, faces: Mapping[Cell, str] | None = None
) -> list[str]:
    """On a brick grid, the letters above name the odd rows' cells and those below the even's.

    `faces` are shown in place of those cells' letters.
    """
    grid = board.grid
    pitch = _pitch(grid, lit.named)
    roomy = pitch >= 4
    shift = " " * (pitch // 2 if grid.staggered else 0)
    colours = [look.terminal for look in looks(board.rules)]

    def ruler(length: int, indent: str, rows: str) -> str:
        letters = "".join(
            f"{letter:>{pitch // 2 if lit.named else 2}}".ljust(pitch)
            for letter in ascii_uppercase[:length]
        )
        line = (rows.rjust(4) + indent + letters).rstrip()
        return click.style(line, dim=True) if colour else line

    def drawn(cell: Cell) -> str:
        terrain = board.terrain_at(cell)
        if terrain is not None:
            sign = board.rules.terrains[terrain].letter
        else:
            sign = "*" if cell & board.rules.bonus_cells else "."
        offered = "+" if cell & lit.free else "$" if cell & lit.paid else ""
        if lit.named:
            name = grid.name[cell].lower()
            text = (
                f"[{sign}{name}]"
                if cell & lit.boxed
                else f"{offered or ' '}{sign.strip('.') or ' '}{name}"
            )
        elif faces and cell in faces:
            text = faces[cell][:3] if roomy else faces[cell].lstrip()[:2]
        elif cell & lit.boxed:
            text = f"[{sign}]" if roomy else f">{sign}"
        elif offered and terrain is None and roomy:
            text = offered + grid.name[cell].lower()
        else:
            text = (offered or " ") + sign
        body, gap = text.ljust(pitch - roomy), " " if roomy and len(text) < pitch else ""
        if not colour:
            return body + gap
        if offered and not cell & lit.boxed:
            return click.style(body, *_LIT[offered], bold=True) + gap
        if terrain is not None:
            return click.style(body, 16, colours[terrain], bold=bool(cell & lit.boxed)) + gap
        return (click.style(body, dim=sign == ".") if lit.named else body) + gap

    paired = grid.staggered and len(grid.rows) > 1
    lines = [ruler(grid.row_lengths[0], "", "odd " if paired else "")]
    for index, row in enumerate(grid.rows):
        lines.append(
            f"{index + 1:>3} {shift if index % 2 else ''}{''.join(map(drawn, row))}".rstrip()
        )
    if paired:
        lines.append(ruler(grid.row_lengths[1], shift, "even"))
    return [lines[-1], *lines] if paired and lit.both_rulers else lines


def counted_map(board: Board, colour: bool) -> list[str]:
    """Each tile with what it adds to its terrain's value."""
    faces: dict[Cell, str] = {}
    for terrain, kind in enumerate(board.rules.terrains):
        faces |= dict.fromkeys(each(board.tiles[terrain]), f"({kind.letter.lower()})")
        for tiles, points, _ in portions(board.rules, board.tiles, terrain):
            worth = str(points) if -10 < points < 100 else "#"
            faces |= dict.fromkeys(each(tiles), f"{kind.letter}{worth}".rjust(3))
    key = "A number is what the tile adds to its terrain's value."
    key += " Tiles in ( ) do not count." if any("(" in face for face in faces.values()) else ""
    return [*map_lines(board, colour, faces=faces), key]

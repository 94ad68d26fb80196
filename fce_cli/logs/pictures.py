"""Pictures of the map."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.game.grid import Cells, Grid
from fce_cli.game.words import counted, listing
from fce_cli.logs import limits
from fce_cli.logs.problems import Report, Where, quoted
from fce_cli.logs.typography import visible


class Picture(NamedTuple):
    tiles: tuple[Cells, ...]
    bonus_cells: Cells


def tidy_picture(text: str) -> str:
    rows = ("".join(row.upper().replace("…", "...").split()) for row in visible(text).split("\n"))
    return "".join(" ".join(row) + "\n" for row in rows if row)


def rows_of(picture: str) -> list[str]:
    return picture.replace(" ", "").split()


def indented(picture: str, staggered: bool) -> str:
    """The picture with its even rows shifted, as they are on the paper."""
    rows = enumerate(rows_of(picture))
    return "".join(" " * (staggered and index % 2) + " ".join(row) + "\n" for index, row in rows)


def shape_of(picture: str, kind: str, where: Where, report: Report) -> tuple[int, ...] | None:
    """The row lengths of a rule set's map, if it can be a map."""
    shape = tuple(map(len, rows_of(picture)))
    if not shape:
        report.error(where, "The map has no cells.")
        return None
    if len(shape) > limits.ROWS or max(shape) > limits.COLUMNS:
        limit = f"the limit of {limits.COLUMNS} columns by {limits.ROWS} rows"
        hint = "" if shape[1:] else ' To keep its rows apart, write "map: |" above them.'
        report.error(where, f"The map is {max(shape)} by {len(shape)}, beyond {limit}.{hint}")
        return None
    odd = even = _commonest(shape[::2] if kind == "brick" else shape)
    if kind == "brick" and shape[1:] and _commonest(shape[1::2]) != odd:
        even = odd - 1
    wanted = tuple(even if row % 2 else odd for row in range(len(shape)))
    return shape if _fits(shape, wanted, f"this {kind} grid", where, report) else None


def _commonest(lengths: tuple[int, ...]) -> int:
    return max(lengths, key=lengths.count)


def _fits(
    shape: tuple[int, ...], wanted: tuple[int, ...], what: str, where: Where, report: Report
) -> bool:
    if len(shape) != len(wanted):
        hint = "" if shape[1:] else ' Write "map: |" with the rows below it.'
        rows = counted(len(shape), "row")
        report.error(where, f"The picture has {rows}, but {what} has {len(wanted)}.{hint}")
        return False
    for number, (length, due) in enumerate(zip(shape, wanted, strict=True), 1):
        if length != due:
            message = f"Row {number} has {counted(length, 'cell')}, but in {what} it has {due}."
            report.error(where, message, _row_line(where, number, report))
    return shape == wanted


def _row_line(where: Where, number: int, report: Report) -> int | None:
    """The line of a picture's row, where the rows are below their key."""
    line = report.line_of(where)
    if line is None or where not in report.lines:
        return line
    lines = report.text.split("\n")
    if "|" not in lines[line - 1]:
        return line
    below = [at for at, text in enumerate(lines[line:], line + 1) if text.strip()]
    return below[number - 1] if number <= len(below) else line


def read_picture(
    picture: str, grid: Grid, letters: Sequence[str], where: Where, report: Report
) -> Picture | None:
    rows = rows_of(picture)
    if not _fits(tuple(map(len, rows)), grid.shape, "the rule set's map", where, report):
        return None
    cells = dict.fromkeys([*letters, "*", "."], 0)
    strangers = set()
    for number, (row, row_cells) in enumerate(zip(rows, grid.rows, strict=True), 1):
        for sign, cell in zip(row, row_cells, strict=True):
            if sign in cells:
                cells[sign] |= cell
            elif sign not in strangers:
                strangers.add(sign)
                message = (
                    f"The map has {quoted(sign)} at {grid.name[cell]}, which is no terrain's "
                    f'letter. Draw the map with ".", "*", {listing(letters)}.'
                )
                report.error(where, message, _row_line(where, number, report))
    return None if strangers else Picture(tuple(cells[sign] for sign in letters), cells["*"])

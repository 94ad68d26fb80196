"""Pictures of the map."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.grid import Cells, Grid
from fce_cli.reading import limits
from fce_cli.reading.problems import Problems, Where, quoted
from fce_cli.reading.typography import visible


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
    return "".join(
        (" " if staggered and index % 2 else "") + " ".join(row) + "\n" for index, row in rows
    )


def row_lengths_of(
    picture: str, kind: str, where: Where, problems: Problems
) -> tuple[int, ...] | None:
    """The row lengths of a rule set's map, if it can be a map."""
    lengths = tuple(map(len, rows_of(picture)))
    if not lengths:
        problems.error(where, "The map has no cells.")
        return None
    if len(lengths) > limits.ROWS or max(lengths) > limits.COLUMNS:
        limit = f"the limit of {limits.COLUMNS} columns by {limits.ROWS} rows"
        hint = "" if len(lengths) > 1 else ' To keep its rows apart, write "map: |" above them.'
        problems.error(where, f"The map is {max(lengths)} by {len(lengths)}, beyond {limit}.{hint}")
        return None
    odd = even = _commonest(lengths[::2] if kind == "brick" else lengths)
    if kind == "brick" and len(lengths) > 1 and _commonest(lengths[1::2]) != odd:
        even = odd - 1
    wanted = tuple(even if row % 2 else odd for row in range(len(lengths)))
    return lengths if _fits(lengths, wanted, f"this {kind} grid", where, problems) else None


def _commonest(lengths: tuple[int, ...]) -> int:
    return max(lengths, key=lengths.count)


def _fits(
    lengths: tuple[int, ...], wanted: tuple[int, ...], what: str, where: Where, problems: Problems
) -> bool:
    if len(lengths) != len(wanted):
        hint = "" if len(lengths) > 1 else ' Write "map: |" with the rows below it.'
        rows = counted(len(lengths), "row")
        problems.error(where, f"The picture has {rows}, but {what} has {len(wanted)}.{hint}")
        return False
    for number, (length, due) in enumerate(zip(lengths, wanted, strict=True), 1):
        if length != due:
            message = f"Row {number} has {counted(length, 'cell')}, but in {what} it has {due}."
            problems.error(where, message, _row_line(where, number, problems))
    return lengths == wanted


def _row_line(where: Where, number: int, problems: Problems) -> int | None:
    """The line of a picture's row, where the rows are below their key."""
    line = problems.line_of(where)
    if line is None or where not in problems.lines:
        return line
    lines = problems.text.split("\n")
    if "|" not in lines[line - 1]:
        return line
    below = [at for at, text in enumerate(lines[line:], line + 1) if text.strip()]
    return below[number - 1] if number <= len(below) else line


def read_picture(
    picture: str, grid: Grid, letters: Sequence[str], where: Where, problems: Problems
) -> Picture | None:
    rows = rows_of(picture)
    if not _fits(tuple(map(len, rows)), grid.row_lengths, "the rule set's map", where, problems):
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
                problems.error(where, message, _row_line(where, number, problems))
    return None if strangers else Picture(tuple(cells[sign] for sign in letters), cells["*"])

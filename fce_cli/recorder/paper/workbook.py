"""A workbook's rows. What it shows is what is read, or else a message names the cell."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from itertools import groupby, islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from fce_cli.english import listing
from fce_cli.reading import limits
from fce_cli.reading.problems import Problems, UnreadableError, quoted
from fce_cli.recorder.paper.rows import TOO_MANY, SheetRow, trimmed

_SAVE_AS = 'an ordinary workbook (Excel Workbook, and not "Strict Open XML"), or as "CSV UTF-8".'
_UNREADABLE = f"fce cannot read this kind of file. Save it as {_SAVE_AS}"
_NO_CELLS = f"The file holds no moves that fce can find. If it has some, save it as {_SAVE_AS}"
_MOST_NAMED = 8
_LARGEST_MERGE = 500  # cells, of which any that are covered are looked at


class _Parser(WorkSheetParser):
    """openpyxl's own readers pad each row to the last styled cell, or tell of no hidden row."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        is_formula = element.find(FORMULA_TAG) is not None
        if is_formula and cell["value"] is None and cell["data_type"] != "str":
            cell |= {"data_type": "f", "value": f"={element.findtext(FORMULA_TAG)}"}
        return cell


class _Sheet:
    def __init__(self, sheet: Any) -> None:
        book = sheet.parent
        self.title, self.visible = quoted(sheet.title), sheet.sheet_state == "visible"
        with sheet._get_source() as source:
            self._parser: Any = _Parser(
                source,
                sheet._shared_strings,
                data_only=True,
                epoch=book.epoch,
                date_formats=book._date_formats,
                timedelta_formats=book._timedelta_formats,
                rich_text=True,
            )
            found = (cell for _, cells in self._parser.parse() for cell in cells)
            self.cells: list[Any] = [
                ReadOnlyCell(sheet, **cell)
                for cell in found
                if cell["value"] is not None and trimmed(str(cell["value"]))
            ]

    def rows(self) -> Iterator[SheetRow]:
        for number, run in groupby(self.cells, lambda cell: cell.row):
            held = {cell.column - 1: cell for cell in run if cell.column <= limits.FORM_COLUMNS}
            texts = [""] * (max(held, default=0) + 2)
            for column, cell in held.items():
                texts[column] = trimmed(_text(cell))
            converted = {at: cell.coordinate for at, cell in held.items() if _is_converted(cell)}
            unknown = {at: cell.coordinate for at, cell in held.items() if cell.data_type == "f"}
            yield SheetRow(number, texts, "", converted, unknown)

    def check(self, problems: Problems) -> None:
        if any(cell.column > limits.FORM_COLUMNS for cell in self.cells):
            raise problems.fatal(None, TOO_MANY)
        for how, test in (("struck out", _is_struck), ("hidden", self._hides())):
            if found := [cell for cell in self.cells if test(cell)]:
                problems.warn(
                    found[0].row,
                    f"What is in {_names(found)} is {how}, but it was read like the rest. "
                    "If it does not count, delete it, and type the file up into a new log.",
                )

    def _hides(self) -> Callable[[Any], bool]:
        """A cell is hidden with its row or its column, or under one that is merged over it."""
        parser, hidden = self._parser, ("1", "true")
        rows = {int(at) for at, row in parser.row_dimensions.items() if row.get("hidden") in hidden}
        columns = [
            range(int(each["min"]), int(each["max"]) + 1)
            for each in parser.column_dimensions.values()
            if each.get("hidden") in hidden
        ]
        merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
        covered = {place for each in merges for place in islice(each.cells, 1, _LARGEST_MERGE)}
        return lambda cell: (
            cell.row in rows
            or any(cell.column in run for run in columns)
            or (cell.row, cell.column) in covered
        )


def workbook_rows(
    data: bytes, problems: Problems, holds_play: Callable[[Iterator[SheetRow]], bool]
) -> Iterator[SheetRow]:
    """Those of the first visible sheet that holds a game."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and the like
            sheets = _sheets(data, problems)
    except UnreadableError:
        raise
    except Exception:  # a damaged or foreign file can fail anywhere in the library
        raise problems.fatal(None, _UNREADABLE) from None
    visible = [sheet for sheet in sheets if sheet.visible]
    if not visible:
        hidden = f" Only hidden sheets hold anything: {listing(s.title for s in sheets)}."
        raise problems.fatal(None, f"The file holds no moves.{hidden}" if sheets else _NO_CELLS)
    chosen = next((sheet for sheet in visible if holds_play(sheet.rows())), visible[0])
    if others := [sheet.title for sheet in sheets if sheet is not chosen]:
        problems.warn(None, f"Only the sheet {chosen.title} is read, and not {listing(others)}.")
    chosen.check(problems)
    return chosen.rows()


def _sheets(data: bytes, problems: Problems) -> list[_Sheet]:
    """Those that are not empty."""
    parts = ZipFile(io.BytesIO(data)).infolist()
    if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
        raise problems.fatal(None, "The workbook is larger than the limit of 8 MiB, unpacked.")
    book = load_workbook(io.BytesIO(data), read_only=True, rich_text=True)
    if any("comments" in part.filename.lower() for part in parts):
        problems.warn(None, "Comments on cells are not read. Put remarks in a column of their own.")
    return [sheet for sheet in map(_Sheet, book.worksheets) if sheet.cells]


def _names(cells: list[Any]) -> str:
    more = [f"{len(cells) - _MOST_NAMED:,} more"] if len(cells) > _MOST_NAMED else []
    names = listing([*(cell.coordinate for cell in cells[:_MOST_NAMED]), *more])
    return f"cell {names}" if len(cells) == 1 else f"cells {names}"


def _is_struck(cell: Any) -> bool:
    parts = cell.value if isinstance(cell.value, CellRichText) else [cell]
    return any(getattr(part, "font", cell.font).strike for part in parts)


def _is_converted(cell: Any) -> bool:
    is_plain = type(cell.value) is int and cell.number_format in ("General", "0", "@")
    return not (is_plain or isinstance(cell.value, (str, CellRichText)))


def _text(cell: Any) -> str:
    match cell.value:
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            return f"{100 * number:.12g}%" if "%" in cell.number_format else f"{number:.15g}"
        case date() as day:
            return day.isoformat()[:10]
        case time() as hour:
            return f"{hour.hour}:{hour:%M:%S}" if hour.second else f"{hour.hour}:{hour:%M}"
        case timedelta() as length:
            minutes, seconds = divmod(round(length.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    # Excel stores the carriage return of a pasted line break as _x000D_.
    return re.sub("(_x000D_|\r)\n?", "\n", str(cell.value))

"""A typed-up file as rows of cells, whether it is a workbook or text."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from fce_cli.logs.recognise import game_file
from fce_cli.reading import limits
from fce_cli.reading.decode import TOO_LARGE, decode, read_bytes
from fce_cli.reading.problems import Problems, UnreadableError, quoted
from fce_cli.reading.typography import visible

MOST_ROWS = 2 * limits.MOVES
MOST_COLUMNS = 2000
MOST_UNPACKED = 8 * 1024 * 1024  # bytes
ROWS_SAMPLED = 100
_ZIP = b"PK\x03\x04"
_NO_SEPARATOR = "\0"  # which no text holds
_SAVE_AS = "Save it as .xlsx or .csv, or as plain text with one entry a line."


class Row(NamedTuple):
    line: int
    cells: list[str]
    typed: str = ""  # the whole line, if its separators could be punctuation

    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""


# How well some rows pass for those of a move form: not at all if it gives nothing but zeros.
Fitness = Callable[[list[Row]], tuple[int, ...]]


def read_rows(problems: Problems, fitness: Fitness) -> list[Row]:
    """Every row that is not blank. The whole file has one separator: the one that fits best."""
    path = Path(problems.file)
    data = read_bytes(path, problems)
    if len(data) > limits.FILE_BYTES:
        raise problems.fatal(None, f"{TOO_LARGE}.")
    if data.startswith(_ZIP):
        return _limited(_workbook_rows(data, problems), problems)
    try:
        text = decode(data, problems).text
    except UnreadableError:
        raise problems.fatal(None, f"fce cannot read this kind of file. {_SAVE_AS}") from None
    if text.lstrip()[:20].lower().startswith(("{\\rtf", "%pdf", "<!doctype", "<html", "<?xml")):
        raise problems.fatal(None, f"This is a formatted document. {_SAVE_AS}")
    problems.text = re.sub("\r\n?", "\n", text)
    lines = [f"{line}\n" for line in problems.text.split("\n", MOST_ROWS * 5)]
    if path.suffix.lower() in (".yaml", ".yml", ".json") and (kind := game_file(path)):
        raise problems.fatal(None, f"This is {kind}. --from takes a form, or one entry a line.")
    if re.fullmatch(r"sep=.\n", lines[0]):  # a line for Excel
        separator, lines[0] = lines[0][4], "\n"
    else:
        fits = {sign: fitness(_sample(lines, sign)) for sign in "\t;,"}
        best = max(fits, key=fits.__getitem__)
        separator = best if any(fits[best]) else _NO_SEPARATOR
    return _limited(_text_rows(lines, separator, problems), problems)


def _sample(lines: list[str], separator: str) -> list[Row]:
    parted = [line for line in lines if separator in line][:ROWS_SAMPLED]
    return [_row(0, next(_cells([line[:2000]], separator)), line, separator) for line in parted]


def _cells(lines: list[str], separator: str, **options: Any) -> Any:
    csv.field_size_limit(2 * limits.FILE_BYTES)
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", **options)


def _row(line: int, cells: list[str], typed: str, separator: str) -> Row:
    cells = [cell.strip() if visible(cell).strip() else "" for cell in cells]
    return Row(line, cells, typed.strip() if separator in ",;" else "")


def _text_rows(lines: list[str], separator: str, problems: Problems) -> Iterator[Row]:
    reader, start = _cells([*lines, "\n"], separator), 0
    for cells in reader:
        own = lines[start : reader.line_num]
        try:
            list(_cells(own, separator, strict=True))
        except csv.Error:
            if reader.line_num - start > 1:
                message = "A quote opens on this line and takes in the next. Close or remove it."
                raise problems.fatal(start + 1, message) from None
            cells = own[0].split(separator)  # typed by hand, so its quotes are part of the text
        yield _row(start + 1, cells, "".join(own), separator)
        start = reader.line_num


def _limited(rows: Iterator[Row], problems: Problems) -> list[Row]:
    kept = []
    for row in rows:
        if any(row.cells):
            kept.append(row)
        if len(kept) > MOST_ROWS or any(row.cells[MOST_COLUMNS:]):
            limit = f"{MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns"
            raise problems.fatal(None, f"This is too large for a game. The limit is {limit}.")
    return kept


def _workbook_rows(data: bytes, problems: Problems) -> Iterator[Row]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and the like
            yield from _first_sheet(data, problems)
    except UnreadableError:
        raise
    except Exception:  # a damaged or foreign file can fail anywhere in the library
        raise problems.fatal(None, f"fce cannot read this kind of file. {_SAVE_AS}") from None


def _first_sheet(data: bytes, problems: Problems) -> Iterator[Row]:
    from openpyxl import load_workbook  # slow to import

    parts = ZipFile(io.BytesIO(data)).infolist()
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise problems.fatal(None, "The workbook is larger than the limit of 8 MiB, unpacked.")
    sheets: list[Any] = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    if any("comments" in part.filename.lower() for part in parts):
        problems.warn(None, "Comments on cells are not read. Put remarks in a column of their own.")
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state the wrong size
    for other in sheets[1:]:
        if any(value is not None for row in other.values for value in row):
            problems.warn(None, f"Only the first sheet is read, and not {quoted(other.title)}.")
    for number, values in enumerate(sheets[0].values, 1):
        if values:
            yield _row(number, [*map(_shown, values), ""], "", "\t")


def _shown(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # Excel stores the carriage return of a pasted line break as _x000D_.
    return "" if value is None else re.sub("(_x000D_|\r)\n?", "\n", str(value))

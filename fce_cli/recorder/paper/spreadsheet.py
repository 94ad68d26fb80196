"""A typed-up file as rows of cells, whether it is a workbook or text."""

import csv
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from fce_cli.logs.recognise import game_file
from fce_cli.reading import limits
from fce_cli.reading.decode import TOO_LARGE, decode, read_bytes
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.recorder.paper.rows import TOO_MANY, SheetRow, trimmed

ROWS_SAMPLED = 100
_MOST_LINES = 100_000  # with the blank ones
_ZIP = b"PK\x03\x04"
_NO_SEPARATOR = "\0"  # which no text holds
_SAVE_AS = 'Save it as .xlsx or as "CSV UTF-8", or as UTF-8 text with one entry a line.'

# How well some rows pass for those of a move form: not at all if it gives nothing but zeros.
Fitness = Callable[[list[SheetRow]], tuple[int, ...]]


def read_rows(
    problems: Problems, fitness: Fitness, holds_play: Callable[[Iterator[SheetRow]], bool]
) -> list[SheetRow]:
    """Every row that is not blank. The whole file has one separator: the one that fits best."""
    path = Path(problems.file)
    data = read_bytes(path, problems)
    if len(data) > limits.FILE_BYTES:
        raise problems.fatal(None, f"{TOO_LARGE}.")
    if data.startswith(_ZIP):
        from fce_cli.recorder.paper.workbook import workbook_rows  # openpyxl is slow to import

        return _limited(workbook_rows(data, problems, holds_play), problems)
    try:
        text = decode(data, problems).text
    except UnreadableError:
        cause = "This is another kind of file, or text in an old encoding."
        raise problems.fatal(None, f"{cause} {_SAVE_AS}") from None
    if text.lstrip()[:20].lower().startswith(("{\\rtf", "%pdf", "<!doctype", "<html", "<?xml")):
        raise problems.fatal(None, f"This is a formatted document. {_SAVE_AS}")
    problems.text = re.sub("\r\n?", "\n", text)
    end = problems.text.find("\n", len(problems.text.rstrip(" ,;\t\n")))  # blank rows may follow
    lines = [f"{line}\n" for line in problems.text[: end if end >= 0 else None].split("\n")]
    if len(lines) > _MOST_LINES:
        raise problems.fatal(None, f"This is longer than the limit of {_MOST_LINES:,} lines.")
    if path.suffix.lower() in (".yaml", ".yml", ".json") and (kind := game_file(path)):
        raise problems.fatal(None, f"This is {kind}. --from takes a form, or one entry a line.")
    if re.fullmatch(r"sep=.\n", lines[0]):  # a line for Excel
        separator, lines[0] = lines[0][4], "\n"
    else:
        fits = {sign: fitness(_sample(lines, sign)) for sign in "\t;,"}
        best = max(fits, key=fits.__getitem__)
        separator = best if any(fits[best]) else _NO_SEPARATOR
    return _limited(_text_rows(lines, separator, problems), problems)


def _sample(lines: list[str], separator: str) -> list[SheetRow]:
    parted = [line for line in lines if separator in line][:ROWS_SAMPLED]
    return [_row(0, next(_cells([line[:2000]], separator)), line, separator) for line in parted]


def _cells(lines: list[str], separator: str, **options: Any) -> Any:
    csv.field_size_limit(2 * limits.FILE_BYTES)
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", **options)


def _row(line: int, cells: list[str], typed: str, separator: str) -> SheetRow:
    return SheetRow(line, list(map(trimmed, cells)), typed.strip() if separator in ",;" else "")


def _text_rows(lines: list[str], separator: str, problems: Problems) -> Iterator[SheetRow]:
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


def _limited(rows: Iterator[SheetRow], problems: Problems) -> list[SheetRow]:
    kept = []
    for row in rows:
        if any(row.cells):
            kept.append(row)
        if len(kept) > limits.FORM_ROWS or any(row.cells[limits.FORM_COLUMNS :]):
            raise problems.fatal(None, TOO_MANY)
    return kept

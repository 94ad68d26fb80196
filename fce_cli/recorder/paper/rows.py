"""A row of a typed-up file."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from fce_cli.reading import limits
from fce_cli.reading.typography import visible

TOO_MANY = (
    f"This is too large for a game. The limit is {limits.FORM_ROWS:,} rows "
    f"and {limits.FORM_COLUMNS:,} columns."
)


class SheetRow(NamedTuple):
    line: int
    cells: list[str]
    typed: str = ""  # the whole line, if its separators could be punctuation
    # The names of a workbook's cells that hold a number or a date, which it may show otherwise.
    converted: Mapping[int, str] = MappingProxyType({})
    unknown: Mapping[int, str] = MappingProxyType({})  # formulas that were never worked out

    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""


def trimmed(cell: str) -> str:
    return cell.strip() if visible(cell).strip() else ""

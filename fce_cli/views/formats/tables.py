"""Tables for a terminal, for Markdown and for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fce_cli.views.formats.text import WIDTH, printable, widest, wrapped


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    align: str  # l or r for each column
    wraps: bool = True  # or else each row keeps to one line, however long

    def text(self, width: int = WIDTH) -> list[str]:
        """The widest columns wrap until the table fits."""
        cells = [[printable(str(cell)) for cell in row] for row in (self.headers, *self.rows)]
        widths = [widest(list(column)) for column in zip(*cells, strict=True)]
        room = width - 2 * (len(widths) - 1) if self.wraps else sum(widths)
        if sum(widths) > room:  # headers give way first, at their spaces
            widths = [widest([*top.split(), *rest]) for top, *rest in zip(*cells, strict=True)]
        words = [widest(" ".join(column).split()) for column in zip(*cells, strict=True)]
        while sum(widths) > room and max(widths) > 4:
            # A word is broken only when every column is down to its longest.
            wrapping = [at for at, own in enumerate(widths) if own > words[at]] or range(
                len(widths)
            )
            at = max(wrapping, key=widths.__getitem__)
            widths[at] = min(widths[at] - 1, width)
        cells = [
            ["\n".join(wrapped(cell, width=n or 1)) for cell, n in zip(row, widths, strict=True)]
            for row in cells
        ]
        return [line.rstrip() for line in self._tabulated(cells, "simple")]

    def markdown(self) -> list[str]:
        cells = [[markdown(str(cell)) for cell in row] for row in (self.headers, *self.rows)]
        return self._tabulated(cells, "pipe")

    def _tabulated(self, cells: list[list[str]], style: str) -> list[str]:
        import tabulate  # slow to import, and JSON and CSV do without it

        tabulate.MIN_PADDING = 0  # its two spare columns for each header would not fit in 80
        align = [{"l": "left", "r": "right"}[side] for side in self.align] if self.rows else None
        return tabulate.tabulate(
            cells[1:], cells[0], style, disable_numparse=True, colalign=align
        ).split("\n")


def markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|~#$]", r"\\\g<0>", printable(text))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(
        _no_formula(printable(cell)) if isinstance(cell, str) else cell for cell in cells
    )
    return line.getvalue()


def _no_formula(text: str) -> str:
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text

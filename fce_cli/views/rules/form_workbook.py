"""The move form as a workbook, which `record --from` reads back."""

import io

from openpyxl import Workbook
from openpyxl.styles import Border, Font, Side
from openpyxl.utils import get_column_letter

from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.write import inline
from fce_cli.rulesets.versions import as_logged, label, with_seats
from fce_cli.views.formats.text import printable
from fce_cli.views.rules.cheatsheet import cheatsheet
from fce_cli.views.rules.form import (
    DATE_BOX,
    MINUTES_BOX,
    NAME_BOXES,
    RULES_BOX,
    form_pages,
    how_to_fill_in,
)

_TEXT = "@"  # or a spreadsheet would take "-" for a formula, and "mar 3" for a date
_LINE = Side(style="thin", color="999999")
_BOXED = Border(left=_LINE, right=_LINE, top=_LINE, bottom=_LINE)
_WIDE, _NARROW = 22, 13  # characters


def form_workbook(rules: Rules) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Moves"
    header = ["Round", "Draw and picks", *rules.seating.roles * rules.turns, "Mark", "Remarks"]

    def add_row(texts: list[str], boxed: bool = False, bold: bool = False) -> None:
        sheet.append([printable(text) or None for text in texts])
        for cell in sheet[sheet.max_row][: len(texts)]:
            cell.number_format, cell.font = _TEXT, Font(name="Calibri", bold=bold)
            if boxed:
                cell.border = _BOXED

    # A row that starts with # is passed over when the form is read.
    add_row([f"# Four Corners of the Earth. Version: {with_seats(label(rules), rules)}"], bold=True)
    for sentence in (*how_to_fill_in(rules), "There are examples below the last round."):
        add_row([f"# {sentence}"])
    for box in (*NAME_BOXES[: rules.seats], DATE_BOX, MINUTES_BOX):
        add_row([box, ""], boxed=True)
    add_row(header, boxed=True, bold=True)
    for number in range(1, form_pages(rules)[-1].stop):
        add_row([str(number), *[""] * (len(header) - 1)], boxed=True)
    for typed, means in cheatsheet(rules, on_form=True):
        add_row([f'# "{typed}" is {means}.'])
    add_row([RULES_BOX, inline(as_logged(rules), "ascii")])
    for column, title in enumerate(header, 1):
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.width = _WIDE if column <= 2 or title == "Remarks" else _NARROW
        whole.number_format = _TEXT
    book.save(saved := io.BytesIO())
    return saved.getvalue()

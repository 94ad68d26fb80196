"""The boxes that a workbook has besides its moves: names, date, minutes and rules."""

from collections.abc import Iterator, Sequence

from fce_cli.english import listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.logs.log import Log, read_log
from fce_cli.reading.problems import Problems, UnreadableError, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.paper.rows import SheetRow
from fce_cli.views.rules.form import DATE_BOX, MINUTES_BOX, NAME_BOXES, RULES_BOX

_WORD_FOR_BOX = {DATE_BOX: "date", MINUTES_BOX: "minutes"}


def _box_in(row: SheetRow) -> tuple[str, str]:
    """The row as one of a workbook's own boxes: its label, and what it holds."""
    first = row.filled()[0]
    return row.cells[first], row.cell(first + 1)


def names_on_form(rows: Sequence[SheetRow]) -> tuple[str, ...]:
    """In the order of the seats. One that was left out is blank."""
    boxes = {label: text for label, text in map(_box_in, rows) if label in NAME_BOXES}
    return tuple(boxes[box] for box in NAME_BOXES if box in boxes)


def rules_of_form(rows: Sequence[SheetRow], problems: Problems) -> Rules | None:
    """Those that a workbook was written for."""
    for row in rows:
        label, text = _box_in(row)
        if label == RULES_BOX:
            try:
                return read_log(f"players: [A, B]\nrules: {text}", problems.file).game.rules
            except UnreadableError:
                cause = "These rules cannot be read. Delete this row, and give --rules."
                raise problems.fatal(row.line, cause) from None
    return None


def without_boxes(rows: Sequence[SheetRow]) -> Iterator[SheetRow]:
    """The date and the minutes become the lines that one would type."""
    for row in rows:
        label, text = _box_in(row)
        if label in _WORD_FOR_BOX and text:
            yield SheetRow(row.line, [f"{_WORD_FOR_BOX[label]} {text}"])
        elif label not in (*NAME_BOXES, *_WORD_FOR_BOX, RULES_BOX):
            yield row


def check_names(start: Log, rows: Sequence[SheetRow], problems: Problems) -> None:
    """Names in another order would give every move to the wrong person."""
    players = start.game.players
    for row in rows:
        label, given = _box_in(row)
        if label not in NAME_BOXES or not given:
            continue
        seat, words = NAME_BOXES.index(label), set(name_key(given).split())
        alike = [at for at, name in enumerate(players) if words & set(name_key(name).split())]
        differs = (
            f"The form has {quoted(given)} as the {ORDINALS[seat]} player, but the game is of "
            f"{listing(players)}, in that order."
        )
        if seat >= len(players) or (alike and seat not in alike):
            raise problems.fatal(row.line, f"{differs} Correct one of the two.")
        if not alike:
            problems.warn(row.line, differs)

"""A typed-up file's rows as boxes, in the order played."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, takewhile

from fce_cli.game.deeds.every import Move
from fce_cli.game.table import moves
from fce_cli.reading.problems import Problems, quoted
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of, is_heading, read_entry
from fce_cli.recorder.paper.boxes import DASHES, ROUND_NUMBER, SPREADSHEET_ERROR, Box, BoxType
from fce_cli.recorder.paper.columns import Columns, HeaderError, columns_under, is_header
from fce_cli.recorder.paper.rows import SheetRow

MOST_TITLE_ROWS = 20


def reads_as(text: str, moment: Moment) -> Sequence[Move]:
    with suppress(RefusedError):
        return read_entry(text, moment).moves
    return []


def _is_draft(text: str, moment: Moment) -> bool:
    if text in ("?", "draw ?"):
        return True
    played = reads_as(text, moment) if re.search("[/|]", text) else []
    return len(played) > 1 and isinstance(played[0], moves.Draw)


def _is_row(row: SheetRow, moment: Moment) -> bool:
    """Whether a line that has no header to go by is boxes, and not one entry with commas."""
    first = row.cells[0]
    if len(row.cells) < 3 or not row.typed:
        return len(row.cells) > 2 or not row.typed
    if command_of(first, moment)[0] not in ("", "draw", "help") and len(row.filled()) > 1:
        return False
    if not all(row.cells) or is_header(row.cells, moment.game.players):
        return True
    starts_row = ROUND_NUMBER.fullmatch(first) or _is_draft(first, moment)
    return bool(starts_row) and not reads_as(row.typed, moment)


def fitness(rows: list[SheetRow], moment: Moment) -> tuple[int, int, int]:
    """How well these pass for the rows of a form."""
    rows = [row for row in rows if len(row.cells) > 2 and not row.cells[0].startswith("# ")]
    headers = sum(is_header(row.cells[:50], moment.game.players) for row in rows)
    rows = [row for row in rows if _is_row(row, moment)]
    drafts = sum(any(_is_draft(cell, moment) for cell in row.cells[:50]) for row in rows)
    return headers + drafts, len(rows), sum(len(row.cells) for row in rows)


def holds_play(rows: Iterator[SheetRow], moment: Moment) -> bool:
    """Whether a whole draw or a Make comes early among these rows."""
    cells = (cell for row in islice(rows, 2 * MOST_TITLE_ROWS) for cell in row.cells[:50] if cell)
    for move in (move for cell in cells for move in reads_as(cell, replace(moment, mover=0))):
        if isinstance(move, moves.Make):
            return True
        if isinstance(move, moves.Draw) and len(move.cubes) >= sum(moment.rules.draft):
            return True
    return False


class Form:
    def __init__(self, moment: Moment, problems: Problems) -> None:
        self._moment, self._problems = moment, problems
        self._players, self._turns = moment.game.players, moment.rules.turns
        self._boxes = moment.rules.seats * self._turns
        self._columns, self._width = Columns.printed(0, moment.rules), 0  # the width of a header
        self._round = moment.state.next_number() - 1

    def boxes(self, rows: Sequence[SheetRow]) -> Iterator[Box]:
        titles = self._titles(rows)
        for row in rows[:titles]:
            if not self._is_comment(row):
                yield from (Box(row.line, row.cells[at], BoxType.TITLE) for at in row.filled())
        header: list[str] = []
        for at, row in enumerate(rows[titles:], titles):
            if self._is_header(row):  # of two, one above the other, the lower says more
                width = range(max(len(header), len(row.cells)))
                header = [row.cell(at) or "".join(header[at : at + 1]) for at in width]
                if not any(map(self._is_header, rows[at + 1 : at + 2])):
                    self._take_header(row.line, header)
                    header = []
            elif not self._is_comment(row):
                yield from self._boxes_in(row)
                self._check_known(row)

    def _titles(self, rows: Sequence[SheetRow]) -> int:
        """How many rows stand above a header, and before any play."""

        def is_play(row: SheetRow) -> bool:
            played = (move for cell in row.cells[:50] for move in reads_as(cell, self._moment))
            return any(isinstance(move, (moves.Draw, moves.Make)) for move in played)

        above = list(takewhile(lambda row: not self._is_header(row), rows[:MOST_TITLE_ROWS]))
        if len(above) in (len(rows), MOST_TITLE_ROWS):
            return 0
        return len(list(takewhile(lambda row: not is_play(row), above)))

    def _is_header(self, row: SheetRow) -> bool:
        """Under a header or beside a round's play, remarks could say anything."""
        if len(row.cells) < 2:
            return False
        in_play = [row.cell(at) for at in self._columns.of_play()]
        if not is_header(in_play if self._width else row.cells[:200], self._players):
            return False
        starts = (row.cells[at] for at in row.filled()[:2])
        return not any(cell.isdecimal() or _is_draft(cell, self._moment) for cell in starts)

    def _take_header(self, line: int, cells: list[str]) -> None:
        try:
            self._columns = columns_under(cells, self._players, self._turns)
        except HeaderError as error:
            raise self._problems.fatal(line, str(error)) from None
        self._width = max(self._columns.of_play()) + 1

    def _is_comment(self, row: SheetRow) -> bool:
        first = row.filled()[0]
        text = row.cells[first]
        if not text.startswith("#") or SPREADSHEET_ERROR.fullmatch(text):
            return False
        if len(row.cells) > 1 and self._holds_remarks(first):
            return False
        if len(row.filled()) > 1 and _is_row(row, self._moment):
            self._problems.warn(row.line, "This row starts with #, so it is passed over.")
        return True

    def _holds_remarks(self, column: int) -> bool:
        columns = self._columns
        if self._width:
            return column != columns.number and column not in columns.of_play()
        return column > max(columns.of_play())

    def _boxes_in(self, row: SheetRow) -> Iterator[Box]:
        if len(row.cells) == 1 or not self._is_boxes(row):
            padding = ",{3,}$|;{3,}$"
            yield Box(
                row.line, re.sub(padding, "", row.typed) if len(row.cells) > 1 else row.cells[0]
            )
            return
        if not self._width:
            self._find_draft(row)
        remarks = [at for at in row.filled() if self._holds_remarks(at)]
        others = [at for at in row.filled() if at not in remarks]
        number = ROUND_NUMBER.fullmatch(row.cell(self._columns.number))
        if number:
            others.remove(self._columns.number or 0)
        if len(others) == 1 and self._stands_alone(row, others[0]):
            yield Box(row.line, row.cells[others[0]])
        elif others and others[0] == self._columns.number and self._is_command(row, others[0]):
            yield Box(row.line, " ".join(row.cells[at] for at in others), BoxType.SPLIT)
        elif others:
            self._round = int(number[1]) if number else self._round + 1
            yield from self._play_in(row)
        for at in remarks:
            if cell := row.converted.get(at) or row.unknown.get(at):
                self._problems.warn(
                    row.line,
                    f"The spreadsheet took cell {cell} for a number, a date or a formula, so the "
                    f"note is {quoted(row.cells[at])}. To keep it as typed, put ' before it.",
                )
            yield Box(row.line, row.cells[at], BoxType.REMARK, self._round, "a remark")

    def _check_known(self, row: SheetRow) -> None:
        for at, cell in row.unknown.items():
            if not self._holds_remarks(at):
                raise self._problems.fatal(
                    row.line,
                    f"The workbook has no value for the formula in cell {cell}. Open it in a "
                    "spreadsheet and save it again, or type the value in.",
                )

    def _is_boxes(self, row: SheetRow) -> bool:
        if not self._width:
            return _is_row(row, self._moment)
        first = row.cells[0]
        starts = not first or self._holds_remarks(0) or ROUND_NUMBER.fullmatch(first)
        return len(row.cells) >= self._width or bool(starts) or _is_row(row, self._moment)

    def _find_draft(self, row: SheetRow) -> None:
        """With no header, the draft comes first or after a number, or else is where it was."""
        first, draft = row.filled()[0], self._columns.draft[0]
        if self._round and self._holds_remarks(first):
            return
        if ROUND_NUMBER.fullmatch(row.cells[first]):
            draft = first + 1
        elif _is_draft(row.cells[first], self._moment):
            draft = first
        elif not self._round and first and len(row.cells) > self._boxes + 2:
            draft = 1
        self._columns = Columns.printed(draft, self._moment.rules)

    def _is_command(self, row: SheetRow, column: int) -> bool:
        return command_of(row.cells[column], self._moment)[0] not in ("", "draw", "pass")

    def _stands_alone(self, row: SheetRow, column: int) -> bool:
        """A spreadsheet pads a line such as "totals 41 37" out to a row."""
        text, moment = row.cells[column], self._moment
        if _is_draft(text, moment) or SPREADSHEET_ERROR.fullmatch(text):
            return not self._width and len(row.cells) < self._boxes + 2 and text != "?"
        if is_heading(text, moment) or self._is_command(row, column):
            return True
        in_no_turn = column == self._columns.number or column in self._columns.draft
        return in_no_turn or not (self._width or self._round)

    def _play_in(self, row: SheetRow) -> Iterator[Box]:
        columns = self._columns

        def box(column: int | None, kind: BoxType, name: str) -> Box:
            return Box(row.line, row.cell(column), kind, self._round, name)

        if columns.draft and not any(map(row.cell, columns.draft)):
            yield box(None, BoxType.DRAFT, "the draft")
        for at in columns.draft:
            if text := row.cell(at):
                draft = box(at, BoxType.DRAFT, "the draft")
                yield draft._replace(text="draw ?") if text == "?" else draft
        if row.cell(columns.number):
            yield box(columns.number, BoxType.NUMBER, "the round's number")
        owners = self._players if columns.by_name else self._moment.rules.seating.roles
        for turn in range(max(self._turns, *map(len, columns.turns))):
            boxes = tuple(
                box(next(islice(own, turn, None), None), BoxType.TURN, f"{owner}'s turn {turn + 1}")
                for own, owner in zip(columns.turns, owners, strict=True)
            )
            by_name = boxes if columns.by_name else None
            yield from (it._replace(side=side, by_name=by_name) for side, it in enumerate(boxes))
        for at in columns.marks:
            if (text := row.cell(at)) not in ("", *DASHES):
                yield box(at, BoxType.MARK, "the mark")._replace(
                    text=_mark_line(text, self._moment)
                )


def _mark_line(text: str, moment: Moment) -> str:
    """The mark's box needs only the terrain."""
    if command_of(text, moment)[0] or SPREADSHEET_ERROR.fullmatch(text):
        return text
    return f"mark {text}"

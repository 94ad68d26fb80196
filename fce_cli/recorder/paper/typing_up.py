"""Type up a whole game from a file, and list every error in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.log import Log, read_log
from fce_cli.logs.write import log_text
from fce_cli.reading import limits
from fce_cli.reading.problems import Problems, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.names import names_in
from fce_cli.recorder.language.parsing import command_of, is_heading
from fce_cli.recorder.language.tokens import is_terse
from fce_cli.recorder.paper.boxes import Box, BoxType
from fce_cli.recorder.paper.form import Form, fitness, holds_play, reads_as
from fce_cli.recorder.paper.form_boxes import check_names, names_on_form, without_boxes
from fce_cli.recorder.paper.mending import LINES_AHEAD
from fce_cli.recorder.paper.rows import SheetRow
from fce_cli.recorder.paper.spreadsheet import read_rows
from fce_cli.recorder.paper.typist import Refusal, Typist

BOXES_SAMPLED = 40
_FEWEST_SAMPLED = 8


class TypedUp(NamedTuple):
    log: Log
    errors: list[Refusal]
    following: list[int]  # the lines of errors that go away with the fixes to earlier ones


class NoGameError(Exception):
    """Hardly anything in the file reads as a move."""


def rows_in(problems: Problems, rules: Rules, players: tuple[str, ...] | None) -> list[SheetRow]:
    moment = Moment.at_the_start(rules, players or ("", ""))
    return read_rows(problems, partial(fitness, moment=moment), partial(holds_play, moment=moment))


def names_above(rows: Sequence[SheetRow], rules: Rules) -> tuple[str, ...] | None:
    """They may be in a workbook's boxes, or be the first two lines, as in a pipe."""
    if given := names_on_form(rows):
        return given if all(given) else None
    first = list(islice((row for row in rows if not row.cells[0].startswith("#")), 2))
    if any(len(row.cells) > 1 for row in first):
        return None
    names = names_in([row.cells[0] for row in first], rules)
    is_play = r"[\t;,]|\bround\b|\b[a-z][0-9]|^[0-9]|^(we )?dr(aw|ew)\b"
    return None if not names or re.search(is_play, "\n".join(names), re.I | re.M) else names


def head_of(log: Log, players: Sequence[str] | None) -> Log:
    """Where a log's game starts from, without what a typed-up file would say again."""
    said_again = ("moves", "notes", "paper", "feedback")
    head = {key: value for key, value in log.data.items() if key not in said_again}
    if players and log.entries and "position" not in head:
        head["players"] = list(players)
    return read_log(log_text(head), log.file)


def type_up(start: Log, rows: list[SheetRow], problems: Problems) -> TypedUp:
    check_names(start, rows, problems)
    rows = list(without_boxes(rows))
    lines = (row for row in rows if not row.cells[0].startswith("#"))
    first = list(islice(lines, len(start.game.players)))
    if [name_key("".join(row.cells)) for row in first] == list(map(name_key, start.game.players)):
        rows = [row for row in rows if row not in first]
    typist = Typist(start, problems)
    moment = Moment.now(typist.as_played.recording)
    _check_is_game(Form(moment, Problems(problems.file)).boxes(rows), moment, problems)
    boxes = list(Form(moment, problems).boxes(rows))
    if sum(bool(box.text) and box.kind is not BoxType.NUMBER for box in boxes) > limits.MOVES:
        cause = f"This has more entries and remarks than a log's limit of {limits.MOVES:,} moves."
        raise problems.fatal(None, cause)
    for at, box in enumerate(boxes):
        typist.enter(box, boxes[at + 1 : at + 1 + LINES_AHEAD])
    return TypedUp(typist.as_played.recording.log, typist.errors, typist.following)


def _check_is_game(boxes: Iterator[Box], moment: Moment, problems: Problems) -> None:
    """Before the search for fixes, which would take long over prose."""
    asides = (BoxType.TITLE, BoxType.NUMBER, BoxType.REMARK)
    first = islice(boxes, 50 * BOXES_SAMPLED)
    sample = list(
        islice((box for box in first if box.text and box.kind not in asides), BOXES_SAMPLED)
    )
    if not sample:
        raise problems.fatal(None, "The file holds no moves.")
    foreign = [
        box
        for box in sample
        if not (command_of(box.text, moment)[0] or is_heading(box.text, moment))
        and not (reads_as(box.text, replace(moment, mover=0)) or is_terse(box.text, moment))
    ]
    if len(sample) >= _FEWEST_SAMPLED and len(foreign) > 0.75 * len(sample):
        raise NoGameError(
            f"This does not seem to be a game of these rules: {len(foreign)} of its first "
            f"{len(sample)} entries are no move, such as {quoted(foreign[0].text)} on line "
            f"{foreign[0].line}."
        )

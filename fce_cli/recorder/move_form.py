"""The lines of a typed-up game: entries, or rows of the move form as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.game.state import State
from fce_cli.reading.spelling import name_key
from fce_cli.reading.typography import visible
from fce_cli.recorder.language.command_words import command_of
from fce_cli.recorder.language.entries import is_heading
from fce_cli.recorder.language.vocabulary import LONGEST_MOVE, Moment

_ROUND_NUMBER = re.compile(r"(round ?)?[0-9]+([.:]|[.,]0+)?", re.IGNORECASE)
_HEADER = re.compile(r"round|draft|draw( (and|&) picks)?|picks|mark|(active|other|turn)\b.*")
_PLAY = re.compile(r"\b[a-z]{1,3} ?[/|] ?[a-z]{1,3}\b|[a-z] [a-z][0-9]\b", re.IGNORECASE)
_NOTHING = ("", "-", "–")


class Box(NamedTuple):
    """An entry, and where in the file it stands."""

    line: int
    text: str
    name: str = ""  # of the box, in a row of the form
    turn: int | None = None  # counted from 0, over both players


def boxes(lines: list[tuple[int, str]], commas: bool, moment: Moment) -> Iterator[Box]:
    rows = [(*line, _fields(line[1], "\t;," if commas else "\t;", moment)) for line in lines]
    header = next((at for at, row in enumerate(rows[:5]) if row[2] and _is_header(row[2])), 0)
    for at, (number, line, fields) in enumerate(rows):
        if at < header and _is_title(line.strip('\t;," '), moment):
            continue
        if fields is None:
            yield Box(
                number, _unquoted(re.sub(",{3,}$", "", line.strip())) if commas else line.strip()
            )
        elif not _is_header(fields):
            yield from _row(number, fields, moment)


def _is_title(line: str, moment: Moment) -> bool:
    return not (_PLAY.search(line) or command_of(line, moment)[0] or moment.is_shorthand(line))


def _unquoted(line: str) -> str:
    quoted = len(line) > 1 and line[0] == line[-1] == '"'
    return line[1:-1].replace('""', '"') if quoted else line


def _fields(line: str, delimiters: str, moment: Moment) -> list[str] | None:
    """None for a line that is one entry, whatever signs it holds."""
    if len(line) > 20 * LONGEST_MOVE:
        return None
    fields = max((next(csv.reader([line], delimiter=sign)) for sign in delimiters), key=len)
    fields = [field.strip() for field in fields]
    filled = [field for field in fields if field]
    if len(fields) < 3 or (len(filled) == 1 and fields[-1]):  # the latter is only indented
        return None
    free_text = command_of(fields[0], moment)[0] not in ("", "draw", "help")
    in_words = "Note:" in line or line.lstrip(" 0123456789").startswith(
        ("Adjusted:", "Counted:", "The pl")
    )
    one_draw = "\t" not in line and all(fields) and not re.search("[0-9/|-]", line)
    if filled[1:] and "\t" not in line and (free_text or in_words or one_draw):
        return fields if _is_header(fields) and not free_text else None
    return fields


def _is_header(fields: list[str]) -> bool:
    headings = [field for field in fields if _HEADER.fullmatch(name_key(field))]
    return bool(headings[1:]) and not _PLAY.search(",".join(fields))


def _row(line: int, fields: list[str], moment: Moment) -> Iterator[Box]:
    turns = 2 * moment.rules.turns
    numbered = not fields[0] and (len(fields) > turns + 2 or re.search("[/|]", fields[1]))
    if numbered or _ROUND_NUMBER.fullmatch(fields[0]):
        fields = fields[1:]
    filled = [field for field in fields if field]
    if not filled or visible(filled[0]).startswith("#"):
        return
    if not filled[1:] and _stands_alone(filled[0], moment):
        yield Box(line, filled[0])
        return
    draft, *played = [*fields, *[""] * (turns + 2 - len(fields))]
    if draft:
        yield Box(line, "draw ?" if draft == "?" else draft, "the draft")
    for turn, text in enumerate(played[:turns]):
        yield Box(line, text, f"turn box {turn + 1}", turn)
    for text in _marks(played[turns], moment):
        yield Box(line, text, "the mark")
    for text in filter(None, played[turns + 1 :]):  # a column of remarks, unless a row has slipped
        is_entry = command_of(text, moment)[0] or text in _NOTHING or moment.is_shorthand(text)
        yield Box(line, text if is_entry else f"note {text}", "the box past the mark")


def _stands_alone(text: str, moment: Moment) -> bool:
    """A spreadsheet pads a line such as "totals 41 37" out to a row."""
    word = command_of(text, moment)[0]
    return is_heading(text, moment) or (word not in ("", "draw") and text != "?")


def _marks(text: str, moment: Moment) -> list[str]:
    if text in _NOTHING or command_of(text, moment)[0]:
        return [] if text in _NOTHING else [text]
    if text.isalpha() and moment.find_terrain(text) is None and moment.is_shorthand(text):
        return [f"mark {letter}" for letter in text]
    return [f"mark {text}"]


def entry_in(box: Box, state: State) -> str:
    """What the box stands for at this point. A blank turn is a pass, if there is one to take."""
    if box.turn is None or box.text not in _NOTHING:
        return box.text
    owner = state.round.active ^ (box.turn & 1)
    idle = state.ending or state.map_only or state.round.turns[owner] >= state.rules.turns
    return "" if idle else "-"

"""What each column of a move form holds: as its header says, or else in the printed order."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import name_key


class Holds(Enum):
    NUMBER = auto()
    DRAW = auto()
    PICKS = auto()
    TURN = auto()  # of either player, in the order played
    ACTIVE = auto()
    OTHER = auto()
    FIRST_PLAYER = auto()
    SECOND_PLAYER = auto()
    MARK = auto()


_PLAYERS = (Holds.FIRST_PLAYER, Holds.SECOND_PLAYER)
_TURNS = (Holds.TURN, Holds.ACTIVE, Holds.OTHER, *_PLAYERS)
_HEADINGS = {
    Holds.NUMBER: r"(round|rnd|rd)s?( no| number| ?#)?|no|nr|#",
    Holds.DRAW: r"(the )?(draft|draws?|drawn|cubes)( ?(and|&|\+|/) ?(picks?|draft))?",
    Holds.PICKS: r"picks?",
    Holds.TURN: r"turns?|moves?",
    Holds.ACTIVE: r"active( player)?",
    Holds.OTHER: r"(other|non-active)( player)?",
    Holds.MARK: r"(energy )?mark(s|ed)?|energy",
}
_WHICH_TURN = re.compile(
    r"(.+?)(?:'s)?[ -]*(?:turn|move)? ?(?:([0-9]{1,3})(?:st|nd|rd|th)?|again)?(?: turn| move)?"
)
_ASIDE = re.compile(r" ?\(.*\)|, starting .*|[.:]$")


class HeaderError(Exception):
    """A header that leaves it unclear whose turns are where."""


class Columns(NamedTuple):
    """Each is counted from 0. A turn that has no column is blank in every row."""

    number: int | None
    draft: Sequence[int]
    turns: tuple[Sequence[int], Sequence[int]]  # Active's and Other's, unless `by_name`
    marks: Sequence[int]
    by_name: bool = False  # the first player's turns, and the second's

    @classmethod
    def printed(cls, draft: int, turns: int) -> "Columns":
        boxes = range(draft + 1, draft + 1 + 2 * turns)
        return cls(draft - 1 if draft else None, [draft], (boxes[::2], boxes[1::2]), [boxes.stop])

    def of_play(self) -> set[int]:
        return {*self.draft, *self.turns[0], *self.turns[1], *self.marks}


class Heading(NamedTuple):
    holds: Holds
    turn: int | None = None


def heading_of(cell: str, players: Sequence[str]) -> Heading | None:
    """None for a column of remarks."""
    whole = name_key(cell[:200])
    plain = _ASIDE.sub("", whole)
    numbered = _WHICH_TURN.fullmatch(plain)
    readings: list[tuple[str, int | None]] = [(whole, None), (plain, None)]
    if numbered:
        readings.append((numbered[1], int(numbered[2]) if numbered[2] else None))
    for words, turn in readings:
        for holds, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, words) and (turn is None or holds in (*_TURNS, Holds.MARK)):
                return Heading(holds, turn)
        for names in ([*map(name_key, players)], [name_key(n).partition(" ")[0] for n in players]):
            if words and names.count(words) == 1:
                return Heading(_PLAYERS[names.index(words)], turn)
    return None


def is_header(cells: Sequence[str], players: Sequence[str]) -> bool:
    found = [each.holds for cell in cells if cell and (each := heading_of(cell, players))]
    # Names alone may be a title, but not if each heads several columns.
    return len(found) > 2 or (len(found) == 2 and not set(found) <= set(_PLAYERS))


def columns_under(cells: Sequence[str], players: Sequence[str], turns: int) -> Columns:
    headings = {at: found for at, cell in enumerate(cells) if (found := heading_of(cell, players))}
    _tell_mark_from_player(headings, cells, players)

    def holding(*kinds: Holds) -> list[int]:
        found = [at for kind in kinds for at in headings if headings[at].holds is kind]
        return sorted(found, key=lambda at: headings[at].turn or 0)

    def unheaded(at: int) -> bool:
        return at >= 0 and not "".join(cells[at : at + 1])

    by_name, in_order = bool(holding(*_PLAYERS)), holding(Holds.TURN)
    one, other = map(holding, _PLAYERS if by_name else (Holds.ACTIVE, Holds.OTHER))
    numbers, marks = holding(Holds.NUMBER), holding(Holds.MARK)
    if one and len(in_order) == 1 and not numbers:  # some call a round a turn
        numbers, in_order = in_order, []
    if (one and in_order) or (by_name and holding(Holds.ACTIVE, Holds.OTHER)):
        raise HeaderError("Head the turns in one way: all Active and Other, or all by name.")
    if len(in_order) == 1 and any(cells[in_order[0] + 1 :][:1]) and not one:
        raise HeaderError(
            "This has one column of moves. Give each round a row, and each turn a column, as "
            '"fce sheet" does. Or copy that column into a text file, a move to a line.'
        )
    if len(one) != len(other) or not (one or in_order):
        raise HeaderError(_whose_turns(cells, headings, players, (len(one), len(other))))

    # A heading that spans several columns, or a header that stops early, leaves some unheaded.
    if len(one) == 1 and unheaded(one[0] + 1) and unheaded(other[0] + 1):
        one, other = (
            [first, *takewhile(unheaded, range(first + 1, first + turns))]
            for first in (one[0], other[0])
        )
    elif not by_name:
        boxes = in_order or [at for pair in zip(one, other, strict=True) for at in pair]
        for at in sorted(boxes):
            while len(boxes) < 2 * turns and unheaded(at := at + 1):
                boxes = sorted([*boxes, at])
        one, other = boxes[::2], boxes[1::2]
    if not marks and unheaded(last := max([*one, *other]) + 1):
        marks = [last]
    draft = holding(Holds.DRAW, Holds.PICKS)
    if not numbers and unheaded(first := min(headings) - 1):  # as on the printed form
        numbers = [first]
    return Columns(next(iter(numbers), None), draft, (one, other), marks, by_name)


def _tell_mark_from_player(
    headings: dict[int, Heading], cells: Sequence[str], players: Sequence[str]
) -> None:
    """Somebody may be called Mark."""
    named = {each.holds for each in headings.values()} & set(_PLAYERS)
    for holds, name in zip(_PLAYERS, players, strict=True):
        first_name = name_key(name).partition(" ")[0]
        if named - {holds} and first_name == "mark":
            for at, (was, turn) in headings.items():
                if was is Holds.MARK and name_key(cells[at]).startswith(first_name):
                    headings[at] = Heading(holds, turn)


def _whose_turns(
    cells: Sequence[str],
    headings: dict[int, Heading],
    players: Sequence[str],
    counts: tuple[int, int],
) -> str:
    unknown = dict.fromkeys(
        quoted(cell) for at, cell in enumerate(cells) if cell and at not in headings
    )
    cause = "The header names no column of turns."
    if any(counts):
        cause = (
            f"The header gives one player {counted(counts[0], 'turn')} and the other {counts[1]}."
        )
    remarks = f" {listing(list(unknown)[:4])} would hold remarks." if unknown else ""
    return (
        f'{cause}{remarks} Head each turn "Active" or "Other", or else {listing(players, "or")}, '
        'and the mark "Energy".'
    )

"""What each column of a move form holds: as its header says, or else in the printed order."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import seating_of
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import name_key


class ColumnContent(Enum):
    NUMBER = auto()
    DRAW = auto()
    PICKS = auto()
    TURN = auto()  # of any player, in the order played
    PLACE = auto()  # the turns of whoever sits so many seats after Active
    PLAYER = auto()
    MARK = auto()


_TURNS = (ColumnContent.TURN, ColumnContent.PLACE, ColumnContent.PLAYER)
_PLACES = ("active", "other|non-active|2nd|second", "3rd|third", "4th|fourth")
_HEADINGS = {
    ColumnContent.NUMBER: r"(round|rnd|rd)s?( no| number| ?#)?|no|nr|#",
    ColumnContent.DRAW: r"(the )?(draft|draws?|drawn|cubes)( ?(and|&|\+|/) ?(picks?|draft))?",
    ColumnContent.PICKS: r"picks?",
    ColumnContent.TURN: r"turns?|moves?",
    ColumnContent.MARK: r"(energy )?mark(s|ed)?|energy",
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
    turns: Sequence[Sequence[int]]  # round the seats from Active, unless `by_name`
    marks: Sequence[int]
    by_name: bool = False  # from the first player

    @classmethod
    def printed(cls, draft: int, rules: Rules) -> "Columns":
        boxes = range(draft + 1, draft + 1 + rules.seats * rules.turns)
        return cls(draft - 1 if draft else None, [draft], _dealt(boxes, rules.seats), [boxes.stop])

    def of_play(self) -> set[int]:
        return {*self.draft, *self.marks}.union(*self.turns)


def _dealt(boxes: Sequence[int], seats: int) -> list[Sequence[int]]:
    return [boxes[seat::seats] for seat in range(seats)]


class Heading(NamedTuple):
    holds: ColumnContent
    turn: int | None = None
    seat: int = 0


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
            if re.fullmatch(pattern, words) and (
                turn is None or holds in (*_TURNS, ColumnContent.MARK)
            ):
                return Heading(holds, turn)
        for place, pattern in enumerate(_PLACES):
            is_a_turns_number = re.fullmatch(r"(\d..|second|third|fourth) (turn|move)", plain)
            if re.fullmatch(rf"({pattern})( player)?", words) and not is_a_turns_number:
                return Heading(ColumnContent.PLACE, turn, place)
        for names in ([*map(name_key, players)], [name_key(n).partition(" ")[0] for n in players]):
            if words and names.count(words) == 1:
                return Heading(ColumnContent.PLAYER, turn, names.index(words))
    return None


def is_header(cells: Sequence[str], players: Sequence[str]) -> bool:
    found = [each.holds for cell in cells if cell and (each := heading_of(cell, players))]
    # Names alone may be a title, but not if each heads several columns.
    return len(found) > (len(players) if set(found) == {ColumnContent.PLAYER} else 1)


def columns_under(cells: Sequence[str], players: Sequence[str], turns: int) -> Columns:
    headings = {at: found for at, cell in enumerate(cells) if (found := heading_of(cell, players))}
    _tell_mark_from_player(headings, cells, players)

    def holding(*kinds: ColumnContent) -> list[int]:
        found = [at for kind in kinds for at in headings if headings[at].holds is kind]
        return sorted(found, key=lambda at: headings[at].turn or 0)

    def unheaded(at: int) -> bool:
        return at >= 0 and not "".join(cells[at : at + 1])

    by_name, in_order, seats = (
        bool(holding(ColumnContent.PLAYER)),
        holding(ColumnContent.TURN),
        len(players),
    )
    headed = holding(ColumnContent.PLAYER if by_name else ColumnContent.PLACE)
    own: list[Sequence[int]] = [
        [at for at in headed if headings[at].seat == it] for it in range(seats)
    ]
    numbers, marks = holding(ColumnContent.NUMBER), holding(ColumnContent.MARK)
    if headed and len(in_order) == 1 and not numbers:  # some call a round a turn
        numbers, in_order = in_order, []
    if (headed and in_order) or (by_name and holding(ColumnContent.PLACE)):
        raise HeaderError(
            "Head the turns in one way: all by their place from Active, or all by name."
        )
    if len(in_order) == 1 and any(cells[in_order[0] + 1 :][:1]) and not headed:
        raise HeaderError(
            "This has one column of moves. Give each round a row, and each turn a column, as "
            '"fce sheet" does. Or copy that column into a text file, a move to a line.'
        )
    if sum(map(len, own)) < len(headed):
        raise HeaderError(f"The header has turns for more than the game's {seats} players.")
    if len(set(map(len, own))) > 1 or not (headed or in_order):
        raise HeaderError(_whose_turns(cells, headings, players, list(map(len, own))))

    # A heading that spans several columns, or a header that stops early, leaves some unheaded.
    if len(own[0]) == 1 and all(unheaded(each[0] + 1) for each in own):
        own = [[at, *takewhile(unheaded, range(at + 1, at + turns))] for at, *_ in own]
    elif not by_name:
        boxes = in_order or [at for turn in zip(*own, strict=True) for at in turn]
        for at in sorted(boxes):
            while len(boxes) < seats * turns and unheaded(at := at + 1):
                boxes = sorted([*boxes, at])
        own = _dealt(boxes, seats)
    if not marks and unheaded(last := max(at for each in own for at in each) + 1):
        marks = [last]
    draft = holding(ColumnContent.DRAW, ColumnContent.PICKS)
    if not numbers and unheaded(first := min(headings) - 1):  # as on the printed form
        numbers = [first]
    return Columns(next(iter(numbers), None), draft, own, marks, by_name)


def _tell_mark_from_player(
    headings: dict[int, Heading], cells: Sequence[str], players: Sequence[str]
) -> None:
    """Somebody may be called Mark."""
    named = {each.seat for each in headings.values() if each.holds is ColumnContent.PLAYER}
    for seat, name in enumerate(players):
        first_name = name_key(name).partition(" ")[0]
        if named - {seat} and first_name == "mark":
            for at, (was, turn, _) in headings.items():
                if was is ColumnContent.MARK and name_key(cells[at]).startswith(first_name):
                    headings[at] = Heading(ColumnContent.PLAYER, turn, seat)


def _whose_turns(
    cells: Sequence[str],
    headings: dict[int, Heading],
    players: Sequence[str],
    counts: Sequence[int],
) -> str:
    unknown = dict.fromkeys(
        quoted(cell) for at, cell in enumerate(cells) if cell and at not in headings
    )
    cause = "The header names no column of turns."
    if any(counts):
        cause = f"The header gives the {len(players)} players {listing(map(str, counts))} turns."
    remarks = f" {listing(list(unknown)[:4])} would hold remarks." if unknown else ""
    roles = listing(map(quoted, seating_of(len(players)).roles), "or")
    return (
        f"{cause}{remarks} Head each turn {roles}, or else {listing(players, 'or')}, "
        'and the mark "Energy".'
    )

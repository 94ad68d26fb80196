"""What follows a command's word. Each reader gives the request, or None if the words don't fit."""

import re
from dataclasses import replace

from fce_cli.english import listing
from fce_cli.game.table.moves import End, Make, Note
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_cell, as_date, name_key
from fce_cli.reading.typography import INVISIBLE
from fce_cli.recorder import requests
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.examples import example_totals
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.tokens import bare
from fce_cli.recorder.language.writing import move_line
from fce_cli.recorder.requests import Play, Request

NEXT = 'For a pass, type "-". For the next round, type its draw, or "draw ?" if nobody noted it.'
CORRECT = 'To change an earlier move, type "fix", its number and the right move.'
_WHOSE = r"(?:of )?(?:(?:the|this|my|his|her|their|\S+'s) )?"
_NUMBERED = re.compile(
    rf"(?:move )?([0-9０-９]{{1,9}}|last\b)(?:[ :]|{INVISIBLE.pattern})*(.*)",
    re.DOTALL | re.IGNORECASE,
)


def numbered(text: str, moment: Moment) -> tuple[list[int], str] | None:
    """The moves that a correction names, and what follows. "last" is all that a line added."""
    found, recording = _NUMBERED.fullmatch(text), moment.recording
    if not (found and recording):
        return None
    last = list(recording.latest) or [len(recording.steps)]
    return [int(found[1])] if found[1].isdigit() else last, found[2]


def delete(text: str, moment: Moment) -> Request | None:
    numbers, rest = numbered(text, moment) or ([], "")
    return requests.Delete(numbers[-1]) if numbers and not rest else None


def allow(text: str, moment: Moment) -> Request | None:
    numbers, reason = numbered(text, moment) or ([], "")
    return requests.Allow(numbers[-1], reason) if reason else None


def no(text: str, moment: Moment) -> Request | None:
    cell = as_cell(re.sub("^[, ]*(at |it was )?", "", text))
    return (
        _other_cell(cell, moment) if moment.recording and cell in moment.rules.grid.cells else None
    )


def note(text: str, moment: Moment) -> Request | None:
    return Play([Note(text)]) if text else None


def ends_turn(text: str) -> bool:
    return bool(re.fullmatch(rf"{_WHOSE}turn", bare(text)))


def end(text: str, moment: Moment) -> Request:
    if re.fullmatch(rf"{_WHOSE}round ?[0-9]*", bare(text)):
        raise AmbiguousError(f'{NEXT} To stop the game, type just "end".')
    return Play([End(text or "by agreement")])


def times(text: str) -> int | None:
    found = re.fullmatch(
        r"(?:last ?|that|it)?([1-9][0-9]{0,2})?(?: ?(?:lines?|moves?))?", text.lower()
    )
    return int(found[1] or 1) if found else None


def undo(text: str, moment: Moment) -> Request | None:
    return requests.Undo(count) if (count := times(text)) else None


def redo(text: str, moment: Moment) -> Request | None:
    return requests.Redo(count) if (count := times(text)) else None


def _other_cell(cell: str, moment: Moment) -> Request:
    """For "no, c1": the Make just entered or refused, with that cell for the one that is wrong."""
    recording = moment.recording
    refused = moment.refused if isinstance(moment.refused, Play) and moment.refused.moves else None
    assert recording
    move = refused.moves[0] if refused else moment.trial.previous
    if not isinstance(move, Make):
        raise RefusedError(f"The last move is no Make. {CORRECT}")

    def request(make: Make) -> Request:
        return Play([make]) if refused else requests.Fix([len(recording.steps)], Play([make]))

    makes = [
        replace(move, at=(*move.at[:at], cell, *move.at[at + 1 :])) for at in range(len(move.at))
    ]
    makes += [replace(move, extra=cell)] if move.extra else []
    makes = [make for make in makes if tried(recording, [request(make)])] or makes[:1]
    if len(makes) > 1:
        lead = "" if refused else "fix last "
        raise AmbiguousError.between(*(lead + move_line(make, moment, True) for make in makes[:2]))
    return request(makes[0])


def totals(text: str, moment: Moment) -> Request | None:
    """In the order of the seats, or each after a name."""
    number, seats, text = "-?[0-9]{1,9}", moment.rules.seating.seats, text[:500]
    if re.fullmatch(rf"{number}(?:(?:[ ,:]+| to ){number})+", text):
        written = dict(enumerate(map(int, re.findall(number, text))))
    elif named := re.fullmatch(",? (?:and )?".join([rf"(.+?):? ({number})"] * len(seats)), text):
        pairs = zip(named.groups()[::2], named.groups()[1::2], strict=True)
        written = {moment.player(name): int(total) for name, total in pairs}
    elif re.search(number, text):
        written = {}
    else:
        return None
    if sorted(written) != list(seats):
        each = f"Give one total for each of {listing(moment.game.players)}"
        raise RefusedError(f"{each}, in that order or by name, as in: {example_totals(moment)}")
    return requests.Totals(tuple(written[seat] for seat in seats))


def label(text: str, moment: Moment) -> Request | None:
    found = re.fullmatch(r"([^=:]{1,80}?) *[=:] *(.+)|(\S{1,80}) +(\S+)", text)
    return requests.Label(found[1] or found[3], found[2] or found[4]) if found else None


def minutes(text: str, moment: Moment) -> Request | None:
    found = re.fullmatch(r"=? ?([0-9]{1,4})(?: ?min(?:ute)?s?)?", text, re.IGNORECASE)
    return requests.Minutes(int(found[1])) if found else None


def date(text: str, moment: Moment) -> Request:
    try:
        return requests.Date(as_date(text))
    except ValueError as cause:
        raise RefusedError(f"{quoted(text)} {cause}. Write it as in: 14 March 2026") from None


def start(text: str, moment: Moment) -> Request | None:
    *parts, leftover = re.split(r"(?:[ =]| at )*\b([a-z][0-9]+)\b[ ,]*", text, flags=re.IGNORECASE)
    if leftover or not parts or not parts[0]:
        return None
    cells: dict[int, list[str]] = {}
    terrain = 0
    for word, cell in zip(parts[::2], parts[1::2], strict=True):
        terrain = moment.terrain(word.removeprefix("and ")) if word else terrain
        cells.setdefault(terrain, []).append(moment.cell(cell))
    return requests.Start(cells)


def rename(text: str, moment: Moment) -> Request | None:
    readings = [each for each in moment.leading_names(text) if each[2]]
    whole = [each for each in readings if moment.is_whole_name(each[1])]
    if not readings:
        return None
    player, _, name = whole[-1] if whole else readings[0]  # the longest name that is there
    return requests.Rename(player, re.sub(r"^(to|as|=|->) +(?=\S)", "", name))


def swap(text: str, moment: Moment) -> Request | None:
    if name_key(text) in ("", "players", "names", "seats"):
        if moment.rules.seats == 2:
            return requests.Swap()
        example = f"swap {moment.short_name(0)} {moment.short_name(moment.rules.seats - 1)}"
        raise RefusedError(f"Name the two who trade places, as in: {example}")
    pairs = {
        (one, other)
        for one, _, rest in moment.leading_names(text)
        for other in moment.players_called(re.sub("^(and|with) ", "", rest))
        if one != other
    }
    return requests.Swap(pairs.pop()) if len(pairs) == 1 else None

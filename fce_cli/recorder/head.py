"""Changing what a log says besides its moves: names, starting tiles, labels and the result."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from fce_cli.game.discrepancy import explained
from fce_cli.game.english import listing
from fce_cli.game.sources import totals
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import read_log
from fce_cli.logs.write import log_text
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_date, as_name, name_key
from fce_cli.recorder.language.command_words import usage
from fce_cli.recorder.language.vocabulary import RefusedError
from fce_cli.recorder.recording import Recording

RATINGS = range(1, 6)
_BY_PLAYER = ("draft", "supply", "dominion", "bonus", "scores")


def _totals(recording: Recording, rest: str) -> str:
    moment, players = recording.moment(), recording.log.game.players
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:[ ,:]+| to )(-?[0-9]{1,9})", rest)
    named = re.fullmatch(r"(.+?):? (-?[0-9]{1,9}),? (?:and )?(.+?):? (-?[0-9]{1,9})", rest[:500])
    if found:
        written = list(map(int, found.groups()))
    elif named and (first := moment.player(named[1])) != moment.player(named[3]):
        written = [int(named[2]), int(named[4])][:: -1 if first else 1]
    else:
        raise RefusedError(f"Type both totals, as in: totals {players[0]} 41 {players[1]} 37")
    recording.change(values=[(("paper", "scores"), dict(zip(players, written, strict=True)))])
    differing = [
        f"{name} has {paper} on paper and {replayed} here, {abs(paper - replayed)} apart."
        for name, paper, replayed in zip(players, written, totals(recording.state), strict=True)
        if paper != replayed
    ]
    if not differing:
        return "The table's totals agree with the replay."
    why = explained(recording.state, players, list(enumerate(written)))
    return f'The totals differ: {" ".join(differing)} {why} "score" shows each point.'


def _closing(recording: Recording, rest: str) -> str:
    if not rest:
        raise RefusedError("Type the notes after it, as in: closing Swamps felt weak")
    notes = "\n".join(filter(None, (recording.log.data.get("notes"), rest)))
    recording.change(values=[(("notes",), notes)])
    return "The closing notes are saved."


def _rating(recording: Recording, rest: str) -> str:
    if rest not in map(str, RATINGS):
        raise RefusedError("Rate the game from 1 to 5, as in: rating 4")
    recording.change(values=[(("meta", "rating"), int(rest))])
    return f"Rated {rest} out of 5."


def _label(recording: Recording, rest: str) -> str:
    found = re.fullmatch(r"([^=:]{1,80}?) *[=:] *(.+)|(\S{1,80}) +(\S+)", rest)
    if not found:
        raise RefusedError(f"A label has a name and a value. {usage('label')}")
    key, text = found[1] or found[3], found[2] or found[4]
    # The reader has the last word on how a label is spelt, and on what is a number.
    given = {"players": ["A", "B"], "meta": {key: text}}
    ((key, value),) = read_log(log_text(given), "label").data["meta"].items()
    recording.change(values=[(("meta", key), value)])
    return f"Labelled: {key} is {text}."


def _date(recording: Recording, rest: str) -> str:
    try:
        day = as_date(rest)
    except ValueError as cause:
        raise RefusedError(f"{quoted(rest)} {cause}. {usage('date')}") from None
    recording.change(values=[(("date",), day)])
    return f"The game's date is {day}."


def _start(recording: Recording, rest: str) -> str:
    moment, log = recording.moment(), recording.log
    if "map" in log.data.get("position", {}):
        raise RefusedError('This log starts from a position. "fce record --join" corrects that.')
    *parts, leftover = re.split(r"(?:[ =]| at )*\b([a-z][0-9]+)\b[ ,]*", rest, flags=re.IGNORECASE)
    if leftover or not parts or not parts[0]:
        raise RefusedError(f"Name a terrain and its cell. {usage('start')}")
    moved: dict[int, list[str]] = {}
    terrain = 0
    for word, cell in zip(parts[::2], parts[1::2], strict=True):
        terrain = moment.terrain(word.removeprefix("and ")) if word else terrain
        moved.setdefault(terrain, []).append(moment.cell(cell))
    rules, board = moment.rules, log.game.opening.board
    cells = [cell for each in moved.values() for cell in each]
    for cell in cells:
        there = board.terrain_at(rules.grid.cells[cell])
        if there is not None and there not in moved:
            title = rules.cube_title(there)
            raise RefusedError(f"{title} starts at {cell}. Give its cell too, on the same line.")
        if cells.count(cell) > 1:
            raise RefusedError(f"Two tiles cannot start at {cell}.")
    start = {rules.cube_name(at): each if each[1:] else each[0] for at, each in moved.items()}
    recording.change(values=[(("start",), log.data.get("start", {}) | start)])
    return " ".join(f"{rules.cube_title(at)} starts at {listing(moved[at])}." for at in moved)


def _rename(recording: Recording, rest: str) -> str:
    moment, players = recording.moment(), recording.log.game.players
    readings = [each for each in moment.leading_names(rest) if each[2]]
    if not readings:
        raise RefusedError(f"Name {' or '.join(players)}, then the new name. {usage('rename')}")
    player, _, typed = max(readings, key=lambda each: moment.is_whole_name(each[1]))
    new = as_name(typed.removeprefix("to "))
    if name_key(new) in ("", name_key(players[1 - player])):
        raise RefusedError(f'{quoted(new)} is taken. "swap" makes the players trade places.')
    _give_names(recording, {players[player]: new})
    return f"{players[player]} is now {new}."


def _swap(recording: Recording, rest: str) -> str:
    one, other = recording.log.game.players
    if name_key(rest) not in ("", "players", "names", "seats"):
        raise RefusedError('"swap" takes nothing after it. It makes the players trade places.')
    _give_names(recording, {one: other, other: one})
    return f"{other} was first, and has the moves that were {one}'s."


def _give_names(recording: Recording, names: Mapping[str, str]) -> None:
    log = recording.log
    edits = [
        Edit(place, True, [new])
        for place, entry in enumerate(log.entries)
        if (new := _renamed(entry, names)) != entry
    ]
    values: list[tuple[tuple[str, ...], object]] = [
        (("players",), [names.get(name, name) for name in log.game.players])
    ]
    for key in ("position", "paper"):
        if (new := _renamed(old := log.data.get(key, {}), names)) != old:
            values.append(((key,), new))
    recording.change(edits, values)


def _renamed(given: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    new = dict(given)
    for key, value in given.items():
        if key in ("player", "active"):
            new[key] = names.get(value, value)
        elif key in _BY_PLAYER:
            new[key] = {names.get(name, name): theirs for name, theirs in value.items()}
        elif key == "ahead":
            new[key] = {terrain: names.get(name, name) for terrain, name in value.items()}
        elif key == "adjust":
            new[key] = _renamed(value, names)
    return new


# Each makes its change, and says what it did.
HEAD_CHANGES: dict[str, Callable[[Recording, str], str]] = {
    "totals": _totals,
    "closing": _closing,
    "rating": _rating,
    "label": _label,
    "date": _date,
    "start": _start,
    "rename": _rename,
    "swap": _swap,
}

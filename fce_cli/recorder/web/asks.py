"""What a page sends, as requests. Moves come in the log's own form, and nothing names a file."""

from collections.abc import Callable
from typing import Any

from fce_cli.game.table.moves import Draw, Move
from fce_cli.logs.binding import Binder
from fce_cli.reading import schema
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.recorder import requests
from fce_cli.recorder.core.corrections import check_number
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.requests import Play, Request

Json = dict[str, Any]


class MalformedError(Exception):
    """Something that the page would never send."""


def field(data: object, name: str, kind: type, among: range | None = None) -> Any:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (among is not None and value not in among):
        raise MalformedError(name)
    return value


def items(data: object, name: str, kind: type, among: Any = None) -> list[Any]:
    values: list[Any] = field(data, name, list)
    if any(
        type(value) is not kind or (among is not None and value not in among) for value in values
    ):
        raise MalformedError(name)
    return values


def text(data: object, name: str) -> str:
    if not (value := field(data, name, str).strip()):
        raise RefusedError("Something has been left blank.")
    return str(value)


def _moves(entries: list[Json], recording: Recording) -> list[Move]:
    game, problems = recording.log.game, Problems(recording.log.file)
    binder = Binder(game.players, game.rules, game.rules, problems)
    try:
        schema.check_moves(entries, problems)
        problems.raise_errors()
        played = [binder.move(entry, ()) for entry in entries]
        problems.raise_errors()
    except UnreadableError as error:
        raise RefusedError(error.problems[0].message) from None
    return played


def _play(ask: Json, recording: Recording) -> Request:
    if not (entries := items(ask, "moves", dict)):
        raise MalformedError("moves")
    play = Play(_moves(entries, recording), named=True)
    if "insert" in ask:
        return requests.Insert(field(ask, "insert", int), play)
    if "fix" not in ask:
        return play
    number = check_number(recording, field(ask, "fix", int))
    is_draft = len(play.moves) > 1 and isinstance(play.moves[0], Draw)
    return requests.Fix(recording.draft_of(number) if is_draft else [number], play)


def _start(ask: Json, recording: Recording) -> Request:
    rules = recording.log.game.rules
    if not (cells := items(ask, "cells", str, rules.grid.cells)):
        raise MalformedError("cells")
    return requests.Start({field(ask, "terrain", int, range(len(rules.terrains))): cells})


_READERS: dict[str, Callable[[Json, Recording], Request]] = {
    "play": _play,
    "start": _start,
    "done": lambda ask, _: requests.PassTheRest(),
    "undo": lambda ask, _: requests.Undo(),
    "redo": lambda ask, _: requests.Redo(),
    "delete": lambda ask, _: requests.Delete(field(ask, "number", int)),
    "allow": lambda ask, _: requests.Allow(field(ask, "number", int), text(ask, "reason")),
    "rename": lambda ask, _: requests.Rename(
        field(ask, "player", int, range(2)), text(ask, "name")
    ),
    "swap": lambda ask, _: requests.Swap(),
    "totals": lambda ask, _: requests.Totals((field(ask, "first", int), field(ask, "second", int))),
    "rate": lambda ask, _: requests.Rate(field(ask, "rating", int)),
    "closing": lambda ask, _: requests.Closing(text(ask, "text")),
    "rematch": lambda ask, _: requests.Rematch(),
    "pause": lambda ask, _: requests.Pause(),
}


def request_of(ask: Json, recording: Recording) -> Request:
    if (kind := field(ask, "kind", str)) not in _READERS:
        raise MalformedError("kind")
    return _READERS[kind](ask, recording)

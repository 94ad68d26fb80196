"""Changing what a log says besides its moves: names, starting tiles, labels and the result."""

from collections.abc import Mapping, Sequence

from fce_cli.english import counted, listing
from fce_cli.game.deeds.every import Move
from fce_cli.game.referee.paper_totals import explained
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.moves import End
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log, read_log
from fce_cli.logs.renaming import renamed
from fce_cli.logs.write import entry_of, log_text
from fce_cli.reading.problems import UnreadableError, place, quoted
from fce_cli.reading.spelling import as_name, as_rating, name_key
from fce_cli.recorder import requests
from fce_cli.recorder.core.feedback import give_feedback, rate
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.drafts import unused_drafts
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.loading import for_seats
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.rulesets.versions import as_logged, label

_MOST_CHANGES_TOLD = 2


def change_header(recording: Recording, request: requests.HeaderChange) -> str:
    """Makes the change, and says what it did."""
    data, players = recording.log.data, recording.log.game.players
    match request:
        case requests.Totals(written):
            given = zip(players, written, strict=True)
            scores = {name: total for name, total in given if total is not None}
            was = data.get("paper", {}).get("scores") or scores
            recording.change(values=[(("paper", "scores"), scores)])
            said = totals_compared(recording) or "The table's totals agree with the replay."
            said = said if scores else "The table's totals are cleared."
            return said + _replaced(_in_words(was), _in_words(scores))
        case requests.Closing(text, replaces):
            old = data.get("notes", "")
            notes = text if replaces or not old else f"{old}\n{text}"
            recording.change(values=[(("notes",), notes)])
            lost = "" if old in notes else f" They replace {quoted(old)}, which Undo brings back."
            return f"The closing notes are saved.{lost}"
        case requests.Join():
            return _join(recording, request)
        case requests.Rate(rating):
            return rate(recording, rating)
        case requests.Feedback(replies):
            return give_feedback(recording, replies)
        case requests.Label(key, text):
            return _label(recording, key, text)
        case requests.Date(day):
            recording.change(values=[(("date",), day)])
            return f"The game's date is {day}.{_replaced(data.get('date'), day)}"
        case requests.Minutes(minutes):
            recording.change(values=[(("minutes",), minutes)])
            was = _replaced(data.get("minutes"), minutes)
            return f"The game took {counted(minutes, 'minute')}.{was}"
        case requests.ChangeRules():
            return change_rules(recording, other_rules(recording, request))
        case requests.Start():
            return _start(recording, request)
        case requests.Rename(player, name):
            others = (each for seat, each in enumerate(players) if seat != player)
            if name_key(new := as_name(name)) in ("", *map(name_key, others)):
                raise RefusedError(
                    f"{quoted(new)} is taken. To trade places, swap the players.", code="name-taken"
                )
            _give_names(recording, {players[player]: new})
            return f"{players[player]} is now {new}."
        case requests.Swap(seats):
            one, other = (players[seat] for seat in sorted(seats))
            # The totals and the feedback were given under the right names.
            _give_names(recording, {one: other, other: one}, but=("paper", "feedback"))
            return f"{other} was {ORDINALS[min(seats)]}, and has the moves that were {one}'s."


def _replaced(was: object, now: object) -> str:
    return "" if was in (None, now) else f" That replaces {was}."


def _in_words(scores: Mapping[str, int]) -> str:
    return listing(f"{name} {total}" for name, total in scores.items())


def totals_compared(recording: Recording) -> str:
    """How the table's own totals differ from the replay's, if they do."""
    game, replayed = recording.log.game, totals(recording.state)
    differing = [
        f"{game.players[player]} has {paper} on paper and {replayed[player]} here, "
        f"{abs(paper - replayed[player])} apart."
        for player, paper in game.paper.scores
        if paper != replayed[player]
    ]
    if not differing:
        return ""
    why = explained(recording.state, game.players, game.paper.scores)
    return f"The totals differ: {' '.join(differing)} {why}"


def _label(recording: Recording, key: str, text: str) -> str:
    # The reader has the last word on how a label is spelt, and on what is a number.
    given = {"players": ["A", "B"], "meta": {key: text}}
    ((key, value),) = read_log(log_text(given), "label").data["meta"].items()
    was = recording.log.data.get("meta", {}).get(key)
    recording.change(values=[(("meta", key), value)])
    said = f"Labelled: {key} is {text}.{_replaced(was, value)}"
    if key == "rating" and as_rating(value) is None:
        return f"{said} That is not from 1 to 5, so it is not counted."
    if key in ("minutes", "date"):
        return f'{said} That is only a label. For the game\'s own {key}, type "{key} {text}".'
    return said


def _start(recording: Recording, request: requests.Start) -> str:
    log, moved = recording.log, request.cells
    if "map" in log.data.get("position", {}):
        raise RefusedError('This log starts from a position. "fce record --join" corrects that.')
    rules, board = log.game.rules, log.game.opening.board
    cells = [cell for each in moved.values() for cell in each]
    for cell in cells:
        there = board.terrain_at(rules.grid.cells[cell])
        if there is not None and there not in moved:
            raise RefusedError(
                f"{rules.cube_title(there)} starts at {cell}. Give its cell too.", code="cell-taken"
            )
        if cells.count(cell) > 1:
            raise RefusedError(f"Two tiles cannot start at {cell}.")
    start = {
        rules.cube_name(at): list(own) if len(own) > 1 else own[0] for at, own in moved.items()
    }
    recording.change(values=[(("start",), log.data.get("start", {}) | start)])
    return " ".join(f"{rules.cube_title(at)} starts at {listing(moved[at])}." for at in moved)


def check_joinable(log: Log) -> None:
    if "start" in log.data or (log.has_play() and "position" not in log.data):
        raise RefusedError(f"{log.file} starts at the game's beginning. Joining needs a new log.")


def _join(recording: Recording, request: requests.Join) -> str:
    log, position = recording.log, dict(request.position)
    check_joinable(log)
    try:
        read_log(log_text(log.data | {"position": position}), log.file)
    except UnreadableError as error:
        raise RefusedError(error.problems[0].message) from None
    added: list[Move] = [*request.scored, *([End("by agreement")] if request.stopped else [])]
    entries = [entry_of(move, log.game.rules, log.game.players) for move in added]
    edits = [Edit(len(log.entries), False, entries)] if entries else []
    recording.change(edits, [(("position",), position)])
    return "The position is saved."


def _give_names(recording: Recording, names: Mapping[str, str], but: Sequence[str] = ()) -> None:
    old, new = recording.log.data, renamed(recording.log.data, names)
    moves = enumerate(zip(old.get("moves", ()), new.pop("moves", ()), strict=True))
    recording.change(
        [Edit(at, True, [now]) for at, (was, now) in moves if now != was],
        [((key,), value) for key, value in new.items() if value != old[key] and key not in but],
    )


def other_rules(recording: Recording, request: requests.ChangeRules) -> Rules:
    try:
        base = load_rules(request.source) if request.source else recording.log.game.rules
        return for_seats(with_settings(base, request.settings), recording.log.game.rules.seats)
    except UnreadableError as error:
        cause = error.problems[0]
        where = f"{place(error.file, cause.line)}: " if request.source else ""
        raise RefusedError(where + cause.message) from None


def change_rules(recording: Recording, rules: Rules) -> str:
    log, logged = recording.log, as_logged(rules)
    if rules.settings == log.game.rules.settings and logged == as_logged(log.game.rules):
        return "The game already has these rules."
    try:
        read_log(log_text(log.data | {"rules": logged}), log.file)
    except UnreadableError as error:
        cause = error.problems[0].message
        raise RefusedError(
            f"The log could not be read under those rules. {cause}", code="rules-do-not-fit"
        ) from None
    recording.change(values=[(("rules",), logged)])
    changes = changes_in_words(log.game.rules, rules, brief=True)
    if len(changes) > _MOST_CHANGES_TOLD:
        changes = [f'The rules are now {label(rules)}: "rules" tells them.']
    idle = [text for key, text in idle_keys(rules).items() if key not in idle_keys(log.game.rules)]
    idle += unused_drafts(rules).values()
    return " ".join(["For the whole game:", *changes, *idle])

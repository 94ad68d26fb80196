"""A request as the line that would make it."""

from collections.abc import Iterator

from fce_cli.english import sentence
from fce_cli.game.deeds.every import Decided, Move
from fce_cli.game.table import moves
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import ChangeRules, Fix, Insert, Play, Repair, Request
from fce_cli.views.game.notation import shorthand, with_player
from fce_cli.views.game.story import action


def move_line(move: Move | None, moment: Moment, named: bool = False) -> str:
    """It names the player if asked to, or if they are not the one who is due."""
    rules, round_ = moment.rules, moment.state.round
    if isinstance(move, Decided):
        due = round_.active if isinstance(move, moves.Mark) else moment.state.due().player
        named = named or moment.game.map_only or move.player != due
        return (with_player if named else shorthand)(move, rules, moment.game.players)
    match move:
        case moves.Draw(cubes):
            return f"draw {moment.letters(cubes)}"
        case moves.UnknownDraw():
            return "draw ?"
        case moves.Missed(text):
            return text
        case moves.Note(text):
            return f"note {text}"
        case moves.Adjust(range=ends) if ends and move == moves.Adjust(range=ends):
            return f"adjust range {' '.join(rules.grid.names(ends.start | ends.end)).lower()}"
        case moves.Adjust(discard=[(terrain, cubes)]) if move == moves.Adjust(discard=move.discard):
            return f"adjust discard {moment.letters([terrain])}={cubes}"
    return ""


def _request_line(request: Request, recording: Recording) -> str:
    if isinstance(request, Play):
        return move_line(request.moves[0], Moment.now(recording))
    if isinstance(request, Fix):
        entry = move_line(request.play.moves[0], Moment.now(recording), named=True)
        return f"fix {request.numbers[0]} {entry}"
    if isinstance(request, Insert):
        entry = move_line(request.play.moves[0], Moment.now(recording), named=True)
        return f"insert {request.number} {entry}"
    if isinstance(request, ChangeRules):
        return f"set {request.settings[0]}"
    return type(request).__name__.lower()


def repair_lines(repair: Repair, recording: Recording) -> Iterator[str]:
    if repair.lines:
        yield from repair.lines
        return
    for request in repair.requests:
        yield _request_line(request, recording)
        recording = tried(recording, [request]) or recording


def in_quotes(repair: Repair, recording: Recording) -> str:
    return ", then ".join(f'"{line}"' for line in repair_lines(repair, recording))


def repair_in_words(repair: Repair, recording: Recording) -> str:
    """For a button. It is empty if the repair has no requests."""
    said = []
    for request in repair.requests:
        after = tried(recording, [request]) or recording
        if isinstance(request, Insert):
            step = after.steps[request.number - 1]
            said.append(f"In round {step.state.round.number}: {action(step, after.log)}")
        elif isinstance(request, Fix):
            number = request.numbers[0]
            said.append(f"Make move {number}: {action(after.steps[number - 1], after.log)}")
        elif isinstance(request, Play) and after is not recording:
            said.append(action(after.steps[len(recording.steps)], after.log))
        else:
            said.append(f"{sentence(_request_line(request, recording))}.")
        recording = after
    return " Then: ".join(said)

"""The likeliest fix for a refused line in a file, judged by how well the lines after it then go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from fce_cli.game.deeds.every import Move
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.table import moves
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import IllegalError, RefusedError, Trial
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of
from fce_cli.recorder.paper.boxes import Box, BoxType
from fce_cli.recorder.repair.causes import causes
from fce_cli.recorder.repair.next_steps import moves_meant
from fce_cli.recorder.repair.retyping import one_key_away
from fce_cli.recorder.repair.search import fewest_faults
from fce_cli.recorder.requests import Play, Repair
from fce_cli.recorder.session import Answer

LINES_AHEAD = 150
FIXES_TRIED = 40
_BUDGET = 20_000  # moves replayed for one error


def likeliest_fix(
    recording: Recording, box: Box, refusal: Answer, later: Sequence[Box]
) -> Repair | None:
    line = box.entry(recording.state)
    moment, play, error = Moment.now(recording), refusal.request, refusal.error
    known: Iterator[Repair]
    if isinstance(play, Play) and isinstance(error, IllegalError):
        known, kind = causes(recording, play, error), type(error.move)
    else:
        known, kind = moves_meant(recording, line), None
    if box.kind is BoxType.TURN:  # its row has the draw
        known = (each for each in known if Play([moves.UnknownDraw()]) not in each.requests)
    repairs = list(islice(known, FIXES_TRIED))
    fallback = next(iter(repairs), None)
    if command_of(line, moment)[0] in ("", "draw", "mark"):
        repairs += islice(one_key_away(line, moment, kind), FIXES_TRIED)
    trials = (
        (repair, _refusals(sketch.trial(), later))
        for repair in repairs
        if repair.requests and (sketch := tried(recording, repair.requests))
    )
    return next(iter(fewest_faults(trials, LINES_AHEAD, _BUDGET).best), fallback)


def _refusals(trial: Trial, later: Sequence[Box]) -> Iterator[int]:
    """For each box of play, whether it would be refused."""
    for box in later:
        box, moment = box.in_play(trial.state), Moment(trial)
        line = box.entry(trial.state)
        is_play = line and box.kind in (BoxType.ENTRY, BoxType.DRAFT, BoxType.TURN, BoxType.MARK)
        if not is_play or command_of(line, moment)[0] not in ("", "draw", "mark", "pass", "end"):
            continue
        play = stand_in(trial.state)
        with suppress(RefusedError):
            if not isinstance(request := box.read(line, moment), Play):
                continue
            play = request
            trial = trial.judge(play)[1]
            yield 0
            continue
        yield 1
        trial = trial.after(*play.moves, forced=True) or trial


def stand_in(state: State) -> Play:
    """What keeps the turns in step, in place of a line that cannot be read."""
    due, round_ = state.due(), state.round
    move: Move = moves.UnknownDraw()
    if due.task is Task.PICK:
        move = moves.Pick(due.player, tuple(round_.offer[: round_.pick_size]))
    elif due.task is Task.MARK:
        move = moves.Mark(due.player, state.markable()[0])
    elif due.task is Task.TURN:
        move = moves.Pass(due.player)
    return Play([move], forced=True)

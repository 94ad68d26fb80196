"""The likeliest fix for a refused line in a file, judged by how well the lines after it then go."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from string import ascii_lowercase, digits

from fce_cli.game.round import Task
from fce_cli.recorder.causes import causes
from fce_cli.recorder.judging import IllegalError, Trial
from fce_cli.recorder.language.command_words import CORRECTIONS, command_of
from fce_cli.recorder.language.entries import read_entry
from fce_cli.recorder.language.vocabulary import Offer, RefusedError
from fce_cli.recorder.paper.boxes import Box, Kind
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.session import Session

LINES_AHEAD = 150
FIXES_TRIED = 40
_LONGEST_RETYPED = 40  # characters


def likeliest_fix(
    recording: Recording, line: str, error: RefusedError, later: Sequence[Box]
) -> Offer | None:
    if command_of(line, recording.moment())[0] in CORRECTIONS:
        return None
    known = list(islice(causes(recording, line, error), FIXES_TRIED))
    typos = islice(_retyped(recording.trial(), line, error), FIXES_TRIED)
    best, fewest = next(iter(known), None), LINES_AHEAD + 1
    for offer in (*known, *typos):
        trial = _after(recording, offer.lines) if offer.lines else None
        if trial and (refusals := _refusals(trial, later, fewest)) < fewest:
            best, fewest = offer, refusals
    return best


def _retyped(trial: Trial, line: str, error: RefusedError) -> Iterator[Offer]:
    """The legal lines that are one key away."""
    moment, line = trial.moment, line.lower()
    if len(line) > _LONGEST_RETYPED or command_of(line, moment)[0] not in ("", "draw", "mark"):
        return
    cubes = moment.letters(range(len(moment.rules.terrains)))
    lines = [f"{letter} {line}" for letter in cubes]
    lines += (line[:at] + line[at + 1 :] for at in range(len(line)))
    for at, sign in enumerate(line):
        in_cell = re.match("[a-z][0-9]", line[at:]) or sign.isdigit()
        others = digits if sign.isdigit() else ascii_lowercase if in_cell else cubes + "x"
        lines += (line[:at] + other + line[at + 1 :] for other in others if sign.isalnum())
        lines.append(line[:at] + line[at + 1 : at + 2] + sign + line[at + 2 :])
    lines += (
        line[:at] + other + line[at:] for at in range(len(line) + 1) for other in cubes + "x+"
    )
    seen = []
    for other in dict.fromkeys(lines):
        with suppress(RefusedError):
            played = trial.judge(other)[0].moves
            same_kind = not isinstance(error, IllegalError) or type(error.move) in map(type, played)
            if played and same_kind and played not in seen:
                seen.append(played)
                yield Offer("One key may be wrong.", (other,))


def _after(recording: Recording, lines: Sequence[str]) -> Trial | None:
    if trial := recording.trial().after(*lines):
        return trial
    session = Session(
        Recording(recording.log), timed=False, advises=False
    )  # for lines that are no moves
    refused = any(session.answer(line).refused for line in lines)
    return None if refused else session.recording.trial()


def _refusals(trial: Trial, later: Sequence[Box], enough: int) -> int:
    count = 0
    for box in later:
        box = box.in_play(trial.referee.state)
        line, read = box.entry(trial.referee.state), box.reader() or read_entry
        is_play = line and box.kind in (Kind.ENTRY, Kind.DRAFT, Kind.TURN, Kind.MARK)
        if is_play and command_of(line, trial.moment)[0] in ("", "draw", "mark", "pass", "end"):
            after = trial.after(line, read=read)
            count += after is None
            after = after or trial.after(f"{line} !", read=read)
            trial = after or trial.after(stand_in(trial)) or trial
        if count >= enough:
            break
    return count


def stand_in(trial: Trial) -> str:
    """What keeps the turns in step, in place of a line that cannot be read."""
    state = trial.referee.state
    task = state.due().task
    if task is Task.PICK:
        return trial.moment.letters(state.round.offer[: state.round.pick_size]) + " !"
    if task is Task.MARK:
        return f"mark {trial.moment.letters(state.markable()[:1])}"
    return "- !" if task is Task.TURN else "draw ? !"

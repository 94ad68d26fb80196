"""The likeliest causes of a refusal, each with the lines that would put it right."""

import re
from collections.abc import Iterator
from dataclasses import replace
from string import digits

from fce_cli.game.moves import Draw, Make, Mark, Move, Pass, Pick
from fce_cli.game.round import Task
from fce_cli.reading.problems import nearest
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.judging import IllegalError, Trial
from fce_cli.recorder.language.command_words import WORDS, command_of
from fce_cli.recorder.language.phrases import SMALL_WORDS
from fce_cli.recorder.language.verbs import VERBS
from fce_cli.recorder.language.vocabulary import (
    LIKENESS,
    LONGEST_MOVE,
    AmbiguousError,
    Offer,
    RefusedError,
)
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.typo_search import earlier_slips, near_misses
from fce_cli.views.notation import shorthand, with_player
from fce_cli.views.story import action, last_to_fill

_CURES = {
    r"\b(forg[eo]t|missed|unknown)\b": 'If nobody noted a draw, type "draw ?".',
    r"\b(first|started)\b": 'If the other player was first, type "swap".',
    r"\b(again|new game)\b": 'For another game, type "rematch".',
    r"\b(has|holds|have)\b": 'To say what cubes the players hold, see "help count".',
    r"\b(both|skips?|can't|cannot)\b": 'Each pass is a line of its own: "-".',
}
_OUT_OF_ROUND = {"turn-order", "draw-missing", "not-in-supply", "energy-unearned"}


def causes(recording: Recording, line: str, error: RefusedError) -> Iterator[Offer]:
    """The likeliest first. The lines of an offer take the place of the refused one."""
    trial = recording.trial()
    if not isinstance(error, IllegalError):
        if not isinstance(error, AmbiguousError):
            yield from _other_cell(recording, line[:LONGEST_MOVE])
            yield from _misspelt(trial, line)
            said = (cure for words, cure in _CURES.items() if re.search(words, line[:200].lower()))
            yield from map(Offer, said)
        return
    move = error.move
    if error.priced and trial.after(priced := _typed(error.priced, trial)):
        yield Offer("It is legal at that price.", (priced,))
    yield from _forgotten_restore(recording, line, error)
    yield from _unsigned_extra(trial, move)
    yield from _forgotten_pass(trial, line, error)
    yield from _forgotten_draw(trial, line, error)
    if isinstance(move, Make):
        yield from _earlier_cell(recording, line, move)
        for make, old, new in near_misses(trial.referee.state.board, move):
            if trial.after(other := _typed(make, trial)):
                yield Offer(f"{old} may be a slip for {new}.", (other,))


def _typed(make: Make, trial: Trial) -> str:
    game = trial.game
    if game.map_only or make.player != trial.referee.state.round.mover:
        return with_player(make, game.rules, game.players)
    line = shorthand(make, game.rules)
    return line if make.cubes else line.lstrip(digits)


def _other_cell(recording: Recording, line: str) -> Iterator[Offer]:
    """For "f2 should be g2", and for "fix 17 g2"."""
    game, cells = recording.log.game, re.findall(r"\b[A-Z][0-9]+\b", line.upper())
    step = last_to_fill(recording.steps, cells[0]) if len(cells) == 2 else None
    if fix := re.fullmatch(r"fix ([0-9]{1,9}) [a-z][0-9]+", line.lower()):
        step = next((each for each in recording.steps if each.number == int(fix[1])), None)
    elif not re.search(r"\b(should|was|not|really|meant|fix|change|move)\b", line.lower()):
        return
    if step and isinstance(make := step.move, Make) and (cells[1:] or not make.at[1:]):
        old, new = cells if cells[1:] else (make.at[0], cells[0])
        at = tuple(new if cell == old else cell for cell in make.at)
        make = replace(make, at=at, extra=new if make.extra == old else make.extra)
        fixed = f"fix {step.number} {with_player(make, game.rules, game.players)}"
        yield Offer(f"Move {step.number} has {old}, and can be given {new}.", (fixed,))


def _misspelt(trial: Trial, line: str) -> Iterator[Offer]:
    moment = trial.moment
    names = map(name_key, moment.game.players)
    known = [*moment.cube_words, *WORDS, *VERBS, *SMALL_WORDS, *names]

    def mended(word: re.Match[str]) -> str:
        sound = name_key(word[0]) in known or moment.is_shorthand(word[0])
        longer = (each for each in known if each[3:])
        return word[0] if sound else nearest(word[0], longer, LIKENESS) or word[0]

    if len(line) <= LONGEST_MOVE:
        # The first word alone, in case the rest is free text.
        first, whole = (re.sub(r"[^\W\d]{3,}", mended, line, count=n) for n in (1, 0))
        if not command_of(line, moment)[0] and command_of(first, moment)[0] and first != line:
            yield Offer("A word may be misspelt.", (first,))
        elif whole != line and trial.after(whole):
            yield Offer("A word may be misspelt.", (whole,))


def _forgotten_restore(recording: Recording, line: str, error: IllegalError) -> Iterator[Offer]:
    round_ = recording.state.round
    if isinstance(error.move, Mark) and round_.drawn and not round_.restore:
        draw = next(step for step in reversed(recording.steps) if isinstance(step.move, Draw))
        assert isinstance(draw.move, Draw)
        fix = f"fix {draw.number} draw {recording.moment().letters(draw.move.cubes)}x"
        yield Offer(f"The draw of round {round_.number} may lack its x.", (fix, line))


def _unsigned_extra(trial: Trial, move: Move) -> Iterator[Offer]:
    if isinstance(move, Make) and not move.extra and len(move.at) > 1:
        make = replace(move, at=move.at[:-1], extra=move.at[-1])
        if trial.after(line := _typed(make, trial)):
            yield Offer("The extra tile needs a + before it.", (line,))


def _forgotten_pass(trial: Trial, line: str, error: IllegalError) -> Iterator[Offer]:
    move, state = error.move, trial.referee.state
    if isinstance(move, Make) and state.due().task is Task.TURN and not state.map_only:
        due, other = (trial.game.players[move.player ^ side] for side in (0, 1))
        if move.player == state.round.mover and trial.after("-", line):
            yield Offer(f"Only {other} could make that, so {due} may have passed.", ("-", line))


def _forgotten_draw(trial: Trial, line: str, error: IllegalError) -> Iterator[Offer]:
    move, state = error.move, trial.referee.state
    codes = {finding.code for finding in error.findings}
    if state.map_only or state.ending:
        return
    missing = f"The draw for round {state.next_number()} may be missing."
    if isinstance(move, Draw) and "draw-count" in codes:
        if len(move.cubes) == state.rules.draft[0] and state.due().task is not Task.PICK:
            yield Offer(f"{missing} Type it first, or all the picks on one line with / between.")
        return
    turns_over = state.due().task in (Task.DRAW, Task.MARK)
    may_be_over = 0 not in state.round.turns and bool(codes & _OUT_OF_ROUND)
    if not (isinstance(move, (Make, Pass, Pick)) and (turns_over or may_be_over)):
        return
    if state.owes_mark():
        yield Offer(f"{missing} Before it, this round's mark is due.")
    elif (after := trial.after("draw ?")) and (turns_over or after.after(line)):
        why = f'{missing} Type it if you know it; "draw ?" goes on without it.'
        yield Offer(why, ("draw ?", line))


def _earlier_cell(recording: Recording, line: str, typed: Make) -> Iterator[Offer]:
    game = recording.log.game
    for number, make, old, new in earlier_slips(game, recording.steps, typed):
        title = game.rules.cube_title(make.terrain)
        why = f"If your line is right, move {number} may have {title} at {old} for {new}."
        yield Offer(why, (f"fix {number} {with_player(make, game.rules, game.players)}", line))


def who_filled(recording: Recording, error: RefusedError) -> list[str]:
    """For each cell that the refused move found taken."""
    findings = error.findings if isinstance(error, IllegalError) else ()
    cells = (cell for finding in findings if finding.code == "occupied" for cell in finding.cells)
    return [
        f"{cell} was filled by move {step.number}: {action(step, recording.log)}"
        for cell in cells
        if (step := last_to_fill(recording.steps, cell))
    ]

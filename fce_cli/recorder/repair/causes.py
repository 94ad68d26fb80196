"""The likeliest causes of an illegal move."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move, Turn
from fce_cli.game.play.round import Task
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Draw, Make, Mark, Pass, Pick, UnknownDraw
from fce_cli.game.table.partial_make import PLENTY
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import IllegalError, Trial
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.repair.mistyped_cells import earlier_slips, near_misses
from fce_cli.recorder.requests import Fix, Insert, Play, Repair
from fce_cli.views.game.notation import shorthand
from fce_cli.views.game.story import action, last_to_fill

_OUT_OF_ROUND = {"turn-order", "draw-missing", "not-in-supply"}


def causes(recording: Recording, play: Play, error: IllegalError) -> Iterator[Repair]:
    """The likeliest first. A repair's requests take the place of the refused one, and are legal."""
    trial, move = recording.trial(), error.move

    def instead(other: Move | None, why: str) -> Iterator[Repair]:
        if other and trial.after(other):
            yield Repair(why, [replace(play, moves=[other])])

    yield from instead(error.priced, "It is legal at that price.")
    if isinstance(move, Mark):
        yield from _last_rounds_mark(recording, move)
        yield from _forgotten_restore(recording, play)
    if isinstance(move, Draw) and len(move.cubes) == 1 and move.cubes[0] != RESTORE:
        yield from instead(Mark(trial.state.round.active, move.cubes[0]), "A mark is due.")
    if isinstance(move, Make) and not move.extra and len(move.at) > 1:
        with_extra = replace(move, at=move.at[:-1], extra=move.at[-1])
        yield from instead(with_extra, f"{move.at[-1]} may be the extra tile.")
        yield from _misplaced_extra(trial, with_extra)
    if isinstance(move, Make) and move.extra:
        all_paid = replace(move, at=(*move.at, move.extra), extra=None)
        yield from instead(all_paid, f"{move.extra} may be a tile like the others.")
    if not (trial.state.map_only or trial.state.ending):
        yield from _forgotten_pass(trial, play, move)
        yield from _forgotten_draw(trial, play, error)
    if isinstance(move, Make):
        yield from _earlier_cell(recording, play, move)
        for make, old, new in near_misses(trial.state.board, move):
            yield from instead(make, f"{old} may be a slip for {new}.")


def _misplaced_extra(trial: Trial, make: Make) -> Iterator[Repair]:
    """For a Make that would be legal, if its last cell could take the extra tile."""
    findings = trial.referee.copy().play(make)
    if [each.code for each in findings] == ["extra-tile"] and findings[0].free:
        legal = trial.state.rules.grid.names(findings[0].free)
        example = shorthand(replace(make, extra=legal[0]), trial.state.rules)
        yield Repair(
            f'The extra tile is written with +, as in "{example}", and {make.extra} cannot take '
            f"it. It may go on {listing(legal, 'or')}."
        )


def _last_rounds_mark(recording: Recording, mark: Mark) -> Iterator[Repair]:
    this_round = recording.state.round.number
    first = next((step for step in recording.steps if step.state.round.number == this_round), None)
    if first and first.before.owes_mark():
        round_ = first.before.round
        insert = Insert(first.number, Play([Mark(round_.active, mark.terrain)]))
        if tried(recording, [insert]):
            yield Repair(
                f"Round {round_.number} still lacks its mark, and can be given this.", [insert]
            )


def _forgotten_restore(recording: Recording, play: Play) -> Iterator[Repair]:
    round_ = recording.state.round
    if round_.drawn and not round_.restore and not recording.state.ending:
        number, draw, *_ = next(s for s in reversed(recording.steps) if isinstance(s.move, Draw))
        assert isinstance(draw, Draw)
        fix = Fix([number], Play([Draw((*draw.cubes, RESTORE))]))
        if tried(recording, [fix, play]):
            yield Repair(f"The draw of round {round_.number} may lack its Restore.", [fix, play])


def _forgotten_pass(trial: Trial, play: Play, move: Move) -> Iterator[Repair]:
    if isinstance(move, Make | Deed) and not play.named and trial.state.due().task is Task.TURN:
        passes, theirs = (
            Pass(move.player),
            replace(move, player=trial.state.rules.seating.after[move.player]),
        )
        if (after := trial.after(passes)) and after.after(theirs):
            due, other = (trial.game.players[each.player] for each in (move, theirs))
            why = f"Only {other} could make that, so {due} may have passed."
            yield Repair(why, [Play([passes]), replace(play, moves=[theirs])])


def _forgotten_draw(trial: Trial, play: Play, error: IllegalError) -> Iterator[Repair]:
    move, state = error.move, trial.state
    codes = {finding.code for finding in error.findings}
    missing = f"The draw for round {state.next_number()} may be missing."
    if isinstance(move, Draw) and "draw-count" in codes:
        if len(move.cubes) == state.rules.draft[0] and state.due().task is not Task.PICK:
            yield Repair(f"{missing} It comes before the picks.")
        return
    if isinstance(move, Deed) and _is_faulty_with_any_cubes(trial, move):
        codes.discard("not-in-supply")
    turns_over = state.due().task in (Task.DRAW, Task.MARK)
    may_be_over = 0 not in state.round.turns and bool(codes & _OUT_OF_ROUND)
    if not (isinstance(move, Turn | Pick) and (turns_over or may_be_over)):
        return
    if state.owes_mark():
        yield Repair(f"{missing} Before it, this round's mark is due.")
    elif after := trial.after(UnknownDraw()):
        then = move if play.named else replace(move, player=after.state.round.mover)
        if after.after(then):
            why = f"{missing} Enter it if you know it, or else go on without it."
            yield Repair(why, [Play([UnknownDraw()]), replace(play, moves=[then])])
        elif turns_over:
            yield Repair(missing)


def _is_faulty_with_any_cubes(trial: Trial, move: Deed) -> bool:
    """Then no draw that the log lacks would explain it."""
    richer = trial.state.copy()
    richer.supply[move.player] = [held + PLENTY for held in richer.supply[move.player]]
    faults = set(move.faults(richer, trial.game.players))
    return bool(faults & set(move.faults(trial.state, trial.game.players)))


def _earlier_cell(recording: Recording, play: Play, make: Make) -> Iterator[Repair]:
    refused = Step.of(recording.trial().referee, len(recording.steps) + 1, make)
    for slip in earlier_slips(recording.log, recording.steps, refused):
        title = recording.log.game.rules.cube_title(slip.make.terrain)
        why = f"If this is right, move {slip.number} may have {title} at {slip.old} for {slip.new}."
        fix = Fix([slip.number], Play([slip.make], named=True))
        if tried(recording, [fix, play]):
            yield Repair(why, [fix, play])


def who_filled(recording: Recording, error: IllegalError) -> list[str]:
    """For each cell that the refused move found taken."""
    taken = (cell for each in error.findings if each.code == "occupied" for cell in each.cells)
    return [
        f"{cell} was filled by move {step.number}: {action(step, recording.log)}"
        for cell in taken
        if (step := last_to_fill(recording.steps, cell))
    ]

"""Which draw or picks some cubes are, and whose, when the line does not say."""

from collections.abc import Sequence

from fce_cli.game.deeds.every import Move
from fce_cli.game.play.round import Task
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Draft, Draw, Pick
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.cubes import Handful
from fce_cli.recorder.language.examples import example_make
from fce_cli.recorder.language.moment import AmbiguousError, Moment, NotUnderstoodError
from fce_cli.views.game.story import cubes_in_words

NO_MOVE = "There is no move here."


def check_tracked(moment: Moment) -> None:
    if moment.game.map_only:
        raise RefusedError("This log tracks only the map: type Makes and marks, with their player.")


def already_picked(cubes: Handful, player: int | None, moment: Moment) -> bool:
    """Whether these are the last pick, which the recorder fills in."""
    previous = moment.filled_in or moment.trial.previous
    return (
        (moment.state.round.drafting or moment.is_playing)
        and moment.state.due().task is not Task.PICK
        and isinstance(previous, Pick)
        and sorted(previous.cubes) == sorted(cubes)
        and player in (None, previous.player)
    )


def draw_or_pick(cubes: Handful, player: int | None, forced: bool, moment: Moment) -> list[Move]:
    state = moment.state
    task, due = state.due().task, state.due().player
    draw_size = sum(moment.rules.draft)
    if not cubes:
        raise NotUnderstoodError(NO_MOVE)
    if RESTORE in cubes:
        terrains = [cube for cube in cubes if cube != RESTORE]
        if len(terrains) == 1 < draw_size and state.owes_mark() and not forced:
            mark, draw = moment.letters(terrains), moment.letters(cubes)
            raise AmbiguousError.between(f"mark {mark}", f"draw {draw}")
        return [Draw(cubes)]
    if task is Task.PICK:
        is_next_draw = state.round.drawn and len(cubes) == draw_size > len(state.round.offer)
        if is_next_draw and player is None:
            return [Draw(cubes)]
        return [Pick(due if player is None else player, cubes)]
    if already_picked(cubes, player, moment):
        return []
    too_few = len(cubes) < min(draw_size, sum(state.next_pouch()))
    if len(set(cubes)) == 1 and too_few and task is Task.TURN and not forced:
        title, example = moment.rules.cube_title(cubes[0]), example_make(moment, cubes[0])
        raise RefusedError(f"A {title} Make needs a cell, as in: {example}", code="no-cell")
    return [Draw(cubes) if player is None else Pick(player, cubes)]


def pick(cubes: Handful, player: int | None, the_rest: bool, moment: Moment) -> list[Move]:
    round_, previous = moment.state.round, moment.trial.previous
    if the_rest and not cubes:
        cubes = tuple(round_.offer) or (previous.cubes if isinstance(previous, Pick) else ())
    if already_picked(cubes, player, moment) and not round_.unknown:
        return []
    if RESTORE in cubes or not cubes:
        offer = cubes_in_words(round_.offer, moment.rules)
        raise RefusedError(f"A pick is of terrain cubes. On offer: {offer}.")
    due = round_.picker() if round_.drafting else moment.state.next_active()
    return [Pick(due if player is None else player, cubes)]


def whole_draft(
    parts: Sequence[Handful], signs: Sequence[str], player: int | None, moment: Moment
) -> list[Move]:
    """Picks apart by `/`, or shares apart by `|`. They stand for the draw too, if it is not in."""
    round_, in_shares = moment.state.round, "|" in signs
    seating = moment.rules.seating
    if in_shares and ("/" in signs or len(parts) != len(seating.seats)):
        players = len(seating.seats)
        raise RefusedError(f"Use / between picks, or | between the {players} players' cubes.")
    shares = [tuple(cube for cube in part if cube != RESTORE) for part in parts]
    drawn = tuple(cube for part in parts for cube in part)
    played: list[Move] = []
    done = 0
    picking = moment.state.due().task is Task.PICK and (round_.restore or RESTORE not in drawn)
    if picking or (round_.unknown and round_.drafting and not round_.picks):
        first = round_.active if in_shares else round_.picker()
        done = round_.picks
    else:
        first = moment.state.next_active()
        played.append(Draw(drawn))
    first = first if player is None else player
    if in_shares:
        order = seating.round_from[first]
        return [*played, Draft(tuple(shares[order.index(seat)] for seat in seating.seats))]
    picks = [share for share in shares if share]
    if not (played or picks):
        raise NotUnderstoodError(NO_MOVE)
    active = next(seat for seat in seating.seats if seating.picker(seat, done) == first)
    return played + [
        Pick(seating.picker(active, at), cubes) for at, cubes in enumerate(picks, done)
    ]

"""Where a game turned: each round's chance, the costliest moves, and the luck of the draws."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from random import Random
from typing import NamedTuple

from fce_cli.bots.players.regression import Shares
from fce_cli.bots.studies.chances import Luck, Round, chances_and_luck
from fce_cli.bots.studies.mistakes import Decision, Mistake, alternatives, costliest
from fce_cli.bots.studies.panel import Panel
from fce_cli.game.deeds.every import Decided
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import Count, State
from fce_cli.game.referee.replay import Game, Step, steps
from fce_cli.game.table.moves import Draw, Pass
from fce_cli.system.pool import Workers

USUAL_SEED = 1
_PLAYED_FOR_A_ROUND = 1500  # about how many rounds are played out, for each of the game's


class UnreviewableError(Exception):
    """The log does not say enough."""


class Review(NamedTuple):
    chances: list[tuple[int, Shares]]  # each round's number, and the chances at its end
    mistakes: list[Mistake]
    luck: Luck | None
    unjudged: list[int]  # rounds whose cubes are not known


def review(
    game: Game, seed: int, progress: Callable[[float], None] = lambda _: None, processes: int = 1
) -> Review:
    """`progress` is told now and then about what share of the work is done."""
    if game.map_only:
        raise UnreviewableError("It tracks only the map")
    played = list(_until_the_end(steps(game)))
    known = {step.state.round.number for step in played if step.state.round.drawn}
    known -= {step.state.round.number for step in played if not step.state.follows_cubes()}
    if not known:
        raise UnreviewableError("It has no round whose cubes are known")
    # Every seed weighs the same alternatives, so that a second opinion is of the same moves.
    chance, draws, decisions = Random("alternatives"), {}, []
    for step in played:
        before = played[step.number - 2].referee if step.number > 1 else game.referee()
        if step.state.round.number not in known:
            continue
        if isinstance(step.move, Draw) and before.state.count is not Count.LOST:
            draws[step.state.round.number] = before.state, step.state
        elif isinstance(step.move, Decided) and (others := alternatives(before, step, chance)):
            decisions.append(Decision(step, step.move.player, others))
    ends = {step.state.round.number: step.state for step in played if step.state.round.number}
    rounds = [Round(number, draws.get(number), _closed(ends, number)) for number in sorted(known)]
    done = 0

    def tell(rounds_played: int) -> None:
        nonlocal done
        done += rounds_played
        progress(min(0.99, done / (_PLAYED_FOR_A_ROUND * len(rounds))))

    with Workers(processes) as workers:
        panel = Panel(game.rules, Random(f"review {seed}"), workers, tell)
        chances, luck = chances_and_luck(rounds, panel)
        mistakes = costliest(decisions, panel)
    by_round = list(zip(sorted(known), chances, strict=True))
    return Review(by_round, mistakes, luck, sorted(ends.keys() - known))


def _until_the_end(played: Iterator[Step]) -> Iterator[Step]:
    """A game that was stopped or conceded is judged as if it had gone on."""
    for step in takewhile(lambda step: not step.state.ending or step.state.ending.by_rule, played):
        yield step
        if step.state.ending:
            return


def _closed(ends: dict[int, State], number: int) -> State:
    """A round that another follows is over, though its last passes were left out of the log."""
    state = ends[number].copy()
    while number + 1 in ends and state.due().task in (Task.PICK, Task.TURN):
        state.apply(Pass(state.round.mover))
    return state

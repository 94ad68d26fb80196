"""Where a game turned: each round's chance, the costliest moves, and the luck of the draws."""

from collections.abc import Iterator
from itertools import takewhile
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from fce_cli.bots.players.judge import LAST_CELLS, Judge, depth
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.scale import cells_to_come
from fce_cli.bots.players.simple import RandomBot
from fce_cli.game.play.round import Due, Task
from fce_cli.game.play.state import Count, State
from fce_cli.game.referee.referee import Referee
from fce_cli.game.referee.replay import Game, Step, steps
from fce_cli.game.table.moves import Draw, Make, Mark, Move, Pass, Pick

USUAL_SEED = 1
MOST_SHOWN = 5
LEAST_LOSS = 0.05
_SURENESS = 2.3  # standard errors, which luck passes about once in a hundred
# For each sifting: the moves that enter it, the alternatives for each, the playouts, their rounds.
_SIFTINGS = ((None, None, 1, 0), (18, 3, 10, 2), (6, 1, 80, 3))
_LAST_SCREENING = 3, 1  # playouts and rounds, where the model cannot see who fills the last cells
_PLANNERS_TRIED, _RANDOM_TRIED = 6, 3
_DRAWS_TRIED, _CHANCE_PLAYOUTS = 24, 40

Decided = Pick | Make | Pass | Mark


class UnreviewableError(Exception):
    """The log does not say enough."""


class Mistake(NamedTuple):
    played: Step
    better: Step  # as it would have been
    player: int
    loss: float


class Review(NamedTuple):
    chances: list[tuple[int, float]]  # each round's number, and player 0's chance at its end
    mistakes: list[Mistake]
    luck: float  # player 0's
    unjudged: list[int]  # rounds whose cubes are not known


class _Decision(NamedTuple):
    played: Step
    player: int
    others: list[Step]
    loss: float = 0
    error: float = 0


def review(game: Game, seed: int) -> Review:
    if game.map_only:
        raise UnreviewableError("It tracks only the map")
    played = list(_until_the_end(steps(game)))
    known = {step.state.round.number for step in played if step.state.round.drawn}
    known -= {step.state.round.number for step in played if not step.state.follows_cubes()}
    if not known:
        raise UnreviewableError("It has no round whose cubes are known")
    chance = Random(f"review {seed}")
    judge, luck, chances = Judge(game.rules, chance), 0.0, []
    ends = {step.state.round.number: step.state for step in played if step.state.round.number}
    for number in sorted(known):
        rounds = depth(ends[number], 0)
        seeds = judge.seeds(_CHANCE_PLAYOUTS if rounds else 2)
        chances.append((number, fmean(judge.playouts(_closed(ends, number), seeds, rounds))))
    decisions = []
    for step in played:
        before = played[step.number - 2].referee if step.number > 1 else game.referee()
        if step.state.round.number not in known:
            continue
        if isinstance(step.move, Draw) and before.state.count is not Count.LOST:
            luck += judge.luck(before.state, step.state, _DRAWS_TRIED)
        elif isinstance(step.move, Decided) and (others := _alternatives(before, step, chance)):
            decisions.append(_Decision(step, step.move.player, others))
    return Review(chances, _mistakes(decisions, judge), luck, sorted(ends.keys() - known))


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


def _alternatives(before: Referee, step: Step, chance: Random) -> list[Step]:
    """Other legal moves, each as the step that it would have been."""
    move, state = step.move, before.state.copy()
    assert isinstance(move, Decided)
    task = {Pick: Task.PICK, Mark: Task.MARK}.get(type(move), Task.TURN)
    if task is Task.TURN:  # first, what the log left out
        state.close_draft()
        if state.round.mover != move.player:
            state.apply(Pass(state.round.mover))
    due = Due(task, move.player)
    if due != (Due(task, state.round.active) if task is Task.MARK else state.due()):
        return []
    planner, anyone = Planner(state.rules, chance), RandomBot(state.rules, chance)
    moves: list[Move] = planner.shortlist(state, due, _PLANNERS_TRIED)
    if task is Task.TURN:
        moves += (*planner.shortlist(state, due, 2), Pass(move.player))
        moves += (anyone.decide(state, due) for _ in range(_RANDOM_TRIED))
    others, seen = [], [_outcome(step.state)]
    for other in moves:
        tried = Step.of(before, step.number, other)
        if not tried.findings and _outcome(tried.state) not in seen:
            seen.append(_outcome(tried.state))
            others.append(tried)
    return others


def _outcome(state: State) -> object:
    return state.board.tiles, state.supply, state.marks


def _mistakes(decisions: list[_Decision], judge: Judge) -> list[Mistake]:
    """The worst-looking moves are the ones whose loss is most overstated, so each sifting starts
    afresh, and only the last one's figures are shown."""
    for moves, alternatives, playouts, rounds in _SIFTINGS:
        entering = (each._replace(others=each.others[:alternatives]) for each in decisions[:moves])
        weighed = [_weighed(each, judge, playouts, rounds) for each in entering]
        decisions = sorted(weighed, key=lambda each: -each.loss)
    return [
        Mistake(each.played, each.others[0], each.player, each.loss)
        for each in decisions
        if each.loss >= LEAST_LOSS and each.loss > _SURENESS * each.error
    ][:MOST_SHOWN]


def _weighed(decision: _Decision, judge: Judge, playouts: int, rounds: int) -> _Decision:
    state, side = decision.played.state, 1 - 2 * decision.player
    if rounds:
        rounds = depth(state, rounds)
    elif cells_to_come(state) <= LAST_CELLS:
        playouts, rounds = _LAST_SCREENING
    seeds = judge.seeds(playouts)
    real = judge.playouts(state, seeds, rounds)
    gaps = []
    for other in decision.others:
        pairs = zip(judge.playouts(other.state, seeds, rounds), real, strict=True)
        gaps.append(([side * (better - played) for better, played in pairs], other))
    gaps.sort(key=lambda pair: -sum(pair[0]))
    best, others = gaps[0][0], [other for _, other in gaps]
    return decision._replace(others=others, loss=fmean(best), error=pstdev(best) / sqrt(playouts))

"""A game's costliest moves, each with a better one."""

from collections.abc import Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from fce_cli.bots.players.judge import ROUNDS_TO_END, is_late
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.simple import RandomBot
from fce_cli.bots.studies.panel import Panel, Playout, Trial
from fce_cli.game.deeds.every import Decided, Move
from fce_cli.game.play.result import winner
from fce_cli.game.play.round import Due, Task
from fce_cli.game.play.state import State
from fce_cli.game.referee.referee import Referee
from fce_cli.game.referee.replay import Step
from fce_cli.game.table.moves import Mark, Pass, Pick
from fce_cli.game.table.position import lead_of

MOST_SHOWN = 5
LEAST_LOSS = 0.05
_SURENESS = 2.3  # standard errors, which luck passes about once in a hundred
# For each sifting: the moves that enter it, the alternatives for each, the playouts, their rounds.
_SIFTINGS = ((None, None, 1, 0), (16, 3, 5, 2), (8, 2, 12, 2), (5, 1, 48, 3))
# The model cannot see who will fill the last cells. Playouts to the end are short, but vary more.
_LATE_SIFTINGS = (
    (None, None, 5, ROUNDS_TO_END),
    (14, 2, 12, ROUNDS_TO_END),
    (7, 1, 24, ROUNDS_TO_END),
    (4, 1, 64, ROUNDS_TO_END),
)
_WINS_SOUGHT = 20
_PLANNERS_TRIED, _RANDOM_TRIED = 6, 3

_Sifting = tuple[int | None, int | None, int, int]


class Mistake(NamedTuple):
    played: Step
    better: Step  # as it would have been
    player: int
    chances: tuple[float, float]  # the player's, after each of the two
    gains: dict[str, float]  # a few rounds on: the better one's points, by terrain and source
    ends: tuple[float, float]  # how often the game is over by then, after each

    @property
    def loss(self) -> float:
        return self.chances[1] - self.chances[0]


class Decision(NamedTuple):
    played: Step
    player: int
    others: list[Step]


class _Weighed(NamedTuple):
    decision: Decision  # with the best of the others first
    chances: tuple[list[float], list[float]]  # the player's in each playout, as played and at best
    outcomes: tuple[list[Playout], list[Playout]]

    def loss(self) -> float:
        return fmean(self.chances[1]) - fmean(self.chances[0])

    def is_sure(self) -> bool:
        gaps = [better - played for played, better in zip(*self.chances, strict=True)]
        return self.loss() >= LEAST_LOSS and self.loss() > _SURENESS * pstdev(gaps) / sqrt(
            len(gaps)
        )


def alternatives(before: Referee, step: Step, chance: Random) -> list[Step]:
    """Other legal moves, each as the step that it would have been."""
    move, state = step.move, before.state.copy()
    assert isinstance(move, Decided)
    task = {Pick: Task.PICK, Mark: Task.MARK}.get(type(move), Task.TURN)
    if task is Task.TURN:  # first, what the log left out
        state.close_draft()
        for seat in state.rules.seating.between(state.round.mover, move.player):
            if state.has_turn(seat):
                state.apply(Pass(seat))
    due = Due(task, move.player)
    if due != (Due(task, state.round.active) if task is Task.MARK else state.due()):
        return []
    planner, anyone = Planner(state.rules, chance), RandomBot(state.rules, chance)
    moves: list[Move] = planner.shortlist(state, due, _PLANNERS_TRIED)
    if task is Task.TURN:
        moves += (*planner.shortlist(state, due, 2), Pass(move.player))
        moves += (anyone.decide(state, due) for _ in range(_RANDOM_TRIED))
        if is_late(state):
            tries = (anyone.decide(state, due) for _ in range(_WINS_SOUGHT))
            moves += islice((each for each in tries if _wins(state, each, move.player)), 1)
    others, seen = [], [_outcome(step.state)]
    for other in moves:
        tried = Step.of(before, step.number, other)
        if not tried.findings and _outcome(tried.state) not in seen:
            seen.append(_outcome(tried.state))
            others.append(tried)
    return others


def _wins(state: State, move: Move, player: int) -> bool:
    after = state.copy()
    after.apply(move)
    return winner(after) == player


def _outcome(state: State) -> object:
    return state.board.tiles, state.supply, state.marks, state.dominion, state.banked.totals


def costliest(decisions: list[Decision], panel: Panel) -> list[Mistake]:
    late = [each for each in decisions if is_late(each.played.state)]
    earlier = [each for each in decisions if not is_late(each.played.state)]
    weighed = _sifted(earlier, _SIFTINGS, panel) + _sifted(late, _LATE_SIFTINGS, panel)
    weighed.sort(key=_Weighed.loss, reverse=True)
    return [_mistake(each) for each in weighed if each.is_sure()][:MOST_SHOWN]


def _sifted(
    decisions: list[Decision], siftings: Sequence[_Sifting], panel: Panel
) -> list[_Weighed]:
    """The worst-looking moves are the ones whose loss is most overstated, so each sifting starts
    afresh, and only the last one's figures are shown."""
    weighed: list[_Weighed] = []
    for at, (moves, others, playouts, rounds) in enumerate(siftings, 1):
        entering = [each._replace(others=each.others[:others]) for each in decisions[:moves]]
        trials = [
            Trial(step.state, seeds, rounds, itemised=at == len(siftings))
            for each in entering
            for seeds in [panel.seeds(playouts)]
            for step in (each.played, *each.others)
        ]
        played = iter(panel.play(trials))
        weighed = [_weighed(each, list(islice(played, 1 + len(each.others)))) for each in entering]
        weighed.sort(key=_Weighed.loss, reverse=True)
        decisions = [each.decision for each in weighed]
    return weighed


def _weighed(decision: Decision, playouts: list[list[Playout]]) -> _Weighed:
    def chances(own: list[Playout]) -> list[float]:
        return [each.chances[decision.player] for each in own]

    real, *others = playouts
    tried = sorted(zip(others, decision.others, strict=True), key=lambda it: -sum(chances(it[0])))
    best, in_order = tried[0][0], [step for _, step in tried]
    return _Weighed(
        decision._replace(others=in_order), (chances(real), chances(best)), (real, best)
    )


def _mistake(weighed: _Weighed) -> Mistake:
    (played, player, others), (real, best) = weighed.decision, weighed.outcomes
    gains: dict[str, float] = {}
    for outcomes, sign in ((best, 1), (real, -1)):
        for outcome in outcomes:
            for title, points in outcome.points.items():
                gains[title] = gains.get(title, 0) + sign * lead_of(points, player) / len(outcomes)
    ends = [fmean(outcome.ended for outcome in outcomes) for outcomes in (real, best)]
    chances = fmean(weighed.chances[0]), fmean(weighed.chances[1])
    return Mistake(played, others[0], player, chances, gains, (ends[0], ends[1]))

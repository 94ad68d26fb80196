"""A game's decisions: the picks and turns where thinking ahead beats the obvious move."""

from collections.abc import Iterator
from random import Random

from fce_cli.analysis.facts import Played
from fce_cli.analysis.figures import DECISIONS
from fce_cli.bots.players.expert import Expert
from fce_cli.bots.players.judge import Judge, on_average
from fce_cli.bots.studies.simulation import Match
from fce_cli.game.deeds.every import Move
from fce_cli.game.play.actions import legal_actions
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.table.moves import Make, Pick
from fce_cli.game.table.position import Position

WORTH = 0.03  # of the chance of winning
_PLAYOUTS = 4


def decisions(game: Played, chance: Random) -> Iterator[tuple[str, float]]:
    """Of a game between planners, whose moves stand for the obvious ones.

    A player's turns count once a round at most. Otherwise a Make that can be put off would count
    on every turn that it is, and idle turns would look like depth.
    """
    rules = game.state.rules
    state, expert, judge = State(Position(rules)), Expert(rules, chance), Judge(rules, chance)
    picks, turns, all_turns, open_turns = 0, set[tuple[int, int]](), 0, 0
    for move in game.moves:
        due = state.due()
        if due.task is Task.TURN:
            all_turns += 1
            open_turns += len(legal_actions(state)) > 1
            turn = (state.round.number, due.player)
            if turn not in turns and _is_better(expert.decide(state, due), move, state, judge):
                turns.add(turn)
        elif due.task is Task.PICK and not state.last_pick():
            picks += _is_better(expert.decide(state, due), move, state, judge)
        state.apply(move)
    yield from (("turns", all_turns), ("open turns", open_turns))
    yield from (("decisions picks", picks), ("decisions turns", len(turns)))
    yield DECISIONS.key, picks + len(turns)


def counted_in(match: Match, number: int, game: Played) -> Iterator[tuple[str, float]]:
    return decisions(game, Random(f"decisions {match.seed} {number}"))


def _cells_aside(move: Move) -> object:
    if isinstance(move, Make):
        return move.terrain, move.cubes
    return sorted(move.cubes) if isinstance(move, Pick) else move


def _is_better(thought: Move, obvious: Move, state: State, judge: Judge) -> bool:
    """By fresh playouts, since those that chose the move would flatter it."""
    if _cells_aside(thought) == _cells_aside(obvious):
        return False
    seeds, player, chances = judge.seeds(_PLAYOUTS), state.due().player, []
    for move in (thought, obvious):
        after = state.copy()
        after.apply(move)
        chances.append(on_average(judge.playouts(after, seeds, rounds=1))[player])
    return chances[0] - chances[1] >= WORTH

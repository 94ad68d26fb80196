"""The bot that tries its best moves out to the end of the round."""

from random import Random

from fce_cli.bots.players.judge import Judge
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.scale import cells_to_come
from fce_cli.bots.players.simple import Bot
from fce_cli.game.deeds.every import Move
from fce_cli.game.play.round import Due
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules

MOVES_TRIED = 3  # with more, it finds the model's errors as often as better moves
WITHIN = 4.0  # points of the planner's first choice
# The model cannot see who will fill the last cells, so there the best two get another round.
LAST_CELLS = 9
LAST_PLAYOUTS = 5


class Expert(Bot):
    """The planner finishes the round for everyone, and the model judges the result."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        super().__init__(rules, chance)
        self._planner, self._judge = Planner(rules, chance), Judge(rules, chance)

    def decide(self, state: State, due: Due) -> Move:
        moves = self._planner.shortlist(state, due, MOVES_TRIED, WITHIN)
        if len(moves) > 1:
            moves = self._ranked(state, due.player, moves, playouts=1, rounds=0)
        if len(moves) > 1 and 0 < cells_to_come(state) <= LAST_CELLS:
            moves = self._ranked(state, due.player, moves[:2], LAST_PLAYOUTS, rounds=1)
        return moves[0]

    def _ranked(
        self, state: State, player: int, moves: list[Move], playouts: int, rounds: int
    ) -> list[Move]:
        seeds = self._judge.seeds(playouts)  # shared, so that the moves differ and not their luck

        def promise(move: Move) -> float:
            after = state.copy()
            after.apply(move)
            return sum(shares[player] for shares in self._judge.playouts(after, seeds, rounds))

        return sorted(moves, key=promise, reverse=True)

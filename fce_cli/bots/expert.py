"""The bot that tries its best moves out to the end of the round."""

from random import Random

from fce_cli.bots.planner import Planner
from fce_cli.bots.playout import finish_round
from fce_cli.bots.simple import Bot
from fce_cli.bots.win_chance import model_for
from fce_cli.game.moves import Move
from fce_cli.game.round import Due
from fce_cli.game.rules import Rules
from fce_cli.game.state import State

MOVES_TRIED = 5
WITHIN = 8.0  # points of the planner's first choice


class Expert(Bot):
    """The planner finishes the round for both players, and the model judges the result."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        super().__init__(rules, chance)
        self._planner, self._model = Planner(rules, chance), model_for(rules)
        self._whims = Random()
        self._stand_ins = [Planner(rules, self._whims) for _ in (0, 1)]

    def decide(self, state: State, due: Due) -> Move:
        moves = self._planner.shortlist(state, due, MOVES_TRIED, WITHIN)
        if not moves[1:]:
            return moves[0]
        seed, side = int(self.random() * 2**30), 1 - 2 * due.player

        def promise(move: Move) -> float:
            self._whims.seed(seed)  # so that the moves differ, and not their luck
            after = state.copy()
            after.apply(move)
            finish_round(after, self._stand_ins)
            return side * self._model.chance(after)

        return max(moves, key=promise)

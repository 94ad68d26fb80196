"""What a position is worth, by letting planners play on from it."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import finish_round, play_rounds
from fce_cli.bots.players.regression import Shares
from fce_cli.bots.players.scale import cells_to_come
from fce_cli.bots.players.win_chance import model_for
from fce_cli.game.play.actions import random_draw
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules

LAST_CELLS = 10  # with so few to come, playing on tells more than the model does
ROUNDS_TO_END = 8  # which nearly always finishes those


def fresh_seeds(chance: Random, count: int) -> list[int]:
    """Positions that are played on with the same seeds get much the same draws."""
    return [chance.getrandbits(40) for _ in range(count)]


class Players:
    """A planner in every seat."""

    def __init__(self, rules: Rules) -> None:
        self._whims, self._pouch = Random(), Random()
        self._bots = [Planner(rules, self._whims) for _ in rules.seating.seats]

    def played_on(self, state: State, seed: int, rounds: int) -> State:
        """The planners finish the round in hand, and play so many more."""
        after = state.copy()
        after.keeps_standings = False
        self._whims.seed(seed)
        finish_round(after, self._bots)
        if rounds:
            self._whims.seed(seed)  # in step again, however much of that round was left
            self._pouch.seed(seed + 2**40)
            play_rounds(after, self._bots, self._pouch, rounds)
        return after


class Judge(Players):
    def __init__(self, rules: Rules, chance: Random) -> None:
        super().__init__(rules)
        self.model, self._chance = model_for(rules), chance

    def seeds(self, count: int) -> list[int]:
        return fresh_seeds(self._chance, count)

    def playouts(self, state: State, seeds: list[int], rounds: int = 0) -> list[Shares]:
        """The model's chances after each."""
        return [self.model.chances(self.played_on(state, seed, rounds)) for seed in seeds]

    def luck(self, before: State, drawn: State, others: int) -> float:
        """What a draw did to the first seat's chance, against others that might have come."""
        usual = []
        for seed in self.seeds(others):
            other = before.copy()
            other.apply(random_draw(other, self._chance))
            usual += self.playouts(other, [seed])
        real = self.playouts(drawn, self.seeds(max(1, others // 6)))
        return on_average(real)[0] - on_average(usual)[0]


def on_average(playouts: Sequence[Shares]) -> Shares:
    return list(map(fmean, zip(*playouts, strict=True)))


def is_late(state: State) -> bool:
    return cells_to_come(state) <= LAST_CELLS

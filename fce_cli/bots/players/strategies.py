"""Players with one idea. Each follows it whatever the cost, and is otherwise the novice."""

from random import Random
from typing import NamedTuple

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.weights import NOVICE, Weights
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import bonus_cells

_ABOVE_ALL = 1000.0  # points


class Strategy(NamedTuple):
    idea: str
    weights: Weights
    terrain: int | None = None

    def bot(self, rules: Rules, chance: Random) -> Planner:
        bot = Planner(rules, chance, self.weights)
        if self.terrain is not None:
            bot.liking[self.terrain] = _ABOVE_ALL
        return bot


def strategies(rules: Rules) -> dict[str, Strategy]:
    found = {
        "hoard": Strategy("hoard cubes", NOVICE._replace(cube=_ABOVE_ALL)),
        "never-pass": Strategy("never pass", NOVICE._replace(stubborn=-_ABOVE_ALL)),
        "only-forced": Strategy("Make only when forced", NOVICE._replace(stubborn=_ABOVE_ALL)),
    }
    if bonus_cells.worth(rules, rules.bonus_cells) > 0:
        racing = NOVICE._replace(bonus=_ABOVE_ALL, bonus_cube=_ABOVE_ALL, beside_bonus=-0.1)
        found["bonus-race"] = Strategy("race for bonus cells", racing)
    for terrain, kind in enumerate(rules.terrains):
        found[f"favour-{kind.name}"] = Strategy(f"favour {kind.title}", NOVICE, terrain)
    return found

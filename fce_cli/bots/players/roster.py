"""Every bot, by name."""

from collections.abc import Callable
from functools import partial
from random import Random

from fce_cli.bots.players.careless import CARELESS
from fce_cli.bots.players.expert import Expert
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.simple import Bot, RandomBot, Saver
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.players.weights import NOVICE
from fce_cli.game.rules.ruleset import Rules

BOTS: dict[str, Callable[[Rules, Random], Bot]] = {
    "random": RandomBot,
    "saver": Saver,
    "novice": partial(Planner, weights=NOVICE),
    "planner": Planner,
    "expert": Expert,
}


def bot_named(name: str, rules: Rules, chance: Random) -> Bot:
    kind = BOTS.get(name) or CARELESS.get(name) or strategies(rules)[name].bot
    return kind(rules, chance)

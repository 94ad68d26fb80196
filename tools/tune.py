"""Tune the planner's weights: python -m tools.tune

Each step nudges every weight up or down at random, plays that bot against the opposite nudge, and
moves toward the winner (SPSA). It starts from the novice, and is the same on any number of cores.
"""

import json
from functools import cache
from math import tanh
from multiprocessing import Pool
from random import Random

import click

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import play_game, result_for_first
from fce_cli.bots.players.weights import NOVICE, TUNED_FILE, Weights
from fce_cli.game.play.state import State
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in, with_settings

NUDGES = dict.fromkeys(Weights._fields, 0.15) | {
    "held_rank": 0.1,
    "late_doubt": 0.1,
    "early_doubt": 0.4,
    "cash_in": 2.5,
    "patience": 0.5,
    "early_patience": 0.9,
    "tile": 0.3,
    "bonus": 0.3,
    "overwrite": 0.3,
    "pace": 1.0,
    "finish": 3.0,
    "sacrifice": 0.4,
}
LEAST = {"cash_in": 1.0, "late_doubt": 0.05}
# The rule sets that each kind of weights is tuned on, so that they do not fit one set alone.
RULE_SETS = {
    "open": (
        *[("standard",)] * 8,
        ("standard", "scoring.energy_cube=2"),
        ("standard", "scoring.energy=dominion"),
        ("standard", "scoring.marks=each", "scoring.bonus_cell=4"),
        ("standard", "scoring.dominion=per-rank"),
    ),
    "limited": (
        *[("sky-fire",)] * 4,
        *(("standard", f"supply_limit={limit}") for limit in (6, 9, 13)),
    ),
    "timed": tuple(("standard", f"end.rounds={rounds}") for rounds in (6, 9, 12, 15, 18)),
}
PAIRS_IN_STEP = 16
# A planner with no fear of bonus cells is a shade stronger, but hands the centre to the second
# player in round 1. That quirk would pass for an edge in the game itself.
WARY = 0.15


@cache
def rules_of(variant):
    return with_settings(built_in(variant[0]), variant[1:])


def slope(job):
    """Which way the weights should go, by two games on the same draws with the seats swapped."""
    weights, kind, seed = job
    chance = Random(f"tuning {seed}")
    rules = rules_of(chance.choice(RULE_SETS[kind]))
    signs = {name: chance.choice((-1, 1)) for name in NUDGES}
    sides = [moved(weights, {name: way * sign for name, sign in signs.items()}) for way in (1, -1)]
    lead = 0
    for seat, way in ((0, 1), (1, -1)):
        state = State(Position(rules))
        bots = [Planner(rules, Random(f"{seed} {at}"), sides[at ^ seat]) for at in (0, 1)]
        play_game(state, bots, Random(f"tuning pouch {seed}"))
        one, other = totals(state)
        # The margin tells more than the result alone, and so steadies the steps.
        lead += way * (result_for_first(state) - 0.5 + tanh((one - other) / 20))
    return {name: sign * lead for name, sign in signs.items()}


def moved(weights, steps):
    return Weights(
        **{
            name: max(LEAST.get(name, -99), value + steps[name] * NUDGES[name])
            for name, value in weights._asdict().items()
        }
    )


def tuned(kind, games, spread=map):
    weights, steps = NOVICE, max(1, games // (2 * PAIRS_IN_STEP))
    for step in range(steps):
        jobs = [(weights, kind, f"{step} {pair}") for pair in range(PAIRS_IN_STEP)]
        slopes, rate = list(spread(slope, jobs)), 0.03 * (1 - step / steps) + 0.002
        weights = moved(weights, {name: rate * sum(s[name] for s in slopes) for name in NUDGES})
    return weights


@click.command()
@click.option("--games", default=32_000, show_default=True, help="For each kind of rules.")
def main(games):
    """Tune the planner's weights, and write them into the package."""
    with Pool() as pool:
        found = {kind: tuned(kind, games, pool.map)._asdict() for kind in RULE_SETS}
    for weights in found.values():
        weights["beside_bonus"] = max(WARY, weights["beside_bonus"])
    rounded = {kind: {name: round(each[name], 2) for name in each} for kind, each in found.items()}
    TUNED_FILE.write_text(json.dumps(rounded, indent=2) + "\n")


if __name__ == "__main__":
    main()

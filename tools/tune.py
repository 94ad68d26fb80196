"""Tune the planner's weights: python -m tools.tune

Each step nudges every weight up or down at random, tries that bot and the opposite nudge, and moves
toward the better (SPSA). They play under random rule sets, against each other and against other
bots. It goes on from the weights that the package has, and is the same on any number of cores.
"""

import json
from functools import partial
from math import tanh
from multiprocessing import Pool
from random import Random

import click

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import play_rounds, shares_of_win
from fce_cli.bots.players.scale import scale_of
from fce_cli.bots.players.simple import Saver
from fce_cli.bots.players.weights import NOVICE, TUNED, TUNED_FILE, Weights
from fce_cli.game.play.state import State
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from tools.rule_sets import LONGEST, random_rules

NUDGES = dict.fromkeys(Weights._fields, 0.15) | {
    "held_rank": 0.1,
    "limited_growth": 0.4,
    "rushed_growth": 0.3,
    "late_doubt": 0.1,
    "early_doubt": 0.4,
    "cash_in": 2.0,
    "patience": 0.7,
    "early_patience": 1.2,
    "leisure": 0.6,
    "room": 0.5,
    "rushed_patience": 1.2,
    "impatience": 0.6,
    "stubborn": 0,
    "tile": 0.3,
    "bonus": 0.3,
    "overwrite": 0.3,
    "pace": 0.8,
    "finish": 3.0,
    "sacrifice": 0.3,
}
# No weight may fall below zero, where it would mean the opposite of its name. A planner with no
# fear of bonus cells hands the centre to the second player, which would pass for the game's doing.
LEAST = {"cash_in": 1.0, "late_doubt": 0.05, "leisure": 0.1, "room": 0.1, "beside_bonus": 0.15}
SHARES = ("held_rank", "walled_in", "whole_ranks", "rushed", "spent", "limited_tile")  # at most 1
RULE_SETS, STANDARD_SHARE, PAIRS_IN_STEP, GAMES_TO_SCREEN = 440, 0.2, 32, 10
NOVICE_BOT = partial(Planner, weights=NOVICE)
RIVALS = (*[None] * 4, *[NOVICE_BOT] * 5, Saver)  # None is the opposite nudge


def outcome(rules, bots, seat, seed):
    """For the first of the bots. The margin steadies the steps."""
    state = State(Position(rules))
    seated = [bots[at ^ seat](rules, Random(f"{seed} {at}")) for at in (0, 1)]
    play_rounds(state, seated, Random(f"tuning pouch {seed}"), LONGEST)
    one, other = totals(state)
    lead = shares_of_win(state)[0] - 0.5 + tanh((one - other) / 15 / scale_of(rules).unit) / 2
    return -lead if seat else lead


def slope(job):
    """Which way the weights should go, by two games on the same draws."""
    weights, rule_sets, seed = job
    chance = Random(f"tuning {seed}")
    is_standard = chance.random() < STANDARD_SHARE
    rules = built_in() if is_standard else random_rules(chance.choice(rule_sets))
    signs = {name: chance.choice((-1, 1)) for name in NUDGES}
    up, down = (
        partial(Planner, weights=moved(weights, {name: way * signs[name] for name in signs}))
        for way in (1, -1)
    )
    if rival := chance.choice(RIVALS):
        seat = chance.randrange(2)
        lead = outcome(rules, (up, rival), seat, seed) - outcome(rules, (down, rival), seat, seed)
    else:
        lead = sum(outcome(rules, (up, down), seat, seed) for seat in (0, 1))
    return {name: sign * lead for name, sign in signs.items()}


def moved(weights, steps):
    values = {
        name: max(LEAST.get(name, 0), value + steps[name] * NUDGES[name])
        for name, value in weights._asdict().items()
    }
    return Weights(**values | {name: min(1, values[name]) for name in SHARES})


def _lead_over_novice(job):
    weights, name = job
    bots = partial(Planner, weights=weights), NOVICE_BOT
    return sum(outcome(random_rules(name), bots, game % 2, game) for game in range(GAMES_TO_SCREEN))


def weakest_oftener(weights, spread):
    """The rule sets' seeds, with those that the planner plays worst several times over."""
    names = [f"tuning {number}" for number in range(RULE_SETS)]
    leads = spread(_lead_over_novice, [(weights, name) for name in names])
    ranked = [name for _, name in sorted(zip(leads, names, strict=True))]
    return names + ranked[: RULE_SETS // 6] * 6


def tuned(weights, rule_sets, games, spread=map):
    steps = max(1, games // (2 * PAIRS_IN_STEP))
    for step in range(steps):
        jobs = [(weights, rule_sets, f"{step} {pair}") for pair in range(PAIRS_IN_STEP)]
        slopes, rate = list(spread(slope, jobs)), 0.02 * (1 - step / steps) + 0.001
        weights = moved(weights, {name: rate * sum(s[name] for s in slopes) for name in NUDGES})
    return weights


@click.command()
@click.option("--games", default=60_000, show_default=True)
def main(games):
    """Tune the planner's weights, and write them into the package."""
    with Pool() as pool:
        spread = partial(pool.map, chunksize=2)
        weights = tuned(TUNED, weakest_oftener(TUNED, spread), games, spread)._asdict()
    TUNED_FILE.write_text(
        json.dumps({name: round(weights[name], 2) for name in weights}, indent=2) + "\n"
    )


if __name__ == "__main__":
    main()

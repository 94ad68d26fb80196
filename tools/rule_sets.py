"""Random rule sets of the kind that a designer might try: a built-in one, with a few changes."""

from functools import cache
from random import Random

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.rules.lines import COUNTS
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.reading.problems import UnreadableError
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.settings import spoken

LONGEST = 60  # rounds
# The benchmark tries the later of these apart, so that its held-out sets stay the same.
LEFT_OUT = ("grid", "exchanges", "end.marks", "seats", "draft_3", "draft_4")
# For keys that have no choices.
VALUES = {
    "restore_cubes": [1, 2, 5],
    "draft": ["[2, 2]", "[1, 2, 1]", "[3, 3]", "[1, 2, 2, 2, 1]"],
    "turns": [1, 2, 4],
    "supply_limit": [6, 8, 12],
    "end.rounds": [8, 12, 16],
    "scoring.energy_cube": [0, 2, 3],
    "scoring.bonus_cell": [0, 4, 6],
    "scoring.cells": ["{E5: 6}"],
    "scoring.rank": [1, 2, 3],
    "cubes": [6, 9, 18],
    "must_make_at": [4, 5],
    "ends_at": [4, 6],
    "points": [-1, 0, 2, 3],
    "beside": ["{river: 3}", "{mountain: 2}"],
    "island_bonus": [3, 6],
    "round_bonus": [3, 6],
}
TABLES = [
    [(1, 1, 0), (3, 2, 1), (5, 3, 2)],
    [(1, 1, 0), (2, 2, 1)],
    [(1, 1, 0), (3, 3, 1), (4, 3, 2)],
    [(2, 3, 1)],
    [(1, 1, 1), (3, 2, 2)],
    [(2, 1, 1), (4, 3, 2)],
]
POWERS = [(1, 2, 0, "holder"), (2, 2, 1, 2), (4, 3, 2, 1), (3, 3, 1, "holder")]


def makes(chance, powers):
    rows = [*chance.choice(TABLES), *chance.sample(POWERS, powers)]
    named = (zip(("cubes", "tiles", "dominion", "needs"), row, strict=False) for row in rows)
    return "makes=" + str([dict(row) for row in named])


def lines(chance):
    def line(name):
        more = chance.choice(
            [{}, {}, {"marked": "yes"}, {"when": "restore"}, {"of": ["river", "forest"]}]
        )
        points = chance.choice([1, 2, 3, [1, 3, 6]])
        return {"name": name, "count": chance.choice(list(COUNTS)), "points": points} | more

    return "scoring.lines=" + str([line(name) for name in ("One", "Two")[: chance.randint(1, 2)]])


def one_change(chance, base):
    key = chance.choice([it for it in (*RULE_KEYS, *TERRAIN_KEYS) if it.path not in LEFT_OUT])
    values = [spoken(it) for it in key.choices if it != key.default] or VALUES.get(key.path)
    if not values:
        return makes(chance, 0)
    terrain = f"terrains.{chance.choice(base.terrains).name}." if key not in RULE_KEYS else ""
    return f"{terrain}{key.path}={chance.choice(values)}"


@cache
def random_rules(seed):
    """One under which bots' games end."""
    chance = Random(seed)
    while True:
        base = built_in("sky-fire" if chance.random() < 0.15 else "standard")
        changes = [one_change(chance, base) for _ in range(chance.randint(2, 4))]
        changes += [lines(chance)] * (chance.random() < 0.35)
        changes += [makes(chance, 1)] * (chance.random() < 0.25)
        try:
            rules = with_settings(base, changes)
        except UnreadableError:
            continue
        games = (play(Match(rules, ("saver", "novice"), 0), number) for number in (1, 2))
        if all(game.state.round.number <= LONGEST for game in games):
            return rules

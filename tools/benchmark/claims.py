"""How often stats makes a claim when there is nothing to find. All of it is seeded."""

from random import Random

from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.rulesets.loading import built_in
from fce_cli.views.figures.verdicts import claims
from tools.benchmark.timing import Row

RUNS = 2000
SIZES = (4, 10, 25, 100, 400)
# For each table: its groups, the stronger player's chance, and how often that player goes first.
TABLES = {
    "a bot against itself": (1, None, 1),
    "equal players": (1, 0.5, 0.5),
    "a stronger player, who always goes first": (1, 0.8, 1),
    "a stronger player, who mostly goes first": (1, 0.8, 0.85),
    "six pairs, with --by players": (6, 0.6, 0.5),
}
CLAIMS = ("Going first helps", "Going second helps", "is made least", "less often than")


def claims_something(chance, games, groups, strength, goes_first):
    rules = built_in()
    for _ in range(groups):
        tally = Tally()
        for _ in range(games):
            leads = chance.random() < goes_first
            facts = {"first_player_wins": (chance.random() < (strength or 0.5)) == leads}
            made = chance.choices(list(rules.settings["terrains"]), k=48)
            facts |= {f"makes.{name}": made.count(name) for name in rules.settings["terrains"]}
            players = ("AB" if leads else "BA") if strength else "AA"
            tally.add(facts, 1, players, [not facts["first_player_wins"]])
        said = " ".join(claims(Group(rules, "standard", "table", {}, tally, among=groups)))
        if any(claim in said for claim in CLAIMS):
            return True
    return False


def measure(folder):
    for name, table in TABLES.items():
        chance = Random(1)
        sizes = SIZES if table[0] == 1 else SIZES[:-1]
        rates = [
            sum(claims_something(chance, games, *table) for _ in range(RUNS)) / RUNS
            for games in sizes
        ]
        measured = ", ".join(f"{rate:.2%} of {n}" for n, rate in zip(sizes, rates, strict=True))
        yield Row(f"false claims: {name}", measured, "at most 1%", max(rates) <= 0.01)

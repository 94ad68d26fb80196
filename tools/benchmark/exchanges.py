"""Whether the planner uses exchanges and points for a Make sensibly."""

from random import Random
from statistics import median

from fce_cli.analysis.intervals import Sums, mean_interval
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import MOST_ROUNDS, play_rounds
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.state import State
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from fce_cli.system.pool import cores, in_order
from tools.benchmark.ladder import share
from tools.benchmark.timing import Row, seconds_for
from tools.drivers.helpers import rules_with

GAMES, RULE_SETS = 200, 15
VALUABLE = (
    "exchanges.Trade={pay: 2, cubes: 2}",
    "exchanges.Study={pay: 2, with: same, ranks: 1}",
    "exchanges.Raid={pay: 3, with: same, ranks: 1, from: rival}",
    "exchanges.Tithe={cubes: 1, from: rival, needs: holder}",
    "exchanges.Offering={pay: 2, with: matching, points: 4}",
    "scoring.lines=[{name: L, when: make, count: tiles, points: 3}]",
    "scoring.lines=[{name: L, when: make, count: overwrites, points: 4}]",
    "scoring.lines=[{name: L, when: make, count: neighbours, points: 2}]",
)
PLAINLY_BAD = "exchanges.Waste={pay: 5, cubes: 1}"


class Ignoring(Planner):
    """Plays as under the standard rules."""

    def decide(self, state, due):
        seen = state.copy()
        seen.rules = built_in()
        return super().decide(seen, due)


def margin_over_ignoring(setting):
    rules, margins = rules_with(setting), []
    for number in range(GAMES):
        state, chance, way = State(Position(rules)), Random(f"line {number}"), (-1) ** number
        bots = [Planner(rules, chance), Ignoring(built_in(), chance)]
        play_rounds(state, bots[::way], chance, MOST_ROUNDS)
        one, other = totals(state)
        margins.append(way * (one - other))
    return mean_interval(Sums(GAMES, sum(margins), sum(it * it for it in margins)))


def knowing(settings):
    for setting, gain in zip(
        settings, in_order(margin_over_ignoring, settings, cores()), strict=True
    ):
        measured = f"{gain.value:+.1f} points ({gain.low:+.1f} to {gain.high:+.1f})"
        yield Row(f"knowing of {setting}", measured, "above 0", gain.above(0))


def random_exchanges(number):
    chance = Random(f"exchanges {number}")

    def terms():
        gain = chance.choice(["cubes", "ranks", "points"])
        given = {gain: chance.randint(1, 3 if gain == "points" else 2), "pay": chance.randint(1, 4)}
        given["with"] = chance.choice(["any", "matching", *["same"] * (gain != "points")])
        if gain != "points":
            given["from"] = chance.choice(
                ["rival", *(["discards", "pouch"] if gain == "cubes" else ["none"])]
            )
            given |= chance.choice([{}, {}, {"needs": "holder"}, {"of": ["river", "forest"]}])
        return given

    return rules_with(*(f"exchanges.Use {at}={terms()}" for at in range(chance.randint(1, 3))))


def seconds_a_move(rules):
    match = Match(rules, ("planner", "planner"), 1)
    seconds, moves = seconds_for(lambda: sum(len(play(match, it).moves) for it in range(40)))
    return seconds / moves


def measure(folder):
    yield from knowing(VALUABLE)
    match = Match(rules_with(PLAINLY_BAD), ("planner", "planner"), 1)
    uses = sum(play(match, number).state.deeds for number in range(GAMES)) / GAMES
    yield Row(f"uses of {PLAINLY_BAD}", f"{uses:.2f} a game", "below 0.2", uses < 0.2)
    rule_sets = list(map(random_exchanges, range(RULE_SETS)))
    usual = share("planner", "novice", 1000, built_in())
    wins = median(share("planner", "novice", GAMES, rules) for rules in rule_sets)
    measured = f"{wins:.1%}, and {usual:.1%} without"
    yield Row(
        "planner against novice, random exchanges", measured, "within 5", abs(wins - usual) <= 0.05
    )
    ratios = [seconds_a_move(rules) / seconds_a_move(built_in()) for rules in rule_sets]
    measured = f"median {median(ratios):.2f} times, at worst {max(ratios):.2f}"
    yield Row("a move under those", measured, "at most 2 times", median(ratios) <= 2)

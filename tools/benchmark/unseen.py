"""How the bots play under rules that tuning never saw, and whether fce knows when they fail."""

import json
import subprocess
import sys
from random import Random
from statistics import fmean, median

from fce_cli.analysis.intervals import Sums, mean_interval
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import MOST_ROUNDS, play_rounds
from fce_cli.bots.studies.duels import incompetent
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.simulation import Match
from fce_cli.game.play.state import State
from fce_cli.game.rules.lines import COUNTS
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in, label, load_rules
from fce_cli.system.pool import cores, in_order
from tests.helpers import ROOT, rules_with
from tools.benchmark.ladder import duel, share
from tools.benchmark.timing import Row
from tools.rule_sets import random_rules

ONE_PRICE = ROOT / "tests" / "faults" / "one-price.yaml"
RELEASE_WITH_WEAK_PLANNER = "506e76b"
# Enough for each line to be worth about as much as the terrains' values.
POINTS = dict.fromkeys(COUNTS, 2) | {"sets": 30, "terrain": 20, "regions": 8, "bonus-cells": 15}
POINTS |= {"ranks": 5, "edge-tiles": 4}
LINE_GAMES = 200


class Blind(Planner):
    """Plays as if there were no scoring lines."""

    def decide(self, state, due):
        seen = state.copy()
        seen.rules = built_in()
        return super().decide(seen, due)


def _margin_over_blind(count):
    rules = rules_with(f"scoring.lines=[{{name: L, count: {count}, points: {POINTS[count]}}}]")
    margins = []
    for number in range(LINE_GAMES):
        state, chance, way = State(Position(rules)), Random(f"line {number}"), (-1) ** number
        bots = [Planner(rules, chance), Blind(built_in(), chance)]
        play_rounds(state, bots[::way], chance, MOST_ROUNDS)
        one, other = totals(state)
        margins.append(way * (one - other))
    return margins


def lines():
    for count, margins in zip(COUNTS, in_order(_margin_over_blind, COUNTS, cores()), strict=True):
        gain = mean_interval(Sums(len(margins), sum(margins), sum(it * it for it in margins)))
        wins = fmean(0.5 if not margin else margin > 0 for margin in margins)
        measured = (
            f"{gain.value:+.1f} points ({gain.low:+.1f} to {gain.high:+.1f}); wins {wins:.0%}"
        )
        yield Row(f"knowing of a line that counts {count}", measured, "above 0", gain.above(0))


class ReleasedRun:
    """Has the games played by an earlier release."""

    def __init__(self, folder):
        self._folder = folder / "release"
        self._folder.mkdir()
        archive = subprocess.check_output(["git", "archive", RELEASE_WITH_WEAK_PLANNER], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=self._folder, check=True)

    def play(self, looks):
        for series in looks:
            call = f"simulate --bots planner novice --format json --games {series.games}".split()
            call += ["--rules", ONE_PRICE, "--seed", f"{series.match.seed}{series.starts[0]}"]
            output = subprocess.check_output(
                [sys.executable, "-m", "fce_cli", *call], cwd=self._folder
            )
            (group,) = json.loads(output)["groups"]
            (planner,) = [each for each in group["players"] if each["name"] == "planner"]
            tally = series.group.tally
            tally.games = group["games"]
            tally.results.update({("planner", it): planner[it] for it in ("won", "drawn")})


def competence(folder, rule_sets, shares):
    def flags(bot, rules, seed, run):
        return bool(incompetent([Match(rules, (bot, bot), seed)], 1000, run))

    run, released = Run(1, lambda laps, count: laps), ReleasedRun(folder)
    found = sum(flags("planner", load_rules(str(ONE_PRICE)), seed, released) for seed in range(5))
    yield Row("the check flags the old planner at one price", f"{found} of 5", "all", found == 5)
    found = sum(flags("saver", rules, 1, run) for rules in rule_sets[:4])
    yield Row("it flags saver under four other sets", f"{found} of 4", "all", found == 4)
    sound = [rules for rules, wins in zip(rule_sets, shares, strict=True) if wins >= 0.5]
    found = sum(flags("planner", sound[seed % len(sound)], seed, run) for seed in range(60))
    yield Row("it flags planner where that is sound", f"{found} of 60", "at most 3", found <= 3)


def measure(folder):
    rule_sets = [random_rules(f"held out {number}") for number in range(30)]
    shares = [share("planner", "novice", 400, rules) for rules in rule_sets]
    work, middle = "planner against novice, 30 random rule sets", median(shares)
    yield Row(f"{work}: the median", f"{middle:.1%}", "at least 70%", middle >= 0.7)
    least, rules = min(zip(shares, map(label, rule_sets), strict=True))
    measured = f"{least:.1%} of 400, under {rules}; {sum(it < 0.45 for it in shares)} below 45%"
    yield Row(f"{work}: the worst", measured, "at least 45%", least >= 0.45)
    yield duel("planner", "novice", 400, 0.45, load_rules(str(ONE_PRICE)), " at one price")
    yield from lines()
    yield from competence(folder, rule_sets, shares)

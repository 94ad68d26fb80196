"""How the bots play under rules that tuning never saw, and whether fce knows when they fail."""

import json
import subprocess
import sys
from statistics import median

from fce_cli.bots.studies.duels import incompetent
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.simulation import Match
from fce_cli.game.rules.lines import COUNTS
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.rulesets.versions import label
from tools.benchmark.exchanges import knowing
from tools.benchmark.ladder import duel, share
from tools.benchmark.timing import Row
from tools.drivers.helpers import ROOT
from tools.rule_sets import random_rules

ONE_PRICE = ROOT / "tests" / "faults" / "rules" / "one-price.yaml"
RELEASE_WITH_WEAK_PLANNER = "506e76b"
# Enough for each line to be worth about as much as the terrains' values.
POINTS = dict.fromkeys(COUNTS, 2) | {"sets": 30, "terrain": 20, "regions": 8, "bonus-cells": 15}
POINTS |= {"ranks": 5, "edge-tiles": 4}
LINES = [f"scoring.lines=[{{name: L, count: {it}, points: {POINTS[it]}}}]" for it in COUNTS]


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
            tally.shares["planner"] = planner["won"] + planner["drawn"] / 2


def competence(folder, rule_sets, shares):
    def flags(bot, rules, seed, run):
        return bool(incompetent([Match(rules, (bot, bot), seed)], 1000, run))

    run, released = Run(1, lambda laps, count: laps), ReleasedRun(folder)
    found = sum(flags("planner", load_rules(str(ONE_PRICE)), seed, released) for seed in range(5))
    yield Row("the check flags a weak planner at one price", f"{found} of 5", "all", found == 5)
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
    yield from knowing(LINES)
    yield from competence(folder, rule_sets, shares)

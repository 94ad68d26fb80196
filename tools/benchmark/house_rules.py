"""How quick the planner and a review are under a designer's own rules."""

from itertools import combinations
from statistics import median
from time import process_time

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.rules.lines import COUNTS
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from tools.benchmark.timing import FCE, Row, run

V1 = "tests/faults/rules/v1.yaml"


def _seconds(rules, numbers):
    start, match = process_time(), Match(rules, ("planner", "planner"), 1)
    for number in numbers:
        play(match, number)
    return process_time() - start


def slowdown(rules, pairs, games=10):
    """A game's time against a standard one. The two take turns."""
    batches = [range(games * at, games * (at + 1)) for at in range(pairs)]
    return median(_seconds(rules, it) / _seconds(built_in(), it) for it in batches)


def _with_lines(*counts):
    lines = ", ".join(f"{{name: {count}, count: {count}, points: 1}}" for count in counts)
    return with_settings(built_in(), [f"scoring.lines=[{lines}]"])


def _review(folder):
    run(FCE, "simulate", "--rules", V1, "--games", 1, "--seed", 1, "--out", folder / "v1")
    times = [
        (
            run(FCE, "review", next((folder / "v1").iterdir()), cores=2).seconds,
            run(FCE, "simulate", "--games", 1000, "--seed", 1).seconds,
        )
        for _ in range(3)
    ]
    ours, theirs = map(median, zip(*times, strict=True))
    work = "review under v1 on two cores / 1,000 planner games on one"
    return Row(work, f"{ours:.1f} s and {theirs:.1f} s", "no longer", ours <= theirs)


def measure(folder):
    v1 = load_rules(V1)
    alike = {
        "v1": v1,
        "v1 with two turns": with_settings(v1, ["turns=2"]),
        "v1 with neighbours": with_settings(v1, ["terrains.forest.beside.mountain=2"]),
    }
    for name, rules in alike.items():
        ratio = slowdown(rules, 21)
        yield Row(f"A planner game under {name}", f"{ratio:.2f}x", "1.5x", ratio <= 1.5)
    yield _review(folder)
    ratios = {pair: slowdown(_with_lines(*pair), 3) for pair in combinations(COUNTS, 2)}
    slowest = max(ratios, key=ratios.get)
    measured = (
        f"{ratios[slowest]:.1f}x ({' and '.join(slowest)}); median {median(ratios.values()):.1f}x"
    )
    yield Row("The slowest pair of counts", measured, "none", True)

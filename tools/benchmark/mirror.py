"""A map and its mirror images are one game, so no comparison of them should claim anything."""

from itertools import pairwise

from fce_cli.analysis.comparison import difference
from fce_cli.analysis.figures import DECISIONS
from fce_cli.analysis.intervals import LEVEL
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.worth_playing import SELF_PLAY, Trials
from fce_cli.rulesets.loading import built_in
from fce_cli.system.pool import cores
from fce_cli.views.figures.better_game import conclusions
from tools.benchmark.timing import Row
from tools.drivers.helpers import rules_with

COMPARISONS, GAMES, FIRST_SEED = 20, 120, 101


def mirrored(number):
    rows = ["".join(row.split()) for row in built_in().settings["map"].splitlines()]
    rows = [row[::-1] for row in rows] if number % 2 else rows
    return rules_with("map=" + "/".join(rows[::-1] if number % 4 > 1 else rows))


def measure(folder):
    """Each run is set against the next. Only planner's own games are played, which give
    the decisions, the luck and the pace."""
    runs = [Trials(mirrored(at), GAMES, FIRST_SEED + at) for at in range(COMPARISONS + 1)]
    Run(cores(), lambda laps, count: laps).play([it._series[SELF_PLAY] for it in runs])
    said = [conclusions(*pair) for pair in pairwise(runs)]
    claims = sum(not (len(it) == 1 and it[0].startswith("These games cannot tell")) for it in said)
    yield Row("mirror images: any claim", f"{claims} of {COMPARISONS}", "at most 1", claims <= 1)
    gaps = [difference(DECISIONS, a.planners(), b.planners(), LEVEL) for a, b in pairwise(runs)]
    held = sum(not gap.stands_out() for gap in gaps)
    yield Row("mirror images: ranges that hold zero", f"{held} of {COMPARISONS}", "17", held >= 17)

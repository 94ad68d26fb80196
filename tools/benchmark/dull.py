"""Decisions and placement, under rules whose answer is known."""

from fce_cli.bots.players.careless import MARKING, PLACING
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.worth_playing import SELF_PLAY, Trials
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.system.pool import cores
from tools.benchmark.timing import Row

GAMES, COUNT_WITHIN, PLACEMENT_WITHIN = 250, 1.5, 8
# The rules, and their picks, turns and placement.
KNOWN = (
    ("standard", (), 9.5, 5.5, 28),
    ("standard", ("turns=6",), 9.2, 5.2, 22),
    ("standard", ("turns=1",), 8.9, 4.2, 27),
    ("standard", ("supply_limit=7",), 7.4, 3.1, 25),
    ("standard", ("scoring.bonus_cell=15",), 9.9, 5.9, 50),
    ("tests/faults/rules/obvious.yaml", (), 0.2, 0, 0),
    ("tests/faults/rules/place-free.yaml", (), 6.5, 3.3, 2),
)


def measure(folder):
    for source, settings, *known in KNOWN:
        trials = Trials(with_settings(load_rules(source), settings), GAMES, 29)
        pairs = (SELF_PLAY, (PLACING, "planner"), (MARKING, "planner"))
        Run(cores(), lambda laps, count: laps).play([trials._series[pair] for pair in pairs])
        found = [trials.decisions(kind) for kind in ("picks", "turns")]
        found.append(100 * trials.cost(PLACING).value)
        limits = (COUNT_WITHIN, COUNT_WITHIN, PLACEMENT_WITHIN)
        met = all(abs(a - b) <= limit for a, b, limit in zip(found, known, limits, strict=True))
        measured = "{:.1f} picks, {:.1f} turns, placement {:.0f}".format(*found)
        measured += f", passed {trials.figure('passed').mean():.0%}"
        measured += f", marks {100 * trials.cost(MARKING).value:.0f}"
        yield Row(" ".join((source, *settings)), measured, "{}, {}, {}".format(*known), met)

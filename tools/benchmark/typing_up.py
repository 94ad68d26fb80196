"""How typing up, and the commands that read many logs, grow with their input."""

import shutil

from fce_cli.bots.studies.simulation import Match, play
from tools.benchmark.speed import simulation, tenfold
from tools.benchmark.timing import FCE, Row, run
from tools.drivers.helpers import SAMPLES, rules_with, shorthand_of

LARGEST_MAP = "map=" + "/".join(["MRPFDS" + "." * 20] + ["." * 26] * 39)


def measure(folder):
    rules = rules_with(LARGEST_MAP)
    lines = list(shorthand_of(play(Match(rules, ("random", "random"), 1), 1).moves, rules))
    assert len(lines) >= 2200

    def type_up(text, status=0):
        (folder / "typed.txt").write_text(text)
        (folder / "typed.yaml").unlink(missing_ok=True)
        options = ("--players", "A", "B", "--set", LARGEST_MAP, "--from", folder / "typed.txt")
        return run(FCE, "record", folder / "typed.yaml", *options, status=status).seconds

    short, long = (min(type_up("\n".join(lines[:n])) for _ in range(3)) for n in (220, 2200))
    measured = f"{long / short:.1f}x ({long:.2f} and {short:.2f} s)"
    yield Row("--from, 2,200 lines / 220", measured, "at most 12x", long <= 12 * short)

    junk = [
        "It was a dark, wet, and stormy night.\n",
        "1,2026-01-01,12.50,shop\n",
        "a b;" * 20 + "\n",
    ]
    slowest = max(type_up(line * count, status=1) for line in junk for count in (7, 19_000))
    yield Row("--from refuses a file that is no game", f"{slowest:.2f} s", "2 s", slowest <= 2)

    for games in (50, 500):
        simulation("random", games, "--out", folder / f"replay-{games}", cores=2)
    small, large = (
        run(FCE, "replay", folder / f"replay-{n}", "-o", folder / "m.json") for n in (50, 500)
    )
    yield tenfold("replay to JSON, 500 logs / 50", small, large)

    for count in (200, 2000):
        (folder / f"copies-{count}").mkdir()
        for number in range(count):
            shutil.copy(SAMPLES / "whole-game.yaml", folder / f"copies-{count}" / f"{number}.yaml")
    small, large = (run(FCE, "stats", folder / f"copies-{n}", cores=2) for n in (200, 2000))
    yield tenfold("stats, 2,000 copies of a log / 200", small, large)

"""How good the suggestions, the planner and the comparisons are. All of it is seeded."""

import json
from functools import partial
from random import Random
from statistics import mean

from tools.benchmark.timing import FCE, Row, run, seconds_for
from tools.drivers.typos import any_other_cell, in_first_three, mistyped_game, slip_of_a_key


def measure(folder):
    for name, mistype in (("one wrong key", slip_of_a_key), ("any wrong cell", any_other_cell)):
        chance = Random(1)
        games = (mistyped_game(number, mistype, chance) for number in range(1, 201))
        times, hits = zip(
            *(seconds_for(partial(in_first_three, *game)) for game in games), strict=True
        )
        measured = f"{sum(hits)} of 200; mean {mean(times):.2f} s, slowest {max(times):.2f} s"
        met = sum(hits) >= 180 and max(times) < 1
        yield Row(f"--suggest in first three: {name}", measured, "90%, under 1 s", met)

    def report(*arguments):
        return json.loads(run(FCE, *arguments, "--format", "json", cores=2).output)

    for rival in ("random", "saver"):
        result = report("simulate", "--games", 1000, "--seed", 1, "--bots", "planner", rival)
        won = next(
            each["won"] for each in result["groups"][0]["players"] if each["name"] == "planner"
        )
        yield Row(f"planner beats {rival}", f"{won} of 1,000", "at least 900", won >= 900)

    claims = 0
    for seed in range(1, 101):
        result = report(
            "compare", "standard", "--games", 100, "--seed", seed, "--second-seed", -seed
        )
        claims += any(difference["clear"] for difference in result["differences"])
    yield Row(
        "compare finds a change in equal rules",
        f"{claims} of 100 runs",
        "at most 1",
        claims <= 1,
    )

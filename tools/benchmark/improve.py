"""What "fce improve" finds, how long it takes, and whether its claims hold on other seeds."""

import json

from fce_cli.analysis.comparison import difference
from fce_cli.analysis.figures import DECISIONS
from fce_cli.analysis.intervals import LEVEL
from fce_cli.bots.improving.aims import BETTER_WAY
from fce_cli.bots.improving.search import Candidate, more_games
from fce_cli.bots.studies.run import Run
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.system.pool import cores
from tools.benchmark.timing import FCE, Row, run

SEED, NEW_SEED = 1, 2
LIMITS = {"blocked": 0.05, "ties": 0.2, "passed": 0.5}
# A flaw that one key would cure, the figure that shows it, and the value that counts as a cure.
PLANTED = (
    ("turns=8", "passed", 0.7),
    ("blocked=end", "blocked", 0.05),
    ("draft=[2,2]", "ties", 0.25),
)


def improved(*options):
    call = (FCE, "improve", "--seed", SEED, "--format", "json", *options)
    timed = run(*call, cores=2)
    return timed, json.loads(timed.output)


def played_anew(rule_sets):
    groups = [Candidate.unplayed((), rules).group for rules in rule_sets]
    series = [more_games(it, NEW_SEED, 400, 1) for it in groups]
    series += (more_games(it, NEW_SEED, 40, 2, count_decisions=True) for it in groups)
    Run(cores(), lambda laps, count: laps).play(series)
    return groups


def measure(folder):
    unit = run(FCE, "simulate", "--games", 1000, "--jobs", 1, "--seed", SEED).seconds
    timed, found = improved("--out", folder / "proposals", "-o", folder / "improve.html")
    took = f"{timed.seconds:.0f} s, {timed.seconds / unit:.1f} times; {found['tried']} tried"
    yield Row("improve: on two cores", took, "30 times 1,000 games", timed.seconds <= 30 * unit)
    proposals = found["proposals"]
    before, *after = played_anew([built_in(), *(load_rules(it["file"]) for it in proposals)])
    held = []
    for proposal, group in zip(proposals, after, strict=True):
        for key in proposal["better"]:
            change = group.tally.sums(key).mean() - before.tally.sums(key).mean()
            held.append(change * BETTER_WAY[key] > 0)
    means = [{key: it.tally.sums(key).mean() for key in (*LIMITS, "decisions")} for it in after]
    shown = "; ".join(", ".join(f"{key} {value:.2f}" for key, value in it.items()) for it in means)
    within = any(all(it[key] <= limit for key, limit in LIMITS.items()) for it in means)
    yield Row("improve: on new seeds", shown, "one within 5%, 20% and 50%", within)
    deeper = [it for it in after if difference(DECISIONS, before, it, LEVEL).change.above(0)]
    yield Row(
        "improve: clearly more decisions", f"{len(deeper)} of {len(after)}", "one", bool(deeper)
    )
    holding = f"{sum(held)} of {len(held)}"
    yield Row("improve: gains that hold", holding, "nine in ten", sum(held) >= 0.9 * len(held) > 0)
    for flaw, key, cured in PLANTED:
        _, found = improved("--set", flaw, "--goal", f"{key}=0", "--games", 80)
        best = min(found["proposals"], key=lambda it: len(it["settings"]), default=None)
        was, now = found["before"][key]["value"], best["figures"][key]["value"] if best else 1
        measured = f"{key} {was:.0%} to {now:.0%}, by {best and best['settings']}"
        yield Row(f"improve: with {flaw}", measured, f"{cured:.0%}", now <= cured < was)

"""How strong the bots are, on seeds that tuning never saw. Seats swap, and a draw is half."""

import json
from math import sqrt
from random import Random
from statistics import fmean

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import play_rounds, shares_of_win
from fce_cli.bots.players.regression import fitted, predicted
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.players.win_chance import model_for
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.state import State
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from fce_cli.system.pool import cores, in_order
from tools.benchmark.timing import FCE, Row, run

SEED = 2027


def _score(job):
    match, numbers = job
    results = {number: shares_of_win(play(match, number).state)[0] for number in numbers}
    return sum(result if number % 2 else 1 - result for number, result in results.items())


def share(one, other, games, rules):
    jobs = [(Match(rules, (one, other), SEED), range(start, games + 1, 8)) for start in range(1, 9)]
    return sum(in_order(_score, jobs, cores())) / games


def duel(one, other, games, least, rules=None, under=""):
    wins, work = share(one, other, games, rules or built_in()), f"{one} against {other}{under}"
    return Row(work, f"{wins:.1%} of {games:,}", f"at least {least:.0%}", wins >= least)


def _round_ends(number):
    """Each with the model's chance and what the plain model knows; and the game's result."""
    rules, chance, seen = built_in(), Random(f"held out {number}"), []
    state, bots = State(Position(rules)), [Planner(rules, chance) for _ in (0, 1)]
    while play_rounds(state, bots, chance, 1) or not state.ending:
        (one, other), empty = totals(state), state.board.empty.bit_count()
        plain = [(one - other) / sqrt(empty + 3), (one - other) * empty / 77]
        seen.append((model_for(rules).chances(state)[0], plain))
    return seen, shares_of_win(state)[0]


def win_chance():
    games = list(in_order(_round_ends, range(5000), cores(), 100))
    plain = fitted(
        [([[each] for _, each in seen], [won, 1 - won]) for seen, won in games[:1000]], 1
    )
    tested = [(*each, result) for seen, result in games[1000:] for each in seen]
    ours = fmean((chance - result) ** 2 for chance, _, result in tested)
    theirs = fmean((predicted(plain, [seen])[0] - result) ** 2 for _, seen, result in tested)
    measured = f"{ours:.3f}, against {theirs:.3f} for the score lead and empty cells"
    yield Row("Brier score, 4,000 games held out", measured, "0.008 lower", theirs - ours >= 0.008)
    tenths = [[] for _ in range(10)]
    for chance, _, result in tested:
        tenths[min(9, int(10 * chance))].append(chance - result)
    worst = 100 * max(abs(fmean(tenth)) for tenth in tenths)
    yield Row("calibration, the worst tenth", f"{worst:.1f} points off", "within 5", worst <= 5)


def measure(folder):
    yield duel("planner", "novice", 1000, 0.85)
    yield duel("expert", "novice", 400, 0.95)
    yield duel("expert", "planner", 400, 0.7)
    for name in strategies(built_in()):
        yield duel("expert", name, 400, 0.85)
    yield duel("planner", "novice", 1000, 0.7, built_in("sky-fire"), " under sky-fire")

    def seconds(bot, rival, games):
        call = ("simulate", "--games", games, "--seed", SEED, "--bots", bot, rival)
        timed = run(FCE, *call, "--format", "json")
        assert json.loads(timed.output)["groups"][0]["games"] == games
        return timed.seconds / games

    ratio = seconds("expert", "novice", 400) / seconds("planner", "novice", 1000)
    yield Row(
        "expert's time a game / planner's, against novice",
        f"{ratio:.1f}x",
        "at most 25x",
        ratio <= 25,
    )
    yield from win_chance()

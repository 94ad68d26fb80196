"""Bots, review and claims about seats, with three and four players."""

from random import Random
from statistics import fmean

from fce_cli.analysis.facts import Played, facts_of
from fce_cli.analysis.figures import seat_key
from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.bots.players.judge import Judge, on_average
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import MOST_ROUNDS, play_game, play_rounds, shares_of_win
from fce_cli.bots.studies.chances import chance_of
from fce_cli.bots.studies.panel import Panel
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.result import winners
from fce_cli.game.play.state import State
from fce_cli.game.table.moves import Award
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.system.pool import Workers, cores, in_order
from fce_cli.views.figures.verdicts import about_seats
from tools.benchmark.exchanges import seconds_a_move
from tools.benchmark.timing import Row

GAMES, POSITIONS, RUNS, EDGE = 1000, 16, 2000, 5


def _share(job):
    seats, others = job
    match = Match(for_seats(built_in(), seats), ("planner", others), 2028)
    return fmean(
        shares_of_win(play(match, it).state)[(it - 1) % seats] for it in range(1, GAMES + 1)
    )


def _error(job):
    seats, number = job
    rules, chance = for_seats(built_in(), seats), Random(f"seats {number}")
    state, judge = State(Position(rules)), Judge(rules, chance)
    play_rounds(
        state, [Planner(rules, chance) for _ in range(seats)], chance, 1 + number * 2 // seats
    )
    panel = Panel(rules, chance, Workers(1))
    whole = on_average(judge.playouts(state, judge.seeds(300), MOST_ROUNDS))
    return fmean(
        abs(ours - true) for ours, true in zip(chance_of(state, panel), whole, strict=True)
    )


def _result(job):
    """The winners of a game of four planners, in which the third seat may start ahead."""
    number, points = job
    rules, chance = for_seats(built_in(), 4), Random(f"edge {number}")
    state = State(Position(rules))
    state.apply(Award(2, points, ""))
    moves = play_game(state, [Planner(rules, chance) for _ in range(4)], chance)
    return facts_of(Played(moves, state)), winners(state)


def _claim(games, chance):
    """Each game has a random first player of the same four."""
    tally = Tally()
    for facts, won in games:
        first = chance.randrange(4)
        tally.add(facts, 1, ("ABCD" * 2)[first : first + 4], won)
    return about_seats(Group(for_seats(built_in(), 4), "", "table", {}, tally))


def _fair_game(chance):
    won = chance.randrange(4)
    return {seat_key(seat): seat == won for seat in range(4)}, [won]


def measure(folder):
    jobs = [(seats, others) for seats in (3, 4) for others in ("novice", "random")]
    for (seats, others), share in zip(jobs, in_order(_share, jobs, cores()), strict=True):
        least = 1.5 / seats if others == "novice" else 0.9
        yield Row(
            f"planner among {others}s, {seats} seats",
            f"{share:.1%}",
            f"at least {least:.1%}",
            share >= least,
        )
    for seats in (3, 4):
        ratio = seconds_a_move(for_seats(built_in(), seats)) / seconds_a_move(built_in())
        yield Row(f"a move, {seats} seats", f"{ratio:.2f} times", "at most 2 times", ratio <= 2)
        error = 100 * fmean(in_order(_error, [(seats, it) for it in range(POSITIONS)], cores()))
        yield Row(
            f"review's chances, {seats} seats", f"{error:.1f} points off", "within 6", error <= 6
        )
    chance = Random(1)
    for size in (12, 40, 200):
        runs = (_claim([_fair_game(chance) for _ in range(size)], chance) for _ in range(RUNS))
        rate = sum("helps" in said or "hurts" in said for said in runs) / RUNS
        yield Row(
            f"false claims about four seats, {size} games",
            f"{rate:.2%}",
            "at most 1%",
            rate <= 0.01,
        )
    said = _claim(in_order(_result, [(it, EDGE) for it in range(400)], cores(), 25), chance)
    yield Row(f"{EDGE} points for the third seat, 400 games", said, "found", "third helps" in said)

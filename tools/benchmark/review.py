"""Whether review finds a real blunder, and shows only real losses."""

from random import Random
from statistics import fmean

from fce_cli.bots.players.judge import Judge, on_average
from fce_cli.bots.players.playout import MOST_ROUNDS, play_game
from fce_cli.bots.players.roster import bot_named
from fce_cli.bots.studies.review import review
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game, steps
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from fce_cli.system.pool import cores, in_order
from tools.benchmark.timing import Row

BLUNDER = 0.3  # of the chance of winning
LONG_PLAYOUTS = 200
TRIALS = ((2, 1, 0.3), (12, 3, 0.7), (LONG_PLAYOUTS, MOST_ROUNDS, 1))


def game_of(moves):
    return Game(("A", "B"), State(Position(built_in())), moves)


def loss(judge, player, played, better, playouts=LONG_PLAYOUTS, rounds=MOST_ROUNDS):
    seeds = judge.seeds(playouts)
    good, bad = (on_average(judge.playouts(state, seeds, rounds))[0] for state in (better, played))
    return (good - bad) * (1 - 2 * player)


def with_blunder(number):
    """An expert game in which one move is a random bot's, and the number of that move."""
    rules, chance = built_in(), Random(f"blunder {number}")
    judge, clumsy = Judge(rules, chance), bot_named("random", rules, chance)
    while True:
        played = list(steps(game_of(play(Match(rules, ("expert",) * 2, chance.random()), 1).moves)))
        for before in chance.sample(played[:-1], len(played) - 1):
            due, after, own = before.state.due(), before.state.copy(), played[before.number]
            if due.task is Task.DRAW:
                continue
            after.apply(move := clumsy.decide(before.state, due))
            compared = (judge, due.player, after, own.state)
            # The short playouts only save time: the long ones decide.
            if all(loss(*compared, *trial) >= share * BLUNDER for *trial, share in TRIALS):
                experts = [bot_named("expert", rules, chance) for _ in (0, 1)]
                start = [step.move for step in played[: before.number]]
                return game_of([*start, move, *play_game(after, experts, chance)]), own.number


def finds_blunder(number):
    game, planted = with_blunder(number)
    return planted in [mistake.played.number for mistake in review(game, 1).mistakes[:3]]


def checked_mistakes(number):
    bots = [("novice", "novice"), ("planner", "novice"), ("expert", "expert")][number % 3]
    found = review(game_of(play(Match(built_in(), bots, 2026), number).moves), 1).mistakes
    judge = Judge(built_in(), Random(f"check {number}"))
    return [(m.loss, loss(judge, m.player, m.played.state, m.better.state)) for m in found]


def measure(folder):
    found = sum(in_order(finds_blunder, range(100), cores()))
    yield Row(
        "a planted blunder is in the top three", f"{found} of 100", "at least 85", found >= 85
    )
    pairs = [pair for game in in_order(checked_mistakes, range(30), cores()) for pair in game]
    real, (claimed, checked) = (
        sum(long > 0 for _, long in pairs),
        map(fmean, zip(*pairs, strict=True)),
    )
    measured = (
        f"{real} of {len(pairs)}; {100 * claimed:.0f} points claimed, {100 * checked:.0f} found"
    )
    yield Row("mistakes shown that are still losses", measured, "90%", real >= 0.9 * len(pairs))

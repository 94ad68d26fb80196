"""Whether review's chances, mistakes and luck hold in anyone's game."""

from random import Random
from statistics import fmean

from fce_cli.bots.players.judge import Judge, on_average
from fce_cli.bots.players.playout import MOST_ROUNDS, play_rounds, shares_of_win
from fce_cli.bots.players.roster import bot_named
from fce_cli.bots.studies.chances import chance_of
from fce_cli.bots.studies.panel import Panel
from fce_cli.bots.studies.review import review
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.system.pool import Workers, cores, in_order
from tools.benchmark.timing import Row
from tools.drivers.helpers import ROOT, rules_with

BOTS = ("random", "saver", "novice", "planner")
RULE_SETS = {
    "standard": built_in(),
    "sky-fire": built_in("sky-fire"),
    "lines and powers": rules_with(
        "scoring.lines=[{name: Mastery, count: ranks, points: [1, 3, 6]},"
        " {name: Harvest, count: tiles, of: [plains, forest], points: 1, when: restore}]",
        "makes=[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 3, tiles: 2, dominion: 1},"
        " {cubes: 5, tiles: 3, dominion: 2}, {cubes: 1, tiles: 2, dominion: 0, needs: holder}]",
    ),
}
LARGE_LOSS = 0.15


def round_end(rules, seed):
    """Any one, of a game between a random pair of bots."""
    chance, state, ends = Random(seed), State(Position(rules)), []
    bots = [bot_named(chance.choice(BOTS), rules, chance) for _ in (0, 1)]
    while play_rounds(state, bots, chance, 1) or not (state.ending or len(ends) > MOST_ROUNDS):
        ends.append(state.copy())
    return chance.choice(ends)


def _error(job):
    name, number = job
    state = round_end(RULE_SETS[name], f"position {number}")
    judge = Judge(state.rules, Random(f"judged {number}"))
    return abs(
        chance_of(state, Panel(state.rules, Random(f"panel {number}"), Workers(1)))[0]
        - on_average(judge.playouts(state, judge.seeds(300), MOST_ROUNDS))[0]
    )


def _game(rules, number):
    chance = Random(f"advice {number}")
    played = play(Match(rules, (chance.choice(BOTS), chance.choice(BOTS)), 2027), number)
    return Game(("A", "B"), State(Position(rules)), played.moves), played.state


def _listed_again(number):
    """None if the game has no large mistake."""
    game, _ = _game(built_in(), number)
    worst = review(game, 1).mistakes[:1]
    if not worst or worst[0].loss < LARGE_LOSS:
        return None
    return worst[0].played.number in [each.played.number for each in review(game, 2).mistakes]


def _luck(number):
    game, end = _game(
        load_rules(str(ROOT / "tests" / "faults" / "rules" / "pure-luck.yaml")), number
    )
    luck = review(game, number).luck
    return abs(luck.value - (shares_of_win(end)[0] - 0.5)) <= luck.doubt, 200 * luck.doubt


def measure(folder):
    for name in RULE_SETS:
        errors = [100 * it for it in in_order(_error, [(name, n) for n in range(100)], cores())]
        measured = f"{fmean(errors):.1f} points off on average, {max(errors):.0f} at worst"
        met = fmean(errors) <= 5 and max(errors) <= 20
        yield Row(f"review's chance under {name}", measured, "5, and 20", met)
    again = [it for it in in_order(_listed_again, range(50), cores()) if it is not None]
    measured = f"{sum(again)} of {len(again)}"
    yield Row("a large mistake is listed again", measured, "90%", fmean(again) >= 0.9)
    held, widths = zip(*in_order(_luck, range(50), cores()), strict=True)
    measured = f"{sum(held)} of 50; at most {max(widths):.0f} points wide"
    met = sum(held) >= 45 and max(widths) <= 30
    yield Row("luck's range holds the truth", measured, "90%, and 30 wide", met)

from random import Random

import pytest

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import shares_of_win
from fce_cli.bots.players.regression import fitted
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.players.weights import TUNED, Weights
from fce_cli.bots.players.win_chance import model_for
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game, replay
from fce_cli.game.table.moves import Draw, Make
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from tools.drivers.helpers import fce, fce_process, flat, log_from
from tools.tune import NUDGES, tuned

pytestmark = pytest.mark.slow


def share(bots, games, rules=None):
    match = Match(rules or built_in(), bots, seed=1)
    results = (shares_of_win(play(match, number).state)[0] for number in range(1, games + 1))
    return sum(result if at % 2 else 1 - result for at, result in enumerate(results, 1)) / games


@pytest.mark.parametrize(
    ("bots", "games", "rules"),
    [
        (("planner", "novice"), 40, built_in()),
        (("planner", "novice"), 60, built_in("sky-fire")),
        (("expert", "planner"), 20, built_in()),
    ],
)
def test_each_rung_beats_the_one_below(bots, games, rules):
    assert share(bots, games, rules) > 0.6


def test_the_tuner_covers_every_weight_and_moves_them():
    assert NUDGES.keys() == set(Weights._fields)
    assert min(TUNED) >= 0
    assert tuned(TUNED, ["tuning 1"], 64) != TUNED


@pytest.mark.parametrize(("leader", "fills"), [("Sol", True), ("Luna", False)])
def test_the_planner_fills_the_last_cell_only_if_that_wins(leader, fills):
    position = f"supply: {{Sol: {{f: 1, m: 1}}}}, dominion: {{{leader}: {{d: 1}}}}"
    head = f"players: [Sol, Luna]\nrules: {{map: M D D D F .}}\nposition: {{{position}}}"
    state = replay(log_from(head).game).state
    state.apply(Draw(()))
    state.apply(Planner(state.rules, Random(1)).decide(state, state.due()))
    assert bool(state.ending) == fills


def test_the_fit_finds_a_known_slope():
    chance, traces = Random(1), []
    for _ in range(3000):
        lead = chance.gauss(0, 1)
        traces.append(
            (
                [[[lead, chance.gauss(0, 1)]]],
                [0, 1] if chance.random() < 1 / (1 + 7.39**-lead) else [1, 0],
            )
        )
    assert fitted(traces) == pytest.approx([2, 0], abs=0.2)


def test_the_model_follows_the_rules_in_force():
    position = "position: {dominion: {Sol: {f: 3}}}"
    chances = []
    for points in (9, -9):
        rules = f"rules: {{terrains: {{forest: {{points: {points}}}}}, end: {{rounds: 3}}}}"
        state = log_from(f"players: [Sol, Luna]\n{rules}\n{position}").game.opening
        chances.append(model_for(state.rules).chances(state)[0])
    assert chances[0] > 0.6 > chances[1]


@pytest.mark.parametrize("name", strategies(built_in()))
def test_a_strategy_plays_legally(name):
    moves = play(Match(built_in(), (name, "planner"), 1), 1).moves
    assert replay(Game(("A", "B"), State(Position(built_in())), moves)).findings == []


def test_each_strategy_follows_its_idea():
    def makes(name):
        games = (play(Match(built_in(), (name, name), 1), number).moves for number in (1, 2, 3))
        return [move for moves in games for move in moves if isinstance(move, Make)]

    assert {move.cubes for move in makes("never-pass")} >= {1, 3}
    assert (
        sum(move.cubes > 1 for move in makes("hoard"))
        < sum(m.cubes > 1 for m in makes("planner")) / 4
    )


def test_strategies_are_the_same_on_any_number_of_cores():
    call = ("simulate", "--strategies", "--games", 50, "--seed", 1, "--set", "end.rounds=2")
    one, two = (fce_process(*call, "--jobs", jobs, text=True).stdout for jobs in (1, 2))
    assert one == two
    for words in ("against novice, planner wins", "a better move", "draws explain", "not people"):
        assert words in flat(one)
    assert fce(*call, "--out", "games").exit_code == 2

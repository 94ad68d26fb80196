"""Why a game is dull, under rules whose answer is known."""

import shlex
from pathlib import Path
from random import Random

import pytest

from fce_cli.analysis.facts import Played, facts_of
from fce_cli.bots.players import win_chance
from fce_cli.bots.players.careless import PLACING
from fce_cli.bots.studies.decisions import decisions
from fce_cli.bots.studies.review import review
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.bots.studies.worth_playing import Trials
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game, replay
from fce_cli.game.table.moves import Draw, Pass
from fce_cli.game.table.position import Position
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.views.figures.better_game import conclusions
from fce_cli.views.figures.worth_playing import trials_json
from tools.drivers.helpers import ROOT, fce, flat, log_from, rules_with

pytestmark = pytest.mark.slow

FAULTS = ROOT / "tests" / "faults" / "rules"
PACE = ("passed", "optional_makes", "changed_hands", "after_settled")
PLANNERS = ("planner", "planner")


def fault(name, *settings):
    return with_settings(load_rules(str(FAULTS / f"{name}.yaml")), settings)


def facts_in(text):
    game = log_from(text).game
    return facts_of(Played(game.moves, replay(game).state))


def test_pace_by_hand():
    # 12 turns, of which 5 are Makes. Only Sol's second in round 1 could have been a pass.
    # Forest is Sol's, then level, then Luna's. Sol leads after round 1, and Luna after round 2.
    facts = facts_in("""
        players: [Sol, Luna]
        rules: {map: F . . . . . . . . . . S, draft: [4, 3, 3], end: {rounds: 2}}
        moves:
          - draw: f f f f f f f s s s
          - draft: {Sol: f f f f s s s, Luna: f f f}
          - {player: Sol, make: f, at: B1 C1}
          - {player: Luna, make: f, at: D1 E1}
          - {player: Sol, make: s, at: K1 J1}
          - draw: f f f s s s s s s s
          - draft: {Sol: s s s, Luna: f f f s s s s}
          - {player: Luna, make: f, at: F1 G1}
          - {player: Sol, make: s, at: I1}
          - end: over
    """)
    assert [facts[key] for key in PACE] == [pytest.approx(7 / 12), 1, 1, 0]


@pytest.mark.parametrize(
    "settings", [(), ("seats=3",), ("supply_limit=7",), ("exchanges.Study={pay: 2, ranks: 1}",)]
)
def test_pace_is_the_same_without_the_passes(settings):
    rules = rules_with(*settings)
    for number in range(6):
        game = play(Match(rules, ("novice", "planner"), 1), number)
        moves = [move for move in game.moves if not isinstance(move, Pass)]
        state = replay(Game("ABC"[: rules.seats], State(Position(rules)), moves)).state
        whole, bare = facts_of(game), facts_of(Played(moves, state))
        assert [bare.get(key) for key in PACE] == [whole.get(key) for key in PACE]
        assert 0 < whole["passed"] < 1


def test_a_win_on_a_tiebreak_is_settled_in_a_round_that_was_played():
    rules = fault("no-points", "end.rounds=1", "scoring.tiebreak=cubes")
    games = (facts_of(play(Match(rules, ("random", "saver"), 1), it)) for it in range(20))
    assert {(it["settled"], it["after_settled"]) for it in games if "settled" in it} == {(1, 0)}


@pytest.mark.parametrize("name", ["no-points", "pure-luck"])
def test_where_no_choice_matters_there_is_no_decision(name, hasty_judge):
    trials = Trials(fault(name, "end.rounds=6"), 9, 1)
    trials.run(Run(1, lambda laps, count: laps))
    found = trials_json(trials)
    assert [found["decisions"][key] for key in ("picks", "turns", "placement")] == [0, 0, 0]
    assert found["choices"]["real"] == 0
    assert ("was a draw" in found["findings"][0]) == (name == "no-points")


def test_taking_the_dearer_cube_is_no_decision_even_in_the_last_round(hasty_judge):
    for number in range(10):
        game = play(Match(fault("obvious"), PLANNERS, 1), number)
        for draw, pick in zip(game.moves, game.moves[1:], strict=False):
            assert not isinstance(draw, Draw) or pick.cubes == (max(draw.cubes),)
        assert dict(decisions(game, Random(1)))["decisions turns"] == 0


def test_placing_at_random_costs_games():
    trials = Trials(built_in(), 100, 1)
    Run(1, lambda laps, count: laps).play([trials._series[PLACING, "planner"]])
    assert trials.cost(PLACING).low > 0.1


def test_faults_and_strengths_stand_apart_and_it_ends_with_improve(
    tmp_path, monkeypatch, hasty_judge
):
    monkeypatch.chdir(tmp_path)
    Path("my rules.yaml").write_text("name: <b>short\nend: {rounds: 3}")
    rules = ("--rules", "my rules.yaml", "--set", "turns=1", "--set", "seats=4")
    call = ("simulate", "--strategies", *rules, "--games", 2, "--seed", 1, "--jobs", 1)
    shown = fce(*call, "-o", "why.html").stdout
    assert shlex.split(shown.splitlines()[-1]) == ["fce", "improve", *rules]
    assert shown.index("What works") < shown.index("seldom idles")
    assert ("only 1 game" in flat(shown), flat(shown).count("one in 4 is fair") >= 3) == (
        True,
        True,
    )
    assert "<b>short" not in Path("why.html").read_text("utf-8")


def test_each_batch_has_a_fit_of_its_own_and_the_range_goes_by_them(monkeypatch, hasty_judge):
    monkeypatch.setattr(win_chance, "_MODELS", fits := {})
    trials = Trials(rules_with("end.rounds=2"), 100, 1)
    Run(1, lambda laps, count: laps).play([trials._series[PLANNERS]])
    assert (len(fits), trials.figure("decisions").n, trials.figure("rounds").n) == (3, 3, 20)


def test_an_interrupted_comparison_says_so_first():
    before, after = Trials(built_in(), 5, 1), Trials(built_in(), 5, 1)
    after.interrupted = True
    assert ["interrupted" in text for text in conclusions(before, after)] == [True]


def test_the_picks_of_a_longer_draft_are_no_finding():
    assert "the pick that takes it" not in compared("--set", "seats=4", "--games", 25)[0]


def test_the_test_of_a_cure_says_what_it_did_to_the_passes(tmp_path, hasty_judge):
    (tmp_path / "a.yaml").write_text("end: {rounds: 2}")
    shown, _ = compared(tmp_path / "a.yaml", "--set", "turns=1", "--strategies", "--games", 20)
    assert "Turns passed moved from" in shown


def test_a_bot_that_is_outclassed_is_said_to_be():
    def said(wins):
        trials = Trials(built_in(), 500, 1)
        tally = trials._series["expert", "planner"].group.tally
        tally.games, tally.shares["expert"], tally.endings["full"] = 100, wins, 100
        return any("findings rest on" in each for each in trials_json(trials)["summary"])

    assert (said(90), said(95)) == (False, True)


def compared(*arguments):
    result = fce("compare", *arguments, "--seed", 1, "--jobs", 1)
    assert result.exit_code == 0
    return flat(result.stdout), flat(result.stderr)


def test_a_rule_that_did_nothing_is_news():
    shown, _ = compared("--set", "end.rounds=150", "--games", 3)
    assert "The change did nothing" in shown
    for figure in ("rounds", "ends blocked", "turns passed", "comebacks"):
        assert figure in shown
    never = "scoring.lines.Vast={count: tiles, points: [0]}"
    assert 'Vast points" was 0 in every game' in compared("--set", never, "--games", 3)[0]


def test_only_what_a_rule_moves_is_called_forced():
    shown, _ = compared(FAULTS / "v1.yaml", FAULTS / "adjacency.yaml", "--games", 25)
    forced = shown.partition("Forced by the rule itself:")[2].partition(" - ")[0]
    assert ("Forest" in forced, "Desert" in forced) == (True, False)
    shown, _ = compared(FAULTS / "v1.yaml", "--set", "scoring.lines.energy.points=9", "--games", 10)
    assert ("Energy points from" in shown, "Leftovers" in shown) == (True, False)


def test_the_same_rules_twice_get_a_warning_and_no_call_for_more_games():
    shown, warned = compared(FAULTS / "v1.yaml", "--games", 2)
    assert ("same rules" in warned, "more games" in shown) == (True, False)


def test_a_review_is_the_same_on_any_number_of_cores(hasty_judge):
    rules = fault("v1", "end.rounds=4")
    game = Game("AB", State(Position(rules)), play(Match(rules, ("random",) * 2, 1), 1).moves)
    one, three = (review(game, 1, processes=count) for count in (1, 3))
    assert (one.chances, one.luck) == (three.chances, three.luck)
    assert [(it.played.number, it.chances) for it in one.mistakes] == [
        (it.played.number, it.chances) for it in three.mistakes
    ]

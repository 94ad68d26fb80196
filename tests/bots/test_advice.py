"""Advice that holds under games and rules unlike our own, or none."""

import json
from random import Random
from statistics import fmean

import pytest

from fce_cli.analysis.goals import Goal
from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.bots.players.judge import Judge
from fce_cli.bots.studies.comparing import Comparison
from fce_cli.bots.studies.duels import incompetent
from fce_cli.bots.studies.review import review
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.simulation import Match
from fce_cli.bots.studies.worth_playing import Trials
from fce_cli.game.play.result import winner
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import replay
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.views.figures.comparison import conclusions
from fce_cli.views.figures.worth_playing import trials_json
from tools.drivers.helpers import ROOT, bot_game, fce, flat, log_from, rules_with

pytestmark = pytest.mark.slow

FAULTS = ROOT / "tests" / "faults"
SHORT = ("--set", "end.rounds=6")


def printed(*arguments):
    return json.loads(fce(*arguments, "--format", "json").stdout)


def quiet_run():
    return Run(1, lambda laps, count: laps)


def test_a_player_far_behind_has_almost_no_chance():
    found = printed("review", FAULTS / "logs" / "far-ahead.yaml")
    sol = [
        abs((found["first_player"] != "Sol") - each["first_player"]) for each in found["chances"]
    ]
    assert max(sol) < 0.15


def test_in_a_game_of_pure_luck_the_draws_did_it_all():
    rules = load_rules(str(FAULTS / "rules" / "pure-luck.yaml"))
    for number in (1, 2):
        game = log_from(bot_game(number, rules)).game
        true = {0: 0.5, 1: -0.5, None: 0}[winner(replay(game).state)]
        luck = review(game, 1).luck
        assert abs(luck.value - true) < luck.doubt < 0.15


def test_a_fair_game_of_fixed_length_starts_even():
    rules = load_rules(str(FAULTS / "rules" / "pure-luck.yaml"))
    judge = Judge(rules, Random(1))
    after_four_rounds = [
        it[0] for it in judge.playouts(State(Position(rules)), judge.seeds(500), 4)
    ]
    assert fmean(after_four_rounds) == pytest.approx(0.5, abs=0.06)


def test_totals_that_differ_are_no_illegal_move(tmp_path):
    log = bot_game(1, rules_with("end.rounds=1")) + "paper: {scores: {random 1: 99, random 2: 0}}\n"
    (tmp_path / "g.yaml").write_text(log)
    assert fce("validate", tmp_path / "g.yaml").exit_code == 1
    assert "illegal" not in fce("review", tmp_path / "g.yaml").stdout


def test_a_bot_that_loses_to_the_novice_is_named_and_a_sound_one_is_not():
    matches = [Match(built_in(), ("saver", "planner"), 1)]
    assert [duel.bots[0] for duel in incompetent(matches, 1000, quiet_run())] == ["saver"]
    call = ("--games", 25, "--seed", 1, "--bots", "saver", "saver", "--jobs", 1)
    assert "saver plays A badly" in fce("compare", "--set", "turns=2", *call).stdout
    assert 'saver plays the row "turns 2" badly' in flat(fce("sweep", "turns=2", *call).stdout)


def comparison_of(planners, novices):
    """With invented games, of so many rounds on each side."""
    found = Comparison(*(Match(built_in(), ("planner",) * 2, 1) for _ in (0, 1)), 40)
    for series, rounds in zip([*found.sides, *found._again], [*planners, *novices], strict=True):
        for game in range(40):
            series.group.tally.add({"draws": True, "rounds": rounds + game % 3}, 1, "AB", [0, 1])
    return conclusions(found)[0]


def test_a_headline_needs_a_second_witness():
    assert comparison_of((23, 35), (21, 30)) == "Rounds clearly rose, from 24.0 to 36.0."
    assert "depends on how one plays" in comparison_of((23, 35), (21, 15))
    assert "depends on how one plays" in comparison_of((23, 35), (21, 21))


def test_no_claim_about_one_price_depends_on_the_bot():
    call = ("compare", "standard", FAULTS / "rules" / "one-price.yaml", "--games", 60, "--seed", 1)
    planners, novices = (
        printed(*call, "--jobs", 1, "--bots", bot, bot)["differences"]
        for bot in ("planner", "novice")
    )
    standing = [pair for pair in zip(planners, novices, strict=True) if pair[0]["stands"]]
    clear_to_both = [(ours, theirs) for ours, theirs in standing if theirs["clear"]]
    assert clear_to_both
    for ours, theirs in clear_to_both:
        assert ours["change"]["value"] * theirs["change"]["value"] > 0


def test_compare_is_short_and_headlines_nothing_that_the_rule_forces():
    call = ("compare", "--set", "end.rounds=6", "--games", 50, "--seed", 1, "--jobs", 1)
    shown = fce(*call).stdout
    assert len(shown.splitlines()) < 24 < len(fce(*call, "--full").stdout.splitlines())
    assert "Rounds clearly" not in shown
    assert "Forced by the rule itself: Rounds from" in shown


def test_a_change_that_bots_cannot_plan_for_says_so():
    call = ("compare", "--games", 1, "--jobs", 1, "--set")
    assert "make a shape" in flat(fce(*call, "terrains.river.island_bonus=5").stdout)
    assert "make a shape" not in flat(fce(*call, "turns=2").stdout)


def trials_of(scores):
    trials = Trials(built_in(), 100, 1)
    for pair, score in scores.items():
        tally = trials._series.setdefault(pair, trials._new_series(pair)).group.tally
        tally.games, tally.shares[pair[0]], tally.endings["full"] = 100, score, 100
    return trials_json(trials)["summary"]


def test_one_idea_is_enough_only_if_it_beats_two_bots():
    scores = {("hoard", "planner"): 70, ("never-pass", "planner"): 60}
    said = trials_of(scores | {("hoard", "novice"): 70})
    assert said[0].startswith('One idea is enough under these rules: "hoard cubes" clearly beats')
    assert said[1].endswith('"never pass" 60%.')
    said = trials_of(scores | {("hoard", "novice"): 50, ("planner", "novice"): 30})
    assert said[0].startswith("planner plays these rules badly")
    assert "the bot is probably at fault" in said[1]
    assert "One idea is enough" not in " ".join(said)


def strategies(*options):
    return printed("simulate", "--strategies", "--games", 5, "--seed", 1, "--jobs", 1, *options)


def test_a_terrain_that_decides_every_game_is_named(hasty_judge):
    assert strategies("--set", "terrains.mountain.points=100")["decisive"] == "Mountain"
    assert strategies()["decisive"] is None


def test_two_rule_sets_side_by_side(tmp_path, hasty_judge):
    (tmp_path / "a.yaml").write_text("end: {rounds: 3}")
    sides = (tmp_path / "a.yaml", FAULTS / "rules" / "pure-luck.yaml")
    shown = flat(
        fce("compare", *sides, "--strategies", "--games", 160, "--seed", 1, "--jobs", 1).stdout
    )
    for words in ("fewer real decisions", "Skill: expert", "Luck: the draws"):
        assert words in shown
    assert fce("compare", *sides, "--strategies", "--full").exit_code == 2


def test_equal_terrains_are_seldom_called_uneven():
    chance, rules = Random(1), built_in()
    goal, names = Goal.parse("level=makes", [rules]), [kind.name for kind in rules.terrains]

    def excludes_zero():
        tally = Tally()
        for _ in range(30):
            made = chance.choices(names, k=48)
            tally.add(
                {f"makes.{it}": made.count(it) for it in names} | {"draws": True}, 1, "AB", [0, 1]
            )
        return goal.estimate(Group(rules, "", "simulated", {}, tally)).above(0)

    assert sum(excludes_zero() for _ in range(400)) <= 20


def test_a_sweep_shows_both_runs_in_words():
    call = ("sweep", "supply_limit=null,9", "--goal", "rounds=3", "--set", "end.rounds=3")
    shown = fce(*call, "--games", 3, "--seed", 1, "--jobs", 1).stdout
    assert "null" not in shown
    assert (shown.count(" again "), shown.count("current"), shown.count("best")) == (3, 1, 1)
    assert "supply limit none" in flat(shown)

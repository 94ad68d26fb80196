"""Looking for a better game, on games that are short enough for a test."""

import json
import shlex
from pathlib import Path

import pytest

from fce_cli.analysis.comparison import difference
from fce_cli.analysis.figures import figures_for
from fce_cli.bots.improving import improvement, search
from fce_cli.bots.improving.aims import spoils, usual_aims
from fce_cli.bots.improving.ideas import ideas_for, keys_kept
from fce_cli.bots.improving.search import Candidate, more_games
from fce_cli.bots.studies.duels import beaten_by_one_idea
from fce_cli.bots.studies.run import Run
from fce_cli.bots.studies.simulation import Match
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from tools.drivers.helpers import fce, flat, rules_with

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("hasty_judge")]

IDLE = ("--set", "end.rounds=3", "--set", "turns=6")
FEW = ("--games", 16, "--seed", 1, "--jobs", 1)
ONLY_TURNS = [f"--keep={key}" for key in ("scoring", "makes", "exchanges", "map", "draft", "end")]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def quietly(jobs=1):
    return Run(jobs, lambda laps, count: laps)


def played(rules, games=30):
    group = Candidate.unplayed((), rules).group
    quietly().play([more_games(group, 1, games, 1)])
    return group


@pytest.mark.parametrize(
    "rules", [built_in(), built_in("sky-fire"), rules_with("seats=3"), rules_with("seats=4")]
)
def test_there_are_forty_ideas_of_every_kind_for_any_table(rules):
    ideas = ideas_for(rules)
    kinds = "drafts prices turns ties endings scoring exchanges powers maps"
    assert (len(ideas) >= 40, {it.kind for it in ideas} >= set(kinds.split())) == (True, True)


def test_a_house_rule_can_be_taken_back_and_a_kept_key_is_left_alone():
    rules = rules_with("seats=3", "supply_limit=2", "exchanges.Gift={points: 1}")
    assert {"supply_limit=null", "exchanges.Gift=null"} <= {it.setting for it in ideas_for(rules)}
    kept = [
        key
        for it in ("Draft", "scoring", "terrains.R", "exchanges.gift")
        for key in keys_kept(it, rules)
    ]
    keys = {idea.key for idea in ideas_for(rules, kept)}
    assert not [it for it in keys if it.startswith(("draft", "scoring", "terrains", "exchanges.G"))]


@pytest.mark.parametrize(
    "wrong", [("--goal", "fun=9"), ("--goal", "rounds"), ("--keep", "trns"), ("--out", "file/x")]
)
def test_a_wrong_call_is_refused_before_any_game(wrong, monkeypatch):
    Path("file").touch()
    monkeypatch.setattr(Run, "play", lambda *_, **__: pytest.fail("a game was played"))
    result = fce("improve", *wrong)
    assert (result.exit_code, wrong[1] in result.stderr) == (2, True)


def test_a_goal_that_is_met_gets_no_proposal():
    result = fce(
        "improve", *IDLE, *FEW, "--goal", "rounds=3", "--goal", "blocked=0", "--format", "json"
    )
    found = json.loads(result.stdout)
    assert (result.exit_code, found["proposals"], found["tried"]) == (0, [], 0)


def test_a_flaw_is_cured_by_one_change_and_its_file_and_commands_work():
    call = ("improve", *IDLE, *FEW, *ONLY_TURNS, "--goal", "passed=0", "--out", "my ideas")
    found = json.loads(fce(*call, "--format", "json", "-o", "page.html").stdout)
    best = found["proposals"][0]
    assert (best["settings"], "passed" in best["better"]) == ({"turns": 1}, True)
    assert best["figures"]["passed"]["value"] < 0.2 < found["before"]["passed"]["value"]
    assert load_rules(best["file"]).settings == rules_with("end.rounds=3", "turns=1").settings
    assert 'class="bar' in Path("page.html").read_text("utf-8")
    Path(best["file"]).write_text("turns: 2  # mine")
    shown = fce(*call).stdout
    assert Path(best["file"]).read_text() == "turns: 2  # mine"
    assert ("not the designer's" in flat(shown), "bots" in shown) == (True, True)
    play, sheet = [shlex.split(it)[1:] for it in shown.splitlines() if it.startswith("  fce ")][:2]
    assert (
        fce(*sheet).exit_code == fce(*(it for it in play if it != "--web"), typed="").exit_code == 0
    )


def test_a_seed_gives_the_same_answer_on_any_number_of_cores():
    call = ("improve", *IDLE, *ONLY_TURNS, "--games", 8, "--seed", 1, "--set", "seats=3")
    assert fce(*call, "--jobs", 1).stdout == fce(*call, "--jobs", 2).stdout


def test_an_interruption_gives_the_best_so_far_as_unconfirmed(monkeypatch):
    def interrupt(self):
        self._run.interrupted = True

    monkeypatch.setattr(search.Search, "combine", interrupt)
    result = fce("improve", *IDLE, *FEW, *ONLY_TURNS)
    assert (result.exit_code, "Proposal 1, unconfirmed" in result.stdout) == (130, True)


def test_a_gain_by_a_much_shorter_or_an_unfair_game_is_no_gain():
    before = played(rules_with("end.rounds=10"), 5)
    aims = usual_aims(before.rules)
    lengths = [
        spoils(played(rules_with(f"end.rounds={n}"), 5), before, aims) for n in (5, 7, 12, 13)
    ]
    assert lengths == [True, False, False, True]
    unfair = played(rules_with("end.rounds=1", "draft=[9,1]"), 60)
    assert spoils(unfair, unfair, aims)


def test_a_cure_for_ties_that_ends_the_contest_is_no_cure():
    before = played(built_in(), 10)
    tithe = "exchanges.Tithe={cubes: 1, from: rival, needs: holder}"
    stiff = played(rules_with(tithe, "draft=[1,2,2,2,2,1]", "blocked=anywhere"), 10)
    lively = played(rules_with("blocked=anywhere"), 10)
    aims = usual_aims(before.rules)
    assert (spoils(stiff, before, aims), spoils(lively, before, aims)) == (True, False)


def test_rules_that_one_idea_wins_are_found_out(monkeypatch):
    from fce_cli.bots.players import roster

    monkeypatch.setitem(roster.BOTS, "planner", roster.BOTS["random"])
    match = Match(rules_with("end.rounds=6"), ("planner", "planner"), 1)
    assert beaten_by_one_idea([match], 30, quietly())


def test_a_gain_that_another_bot_does_not_share_is_told_apart():
    (passed,) = [it for it in figures_for(built_in()) if it.key == "passed"]
    six, two, five = (played(rules_with("end.rounds=4", f"turns={n}"), 12) for n in (6, 1, 5))
    large, small = (difference(passed, six, it, 0.95) for it in (two, five))
    assert improvement._is_not_shared(large, small)
    assert not improvement._is_not_shared(small, large)

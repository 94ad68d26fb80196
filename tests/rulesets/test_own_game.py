"""The designer's own game: scoring lines, powers, and their rules by default."""

import json
import shutil
from pathlib import Path

import pytest

from fce_cli.logs.log import load_log
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.rulesets.versions import label
from tools.drivers.desk import Desk
from tools.drivers.helpers import SAMPLES, fce, flat, rules_with

POWER = """makes:
  - {cubes: 1, tiles: 1, dominion: 0}
  - {cubes: 3, tiles: 2, dominion: 1}
  - {cubes: 1, tiles: 2, dominion: 0, needs: holder}
"""
WHOLE_GAME = SAMPLES / "whole-game.yaml"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, text):
    Path(name).write_text(text)
    return name


def with_line(line):
    return written("r.yaml", f"scoring:\n  lines:\n    - {{name: Mine, {line}}}\n")


def printed(*arguments):
    return json.loads(fce(*arguments, "--format", "json").stdout)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("count: ranks, points: [1, 3, 6]", "1 point for 1, 3 for 2, 6 for 3 or more"),
        ("count: sets, points: 5", "You score 5"),
        ("count: tiles, of: [forest], points: 1, when: restore", "after every Restore round"),
        ("count: regions, points: 2, to: runner-up", "runner-up"),
    ],
)
def test_a_line_is_one_sentence_for_the_designer_and_the_players(line, words):
    fce("sheet", "--rules", with_line(line), "-o", "sheet.html")
    assert words in flat(fce("rules", "r.yaml").stdout)
    assert words in flat(Path("sheet.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("scoring:\n  lines:\n    - {name: A, count: tile s, points: 1}", 3, "tiles"),
        ("scoring:\n  lines:\n    - {name: A, count: ranks, points: 1, to: runner-up}", 3, "edge"),
        ("scoring:\n  lines:\n    - {name: A, count: ranks, points: []}", 3, "points"),
        ("scoring:\n  lines:\n    - {name: A, count: ranks, points: 1, of: [lava]}", 3, "river"),
        ("scoring:\n  lines:\n" + "    - {name: A, count: ranks, points: 1}\n" * 2, 4, "Rename"),
        ("makes:\n  - {cubes: 1, tiles: 1, dominion: 1, needs: 2}", 1, "needs"),
        (POWER.replace("holder", "winner"), 4, "holder"),
        ("scoring:\n  lines:\n    - {name: A, count: ranks, points: 1/3/6}", 3, "[1, 3, 6]"),
        ("turns: 2\nplayers: 3", 2, "seats"),
        ("extends: nowhere.yaml", 1, "nowhere.yaml"),
        ("extends: r.yaml", 1, "r.yaml"),
    ],
)
def test_an_impossible_rule_gets_its_line_and_cause(text, line, words):
    result = fce("rules", written("r.yaml", text))
    assert result.exit_code == 2
    assert f"r.yaml:{line}" in result.stderr
    assert words in flat(result.stderr)


def test_a_line_or_power_that_can_never_apply_gets_a_warning():
    unreachable = POWER.replace("dominion: 1", "dominion: 0")
    assert "no other Make earns a rank" in flat(fce("rules", written("p.yaml", unreachable)).stderr)
    line = with_line("count: tiles, points: 1, when: restore")
    result = fce("rules", line, "--set", "end.rounds=1")
    assert (result.exit_code, "the game has one round" in flat(result.stderr)) == (0, True)


def test_a_line_has_its_rows_and_figures():
    (score,) = printed("score", WHOLE_GAME, "--rules", with_line("count: ranks, points: 2"))
    makes = [entry for entry in load_log(str(WHOLE_GAME)).entries if "make" in entry]
    earned = sum({3: 1, 5: 2}.get(entry["cubes"], 0) for entry in makes)
    assert sum(score["totals"].values()) - sum(score["own_rules_totals"].values()) == 2 * earned
    (group,) = printed("stats", WHOLE_GAME, "--rules", "r.yaml")["groups"]
    assert group["figures"]["points.line.Mine"]["value"] == 2 * earned


def test_the_recorder_tells_of_a_power_and_of_what_it_needs(tmp_path):
    rules = "rules:\n" + "".join(f"  {line}\n" for line in POWER.splitlines())
    start = "position: {supply: {Sol: {forest: 4}}}\nmoves: []\n"
    desk = Desk(tmp_path / "g.yaml", f"players: [Sol, Luna]\n{rules}{start}")
    desk.type("m/rp/dd/s")
    assert "1 cube for 2 tiles needs" in flat(desk.shown("options"))
    desk.type("3f f4 g4")
    assert "Sol gains the Forest power" in flat(fce("replay", "g.yaml").stdout)


def test_points_at_a_restore_are_told_when_they_come_and_kept(tmp_path):
    rules = "rules: {scoring: {lines: [{name: Harvest, count: terrain, points: 4, when: restore}]}}"
    start = "position: {dominion: {Sol: {forest: 1}}}\nmoves: []\n"
    desk = Desk(tmp_path / "g.yaml", f"players: [Sol, Luna]\n{rules}\n{start}")
    desk.type("m/rp/dd/s x", "m b6", "r c4", "mark r")
    assert "it comes with the next draw" in flat(fce("score", "g.yaml").stdout)
    assert "lacks what Harvest scored before" in flat(fce("score", "g.yaml").stdout)
    desk.type("m/rp/ff/s")
    assert "Harvest" in fce("replay", "g.yaml").stdout
    assert printed("score", "g.yaml")[0]["totals"] == {
        "Sol": 4 + 1 + 1,
        "Luna": 0,
    }  # and Forest, and a River cube


def test_a_tiebreak_says_so():
    text = """players: [Sol, Luna]
rules: {map: M R P F D S, scoring: {dominion: none, tiebreak: ranks}}
position: {dominion: {Luna: {forest: 1}}}
"""
    result = fce("score", written("g.yaml", text))
    assert printed("score", "g.yaml")[0]["winner"] == "Luna"
    assert "tiebreak" in result.stdout


def test_fce_yaml_is_the_default_but_not_for_an_old_log():
    written("fce.yaml", "name: ours\nturns: 2\nscoring: {rank: 50}")
    for call in (
        ["rules"],
        ["simulate", "--games", 1],
        ["compare", "--set", "turns=1", "--games", 1],
    ):
        result = fce(*call)
        assert ("ours" in result.stdout, "fce.yaml" in result.stderr) == (True, True)
    fce("record", "new.yaml", "--players", "Sol", "Luna", typed="m/rp/dd/s\n")
    assert load_log("new.yaml").game.rules.turns == 2
    assert printed("score", WHOLE_GAME)[0]["rules"] == "standard"
    assert printed("rules", "standard")["settings"]["turns"] == 3


def test_a_misnamed_default_gets_a_warning():
    written("fce.yaml.txt", "turns: 2")
    assert "call it fce.yaml" in flat(fce("rules").stderr)


def test_a_log_called_fce_yaml_is_only_a_log():
    shutil.copy(WHOLE_GAME, "fce.yaml")
    result = fce("rules")
    assert (result.exit_code, "so it is a game log" in flat(result.stderr)) == (0, True)
    assert result.stdout == fce("rules", "standard").stdout


def test_a_rule_file_extends_another_from_its_own_folder():
    Path("rules").mkdir()
    written("rules/v1.yaml", "turns: 2\nterrains: {river: {points: 3}}")
    rules = load_rules(written("rules/v2.yaml", "extends: v1.yaml\nterrains: {river: {cubes: 7}}"))
    river = rules.terrains[1]
    assert (rules.turns, river.points, river.cubes) == (2, 3, 7)


def test_every_terrain_and_an_entry_of_a_list_can_be_set_and_swept():
    assert {kind.points for kind in rules_with("terrains.all.points=3").terrains} == {3}
    assert label(rules_with("terrains.all.points=3")) == "standard with terrains.all.points=3"
    line = with_line("count: terrain, points: 1")
    call = ("sweep", "scoring.lines.1.points=1..2", "--rules", line, "--games", 2, "--seed", 1)
    rows = printed(*call)["rows"]
    assert [row["settings"] for row in rows] == [{"scoring.lines.1.points": n} for n in (1, 2)]
    assert fce("rules", line, "--set", "scoring.lines.2.points=1").exit_code == 2
    assert "counted from 1" in flat(fce("rules", line, "--set", "scoring.lines.3.points=1").stderr)


@pytest.mark.parametrize(
    ("topic", "key"),
    [
        ("power", "makes"),
        ("ability", "makes"),
        ("set bonus", "scoring.lines"),
        ("catch up", "next_active"),
        ("mid-game", "scoring.lines"),
        ("ties", "scoring.tiebreak"),
    ],
)
def test_the_new_keys_are_found_by_a_designers_words(topic, key):
    assert f"\n{key}:" in fce("rules", "--about", topic).stdout


def test_stats_says_how_many_winners_change():
    call = ("stats", WHOLE_GAME, "--set", "scoring.bonus_cell=-9")
    assert "the winner changes in 1 of 1 game: whole-game.yaml" in flat(fce(*call).stdout)
    assert printed("stats", WHOLE_GAME, "--set", "turns=4")["groups"][0]["winners_changed"] == 0


def test_a_game_is_scored_where_other_rules_would_have_ended_it():
    moves = printed("replay", WHOLE_GAME)
    last = [move for move in moves if move["round"] == 10][-1]
    totals = {
        last["first_player"]: last["first_total"],
        last["second_player"]: last["second_total"],
    }
    assert printed("score", WHOLE_GAME, "--set", "end.rounds=10")[0]["totals"] == totals
    (group,) = printed("stats", WHOLE_GAME, "--set", "end.rounds=10")["groups"]
    assert group["figures"]["rounds"]["value"] == 10
    assert group["figures"]["high_score"]["value"] == max(totals.values())

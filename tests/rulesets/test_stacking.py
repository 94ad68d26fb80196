"""One idea on top of another: lines by name, several parents, and names that survive."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.rules.grid import each
from fce_cli.game.rules.lines import COUNTS, Line
from fce_cli.game.scoring.lines import cells_alike, map_count
from fce_cli.reading.problems import UnreadableError
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import BUILT_IN, built_in
from fce_cli.rulesets.rule_files import load_rules, rules_with_warnings
from fce_cli.rulesets.versions import house_rules, label
from tests.strategies import rule_sets
from tools.drivers.helpers import ROOT, bot_game, fce, flat, log_from

HARVEST = "{count: tiles, points: 1, when: restore}"


@pytest.fixture(autouse=True)
def beside_v1(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("v1", "harvest", "small"):
        shutil.copy(ROOT / "tests" / "faults" / "rules" / f"{name}.yaml", ".")


def loaded(text):
    Path("r.yaml").write_text(text)
    return load_rules("r.yaml")


def lines_in(rules):
    return {line.name: line.points for line in rules.lines}


def test_lines_by_name_add_change_and_remove():
    lines = f"{{Harvest: {HARVEST}, energy: {{points: 3}}, Leftovers: null}}"
    rules = loaded(f"extends: v1.yaml\nscoring: {{lines: {lines}}}")
    assert lines_in(rules) == {"Energy": 3, "Harvest": 1}
    assert rules.lines[0].marked
    assert fce("rules", "r.yaml").stderr == ""
    by_set = with_settings(load_rules("v1.yaml"), [f"scoring.lines={lines}"])
    assert by_set.settings == rules.settings
    assert log_from(bot_game(1, rules)).game.rules.settings == rules.settings
    log = log_from(f"players: [A, B]\nrules: {{scoring: {{lines: {{Harvest: {HARVEST}}}}}}}")
    assert lines_in(log.game.rules) == {"Harvest": 1}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Harvest: {points: 1}", '"Harvest" needs "count"'),
        ("Leftover: null", 'Did you mean "Leftovers"'),
        ("Energy: {point: 3}", 'Did you mean "points"'),
        ("Energy: {to: runner-up}", "no runner-up"),
        ("Energy: 3", "is not a line"),
    ],
)
def test_a_faulty_line_is_refused_where_it_stands(line, cause):
    Path("r.yaml").write_text(f"extends: v1.yaml\nscoring:\n  lines:\n    {line}\n")
    result = fce("rules", "r.yaml")
    assert (result.exit_code, result.stderr[:9]) == (2, "r.yaml:4:")
    assert cause in flat(result.stderr)


def test_a_list_that_drops_lines_names_them():
    Path("g.yaml").write_text(bot_game(1, load_rules("v1.yaml")))
    a_list = "scoring.lines=[{name: Energy, count: ranks, points: 1}]"
    assert 'drops "Energy" and "Leftovers"' in flat(fce("rules", "harvest.yaml").stderr)
    assert 'drops "Leftovers"' in flat(fce("rules", "v1.yaml", "--set", a_list).stderr)
    assert 'drops "Leftovers"' in flat(fce("score", "g.yaml", "--set", a_list).stderr)


def test_several_parents_give_all_their_changes():
    Path("idea.yaml").write_text(f"turns: 2\nscoring: {{tie: both, lines: {{Harvest: {HARVEST}}}}}")
    rules = loaded("extends: [v1.yaml, sky-fire, idea.yaml]\nturns: 1")
    assert rules.settings["terrains"] == built_in("sky-fire").settings["terrains"]
    assert list(lines_in(rules)) == ["Energy", "Leftovers", "Harvest"]
    assert (rules.turns, rules.bonus_cell_points, rules.name) == (1, 3, None)
    assert rules.settings["scoring"]["tie"] == "both"
    Path("r.yaml").write_text("extends: [v1.yaml, r.yaml]")
    assert "circle" in fce("rules", "r.yaml").stderr
    Path("g.yaml").write_text("players: [A, B]\nrules: {extends: [standard, sky-fire]}")
    assert "Only a rule file" in flat(fce("validate", "g.yaml").output)


def test_an_inherited_key_that_no_longer_fits_is_named_with_its_cure():
    said = flat(fce("rules", "small.yaml").stderr)
    assert "scoring.cells.E5 comes from v1.yaml" in said
    cure = said.partition("To drop it, add ")[2].partition(". |")[0]
    assert len(loaded(f"{Path('small.yaml').read_text()}{cure}\n").grid.rows) == 7


def test_a_name_survives_set():
    v1 = load_rules("v1.yaml")
    names = [label(with_settings(v1, [it])) for it in ("turns=1", "turns=3", "seats=3", "name=v2")]
    assert names == ["v1 with turns=1", "v1", "v1", "v2"]
    for number, name in enumerate(("a", "b")):
        Path(f"{name}.yaml").write_text(bot_game(number, with_settings(v1, [f"name={name}"])))
    shown = fce("stats", "a.yaml", "b.yaml", "--set", "scoring.rank=1", "--format", "json").stdout
    (group,) = json.loads(shown)["groups"]
    assert group["rules"].startswith("standard with")


def test_a_source_that_cannot_score_is_left_out_only_for_people():
    Path("g.yaml").write_text(bot_game(1, load_rules("v1.yaml")))
    fce("sheet", "--rules", "v1.yaml", "-o", "s.html")
    assert Path("s.html").read_text("utf-8").count(">Energy</th><td>") == 1
    assert "cubes left, 0 each" not in flat(fce("score", "g.yaml", "--full").stdout)
    assert "Shapes" not in fce("stats", "g.yaml", "--full").stdout
    (scored,) = json.loads(fce("score", "g.yaml", "--format", "json").stdout)
    assert "energy" in {row["source"] for row in scored["breakdown"]}
    (group,) = json.loads(fce("stats", "g.yaml", "--format", "json").stdout)["groups"]
    assert group["figures"]["points.energy"]["value"] == 0


@given(rule_sets())
def test_cells_that_are_alike_give_the_same_counts(rules):
    match = Match(with_settings(rules, ["end.rounds=6"]), ("random", "random"), 1)
    state = play(match, 1).state
    rules, tiles, names = state.rules, state.board.tiles, [it.name for it in rules.terrains]
    cells = rules.grid.everywhere & ~tiles[0]
    for count in (name for name, counted in COUNTS.items() if counted.of_the_map):
        line = Line.of({"name": "a", "count": count, "points": 1}, names)
        groups = cells_alike(rules, line, tiles, 0, cells)
        assert sum(groups) == cells
        for group in groups:
            maps = ([tiles[0] | it, *(own & ~it for own in tiles[1:])] for it in each(group))
            assert len({map_count(rules, line, after, 0) for after in maps}) == 1


@pytest.mark.parametrize(("topic", "line"), [("energy", "Energy"), ("scores", "Leftovers")])
def test_a_question_about_the_rules_finds_the_designers_own_lines(topic, line):
    assert f"{line}: You score" in flat(fce("rules", "v1.yaml", "--about", topic).stdout)


def test_a_word_that_only_the_text_of_the_rules_has_is_found():
    assert "a new range" in flat(fce("rules", "--about", "range").stdout)


PARENTS = {
    "club": "name: club\nturns: 2\nscoring: {lines: {Leftovers: {count: cubes, points: 1}}}",
    "quick": "extends: club.yaml\nturns: 1\nscoring: {lines: {Leftovers: null}}",
    "lean": "extends: club.yaml\nscoring: {lines: {leftovers: null}}",
    "rich": "extends: club.yaml\nscoring: {bonus_cell: 5}",
    "richer": "extends: club.yaml\nscoring: {lines: {Leftovers: {points: 3}}}",
    "three": "turns: 3",
    "dearer": "scoring: {lines: {Leftovers: {points: 2}}}",
    "marked": "scoring: {lines: {Leftovers: {count: cubes, marked: true, points: 4}}}",
    "listed": "scoring: {lines: [{name: Sets, count: sets, points: 9}]}",
    "market": "exchanges: {Trade: {pay: 2, cubes: 1}}",
    "cheap": "exchanges: {Trade: {pay: 1}}",
    "theft": "exchanges: {trade: {cubes: 1, from: rival}}",
    "ash": "terrains: {ash: {letter: A, cubes: 9}}",
    "more-ash": "terrains: {ash: {points: 3}}",
    "wrong": "\nscoring: {cells: {B2: 4}}",
}
LEFTOVERS = {"name": "Leftovers", "count": "cubes", "points": 1}


def extending(names, own=""):
    for name, text in PARENTS.items():
        Path(f"{name}.yaml").write_text(text)
    files = (name if name in BUILT_IN else f"{name}.yaml" for name in names.split())
    Path("r.yaml").write_text(f"extends: [{', '.join(files)}]\n{own}")
    return rules_with_warnings("r.yaml")


@pytest.mark.parametrize(
    ("names", "changes", "warned"),
    [
        ("quick rich", {"turns": 1, "scoring": {"bonus_cell": 5}}, []),
        ("quick club standard", {"turns": 1}, []),
        ("quick lean", {"turns": 1}, []),
        ("quick three", {}, ["turns"]),
        ("lean richer", {"turns": 2, "scoring": {"lines": [LEFTOVERS | {"points": 3}]}}, ["Left"]),
        ("three quick", {"turns": 1}, ["turns"]),
        ("club dearer", {"turns": 2, "scoring": {"lines": [LEFTOVERS | {"points": 2}]}}, []),
        ("dearer club", {"turns": 2, "scoring": {"lines": [LEFTOVERS]}}, []),
        ("marked club", {"turns": 2, "scoring": {"lines": [LEFTOVERS]}}, ["lines.Leftovers"]),
        ("market theft", {"exchanges": {"Trade": {"cubes": 1, "from": "rival"}}}, ["exchanges"]),
        ("market cheap", {"exchanges": {"Trade": {"pay": 1, "cubes": 1}}}, []),
    ],
)
def test_each_parent_is_applied_once_and_in_order(names, changes, warned):
    rules, warnings, _ = extending(names)
    assert (house_rules(rules), rules.name, len(warnings)) == (changes, None, len(warned))
    assert all(key in warning.message for key, warning in zip(warned, warnings, strict=True))


def test_a_parent_need_not_be_a_rule_set_on_its_own():
    assert lines_in(extending("dearer", "scoring: {lines: {Leftovers: {count: sets}}}").rules) == {
        "Leftovers": 2
    }
    assert extending("more-ash ash").rules.settings == extending("ash more-ash").rules.settings
    assert extending("cheap", "exchanges: {Trade: {points: 1}}").rules.exchanges["Trade"].pay == 1


def test_a_file_settles_what_its_parents_disagree_on_and_is_told_of_dropped_lines():
    assert extending("quick three", "turns: 2").warnings == []
    rules, (warning,), _ = extending("club listed")
    assert (list(lines_in(rules)), "Leftovers" in warning.message) == (["Sets"], True)


@pytest.mark.parametrize(
    ("names", "place"), [("dearer", "dearer.yaml:1"), ("wrong", "wrong.yaml:2")]
)
def test_a_parents_fault_is_named_in_its_own_file(names, place):
    with pytest.raises(UnreadableError, match=place):
        extending(f"three {names}")

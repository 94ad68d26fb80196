"""Changing a rule: finding its key, and what is said of it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.result import breakdown, by_source
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.logs.log import load_log
from fce_cli.recorder.language.examples import prompt
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.settings import spoken
from fce_cli.rulesets.versions import as_logged, label
from tests.strategies import assignments, rule_sets
from tools.drivers.desk import DRAFTED, Desk
from tools.drivers.helpers import CASES, fce, flat, rules_with


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_spelling_out_a_default_gives_the_same_rules():
    spelt = [
        f"{place}{key.path}={spoken(key.default)}"
        for place, keys in (("", RULE_KEYS), ("terrains.swamp.", TERRAIN_KEYS))
        for key in keys
        if (key.choices or not key.required) and key.path != "beside"
    ]
    assert rules_with(*spelt).settings == built_in().settings


def test_a_terrains_own_setting_outlasts_a_change_of_the_rule_sets():
    rules = with_settings(rules_with("terrains.forest.sacrifice=unplaced"), ["sacrifice=cube"])
    assert [kind.sacrifice.cubes for kind in rules.terrains[3:5]] == [0, 1]


def test_sky_fire_is_logged_by_its_name_and_can_be_extended():
    assert as_logged(built_in("sky-fire")) == "sky-fire"
    fce(
        "record",
        "g.yaml",
        "--players",
        "A",
        "B",
        "--rules",
        "sky-fire",
        "--set",
        "supply_limit=none",
    )
    log = load_log("g.yaml")
    assert log.data["rules"] == {"extends": "sky-fire", "supply_limit": None}
    assert label(log.game.rules) == "sky-fire with supply_limit=null"


@pytest.mark.parametrize(
    ("assignment", "words"),
    [
        ("sudden_death=6", "terrains.NAME.ends_at"),
        ("scoring.ties=first", '"scoring.tie" (Who'),
        ("hand_limit=8", "supply_limit"),
        ("river.cubes=14", "terrains.river.cubes"),
        ("terrains.forest.jumps=straight", "terrains.forest.skips"),
        ("wiped_out=edges", "Use anywhere, edge or never"),
        ("end.rounds=0", "Use 1 to 999"),
        ("marking.repeats=twice", "true or false"),
    ],
)
def test_a_wrong_setting_ends_in_help(assignment, words):
    result = fce("rules", "--set", assignment)
    assert (result.exit_code, words in flat(result.stderr)) == (2, True), result.stderr


def test_a_rule_file_gets_its_line_for_an_error_and_for_an_idle_key():
    Path("r.yaml").write_text("turns: 2\nterrains:\n  swamp: {skips: straight}\n")
    result = fce("rules", "r.yaml")
    assert result.exit_code == 0
    assert "r.yaml:3: warning: terrains.swamp.skips has no effect" in flat(result.stderr)
    Path("r.yaml").write_text("turns: 2\nstalemate: end\n")
    assert 'r.yaml:2: error: "stalemate" is not a setting. Did you mean "blocked"' in flat(
        fce("rules", "r.yaml").stderr
    )


def test_a_limit_on_rounds_is_idle_in_a_map_only_log():
    Path("g.yaml").write_text("players: [A, B]\ntrack: map\nrules: {end: {rounds: 3}}")
    assert "end.rounds has no effect" in flat(fce("validate", "g.yaml").stderr)
    assert "no effect" in fce("simulate", "--games", 1, "--set", "terrains.r.skips=straight").stderr


def test_rules_gives_each_key_with_its_other_values_and_one_topic():
    shown = flat(fce("rules").stdout)
    for key in (*RULE_KEYS, *TERRAIN_KEYS):
        assert key.path in shown or key.path == "letter"
    for words in ("wiped_out; or edge†, never†", "two prices", "favours wiped_out: edge", "powers"):
        assert words in shown
    ties = fce("rules", "--about", "ties").stdout
    assert ("alone in the lead" in flat(ties), "pouch" in ties) == (True, False)
    assert fce("rules", "--about", "zebras").exit_code == 2


def test_whose_rule_it_is():
    def sources(*arguments):
        listed = json.loads(fce("rules", *arguments, "--format", "json").stdout)["rulings"]
        return {ruling["key"]: (ruling["source"], ruling["text"]) for ruling in reversed(listed)}

    found = sources("sky-fire", "--set", "wiped_out=edge", "--set", "blocked=end")
    assert found["terrains.sky fire.ends_at"][0] == found["supply_limit"][0] == "designer"
    assert found["terrains.sky fire.points"][0] == "assumed"
    assert found["wiped_out"][0] == found["blocked"][0] == "house"
    assert ["designer's idea" in found[key][1] for key in ("wiped_out", "blocked")] == [True, False]


@pytest.mark.parametrize(
    ("rules", "lines", "words"),
    [
        ("supply_limit: 2", ["r c2", "m d5"], "must Make, holding 2 cubes"),
        ("terrains: {river: {must_make_at: 3}}", [], "must Make River, holding 3 River"),
        ("end: {rounds: 1}", [], "Last round. Sol, turn 1"),
        (
            "turns: 1, terrains: {mountain: {markable: no}}",
            ["r c2", "m d5"],
            "marks River, Plains, Forest, Desert or Swamp for Energy. E.g. mark r",
        ),
    ],
)
def test_the_prompt_follows_the_rules(rules, lines, words):
    desk = Desk(Path("g.yaml"), f"players: [Sol, Luna]\nrules: {{{rules}}}\n")
    desk.type(DRAFTED, *lines)
    assert words in prompt(desk.moment)


def test_score_says_when_energy_is_in_doubt_and_stats_leaves_it_out():
    text = (CASES / "variants" / "unknown-draw.yaml").read_text()
    Path("g.yaml").write_text(text + "  - {end: late}\n")
    assert "left uncounted" in flat(fce("score", "g.yaml").stdout)
    group = json.loads(fce("stats", "g.yaml", "--include-stopped", "--format", "json").stdout)
    figures = group["groups"][0]["figures"]
    assert [figures[key] for key in ("leftover_cubes", "points.energy", "pick.river")] == [None] * 3

    desk = Desk(Path("h.yaml"), "players: [Sol, Luna]\nrules: {end: {rounds: 1}}\n")
    desk.type(DRAFTED, "r c2", "m d5", "end")
    assert "mark still owed" in flat(fce("score", "h.yaml").stdout)


def test_a_concession_is_left_out_as_a_stopped_game_is():
    file = CASES / "variants" / "concede.yaml"
    assert json.loads(fce("stats", file, "--format", "json").stdout)["left_out"]["stopped"]


@given(rule_sets())
def test_the_breakdown_adds_up_to_each_source(rules):
    state = play(Match(rules, ("saver", "random"), 1), 1).state
    lines = breakdown(state, ("A", "B"))
    for source, points in by_source(state).items():
        own = [line.points for line in lines if line.source == source]
        assert tuple(map(sum, zip((0, 0), *own, strict=True))) == points


@settings(max_examples=8)
@given(chosen=assignments())
def test_every_command_runs_under_any_rules(tmp_path_factory, chosen):
    folder, options = tmp_path_factory.mktemp("any"), [f"--set={each}" for each in chosen]
    few, log = ("--games", 2, "--seed", 1, "--jobs", 1), folder / "game-1-00001.yaml"
    for call in (
        ("simulate", *few, "--out", folder, *options),
        ("compare", "standard", *few, *options),
        ("rules", *options),
        ("sheet", "-o", folder / "sheet.html", *options),
        *((command, log) for command in ("validate", "score", "replay", "tidy")),
        ("stats", folder, "--full"),
        ("report", log, "-o", folder / "game.html"),
        ("report", folder, "-o", folder / "season.html"),
        ("record", folder / "new.yaml", "--players", "A", "B", *options),
    ):
        assert fce(*call).exit_code == 0, call

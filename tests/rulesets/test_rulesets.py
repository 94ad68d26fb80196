import json
import sys
from pathlib import Path
from unittest import mock

import jsonschema
import pytest
import yaml
from hypothesis import given

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.result import breakdown, leaders
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.game.table.position import Position
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.schema import schema_text
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.rulesets.versions import label
from fce_cli.views.rules.rule_file import rule_file
from tests.strategies import rule_sets
from tools.drivers.helpers import ROOT, SAMPLES, rules_with
from tools.published import copies

GAME, RULES = (json.loads(schema_text(name)) for name in ("game", "rules"))


def rules_from(tmp_path, text):
    (tmp_path / "rules.yaml").write_text(text, "utf-8")
    return load_rules(str(tmp_path / "rules.yaml"))


def test_mappings_merge_and_lists_are_replaced(tmp_path):
    rules = rules_from(tmp_path, "Terrains: {Rivers: {Island Bonus: '3'}}\ndraft: 2 2")
    assert rules.terrains[1].island_bonus == 3
    assert rules.terrains[1].growth.key == "no-pool"
    assert (rules.draft, rules.name) == ((2, 2), None)


def test_null_removes_an_optional_key():
    assert rules_with("terrains.swamp.beside=null").terrains[5].beside == ()
    assert rules_with("terrains.s.beside.r=null").terrains[5].beside == ()
    assert not rules_with("terrains.plains.counts=null").terrains[2].largest_only


def test_a_terrain_can_be_renamed(tmp_path):
    rules = rules_from(tmp_path, "terrains: {swamp: null, bog: {letter: S, cubes: 9}}")
    assert [terrain.name for terrain in rules.terrains][-2:] == ["desert", "bog"]
    assert rules.start[5] == built_in().start[5]


def test_a_label_says_what_differs():
    assert label(rules_with("turns=3")) == "standard"
    assert label(rules_with("turns=2")) == "standard with turns=2"
    assert label(rules_with("turns=2", "name=quick")) == "quick"


@pytest.mark.parametrize(
    ("assignment", "words"),
    [
        ("scoring.bonus_cel=3", '"scoring.bonus_cell"'),
        ("scorng.bonus_cell=3", '"scoring.bonus_cell"'),
        ("bonus_cell=3", '"scoring.bonus_cell"'),
        ("terrains.rivver.points=3", '"river"'),
        ("sacrifice=cubes", '"cube"'),
        ("turns", "KEY=VALUE"),
        ("turns=", "blank"),
    ],
)
def test_a_misspelt_setting_gets_the_nearest(assignment, words):
    with pytest.raises(UnreadableError, match=words) as caught:
        rules_with(assignment)
    assert [(problem.line, problem.text) for problem in caught.value.problems] == [(None, "")]


@given(rules=rule_sets())
def test_a_written_rule_file_gives_the_same_rules(tmp_path_factory, rules):
    text = rule_file(rules, "mine")
    jsonschema.Draft202012Validator(RULES).validate(yaml.safe_load(text))
    assert rules_from(tmp_path_factory.getbasetemp(), text).settings == rules.settings


@pytest.mark.parametrize("schema", [GAME, RULES], ids=["game", "rules"])
def test_a_schema_is_valid_and_describes_every_field(schema):
    jsonschema.Draft202012Validator.check_schema(schema)

    def undescribed(part):
        for name, field in part.get("properties", {}).items():
            target = schema["$defs"][field["$ref"].split("/")[-1]] if "$ref" in field else {}
            if "description" not in field | target:
                yield name
        for inner in part.values():
            if isinstance(inner, dict):
                yield from undescribed(inner)

    assert list(undescribed(schema)) == []


def test_the_published_copies_of_the_keys_are_fresh():
    for name, text in copies().items():
        assert (ROOT / name).read_text("utf-8") == text, "run: python -m tools.published"


def test_the_engine_reads_every_key():
    """A key that is declared and then ignored would be accepted in silence."""
    read = set()

    def spy(holder):
        def getter(self, name):
            file = Path(sys._getframe(1).f_code.co_filename)
            if file.parts[-3] == "game" and file.stem not in ("ruleset", "terrain"):
                read.add(name)
            return object.__getattribute__(self, name)

        return mock.patch.object(holder, "__getattribute__", getter)

    @given(rule_sets())
    def play_and_score(rules):
        with spy(Rules), spy(Terrain):
            breakdown(play(Match(rules, ("random", "random"), 1), 1).state, ("A", "B"))
            leaders(State(Position(rules)))

    play_and_score()
    # The engine has no use for a letter. It reads the next two as lists of terrains,
    # and the draft for a number of seats as `draft`.
    assert {key.name for key in (*RULE_KEYS, *TERRAIN_KEYS)} - read == {
        "letter",
        "permanent",
        "ends_at",
        "draft_2",
        "draft_3",
        "draft_4",
    }


def test_the_samples_and_the_standard_rules_pass_with_no_tidying():
    for sample in SAMPLES.glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(sample.read_text()), GAME)
    standard = ROOT / "fce_cli" / "rulesets" / "builtin" / "standard.yaml"
    jsonschema.validate(yaml.safe_load(standard.read_text()), RULES)

"""The one account of the rules in words, and the pages that select from it."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.reading.problems import UnreadableError
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.idle import why_idle
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rulings import rulings
from fce_cli.views.rules.players_page import lessons
from tests.strategies import GO_WITH_THE_MAP, TERRAINS, assignments, values_of
from tools.drivers.helpers import SAMPLES, fce, flat, rules_with


def taught(rules):
    """All of the players' page but its list of changes, which would show any."""
    return lessons(rules) | {"changes": None}


@given(chosen=assignments(), seed=st.integers())
def test_any_key_that_has_an_effect_changes_the_players_page(chosen, seed):
    chance, before = Random(seed), rules_with(*chosen)
    page, name = taught(before), chance.choice(TERRAINS)
    for key, terrain in (*((it, None) for it in RULE_KEYS), *((it, name) for it in TERRAIN_KEYS)):
        if (
            key.path in GO_WITH_THE_MAP
            or key.seats not in (None, before.seats)
            or chance.random() < 0.6
        ):
            continue
        path = f"terrains.{terrain}.{key.path}" if terrain else key.path
        try:
            after = rules_with(*chosen, f"{path}={chance.choice(values_of(key))}")
        except UnreadableError:
            continue
        kind = next((kind for kind in after.terrains if kind.name == terrain), None)
        if after.settings != before.settings and not why_idle(after, key, kind):
            assert taught(after) != page, path


@given(chosen=assignments())
def test_every_sentence_on_the_page_is_a_ruling(chosen):
    rules = rules_with(*chosen)
    page, parts = lessons(rules), ("map", "set_up", "round", "make", "end", "scoring")
    texts = [text for part in parts for _, text in page[part]]
    left = " ".join([*texts, *(terrain["text"] for terrain in page["terrains"])])
    for ruling in sorted(rulings(rules), key=lambda ruling: -len(ruling.text)):
        left = left.replace(ruling.text, "")
    assert not left.strip()


def test_the_page_says_what_score_does():
    per_rank = str(lessons(rules_with("scoring.dominion=per-rank", "scoring.rank=2"))["scoring"])
    assert "for each of your ranks" in per_rank and "2 points for each rank" in per_rank
    assert "nobody" not in per_rank
    own = lessons(rules_with("terrains.river.scoring.tie=both", "scoring.runner_up=half"))
    assert ["each of them scores" in it["text"] for it in own["terrains"][:2]] == [False, True]
    assert "half its value" in str(own["scoring"])


def test_a_change_names_its_terrain_and_what_it_was():
    changes = changes_in_words(built_in(), built_in("sky-fire"))
    assert "Sky fire tile is worth -1" in " ".join(changes)
    turns, passing = changes_in_words(built_in(), rules_with("turns=2", "passing=round"))
    assert turns.index("2") < turns.index("3")
    assert passing.index("give up") < passing.index("may still")


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ((), ["either diagonal", "four edges", "share the win", "all touch"], "two by two"),
        (("grid=square", "map=.M.R./....."), ["a row or a column", "two by two"], "diagonal"),
    ],
)
def test_the_page_tells_these_rules_only(settings, said, unsaid):
    page = str(taught(rules_with(*settings)))
    assert [words for words in said if words in page] == said
    assert unsaid not in page
    assert "opposite" not in page


def test_an_energy_row_can_be_read_unaided():
    rows = fce("score", SAMPLES / "whole-game.yaml", "--format", "csv").stdout
    assert "Desert: 0 and 3 cubes left, 1 each (2 marks, counted once)" in flat(rows)

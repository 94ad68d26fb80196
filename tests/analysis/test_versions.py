import csv
import json

import pytest
from hypothesis import given

from fce_cli.analysis.comparison import Difference, games_to_tell
from fce_cli.analysis.intervals import Sums
from fce_cli.analysis.versions import RATING
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.loading import built_in
from fce_cli.views.rules.players_page import lessons
from tests.season import write_season
from tests.strategies import rule_sets
from tools.drivers.helpers import SAMPLES, fce, flat, rules_with


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    return write_season(tmp_path_factory.mktemp("season"))


def test_markdown_opens_with_the_story_in_the_order_played(season):
    lines = fce("stats", season, "--format", "markdown").stdout.splitlines()
    assert (len(lines) <= 50, lines[2].startswith("| Version | Games | Rating")) == (True, True)
    assert "Every figure" in fce("stats", season, "--format", "markdown", "--full").stdout
    v1, v2, autumn = " ".join(lines).split("## ")[2:]
    assert "Played 2026-03-04 to 2026-03-25. Rated 1.9" in v1
    assert '"The last rounds drag."' in v1
    assert "Changed from v1: If you draw the first tile on a bonus cell, you score 4" in v2
    assert "Bonus cells points from 10.0 to 20.0" in v2.partition("Forced by the rule itself")[2]
    assert "Forced by the rule itself: Rounds" in autumn
    assert "an Energy mark that was not due (3 games)" in autumn


def test_json_keeps_its_order_of_groups_and_adds_the_versions(season):
    found = json.loads(fce("stats", season, "--format", "json").stdout)
    assert [group["rules"] for group in found["groups"]] == ["autumn", "v1", "v2"]
    assert [(each["group"], each["after"]) for each in found["versions"]] == [
        (1, None),
        (2, 1),
        (0, 2),
    ]


def test_too_few_games_and_games_of_another_source(tmp_path):
    shown = flat(fce("stats", write_season(tmp_path, (1, 2, 0)), SAMPLES / "sky-fire.yaml").stdout)
    assert "that takes 10 games of each" in shown
    assert "Differs from the standard rules: If you start a turn with 10" in shown


def test_a_smaller_gap_needs_more_games():
    def needs(gap):
        old, new = Sums(5, 15, 49), Sums(5, 15 + 5 * gap, 4 + 5 * (3 + gap) ** 2)
        return games_to_tell(Difference(RATING, old, new, None, False), 0.95)

    # By the usual formula, 2 * (1.96 * 0.9 / gap)² games a side.
    assert [needs(1), needs(0.5), needs(0.2), needs(0)] == [10, 30, 200, None]


@given(rules=rule_sets())
def test_every_difference_between_rules_is_put_in_words(rules):
    for before, after in ((built_in(), rules), (rules, built_in())):
        assert bool(changes_in_words(before, after)) == (before.settings != after.settings)
    assert "{" not in str(
        [text for topic in ("round", "make", "end", "scoring") for text in lessons(rules)[topic]]
    )


def test_changes_in_words():
    changed = rules_with(
        "terrains.river.cubes=14", "terrains.river.scoring.tie=both", "draft=[3,3]"
    )
    draft, cubes, tie = changes_in_words(built_in(), changed)
    assert "Active takes 3 and Other takes 3" in draft and "1, 2, 2 and 1" in draft
    assert "River has 14" in cubes and "12" in cubes
    assert tie.count("River") == 2 and tie.index("each of them") < tie.index("nobody")


@pytest.mark.parametrize(("games", "listed"), [(50, range(50, 51)), (70, range(5, 16))])
def test_a_large_season_is_one_small_file(tmp_path, games, listed):
    fce("simulate", "--games", games, "--seed", 1, "--jobs", 1, "--out", tmp_path / "g")
    fce("report", tmp_path / "g", "-o", tmp_path / "s.html")
    page = (tmp_path / "s.html").read_text("utf-8")
    assert page.count('<article class="replay"') in listed
    assert len(page.encode()) < 10_000_000
    assert ("With more than 60 games" in page) == (games > 60)


def test_moves_as_data():
    logs = (SAMPLES / "slips.yaml", SAMPLES / "whole-game.yaml")
    rows = list(csv.DictReader(fce("replay", *logs, "--format", "csv").stdout.splitlines()))
    assert len(rows) == 28 + 220
    wanted = {"move": "6", "round": "1", "player": "Sol", "action": "make", "terrain": "river"}
    wanted |= {"cells": "E3, D4", "cubes": "3", "ranks": "1", "first_total": "3", "finding": "pool"}
    assert {key: rows[5][key] for key in wanted} == wanted
    assert (rows[-1]["first_total"], rows[-1]["second_total"]) == ("39", "35")
    result = fce(
        "replay", logs[0], "missing.yaml", "--round", 1, "--set", "turns=4", "--format", "json"
    )
    found = json.loads(result.stdout)
    assert (result.exit_code, {row["round"] for row in found}) == (2, {1})
    assert (found[6]["note"].startswith("Nobody saw"), "turns=4" in found[0]["as_if"]) == (
        True,
        True,
    )


def test_how_many_more_games_it_would_take(tmp_path):
    shown = flat(fce("stats", write_season(tmp_path, (4, 4, 0))).stdout)
    assert "Nothing clearly moved yet. If the gap in" in shown
    assert "more games of v2 would show it" in shown

"""The players' answers in a season."""

import json
import re
from pathlib import Path

import pytest

from fce_cli.logs.feedback import QUESTIONS
from tools.drivers.helpers import SAMPLES, fce, flat

NAMES = ("--players", "Sol", "Luna")
GAME = (SAMPLES / "whole-game.txt").read_text()


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(file, *lines, options=()):
    assert fce("record", file, *NAMES, *options, typed="\n".join(lines)).exit_code == 0


def stats(*options):
    return json.loads(fce("stats", ".", "--format", "json", *options).stdout)


def test_a_games_rating_is_its_players_mean_or_else_the_tables():
    record("a.yaml", GAME, "rating 1", "rating 5 2")
    record("b.yaml", "r/pf/rr/m x", "end", "rating 2")
    assert stats()["versions"][0]["rating"] == {"n": 2, "value": (3.5 + 2) / 2}
    assert stats("--where", "rating>3")["versions"][0]["rating"] == {"n": 1, "value": 3.5}


def test_each_version_has_its_own_answers():
    record("a.yaml", GAME, "feedback luna decided 17", "feedback luna bored 17")
    record("b.yaml", "end", "rating sol 1", options=("--set", "turns=2"))
    assert [group["feedback"] for group in stats()["groups"]] == [
        [
            {"file": "a.yaml", "player": "Luna", "question": "bored", "answer": "17"},
            {"file": "a.yaml", "player": "Luna", "question": "decided", "answer": 17},
        ],
        [{"file": "b.yaml", "player": "Sol", "question": "rating", "answer": 1}],
    ]


def test_a_copy_lends_its_answers_once():
    record("a.yaml", GAME, "rating sol 4")
    record("b.yaml", GAME, "rating 4 2")
    found = stats()
    assert [it["answer"] for it in found["groups"][0]["feedback"]] == [4, 2]
    assert found["versions"][0]["rating"] == {"n": 1, "value": 3}


def test_answers_stand_beside_what_the_games_show():
    answers = ("feedback sol unclear Edges", "feedback sol decided 20", "feedback luna decided 10")
    record("a.yaml", GAME, "totals 1 2", *answers)
    settled = stats()["groups"][0]["figures"]["settled"]["value"]
    _, unclear, decided = re.split(
        "|".join(re.escape(QUESTIONS[key].text) for key in ("unclear", "decided")),
        flat(fce("stats", ".").stdout),
    )
    assert "Edges (Sol, a.yaml)" in unclear and "broken" in unclear
    assert "round 15.0" in decided and f"round {settled:.1f}" in decided


@pytest.mark.parametrize("call", [("stats", "."), ("report", "."), ("report", "a.yaml")])
def test_an_answer_is_never_markup(call):
    record("a.yaml", GAME, "feedback sol best <img src=x> **so** [good](x)")
    Path("a.yaml").write_text(Path("a.yaml").read_text().replace("**so", "\\e[31m**so"))
    out = "out.md" if call[0] == "stats" else "out.html"
    assert fce(*call, "-o", out).exit_code == 0
    written = Path(out).read_text("utf-8")
    assert "good" in written and "\x1b" not in written
    assert not re.search(r"(?<!\\)<img src=x", written)


def test_each_answer_on_the_seasons_page_leads_to_its_game():
    record("a.yaml", GAME, "feedback sol best first")
    record("b.yaml", "r/pf/rr/m x", "end", "feedback sol best second")
    fce("report", ".", "-o", "season.html")
    page = Path("season.html").read_text("utf-8")
    for answer, file in (("first", "a.yaml"), ("second", "b.yaml")):
        anchor = re.search(rf'>{answer}</p><p class="soft"><a href="#(game-\d+)"', page)[1]
        assert re.search(rf'id="row-{anchor}".*?<small>(\w+\.yaml)', page, re.DOTALL)[1] == file

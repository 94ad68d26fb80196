"""A season as people really keep it: slipshod names, dates and ratings."""

import json
from pathlib import Path

import pytest

from tools.drivers.helpers import bot_game, fce, flat, rules_with


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def game(file, head="", rules="", players="Sol, Luna", winner="Sol", end=""):
    """It has a full map. Its own award makes it no copy of another."""
    points = len(list(Path().iterdir())) + 1
    ranks = f"position: {{dominion: {{Sol: {{river: {points}}}, Luna: {{river: {points}}}}}}}"
    move = end or f"{{player: {winner}, award: {points if winner else 0}}}"
    cells = "M R P F D S" + " ." * bool(end)
    text = f"players: [{players}]\nrules: {{map: {cells}, {rules}}}\n{ranks}\n{head}\n"
    Path(file).write_text(text + (f"moves: [{move}]" if winner else ""))


def stats(*options):
    result = fce("stats", ".", "--format", "json", *options)
    return json.loads(result.stdout), flat(result.stderr)


def order():
    found, warned = stats()
    return [found["groups"][each["group"]]["rules"] for each in found["versions"]], warned


def test_two_names_are_two_versions_but_not_under_other_rules():
    game("a.yaml", "meta: {rating: 2}", "name: spring")
    game("b.yaml", "meta: {rating: 5}", "name: summer")
    assert [each["rating"]["value"] for each in stats()[0]["versions"]] == [2, 5]
    assert "Only its name" in fce("stats", ".").stdout
    assert len(stats("--set", "turns=2")[0]["groups"]) == 1


@pytest.mark.parametrize(
    ("games", "warning"),
    [
        ([("z", "v9", "2026-03-01"), ("a", "v10", "2026-03-01")], None),
        ([("z", "v1", "2026-03-01"), ("y", "v2", None), ("x", "v3", "2026-04-01")], "No log of v2"),
        (
            [("a", "v1", "2026-03-01"), ("b", "v2", "2025-03-08"), ("c", "v3", "2026-03-15")],
            "dated near 2025-03-08",
        ),
        ([("friday", "tall", "2026-03-01"), ("friday-2", "short", "2026-03-01")], "a guess"),
        ([("b", "tall", "2026-03-01"), ("a", "short", "2026-03-08")], None),
    ],
)
def test_versions_come_in_their_natural_order(games, warning):
    for turns, (file, name, day) in enumerate(games, 1):
        game(f"{file}.yaml", f"date: {day}" if day else "", f"name: {name}, turns: {turns}")
    names, warned = order()
    assert names == [name for _, name, _ in games]
    assert warning in warned if warning else not warned


def test_one_mistyped_year_does_not_move_its_version():
    for file, name, day in (
        ("a", "tall", "2026-03-01"),
        ("b", "short", "2026-03-08"),
        ("c", "short", "2016-03-09"),
    ):
        game(f"{file}.yaml", f"date: {day}", f"name: {name}")
    assert order()[0] == ["tall", "short"]


@pytest.mark.parametrize("written", ["4", "4/5", "4 stars", "4 out of 5", '"4,0"'])
def test_a_rating_as_people_write_it(written):
    game("a.yaml", f"meta:\n  rating: {written}")
    found, warned = stats("--where", "rating>=4")
    assert (found["versions"][0]["rating"]["value"], warned) == (4, "")


@pytest.mark.parametrize("written", ["45", "0", "8/10", "4/10", "great"])
def test_a_rating_off_the_scale_is_not_counted(written):
    game("a.yaml", f"meta:\n  rating: {written}")
    found, warned = stats()
    assert found["versions"][0]["rating"] is None
    assert "a.yaml:5" in warned
    assert "not counted" in warned


def test_the_recorder_warns_of_such_a_rating():
    result = fce("record", "g.yaml", "--players", "A", "B", typed="label rating=9\n")
    assert "not counted" in flat(result.output)


def test_a_concession_is_a_loss_in_the_records():
    game("a.yaml", end="{player: Sol, award: 9}, {adjust: {cells: {G1: river}}}")
    for file in ("b.yaml", "c.yaml"):
        game(file, end="{player: Sol, concede: true}")
    shown = flat(fce("stats", ".").stdout)
    assert "Sol 1-2-0" in shown


def test_a_pair_who_swapped_seats_and_drew():
    game("a.yaml")
    game("b.yaml")
    game("c.yaml", players="Luna, Sol", winner=None)
    assert "No table has a decided game from every seat" in flat(fce("stats", ".").stdout)


def test_no_doubt_of_what_the_rule_forces_and_too_few_is_said_once():
    for name, more, count in (("v1", (), 8), ("v2", ("end.rounds=14",), 9)):
        for number in range(count):
            rules = rules_with(f"name={name}", *more)
            Path(f"{name}-{number}.yaml").write_text(bot_game(number, rules, ("novice",) * 2))
    shown = fce("stats", ".").stdout
    assert shown.splitlines()[1].split()[-4:] == ["Rounds", "Blocked", "Passed", "Comebacks"]
    doubted, _, forced = flat(shown).partition("Forced by the rule itself: ")
    assert forced.startswith("Rounds from 2")
    assert "Rounds from 2" not in doubted
    assert ("more games of v1" in doubted, flat(shown).count("too few games")) == (True, 1)

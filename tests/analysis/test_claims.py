"""Figures and sentences say only what the games show."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.rulesets.loading import built_in
from fce_cli.views.figures.verdicts import verdicts
from tools.drivers.helpers import SAMPLES, bot_game, fce, flat

WHOLE = SAMPLES / "whole-game.yaml"
FULL = "rules: {map: R S}\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def stats(*arguments):
    return json.loads(fce("stats", *arguments, "--format", "json").stdout)


@pytest.mark.parametrize(
    ("records", "claim"),
    [
        ({"AA": (18, 2)}, "Going first helps"),
        ({"AA": (9, 1)}, "too few games to say whether going first"),
        ({"AA": (2, 18)}, "Going second helps"),
        ({"AA": (1000, 1000)}, "matters little"),
        ({"AB": (500, 500), "BA": (500, 500)}, "matters little"),
        ({"AB": (12, 1), "BA": (12, 1)}, "Going first helps"),
        ({"AB": (40, 0)}, "No table has a decided game from every seat"),
        ({"AB": (90, 10), "BA": (1, 9)}, "stronger player won most"),
        ({"AB": (900, 100), "BA": (100, 900)}, "stronger player won most"),
        ({"AB": (40, 0), "CD": (2, 2), "DC": (2, 2)}, "it was 4 of 8"),
    ],
)
def test_no_claim_about_seats_that_strength_could_explain(records, claim):
    tally = Tally()
    for players, (won, lost) in records.items():
        for game in range(won + lost):
            tally.add({"draws": False, "first_player_wins": game < won}, 1, players, [game >= won])
    assert claim in " ".join(verdicts(Group(built_in(), "standard", "table", {}, tally)))


def test_unequal_bots_get_no_claim_that_seats_matter_little():
    shown = fce("simulate", "--games", 200, "--seed", 1, "--bots", "planner", "random").stdout
    assert "hides the seat's worth" in flat(shown)


def test_the_fullest_and_cleanest_log_of_a_game_is_kept():
    text = bot_game(1)
    lines = text.splitlines(keepends=True)
    makes = [line for line in lines if "make:" in line]
    slip = re.sub(r"at: \[\w+", "at: [Z9", makes[1])
    Path("a-slips.yaml").write_text(text.replace(makes[1], slip, 1).replace(makes[7], "", 1))
    Path("b-half.yaml").write_text("".join(lines[: len(lines) // 2]))
    Path("c-light.yaml").write_text("".join([*lines[:6], *makes, "track: map\n"]))
    Path("d (conflicted copy).yaml").write_text(text)
    Path("d.yaml").write_text(text)
    Path("e-renamed.yaml").write_text(text.replace("random 1", "Me").replace("random 2", "You"))
    result = stats(".")
    assert [group["games"] for group in result["groups"]] == [1]
    assert list(result["copies"].values()) == ["d.yaml"] * 5


def test_other_games_on_the_same_draws_are_not_copies():
    for bot in ("random", "saver", "planner"):
        text = bot_game(1, bots=(bot, bot))
        Path(f"{bot}.yaml").write_text(text.replace(f"{bot} ", "Player "))
    assert stats(".")["groups"][0]["games"] == 3


@pytest.mark.parametrize("style", ["txt", "md", "csv", "json", "html"])
def test_as_if_and_filters_show_in_every_format(style):
    Path("v3.yaml").write_text("name: v3\nturns: 1")
    many = "report" if style == "html" else "stats"
    fce(many, WHOLE, "--rules", "v3.yaml", "--where", "players=Sol", "-o", f"many.{style}")
    shown = flat(Path(f"many.{style}").read_text("utf-8"))
    assert "as if under v3" in shown
    assert "players=Sol" in shown
    assert "standard" in shown
    assert "turn-order" not in shown.split('<div class="season">')[-1]  # replays say "as if"
    fce("report" if style == "html" else "score", WHOLE, "--rules", "v3.yaml", "-o", f"one.{style}")
    assert "as if under v3" in flat(Path(f"one.{style}").read_text("utf-8")).lower()


@pytest.mark.parametrize("call", [("validate",), ("replay",), ("replay", "--to", 3)])
def test_as_if_shows_in_the_other_commands(call):
    assert "as if" in flat(fce(*call, WHOLE, "--set", "turns=1").stdout).lower()


def test_a_rescored_page_leads_with_the_real_winner():
    fce("report", WHOLE, "--set", "scoring.bonus_cell=-9", "-o", "g.html")
    assert re.search("As played: Sol wins.*As if under.*Luna wins", Path("g.html").read_text())


def test_shares_stay_within_a_whole_when_points_are_negative():
    for number, award in enumerate((-1, -2, -30)):
        Path(f"{number}.yaml").write_text(
            f"players: [A, B]\n{FULL}position: {{dominion: {{A: {{r: 1, s: 1}}}}}}\n"
            f"moves: [{{player: B, award: {award}}}]"
        )
    figures = stats(".")["groups"][0]["figures"]
    for share in (figures["share.dominion"], figures["share.awards"]):
        assert share["n"] == 3
        assert 0 <= share["low"] <= share["value"] <= share["high"] <= 1


def test_a_bound_that_is_a_number_lets_no_text_through():
    for name, rating in (("A", "great"), ("B", 4), ("C", 10), ("D", "inf")):
        Path(f"{name}.yaml").write_text(f"players: [{name}, Z]\n{FULL}meta: {{rating: {rating}}}")
    assert stats(".", "--where", "rating>=4")["groups"][0]["games"] == 2


def test_different_rules_never_share_a_title():
    for number, rules in enumerate(("map: R S", "map: S R", "name: v, map: R", "name: v, map: S")):
        Path(f"{number}.yaml").write_text(f"players: [A, B]\nrules: {{{rules}}}")
    rows = csv.DictReader(io.StringIO(fce("stats", ".", "--format", "csv").stdout))
    names = {row["rules"] for row in rows}
    assert len(names) == 4
    assert names == {group["rules"] for group in stats(".")["groups"]}


def test_an_allowed_finding_is_not_the_commonest():
    move = "{player: A, make: r, at: Z9, allowed: why not}"
    Path("g.yaml").write_text(f"players: [A, B]\n{FULL}moves: [{move}]")
    assert "commonest" not in fce("stats", ".").stdout


def test_names_that_may_be_one_player_get_a_hint():
    for number, names in enumerate(("Zoë, Al B", "Zoe, Al C.", "Jo K, Jo M")):
        log = f"players: [{names}]\n{FULL}moves: [{{player: {names[:3]}, award: 0}}]"
        Path(f"{number}.yaml").write_text(
            log.replace("Jo ,", "Jo K,").replace("award: 0", f"award: {number + 1}"), "utf-8"
        )
    assert [hint.split(" may")[0] for hint in stats(".")["hints"]] == [
        "Zoë and Zoe",
        "Al B and Al C.",
    ]


def test_compare_leads_with_its_conclusion_and_hides_empty_rows():
    options = ("--games", 50, "--seed", 1, "--bots", "novice", "novice", "--jobs", 1, "--full")
    shown = fce("compare", "standard", "--set", "draft=[1,1]", *options).stdout
    assert shown.splitlines()[1].startswith("- Rounds clearly rose")
    assert "Awards" not in shown


def test_a_copy_shares_its_labels_and_says_if_it_disagrees():
    Path("a.yaml").write_text(WHOLE.read_text() + "  - {player: Luna, award: 5}\n")
    Path("b.yaml").write_text(WHOLE.read_text() + "meta: {place: club}\n")
    assert "a copy of a.yaml, but with other totals" in flat(fce("stats", ".").stdout)
    assert stats(".", "--where", "place!=club")["groups"] == []
    assert stats(".", "--where", "place=club")["groups"][0]["games"] == 1

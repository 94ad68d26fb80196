"""Exchanges as people write them in rules and logs, and type them at the table."""

import json

import pytest

from fce_cli.game.deeds.exchange import Exchange
from fce_cli.logs.write import log_text
from fce_cli.reading.problems import UnreadableError
from fce_cli.recorder.language.commands import WORDS
from fce_cli.recorder.language.tokens import VERBS
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.exchanges import TAKEN_WORDS
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.versions import as_logged, fingerprint
from tools.drivers.desk import Desk
from tools.drivers.helpers import CASES, bot_game, fce, flat, log_from, rules_with

SETTINGS = (
    "exchanges.Trade={pay: 2, cubes: 1}",
    "exchanges.Study={pay: 2, with: same, ranks: 1}",
    "exchanges.Tithe={cubes: 1, from: rival}",
    "exchanges.Score={pay: 1, points: 1}",
    "exchanges.Swop={pay: 1, with: same, cubes: 1, of: [river], from: pouch}",
)
R, P, F = 1, 2, 3


@pytest.fixture
def desk(tmp_path):
    """Sol is due, and may pass."""
    position = {
        "supply": {"Sol": {"river": 2, "plains": 1}, "Luna": {"forest": 2}},
        "discard": {"forest": 1},
    }
    head = {
        "players": ["Sol", "Luna"],
        "rules": as_logged(rules_with(*SETTINGS)),
        "position": position,
    }
    desk = Desk(tmp_path / "g.yaml", log_text(head))
    desk.type("s/dd/ss/d", "s g3", "d g7")
    return desk


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("trade rp f", ("Trade", (R, P), F)),
        ("exchange TRADE r p f", ("Trade", (R, P), F)),
        ("Sol trades a river and a plains for a forest", ("Trade", (R, P), F)),
        ("sol: trade 2 rivers for forest.", ("Trade", (R, R), F)),
        ("study r", ("Study", (R, R), R)),
        ("study rr", ("Study", (R, R), R)),
        ("tithe f", ("Tithe", (), F, 1)),
        ("tithe forest from luna", ("Tithe", (), F, 1)),
        ("exchange score p", ("Score", (P,))),
        ("swop", ("Swop", (R,), R)),
        ("trade r f !", ("Trade", (R,), F)),
    ],
)
def test_typed(desk, line, move):
    desk.type(line)
    assert desk.log.game.moves[-1] == Exchange(0, *move)


@pytest.mark.parametrize(
    "line", ["trade rp", "trade", "trade r f", "exchange nothing", "score p", "tithe f sol"]
)
def test_not_recorded(desk, line):
    before = desk.log.entries
    desk.answer(line)
    assert desk.log.entries == before


def test_the_rival_is_written_and_renamed(desk):
    desk.type("tithe f", "rename luna Mona")
    assert desk.log.entries[-1]["from"] == "Mona"


def test_a_name_that_can_clash_gets_a_warning():
    assert {word for word in (*WORDS, *VERBS) if " " not in word} <= TAKEN_WORDS
    rules = rules_with(*SETTINGS, "exchanges.Mr={ranks: 1}")
    assert {steps[1] for steps in idle_keys(rules)} == {"Score", "Mr"}


@pytest.mark.parametrize(
    "setting",
    [
        "X={pay: 1}",
        "X={cubes: 1, ranks: 1}",
        "X={cubes: 0}",
        "X={pay: 6, cubes: 1}",
        "X={points: 1, with: same}",
        "X={points: 1, from: rival}",
        "X={points: 1, of: [river]}",
        "X={points: 1, needs: 1}",
        "X={ranks: 1, from: pouch}",
        "X={cubes: 1, of: [lava]}",
        "River={cubes: 1}",
        "Fine={cubes: 1}",
    ],
)
def test_impossible(setting):
    with pytest.raises(UnreadableError):
        rules_with("scoring.lines=[{name: fine, count: cubes, points: 1}]", f"exchanges.{setting}")


@pytest.mark.parametrize(
    "line",
    ["when: make, count: cubes", "count: overwrites", "when: make, count: tiles, to: runner-up"],
)
def test_an_impossible_make_line(line):
    with pytest.raises(UnreadableError):
        rules_with(f"scoring.lines=[{{name: L, points: 1, {line}}}]")


def test_they_merge_by_name_and_defaults_change_nothing():
    spelt = "exchanges.Trade={cubes: 2, pay: 0, with: any, from: discards, needs: none, "
    spelt += "of: [m, r, p, f, d, s]}"
    merged = rules_with(spelt, "exchanges.Other={ranks: 1}")
    merged = with_settings(merged, ["exchanges.trade.cubes=1", "exchanges.other=null"])
    assert fingerprint(merged) == fingerprint(rules_with("exchanges.Trade.cubes=1"))


@pytest.mark.parametrize(
    "move",
    [
        "exchange: Barter",
        "exchange: Trade",
        "exchange: Score, for: river",
        "exchange: Trade, for: river, from: B",
    ],
)
def test_an_unreadable_move_is_told_with_its_line(move):
    head = log_text({"players": ["A", "B"], "rules": as_logged(rules_with(*SETTINGS))})
    with pytest.raises(UnreadableError) as caught:
        log_from(text := head.replace("moves: []", f"moves:\n  - {{player: A, {move}}}"))
    assert [each.line for each in caught.value.problems] == [text.count("\n")]


def test_figures_and_points_agree_with_the_log(tmp_path):
    rules = rules_with(
        *SETTINGS[:4],
        "scoring.lines=[{name: L, when: make, count: tiles, points: 1}]",
        "end.rounds=9",
    )
    (path := tmp_path / "g.yaml").write_text(text := bot_game(1, rules))
    entries = log_from(text).entries
    figures = json.loads(fce("stats", path, "--format", "json").stdout)["groups"][0]["figures"]
    uses = sum(entry.get("exchange") == "Score" for entry in entries)
    tiles = sum(len(entry["at"]) + ("extra" in entry) for entry in entries if "make" in entry)
    found = [
        figures[key]["value"]
        for key in ("exchanges.Score", "points.exchange.Score", "points.line.L")
    ]
    assert found == [uses, uses, tiles] and uses


def test_a_game_is_left_out_under_rules_that_lack_its_exchange():
    said = fce("stats", CASES / "exchanges" / "game-1.yaml", "--set", "exchanges.Barter=null")
    assert "game-1.yaml" in said.stderr and 'no exchange "Barter"' in flat(said.stderr)


def test_it_is_in_the_rules_the_sheet_the_help_and_a_form(desk, tmp_path):
    options = [word for each in SETTINGS[:2] for word in ("--set", each)]
    fce("sheet", "-o", tmp_path / "sheet.html", *options)
    for told in (fce("rules", *options).stdout, (tmp_path / "sheet.html").read_text()):
        assert "Study: You gain 1 rank" in flat(told)
    for asked in ("options", "help trade", "?"):
        assert "exchange" in fce("record", desk.path, "--append", typed=asked).stdout
    (form := tmp_path / "f.csv").write_text(
        "Round,Draft,Active,Other,Active,Other\n1,r/dd/rr/d,r c3,d g7,study r,-\n"
    )
    fce("record", tmp_path / "f.yaml", "--players", "A", "B", "--from", form, *options)
    assert "exchange: Study" in (tmp_path / "f.yaml").read_text()

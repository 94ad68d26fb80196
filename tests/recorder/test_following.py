"""Following a game on the page, and the ways out of its corners. No browser is needed."""

import shutil
from random import Random

import pytest

from fce_cli.game.deeds.exchange import Exchange
from fce_cli.game.referee.replay import replay, steps
from fce_cli.game.table import moves
from fce_cli.logs.write import log_text
from fce_cli.views.game.powers import powers_changed
from tools.drivers.hands import Hand, table_of, words_on
from tools.drivers.helpers import SAMPLES, bot_game, codes, log_from, rules_with
from tools.drivers.served import Served

pytestmark = pytest.mark.usefixtures("no_review")

SETTINGS = (
    "end.rounds=5",
    "exchanges.Raid={pay: 1, ranks: 1, from: rival}",
    "makes=[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 2, tiles: 1, dominion: 1}, "
    "{cubes: 3, tiles: 3, dominion: 1, needs: holder}]",
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "g.yaml"


def playing(path, *players, settings=SETTINGS):
    rules = rules_with(f"seats={len(players)}", *settings)
    return table_of(path, rules, players, is_playing=True)


def due(hand):
    return hand.table.host.session.recording.state.due().player


def play_a_move(hand, chance):
    """It passes all when it can, now and then."""
    shown = hand.shown()
    if hand.key("pass-all") in shown and chance.random() < 0.5:
        return hand.tap("pass-all")
    cubes = [key for key, it in shown.items() if key.startswith("make") and "idle" not in it.look]
    others = [key for key in shown if key.startswith(("pick", "mark"))]
    hand.tap(chance.choice(others or cubes or ["pass"]))
    while cubes and hand.key("record") not in hand.shown():
        signs = hand.screen.board.board["signs"]
        sign = next(it for it in ("erasable", "legal", "paid", "extra") if it in signs)
        cell = chance.choice(signs[sign])
        hand.tap(next(key for key in hand.shown() if key.endswith(f":{cell}")))
    hand.does(*(key for key in hand.shown() if key.startswith("record")))
    return hand.does(*[key for key in hand.shown() if key.startswith("paid")][:1])


@pytest.mark.parametrize(
    "players",
    [
        ("You", "novice"),
        ("Sol", "Luna"),
        ("Sol", "planner", "Luna"),
        ("random", "You", "planner", "planner"),
    ],
    ids=len,
)
def test_every_move_of_another_is_told_to_each_person_once(path, players):
    table, chance = playing(path, *players), Random(1)
    people = [seat for seat, name in enumerate(players) if name[0].isupper()]
    hands = {seat: Hand(table).tap("start") for seat in people}
    while not table.host.session.recording.state.ending:
        hand = hands[due(hands[people[0]])].look()
        if chance.random() < 0.2:  # with a sheet open, or looking back, news has to wait
            others = [each for each in hands.values() if each is not hand]
            for other in others:
                other.look().tap(chance.choice(["more", "earlier"]))
            play_a_move(hand, chance)
            for other in others:
                other.look().tap("close" if other.screen.sheet else "now")
        else:
            play_a_move(hand, chance)
    log, played = hand.log, table.host.session.recording.steps
    for seat, hand in hands.items():
        news = hand.look().news.values()
        told = [number for each in news for number in each.moves]
        others = [it.number for it in played if getattr(it.move, "player", None) != seat]
        assert (told == sorted(set(told)), set(others) <= set(told)) == (True, True)
        for each in news:
            said, step = words_on(each.screen), played[each.moves[0] - 1]
            assert len(each.screen.says) == len(each.moves)
            if isinstance(step.move, moves.Make):
                sign = "●▲■◆"[step.move.player]
                assert all(
                    each.screen.board.labels[cell] == sign and cell in said for cell in step.move.at
                )
            assert ("Raid" in said) == isinstance(step.move, Exchange)
    everything = " ".join(words_on(each.screen) for each in news)
    changed = any(any(powers_changed(step, players)) for step in played)
    assert ("Score:" in everything, "power" in everything, codes(log)) == (True, changed, [])
    assert changed or "planner" not in players
    assert "planner " not in everything + hand.words or players.count("planner") == 1


def test_news_is_sent_again_until_the_page_has_had_it(path):
    hand = Hand(playing(path, "planner", "You"))
    first = hand.table.tap(hand.name, hand.touch("start"))[0].following.news
    assert first == hand.table.look(hand.name, hand.serial).following.news != []
    assert hand.look().table.look(hand.name, hand.serial).following.news == []


def test_pass_all_passes_every_turn_with_a_friend_at_the_table(path):
    hand, chance = Hand(playing(path, "Sol", "Luna", settings=["turns=4"])).tap("start"), Random(1)
    while hand.key("pass-all") not in hand.shown():
        play_a_move(hand, chance)
    passer, round_ = due(hand), hand.table.host.session.recording.state.round.number
    hand.tap("pass-all")
    assert due(hand) != passer
    while (
        hand.table.host.session.recording.state.round.number == round_
        and hand.key("pass") in hand.shown()
    ):
        assert due(hand) != passer
        hand.tap("pass")
    assert hand.log.game.moves.count(moves.Pass(passer)) == 3


def test_the_signs_of_a_sacrifice_agree_with_the_words(tmp_path):
    log, asked = log_from(bot_game(0, rules_with("sacrifice=map"), ("novice", "novice"))), 0
    for step in [it for it in steps(log.game) if isinstance(it.move, moves.Make)][::3]:
        path = tmp_path / f"{step.number}.yaml"
        path.write_text(log_text(log.data | {"moves": log.entries[: step.number - 1]}))
        hand = Hand(table_of(path))
        for letter in "FD":
            for cell in (
                hand.make(step.move.player, letter).screen.board.board["signs"].get("paid", [])[:1]
            ):
                says_so = "marked −" in hand.tap(f"cell:{cell}").words
                assert says_so <= ("erasable" in hand.screen.board.board["signs"])
                asked += says_so
            hand.tap("undo")
    assert asked > 5


@pytest.fixture
def hand(path):
    return Hand(table_of(path)).tap("start")


def test_looking_back_shows_the_map_then_and_changes_nothing(hand, path):
    start = hand.screen.board.board["tiles"]
    hand.draft("rmmfpp").make(0, "R", "C3").make(1, "M", "B4")
    text, now = path.read_text(), hand.screen.board.board["tiles"]
    assert hand.tap("see:3").screen.board.board["tiles"] == start
    assert not any(control.changes() for control in hand.shown().values())
    assert hand.does(*["later-move"] * 3).screen.board.labels == {"C3": "●"}
    assert (hand.tap("later-move").screen.board.board["tiles"], path.read_text()) == (now, text)
    assert "B4" in hand.begun


def drafted(hand):
    return ["".join(cube.label or "_" for cube in row.cells) for row in hand.screen.draft]


def test_a_draft_is_shown_by_player_and_any_cube_can_be_changed(hand):
    assert drafted(hand.draft("rrm")) == ["R__", "RM_"]
    assert drafted(hand.does("place:1", "remove-cube").draft("mfpp")) == ["RFP", "MMP"]
    assert drafted(hand.tap("place:0").draft("d")) == ["DFP", "MMP"]
    assert drafted(hand.tap("place:1").draft("xs")) == ["DPP", "MFS", "X"]
    assert (len(hand.log.entries), hand.log.entries[1]["pick"], codes(hand.log)) == (
        5,
        ["desert"],
        [],
    )


def test_a_forgotten_mark_is_offered_where_it_is_missing(hand):
    hand.draft("xrmmfpp").make(0, "R", "C3").make(1, "M", "B4").draft("d").tap("unmarked").draft(
        "dssff"
    )
    hand.does(*{"as-played"} & set(hand.tap("record").shown()))
    assert codes(hand.log)
    hand.open("Moves").does("lacks", "mark:0:R")
    assert (hand.log.game.moves[7], codes(hand.log)) == (moves.Mark(0, 1), [])


def test_joining_in_the_middle_of_a_round_leads_to_a_count_from_nothing(path):
    hand = Hand(table_of(path)).does(
        "join", "step:ranks", "step:cubes", "cubes:0:R", "cubes:0:R", "done"
    )
    hand.tap("save", round="4", active="Sol", stage="under way").make(1, "M", "B4")
    hand.does(*{"paid:1"} & set(hand.tap("count").shown()))
    hand.does("cubes:0:R", "done", "save")
    state = hand.table.host.session.recording.state
    assert (state.round.number, sum(map(sum, state.supply)), codes(hand.log)) == (4, 1, [])


def test_a_count_after_a_skipped_draw_starts_from_nothing(hand):
    hand.draft("rmmfpp").make(0, "R", "C3").make(1, "M", "B4").open("A draw nobody noted")
    hand.does("count", "cubes:0:P", "done", "save")
    assert sum(map(sum, hand.table.host.session.recording.state.supply)) == 1


@pytest.fixture
def ended(path):
    shutil.copy(SAMPLES / "paper-sheet.yaml", path)
    return Hand(table_of(path))


def test_a_rematch_by_mistake_is_taken_back(ended, path):
    assert ended.does("rematch", "last-game").log.file == str(path)
    assert [file.name for file in path.parent.glob("*.yaml")] == ["g.yaml"]


def test_totals_may_be_partly_given_or_cleared_and_undo_names_them(ended):
    ended.tap("add").tap("close", **{"total-0": ""})
    assert (ended.receipt.done, ended.log.data["paper"]["scores"]) == (True, {"Luna": 48})
    assert not ended.tap("add").tap("close", **{"total-1": " "}).log.game.paper.scores
    assert "totals" in ended.does("close", "undo").words


def test_a_blocked_map_stays_in_view_with_a_way_to_stop(path):
    text = next(
        it for it in (bot_game(n) for n in range(40)) if replay(log_from(it).game).state.board.empty
    )
    path.write_text(text[: text.rindex("  - {end")])
    hand = Hand(table_of(path)).does("more", "close")
    assert "blocked" in hand.words
    assert replay(hand.does("stop", "save").log.game).state.ending.key == "blocked"


def test_a_new_illegal_move_is_a_warning_until_it_is_acknowledged(hand):
    hand.draft("rmmfpp").make(0, "R", "C3").make(1, "M", "B4").open("Moves").does(
        "move:6", "remove"
    )
    assert hand.does("earlier", "now").screen.warnings
    assert not hand.tap("seen").screen.warnings


@pytest.mark.slow
def test_an_old_address_gets_a_page_that_a_phone_can_read(path):
    server = Served("record", path, "--web")
    status, text, _ = server.ask("", secret="/old/", headers={"Accept": "text/html"})
    server.stop()
    assert (status, "width=device-width" in text) == (404, True)

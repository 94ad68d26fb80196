"""A refused line is put right, dropped, or written into the log as missed."""

import json
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from random import Random

import jsonschema
import pytest
import yaml

from fce_cli import api
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Decided
from fce_cli.game.referee.replay import steps
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from fce_cli.logs.write import log_text
from fce_cli.recorder.terminal.keyboard import Keyboard, Keys
from fce_cli.recorder.terminal.refused import RefusedLine
from fce_cli.rulesets.loading import for_seats
from fce_cli.views.game.notation import shorthand
from tools.drivers.desk import NEW, Desk
from tools.drivers.helpers import ROOT, SAMPLES, bot_game, codes, fce, flat, log_from, rules_with

OPENING = "r/rr/rm/s ; r d2 ; r d4"
TRADE = "{exchanges: {Trade: {pay: 1, cubes: 1, from: pouch}}}"


def typed(desk, lines):
    keyboard = Keyboard(desk.session)
    for line in lines.split(" ; "):
        if line == "ESC":
            keyboard.drop()
        elif line == "TAB":
            list(keyboard.accept())
        else:
            list(keyboard.force() if line == "!" else keyboard.enter(line))
    keyboard.leave()
    return keyboard


@pytest.mark.parametrize(
    ("lines", "missed"),
    [
        ("r a9 ; luna: r e2", {8: "r a9"}),
        ("r a9", {8: "r a9"}),
        ("r a9 ; r a9 ; -", {8: "r a9"}),
        ("r a9 ; m b6", {8: "r a9"}),
        ("r a9 ; luna: s a9 ; - ; -", {8: "r a9", 9: "luna: s a9"}),
        ("r a9 ; fix 6 r c3 ; score ; -", {8: "r a9"}),
        ("r q ; m/ss/dd/f", {8: "r q"}),
        ("qc4 ; -", {8: "qc4"}),
        ("lona: r c4 ; r e2", {8: "lona: r c4"}),
        ("fix 6 r a9 ; -", {8: "fix 6 r a9"}),
        ("r a9 ; note oops", {8: "r a9"}),
        ("r a9 ; luna: r e2 ; undo", {8: "r a9"}),
        ("fix 6 r a9 ; fix 7 r e2 ; -", {8: "fix 6 r a9"}),
        ("insert 6 r a9 ; insert 3 note hi", {9: "insert 6 r a9"}),
        ("fix 60 r c3 ; fix 6 r c3", {}),
        ("r a9 ; insert 8 r e2", {}),
        ("r a9 ; r e2", {}),
        ("r a9 ; r a8 ; r e2", {}),
        ("s b6 ; m b6", {}),
        ("r q ; r e2", {}),
        ("r a9 ; !", {}),
        ("r a9 ; ESC ; -", {}),
        ("rivr e2 ; TAB", {}),
        ("m/ss/dq/f ; m/ss/dd/f", {}),
        ("fix 6 r a9 ; fix 6 r c3", {}),
        ("the river is too strong ; note the river is too strong", {}),
        ("hello ; delete 99 ; rating 9 ; fix 6 ; rules zzz ; -", {}),
    ],
)
def test_what_becomes_of_a_refused_line(desk, lines, missed):
    typed(desk, f"{OPENING} ; {lines}")
    assert load_log(str(desk.path)).missed() == missed


def test_one_players_exchange_does_not_stand_for_anothers(tmp_path):
    desk = Desk(tmp_path / "g.yaml", NEW.replace("standard", TRADE))
    typed(desk, f"{OPENING} ; trade d f ; luna: trade s f ; trade d m ; trade r m")
    assert desk.log.missed() == {8: "trade d f"}


def test_with_no_turns_a_line_that_names_nobody_needs_its_cell_again(tmp_path):
    desk = Desk(tmp_path / "g.yaml", NEW + "track: map\n")
    typed(desk, "r d2 ; luna: r d2 ; r d4 ; sol: r e2")
    assert desk.log.missed() == {2: "r d4"}


def test_it_is_shown_until_it_is_fixed_and_lives_only_in_its_log(desk):
    typed(desk, f"{OPENING} ; r a9 ; luna: r e2 ; insert 1 note a ; insert 1 note b")
    assert [it.name for it in desk.path.parent.iterdir()] == ["game.yaml"]
    assert "all saved" not in desk.session.on_leaving()[0]
    desk.resume()
    assert 'move 10 ("r a9")' in Keyboard(desk.session).notices(Keys("", "", "", ""))[0]
    assert "fix 10 r a9" in desk.refuse("fix 10")
    assert typed(desk, "fix 10 m b6").notices(Keys("", "", "", "")) == []
    assert (desk.moves[9], codes(desk.log)) == (
        "player: Sol, make: mountain, cubes: 1, at: [B6]",
        [],
    )


def test_a_missed_draft_takes_the_place_of_the_unknown_draw_behind_it(desk):
    typed(desk, f"{OPENING} ; missed: m/ss/dq/f ; draw ? ; luna: m b6 ; fix 8 m/ss/dd/f")
    kinds = [type(move) for move in desk.log.game.moves[7:]]
    assert (kinds, codes(desk.log)) == ([moves.Draw, *[moves.Pick] * 4, moves.Make], [])


@pytest.mark.parametrize(
    "lines", ["draw ? ; luna: s d2 ; insert 9 s/dd/pp/r", "draw ? ; s/dd/pp/r"]
)
def test_a_whole_draft_tells_what_an_unknown_draw_was(desk, lines):
    desk.type("m/ss/mr/f", "m d5", "s e3", *lines.split(" ; "))
    assert desk.moves[7] == "draw: [swamp, desert, desert, plains, plains, river]"
    assert desk.moment.state.follows_cubes()


def test_a_rematch_leaves_it_in_its_own_game(desk, monkeypatch):
    monkeypatch.setattr(desk.session, "_locks", ExitStack())
    typed(desk, f"{OPENING} ; r a9 ; rematch ; r/rr/rm/s")
    assert (load_log(str(desk.path)).missed(), desk.log.missed()) == ({8: "r a9"}, {})


def test_lines_that_wait_behind_it_are_kept_on_leaving(desk):
    keyboard = Keyboard(desk.session)
    list(keyboard.enter("r/rr/rm/s", ["r a9", "r d4", "score"]))
    keyboard.leave()
    assert (desk.log.missed(), keyboard.waiting) == ({6: "r a9", 7: "r d4"}, ["score"])


def test_a_pasted_line_is_missed_in_its_place_unless_it_only_lacked_its_draft(desk):
    keyboard = Keyboard(desk.session)
    list(keyboard.enter("r d2", ["r d4", "r a9", "-"]))
    for line in ("r/rr/rm/s", "", "luna: r e2"):
        list(keyboard.enter(line))
    assert (desk.log.missed(), len(desk.moves), keyboard.waiting) == ({8: "r a9"}, 9, ["-"])


def test_the_hidden_file_of_version_1_2_moves_into_its_log(desk):
    desk.type(*OPENING.split(" ; "))
    hidden = desk.path.with_name(".game.yaml.missed")
    for _ in range(2):  # as if the first run had died before removing it
        hidden.write_text(json.dumps([["r a9", 7], ["s a1", 7], ["zz", 99]]))
        assert fce("record", desk.path, "--append", typed="").exit_code == 0
        assert load_log(str(desk.path)).missed() == {7: "r a9", 8: "s a1", 10: "zz"}
        assert not hidden.exists()
    desk.path.unlink()
    hidden.write_text(json.dumps([["r a9", 1]]))
    fce("record", desk.path, "--players", "Sol", "Luna", typed="")
    assert not (hidden.exists() or load_log(str(desk.path)).entries)


@pytest.fixture
def doubtful(tmp_path):
    log, file = load_log(str(SAMPLES / "whole-game.yaml")), tmp_path / "g.yaml"
    entries = [*log.entries[:7], {"missed": "r <a9>"}, *log.entries[7:]]
    file.write_text(log_text(log.data | {"moves": entries}), "utf-8")
    return file


def test_the_schema_and_validate_know_it(doubtful):
    schema = json.loads((ROOT / "schemas" / "game.schema.json").read_text("utf-8"))
    jsonschema.validate(yaml.safe_load(doubtful.read_text("utf-8")), schema)
    checked = fce("validate", doubtful, "--format", "json")
    (warning,) = json.loads(checked.stdout)[0]["warnings"]
    assert (checked.exit_code, "Move 8" in warning["message"]) == (0, True)
    assert "r <a9>" in warning["message"]
    assert "r <a9>" in Path(doubtful).read_text("utf-8").splitlines()[warning["line"] - 1]
    assert "in doubt" in api.load(doubtful).replay().score.doubts[0]


@pytest.mark.parametrize(
    "call",
    [
        "validate",
        "score",
        "score --brief",
        "score --format json",
        "score --format csv",
        "score --format markdown",
        "replay",
        "replay --to 20",
        "stats",
        "stats --format csv",
    ],
)
def test_the_result_is_in_doubt_wherever_it_appears(doubtful, call):
    assert "doubt" in flat(fce(*call.split(), doubtful).stdout).replace('"doubts": []', "")
    sound = flat(fce(*call.split(), SAMPLES / "whole-game.yaml").stdout)
    assert "in doubt" not in sound


@pytest.mark.parametrize("others", [[], [SAMPLES / "paper-sheet.yaml"]])
def test_and_in_a_report(doubtful, others):
    fce("report", doubtful, *others, "-o", page := doubtful.with_name("g.html"))
    assert "in doubt" in page.read_text("utf-8")
    assert "r <a9>" not in page.read_text("utf-8")


def evening_at_the_keyboard(desk, played, chance):
    """Types a game, and spoils some turns. It returns what the log should hold of each turn."""
    keyboard, wanted = Keyboard(desk.session), []
    names, rules = desk.log.game.players, desk.log.game.rules

    def enter(line):
        return list(keyboard.enter(line))[-1]

    for step in played:
        move = step.move
        if isinstance(move, moves.Draw):
            enter(f"draw {desk.moment.letters(move.cubes)} !")
        if not isinstance(move, Decided):
            continue
        line = f"{names[move.player]}: {shorthand(move, rules, names)}"
        if isinstance(move, moves.Make | Deed) and chance.random() < 0.3:
            spoilt = line + chance.choice([" z99", " qq", " zz zz"])
            if move.player == desk.moment.state.round.mover and chance.random() < 0.5:
                spoilt = spoilt.partition(": ")[2]
            assert enter(spoilt).refused
            fate = chance.choice(["typed again", "dropped", "typed past", "typed past", "left"])
            if fate == "dropped":
                keyboard.drop()
                continue
            if fate == "left":
                keyboard.leave()
                desk.resume()
                keyboard = Keyboard(desk.session)
            if fate != "typed again":
                wanted.append(spoilt)
                enter(f"{names[(move.player + 1) % len(names)]}: {line.partition(': ')[2]} !")
                enter("undo")  # it was only to go past with a move that is much the same
                continue
        assert not enter(f"{line} !").refused
        if isinstance(move, moves.Make | Deed):
            wanted.append(move)
    keyboard.leave()
    return wanted


def check_an_evening(path, seats, seed):
    rules = for_seats(rules_with("end.rounds=7", "exchanges={Gift: {pay: 1, points: 1}}"), seats)
    log = log_from(bot_game(seed, rules, ("random",) * seats))
    names = ["Sol", "Luna", "Terra", "Nova"][:seats]
    desk = Desk(path, log_text({"players": names, "rules": log.data["rules"]}))
    wanted = evening_at_the_keyboard(desk, steps(log.game), Random(seed))
    kept = load_log(str(path)).game.moves
    found = [
        move.text if isinstance(move, moves.Missed) else move
        for move in kept
        if isinstance(move, moves.Make | Deed | moves.Missed)
    ]
    assert found == wanted, "an entry was lost, or is there twice"
    assert sum(isinstance(each, str) for each in wanted) >= 2


@pytest.mark.parametrize(("seats", "seed"), [(2, 1), (2, 2), (3, 3), (4, 4)])
def test_every_typed_move_is_in_the_log_once(tmp_path, seats, seed):
    check_an_evening(tmp_path / "g.yaml", seats, seed)


def test_and_it_notices_if_another_players_move_puts_a_line_right(tmp_path, monkeypatch):
    sound = RefusedLine.is_meant_as

    def by_anybody(line, move):
        return sound(replace(line, player=getattr(move, "player", None)), move)

    monkeypatch.setattr(RefusedLine, "is_meant_as", by_anybody)
    with pytest.raises(AssertionError, match="was lost"):
        check_an_evening(tmp_path / "g.yaml", 2, 1)

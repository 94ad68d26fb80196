"""Lines that could be taken with a wrong meaning get the right one, or are refused with both."""

import pytest

from fce_cli.recorder.session import Outcome
from fce_cli.recorder.terminal.keyboard import Keyboard
from tools.drivers.desk import DRAFTED, NEW, Desk
from tools.drivers.helpers import fce, flat

RICH = (DRAFTED, "adjust sol r=5 d=5 m=5 f=5 p=5", "adjust luna m=5")


def desk_with(tmp_path, players="Sol, Luna", rules="standard"):
    return Desk(tmp_path / "g.yaml", NEW.replace("Sol, Luna", players).replace("standard", rules))


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("drew river 2, forest, plains 2, swamp", "river river forest plains plains swamp"),
        (
            "mountain x 2, river, plains, forest, desert",
            "mountain mountain river plains forest desert",
        ),
        ("the draw is 3 rivers and 3 forests", "river river river forest forest forest"),
        ("white, 5 rivers, a swamp", "restore river river river river river swamp"),
        ("next round: forest 2, swamp 4", "forest forest swamp swamp swamp swamp"),
    ],
)
def test_a_draw(desk, line, drawn):
    desk.type(line)
    assert desk.log.entries == [{"draw": drawn.split()}]


@pytest.mark.parametrize(
    ("before", "line", "move"),
    [
        ((), "m b６", "make: mountain, cubes: 1, at: [B6]"),
        (("m d5", "-  !", "m e5"), "Luna mountains f5 to h5", "cubes: 5, at: [F5, G5, H5]"),
        ((), "Sol plains d6 plus c3", "make: plains, cubes: 1, at: [D6], extra: C3"),
        ((), "discards 3 forest for g4 and g3", "make: forest, cubes: 3, at: [G4, G3]"),
        ((), "Sol sacrifices a forest to place at e4", "make: forest, cubes: 3, at: [E4]"),
        (("d e7", "f h5"), "desert overwrites plains at d7", "make: desert, cubes: 3, at: [D7]"),
        (("r c2", "f h5"), "end of turn", "player: Sol, pass: true"),
        (("r c2", "f h5"), "end my turn", "player: Sol, pass: true"),
        (("r c2", "f h5"), "both pass", "player: Luna, pass: true"),
        (("r c2", "f h5"), "Sol chooses river", "player: Sol, energy: river"),
        (("r c2",), "no, c3", "player: Sol, make: river, cubes: 1, at: [C3]"),
        (("r c2", "f h5"), "take that back", "make: river, cubes: 1, at: [C2]"),
    ],
)
def test_a_move(desk, before, line, move):
    desk.type(*RICH, *before, line)
    assert desk.moves[-1].endswith(move)


def test_a_number_after_its_terrain_in_a_count(desk):
    desk.type("count sol river 2, forest luna -")
    assert desk.moment.state.supply == [[0, 2, 0, 1, 0, 0], [0] * 6]


def test_a_number_after_its_terrain_when_joining(tmp_path):
    rows = ["*.......*", "-", "...r.s...", "-", "..m.*.f..", "-", "...p.d...", "-", "*.......*"]
    answers = [*rows, "-", "-", "river 2, forest", "-", "-", "no", "-", "2", "sol", "ok"]
    file = tmp_path / "g.yaml"
    fce("record", file, "--players", "Sol", "Luna", "--join", typed="\n".join(answers))
    assert "Sol: {river: 2, forest: 1}" in file.read_text()


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("count luna 2r s 2m", ["count luna mmrrs", "count luna rr sol mm"]),
        ("end of round", ['type "-"', "type its draw", '"end"']),
        ("mountain 2 river", ["mmr", "mrr"]),
    ],
)
def test_two_meanings_are_refused_with_both(desk, line, readings):
    said = desk.refuse(line)
    assert [each for each in readings if each in said] == readings


@pytest.mark.parametrize(
    ("players", "line", "after"),
    [
        ("Anne, Anne Marie", "rename anne marie Annie", ("Anne", "Annie")),
        ("Sol, Luna", "rename sol as Solveig", ("Solveig", "Luna")),
    ],
)
def test_a_new_name(tmp_path, players, line, after):
    desk = desk_with(tmp_path, players)
    desk.type(line)
    assert desk.log.game.players == after


def test_a_player_called_mark(tmp_path):
    desk = desk_with(tmp_path, "Mark, Luna")
    desk.type("mrxrpfr")
    assert '"mark: r" or "energy r"' in desk.refuse("mark r")


def test_two_marks_in_a_line(tmp_path):
    desk = desk_with(tmp_path, rules="{marking: {per: cube}}")
    desk.type("r/pf/rr/m xx", "r c2", "f h5", "mark r/f")
    assert desk.moves[-2:] == ["player: Sol, energy: river", "player: Sol, energy: forest"]


def test_an_exclaimed_sentence_is_not_forced_at_a_prompt(desk):
    desk.type(DRAFTED)
    keyboard = Keyboard(desk.session)
    assert next(keyboard.enter("Sol makes swamp at a9!")).refused
    assert not next(keyboard.enter("s a9!")).refused


def test_taking_back_a_refused_line_loses_no_move(desk):
    desk.type(DRAFTED)
    keyboard = Keyboard(desk.session)
    assert next(keyboard.enter("hello")).refused
    assert "not recorded" in next(keyboard.enter("take that back")).remarks[0]
    assert len(desk.moves) == 5


def test_a_pause_may_have_a_reason(desk):
    desk.resume(timed=True)
    assert "paused" in desk.codes_of("pause for pizza", Outcome.DONE)


@pytest.mark.parametrize("line", ["next round: forest", "the other two mountains", "exot 3"])
def test_no_line_is_offered_that_would_be_refused(desk, line):
    desk.type(DRAFTED)
    assert desk.answer(line).refused
    desk.type(*desk.repair, "note still here")
    assert "quit" not in desk.text


def test_a_refusal_is_brief_and_says_what_is_due(tmp_path):
    file = tmp_path / "g.yaml"
    said = flat(fce("record", file, "--players", "Sol", "Luna", typed="hello there").stderr)
    assert "m/rp/fd/s" in said
    assert "Mountain" not in said


SWAP = "{exchanges: {Swap: {pay: 1, cubes: 1, from: pouch}}}"
WITH_A = "{terrains: {ash: {letter: A, cubes: 9, grows: anywhere, points: 1}}, draft: [1, 2]}"


@pytest.mark.parametrize(
    ("rules", "before", "line", "as_move", "kind"),
    [
        (SWAP, ["r/ff/mm/d", "r d2", "f f6"], "swap m f", "exchange swap m f", "exchange"),
        (SWAP, ["r/ff/pp/d", "r d2", "f f6"], "swap m f", "exchange swap m f !", "exchange"),
        (WITH_A, [], "map", "draw map", "draw"),
        (WITH_A.replace("A,", "Q,"), ["qrm"], "q", "mia: q", "pick"),
        (WITH_A.replace("A,", "Q,").replace("1, 2", "2, 1"), ["qrm", "rm"], "q", "fred: q", "pick"),
    ],
)
def test_a_command_that_is_also_a_move_is_refused_with_both(
    tmp_path, rules, before, line, as_move, kind
):
    desk = desk_with(tmp_path, "Mia, Fred", rules)
    desk.type("note start", *before)
    said = desk.refuse(line)
    assert (f'"/{line}"' in said, f'"{as_move.rstrip(" !")}"' in said) == (True, True)
    desk.type(as_move)
    assert kind in desk.log.entries[-1]
    answer = desk.answer(f"/{line}")
    assert not (answer.refused or answer.written)


def test_a_line_with_one_reading_needs_no_sign(tmp_path):
    desk = desk_with(tmp_path, "Findlay, Fred", SWAP)
    desk.type("r/ff/mm/d", "r d2", "f f6", "swap m d", "swap", "/pass")
    assert [next(iter(it.keys() - {"player", "pay", "for"})) for it in desk.log.entries[-2:]] == [
        "exchange",
        "pass",
    ]
    assert desk.log.game.players == ("Fred", "Findlay")
    assert "D2" in desk.shown("find d2")
    assert desk.answer("find r c3").outcome is Outcome.SHOW  # and no move of Findlay's


@pytest.mark.parametrize(
    ("first", "second", "was"),
    [
        ("rating 4", "rating 2", "4"),
        ("minutes 45", "minutes 60", "45"),
        ("label place=hall", "label place=pub", "hall"),
        ("date 1 May 2026", "date 2 May 2026", "2026-05-01"),
        ("totals 41 37", "totals 0 0", "Sol 41"),
    ],
)
def test_replacing_a_value_says_what_it_was(desk, first, second, was):
    assert "replaces" not in desk.type(first)
    assert f"replaces {was}" in desk.type(second)

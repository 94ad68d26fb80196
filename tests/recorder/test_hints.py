import pytest

from fce_cli.recorder.language.examples import prompt
from fce_cli.recorder.session import Outcome
from fce_cli.recorder.terminal.preview import preview
from tools.drivers.desk import DRAFTED


@pytest.mark.parametrize(
    ("typed", "free", "paid"),
    [
        ("r", "C2 D2 C3 E3 C4 D4", ""),
        ("sol: river e", "C2 D2 C3 E3 C4 D4", ""),
        ("re3", "C2 E2 C3 C4 E4", ""),
        ("1r e3", "", ""),
        ("d", "E6 F6 E7 G7 E8 F8", ""),
        ("d e7", "D6 E6 F6 G7 D8 E8 F8", "D7"),
        ("3d e7", "D6 E6 F6 G7 D8 E8 F8", ""),
        ("m d5", "B5 E5", ""),
    ],
)
def test_legal_cells_follow_the_typing(desk, typed, free, paid):
    desk.type(DRAFTED, "adjust sol r=5 d=5 m=5")
    board, marks, _ = preview(typed, desk.moment)
    assert board.grid.names(marks.free) == free.split()
    assert board.grid.names(marks.paid) == paid.split()


@pytest.mark.parametrize("typed", ["d", "5r", "r c2 c1"])
def test_nothing_lights_up_that_the_player_cannot_pay_for(desk, typed):
    desk.type(DRAFTED)
    shown = preview(typed, desk.moment)
    assert shown.lit.free == shown.lit.paid == 0


def test_nothing_lights_up_for_a_pick(desk):
    desk.type("mrxrpfr")
    assert preview("r", desk.moment) is None


def test_the_example_in_the_prompt_can_always_be_typed(desk):
    for _ in range(60):
        example = prompt(desk.moment).split("E.g. ")[1]
        first = example.split(" (")[0].split(",")[0].split(" or ")[0]
        assert desk.answer(first).outcome is Outcome.DONE, example
    assert desk.session.recording.state.round.number > 4

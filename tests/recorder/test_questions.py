"""The table's questions, and disputes about the rules."""

import pytest

from fce_cli.recorder.language.writing import repair_lines
from fce_cli.recorder.session import Outcome
from tools.drivers.desk import DRAFTED
from tools.drivers.helpers import fce, flat


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who's winning?", "Total"),
        ("what's the score", "Total"),
        ("what can I do?", "3r River 3 2 1 c2 d2 c3 e3 c4 d4"),
        ("where can I put a river?", "1r River"),
        ("whose turn is it?", "Sol, turn 1 of 3"),
        ("can I pass?", "must Make"),
        ("how many cubes do I have?", "Sol holds 3 River"),
        ("how many rivers are left in the bag?", "River 9 0"),
        ("any restore cubes left?", "Restore 2 1"),
        ("can desert overwrite mountain?", "any other terrain but Mountain"),
        ("what happens in a tie?", "tie for the most ranks"),
        ("how does energy work?", "scores 1 point if its terrain is marked"),
        ("what is a sacrifice?", "sacrifice costs"),
        ("when does the game end?", "every cell of the map"),
        ("what should I do?", "opinion of the planner bot"),
        ("r c2?", "Yes"),
        ("end?", "The game ends"),
        ("undo?", "No rule fits"),
        ("help desert", "Desert tile may replace"),
        ("rules ties", "[scoring.tie; or both"),
        ("?", "options hint"),
        ("what is energy good for?", "that you have left"),
        ("do I keep my cubes between rounds?", "Keep the cubes"),
        ("can I put river at a9?", "No. Sol's River at A9 is out of reach"),
        ("can I put a river on c1?", "Yes, on a turn, by way of C2. It takes 3 River cubes"),
        ("can luna put a river on c2?", "No. The map allows it, but Luna has 0"),
        ("how many cubes does Luna have", "Luna holds 1 Mountain"),
        ("who put the swamp on f3", "F3 held Swamp at the start"),
        ("how do I win?", "you score its value"),
        ("why is luna ahead?", "Total"),
        ("what did luna just do?", "Luna picks Mountain"),
        ("how many rounds are left?", "every cell of the map"),
        ("what is the mark column", "a Restore round"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(desk, question, answer):
    desk.type(DRAFTED)
    before = desk.text
    assert answer in flat(desk.shown(question))
    assert desk.text == before


def test_free_text_and_an_unknown_draw_are_no_questions(desk):
    desk.type("note is this fair?", "draw ?", "r c2 # sure?", "closing again?")
    assert desk.moves[:2] == ['note: "is this fair?"', "draw: unknown"]
    assert "not counted" in desk.shown("pouch") + desk.shown("hint")


def test_a_question_in_a_file_is_an_error(tmp_path):
    (tmp_path / "g.txt").write_text(f"{DRAFTED}\nend of game?\n")
    said = fce("record", tmp_path / "g.yaml", "--players", "A", "B", "--from", tmp_path / "g.txt")
    assert (said.exit_code, "This is a question" in flat(said.stderr)) == (1, True)


def test_a_hint_gives_its_reason_and_can_be_typed(desk):
    desk.type(DRAFTED, "adjust sol r=0 d=3", "adjust f6=desert e6=desert")
    said = flat(desk.shown("hint"))
    desk.type(said.split('type "')[1].split('"')[0])
    assert "Desert" in desk.moves[-1].title()
    assert ("takes Desert, worth 5" in said) == ("cubes: 3" in desk.moves[-1])


def test_a_dispute_names_the_ruling_and_the_setting_that_allows_the_move(desk):
    desk.type("ffm | sss")
    before, answer = desk.text, desk.answer("1f e4")
    assert answer.outcome is Outcome.ILLEGAL
    assert answer.dispute.why.endswith("sacrifice=unplaced; it can also be cube or map.")
    lines = list(repair_lines(answer.dispute, desk.session.recording))
    assert lines == ["set sacrifice=cube", "1f e4"]
    desk.type(*lines)
    assert desk.log.data["rules"] == {"extends": "standard", "sacrifice": "cube"}
    assert "New findings: move 3 [sacrifice]" in desk.type("use standard")
    desk.type("undo 3")
    assert desk.text == before


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("use sky-fire", "could not be read"),
        ("use nowhere.yaml", "no such file"),
        ("set turn=2", '"turns"'),
    ],
)
def test_rules_that_will_not_do_are_refused(desk, line, why):
    desk.type(DRAFTED)
    assert why in desk.refuse(line)
    assert ("rules-do-not-fit" in desk.codes) == (line == "use sky-fire")


def test_a_typed_up_game_may_set_a_rule(tmp_path):
    (tmp_path / "g.txt").write_text("ffm | sss\nset sacrifice=cube\n1f e4\n")
    for _ in range(2):
        said = fce(
            "record", tmp_path / "g.yaml", "--players", "A", "B", "--from", tmp_path / "g.txt"
        )
        assert (said.exit_code, said.stderr) == (0, "")
    assert fce("validate", tmp_path / "g.yaml").exit_code == 0

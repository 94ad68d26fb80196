"""The recorder through a real pseudo-terminal."""

import pytest

from fce_cli.logs.log import load_log
from tests.helpers import SAMPLES, codes
from tests.recorder.terminal import Terminal

WHOLE_GAME = [
    line
    for line in (SAMPLES / "whole-game.txt").read_text().splitlines()
    if line and not line.startswith("#")
]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.yaml"


def test_a_whole_game_in_two_sittings(file):
    terminal = Terminal(file)
    terminal.shows("First player")
    terminal.type("Sol\r", "Second player")
    terminal.type("Luna\r", "The draw for round 1, with Sol Active")
    terminal.type("fdfspm\r", "On offer: F D F S P M", "Sol picks 1 cube.")
    terminal.type("m\rdf\rsp\r", "5  Luna picks Forest.", "Sol, turn 1 of 3: must Make")
    assert terminal.colours()

    terminal.type("m", "+b6", "+ legal for Mountain")
    terminal.type(" a9\r", "[off-line]", "press ! to record", "> m a9")
    assert len(load_log(str(file)).entries) == 5
    terminal.type("!", "6  Sol makes Mountain at A9", "1 finding", "[M]")
    assert "$" not in terminal.type("f", "+f4")  # two cubes pay for no skip
    terminal.type(" h5\r", "7  Luna makes Forest at H5")
    terminal.type("undo\r", "Took back: f h5")
    terminal.type("\x1b[A\x1b[A", "> f h5")
    shown = terminal.type("\x7f\x7ff4\r-\r", "7  Luna makes Forest at F4", "8  Sol passes.")
    assert "Total" not in shown
    terminal.type("score\r", "Total", "As it stands")
    terminal.type("?\r", "undo", "x is a Restore cube")
    assert terminal.leave("\x04") == 0

    terminal = Terminal(file)
    terminal.shows("8  Sol passes.", "Luna, turn 2 of 3")
    terminal.type("fix 6 m b6\r", "Findings gone: move 6 [off-line].")
    terminal.type("\r".join(WHOLE_GAME[7:]) + "\r", "Sol wins, 39 to 35.", "totals 41 37")
    terminal.type("totals 39 36\r", "Luna has 36 on paper and 35 here")
    terminal.type("undo\rrating 4\r", "Rated 4")
    assert terminal.leave("quit\r") == 0
    assert "Sol wins, 39 to 35." in "".join(terminal.screen.display)

    log = load_log(str(file))
    assert log.game.moves == load_log(str(SAMPLES / "whole-game.yaml")).game.moves
    assert codes(log) == []
    assert all("time" in entry for entry in log.entries)
    assert log.data["meta"] == {"rating": 4}


def test_no_colour_no_time_and_ctrl_c(file):
    terminal = Terminal(file, "--players", "Sol", "Luna", "--no-time", NO_COLOR="1")
    terminal.shows("The draw")
    terminal.type("\x1b[200~fff | sss\n# pasted\nf\x1b[201~", "+f4", "$e4")
    assert not terminal.colours()
    assert terminal.leave("\x03") == 130
    assert len(load_log(str(file)).entries) == 2
    assert "time" not in file.read_text()
    assert "date" not in file.read_text()


@pytest.mark.parametrize("how", [{"size": (15, 60)}, {"TERM": "dumb"}], ids=["small", "dumb"])
def test_the_plain_prompt(file, how):
    terminal = Terminal(file, "--players", "Sol", "Luna", **how)
    terminal.shows("Type ? for help")
    terminal.type("sss | fff\r", "Sol takes 3 Swamp.")
    terminal.type("s a9\r", "type ! to")
    terminal.type("!\r", "Sol makes Swamp at A9")
    assert terminal.leave("\x04") == 0
    assert codes(load_log(str(file))) == [(3, "not-adjacent")]


def test_a_closed_terminal_leaves_a_log_that_resumes(file):
    terminal = Terminal(file, "--players", "Sol", "Luna")
    terminal.shows("The draw")
    terminal.type("sss | fff\r", "must Make")
    terminal.process.close()
    terminal = Terminal(file)
    terminal.shows("Sol takes 3 Swamp.")
    assert terminal.leave("quit\r") == 0


def test_a_tidied_copy_is_offered(tmp_path):
    (tmp_path / "g.json").write_text('{"players": ["A", "B"], "moves": [{"note": "x"}]}')
    terminal = Terminal(tmp_path / "g.json")
    terminal.shows("Write that copy now")
    terminal.type("y\r", "g-tidy.yaml", "1  Note: x")
    assert terminal.leave("quit\r") == 0


def test_option_left_moves_by_a_word(file):
    terminal = Terminal(file, "--players", "Sol", "Luna")
    terminal.shows("The draw")
    terminal.type("note round\x1bbslow ", "> note slow round")
    assert terminal.leave("\x03") == 130


def test_leaving_after_a_failed_save_shows_the_entry(file):
    terminal = Terminal(file, "--players", "Sol", "Luna")
    terminal.shows("The draw")
    file.write_text(file.read_text() + "{broken")
    terminal.type("note precious\r", "NOT SAVED")
    assert terminal.leave("\x03") == 130
    shown = "".join(terminal.screen.display)
    assert "This entry was NOT SAVED: note precious" in shown
    assert "all saved" not in shown

"""The recorder through a real pseudo-terminal."""

import signal
import time

import pytest

from fce_cli.logs.log import load_log
from tools.drivers.helpers import SAMPLES, codes, flat
from tools.drivers.terminal import Terminal

pytestmark = pytest.mark.slow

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
    terminal.type("Luna\r", "Third player")
    terminal.type("\r", "The draw for round 1, with Sol Active")
    terminal.type("fdfspm\r", "On offer: F D F S P M", "Sol picks 1 cube.")
    terminal.type("m\rdf\rsp\r", "5  Luna picks Forest.", "Sol, turn 1 of 3: must Make")
    assert terminal.colours()

    terminal.type("m", "+b6", "+ legal for Mountain")
    terminal.type(" a9\r", "does not extend", "press ! to record", "> m a9")
    assert len(load_log(str(file)).entries) == 5
    terminal.type("!", "6  Sol makes Mountain at A9", "1 finding", "[M]")
    assert "$" not in terminal.type("f", "+f4")  # two cubes pay for no skip
    terminal.type(" h5\r", "7  Luna makes Forest at H5")
    terminal.type("undo\r", "Took back: Luna makes Forest")
    terminal.type("\x1b[A\x1b[A", "> f h5")
    shown = terminal.type("\x7f\x7ff4\r-\r", "7  Luna makes Forest at F4", "8  Sol passes.")
    assert "Total" not in shown
    terminal.type("score\r", "Total", "As it stands")
    terminal.type("help\r", "undo", "x is a Restore cube")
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
    terminal.type("s a9\r", "! to record")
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


@pytest.fixture
def terminal(file):
    terminal = Terminal(file, "--players", "Sol", "Luna", "--no-time")
    terminal.shows("The draw")
    yield terminal
    terminal.process.close()


@pytest.mark.parametrize("paste", ["\x1b[200~{}\x1b[201~", "{}"], ids=["bracketed", "as keys"])
def test_lines_behind_a_refusal_wait(terminal, file, paste):
    lines = ["m/df/sp/f", "m a9", *WHOLE_GAME[5:13]]
    terminal.type(paste.format("\r".join(lines) + "\r"), "Waiting, 8 lines: f f4 | -", "> m a9")
    assert len(load_log(str(file)).entries) == 5
    terminal.type("note hm\r", "Waiting, 9 lines: m a9", "Enter goes on")
    terminal.type("\r", "Waiting, 8 lines")
    assert "Waiting" not in terminal.type("m b6\r", "Sol makes Swamp at G3")
    assert codes(load_log(str(file))) == []


@pytest.mark.parametrize("way", [signal.SIGINT, signal.SIGHUP, signal.SIGTERM])
def test_a_refused_line_is_kept_when_the_window_closes(terminal, file, way):
    terminal.type("sss|fff\rs a9\r", "Not recorded")
    terminal.process.kill(way)
    terminal.leave("")
    assert load_log(str(file)).missed() == {3: "s a9"}


def test_waiting_lines_are_kept_or_shown_on_leaving(terminal, file):
    terminal.type("zz\rnote precious\rrating 4\r", "Waiting, 2 lines")
    assert terminal.leave("\x03") == 130
    assert load_log(str(file)).missed() == {1: "note precious"}
    assert "were not entered: rating 4" in flat(" ".join(terminal.screen.display))


def test_typing_replaces_a_refused_line_and_an_arrow_edits_it(terminal):
    terminal.type("sss | fff\r", "must Make")
    terminal.type("desert\r", "needs a cell", "> desert")
    terminal.type("undo\r", "Took back: Draw: 3 Swamp")
    terminal.type("ss | fff\r", "It should have 6")
    terminal.type("\x1b[D" * 6 + "s\r", "Sol takes 3 Swamp.")


def test_tab_accepts_the_likely_cause(terminal, file):
    terminal.type("\r".join(WHOLE_GAME[:17]) + "\r", "The draw for round 3")
    terminal.type("r e2\r", 'Press Tab to enter "draw ?", then "r e2".')
    terminal.type("\t", "Draw: unknown.", "Sol makes River at E2")
    terminal.type("fix last\r", "> fix last Sol: 1r e2")


def test_the_prompt_outlasts_a_wide_line(terminal):
    terminal.type("note " + "long " * 30, "long long")
    assert terminal.screen.display[-1].startswith("> ")
    terminal.type("\r", "1  Note: long")
    terminal.type("q", "> q")


def test_the_history_scrolls_and_help_fits(file):
    file.write_text((SAMPLES / "in-progress.yaml").read_text())
    terminal = Terminal(file)
    terminal.shows("Round 8: Luna is Active")
    terminal.type("\x1b[5~" * 30, "Round 1: Sol is Active", "PgDn comes back")
    terminal.type("moves\r", "86  Sol makes", "more above")
    terminal.type("\x1b[A" * 200, "1  Draw:", "more below")
    assert "more below" not in terminal.type("help\r", "x is a Restore cube", "help WORD")
    assert terminal.leave("q\r") == 0
    terminal = Terminal(file, size=(50, 120))
    assert terminal.shows("Round 6: Luna is Active").split("\n")[1].startswith("even")
    assert terminal.leave("exit\r") == 0


def test_the_plain_prompt_holds_a_paste_and_offers_a_cause(file):
    terminal = Terminal(file, "--players", "Sol", "Luna", "--plain")
    terminal.shows("Type ? for help")
    terminal.type("sss | fff\rs g3\rf h5\rf i5\rs h3\r", "Type y to enter", "Waiting, 1 line: s h3")
    terminal.type("y\r", "Sol makes Swamp at H3")
    assert terminal.leave("\x04") == 0


def test_esc_clears_the_line_before_the_next_key(file):
    terminal = Terminal(file, "--players", "Sol", "Luna")
    terminal.shows("The draw for round 1")
    terminal.type("m/df/sp/f\rm b6\rf f5", "> f f5")
    terminal.process.send("\x1b")
    time.sleep(0.3)
    terminal.type("f f4\r", "Luna makes Forest at F4 for")
    assert terminal.leave("quit\r") == 0


@pytest.mark.parametrize("size", [(14, 80), (5, 30)])
def test_a_window_that_shrinks_is_cropped(file, size):
    terminal = Terminal(file, "--players", "Sol", "Luna")
    terminal.shows("The draw for round 1")
    terminal.resize(*size)
    if size[0] > 5:
        terminal.shows("Make the window taller")
        terminal.type("zzz\r", "not understood")
    terminal.type("m/df/sp/f\r", "Sol, turn 1")
    terminal.resize(24, 80)
    terminal.type("m b6\r", "6  Sol makes Mountain", "S Swamp")
    assert terminal.leave("quit\r") == 0


def test_uncounted_cubes_show_as_unknown_and_marks_as_everyones(file):
    terminal = Terminal(file, "--players", "Sol", "Luna")
    heading, columns = terminal.shows("cubes rank").split("\n")[1:3]
    assert heading.index("all") == columns.index("mark")
    terminal.type("draw ?\rm b6\rf f4\r", "Luna makes Forest", "M Mountain     ?    .     ?")
    terminal.type("count sol mm luna -\r", "M Mountain     2    .     .")
    assert terminal.leave("quit\r") == 0


def test_a_bots_moves_are_told_and_a_wide_screen_names_the_cells(file):
    terminal = Terminal(
        file, "--players", "planner", "You", "--seed", "1", command="play", size=(30, 110)
    )
    terminal.shows("planner picks", "You pick 2 cubes.", "On offer:", "Pouch:", "Mc5")
    assert terminal.leave("quit\r") == 0


def test_two_bots_can_be_watched(file):
    terminal = Terminal(file, "--players", "novice", "saver", command="play")
    assert "3  saver" not in terminal.shows("1  Draw")
    terminal.shows("2  novice picks")
    assert terminal.leave("quit\r") == 0


def test_quit_leaves_a_join_with_its_answers_saved(tmp_path):
    terminal = Terminal(tmp_path / "g.yaml", "--players", "Sol", "Luna", "--join")
    terminal.shows("Row 1")
    terminal.type("mmm......\r", "Row 2")
    assert terminal.leave("quit\r") == 0
    assert load_log(str(tmp_path / "g.yaml")).data["position"]["map"].startswith("M M M .")


def test_joining_goes_on_after_the_terminal_was_closed(tmp_path):
    call = (tmp_path / "g.yaml", "--players", "Sol", "Luna", "--join")
    first = Terminal(*call)
    first.shows("Row 1")
    first.type("mmm......\r.\r", "Row 3")
    first.process.close(force=True)
    second = Terminal(*call)
    second.shows("after 2 answers", "Row 3")
    second.type(".\r" * 7 + "-\r" * 6 + "yes\rok\r", "The game is over")
    second.leave("quit\r")
    assert load_log(str(call[0])).data["position"]["map"].startswith("M M M .")
    assert [file.name for file in tmp_path.iterdir()] == ["g.yaml"]

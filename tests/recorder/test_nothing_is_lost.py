import errno
import os
import resource
import signal
import stat
import subprocess
import sys
import time
from random import Random

import pytest

from fce_cli.logs.log import load_log
from fce_cli.recorder.session import Outcome
from tools.drivers.desk import DRAFTED, NEW, Desk
from tools.drivers.helpers import FCE, ROOT, fce, fce_process

pytestmark = pytest.mark.slow

BY_HAND = """\
# Friday, at Zoë's
Players: Sol, Luna   # Sol won the toss
track: map
meta:
    place: kitchen  # cold

moves:
    # The opening
    - {player: sol, make: R, at: c2}    # a bold # start
    -
      player: luna   # at last
      # she thought a while
      make: swamp
      note: |
        # not a comment
      at: [G3]

    - {note: "a # in quotes"}
    # More to come

# The table's own count
paper: {scores: {Sol: 0}}
"""


def test_a_fix_changes_only_that_moves_lines(tmp_path):
    desk = Desk(tmp_path / "g.yaml", BY_HAND)
    desk.type("fix 1 sol: r c3")
    fixed = "{player: Sol, make: river, cubes: 1, at: [C3]}"
    assert desk.text == BY_HAND.replace("{player: sol, make: R, at: c2}", fixed)


def test_comments_outlive_their_move(tmp_path):
    desk = Desk(tmp_path / "g.yaml", BY_HAND)
    desk.type("delete 3", "delete 2", "delete 1")
    for comment in ("# a bold # start", "# at last", "# she thought a while", "# More to come"):
        assert comment in desk.text
    assert "not a comment" not in desk.text
    assert "in quotes" not in desk.text


def test_new_lines_go_where_a_person_would_put_them(tmp_path):
    desk = Desk(tmp_path / "g.yaml", BY_HAND)
    desk.type("note more", "rating 5")
    expected = BY_HAND.replace("to come\n", "to come\n    - {note: more}\n")
    assert desk.text == expected.replace("# cold\n", "# cold\n    rating: 5\n")


@pytest.mark.parametrize(
    "text",
    [
        "players: [A, B]",
        "players: [A, B]\nmoves:",
        "players: [A, B]\nmoves: null # none yet\nnotes: hm\n",
        "---\n  players: [A, B]\n  moves: [ ]\n...\n",
        "players: [A, B]\nnotes: |\n  text\n---\n",
        "moves:\n- note: one\nplayers:\n- A\n- B\n",
        '"players": [A, B]\n"moves":\n  - note: one',
    ],
)
def test_any_block_layout_takes_moves_and_loses_them_again(tmp_path, text):
    desk = Desk(tmp_path / "g.yaml", text)
    count = len(desk.moves)
    desk.type("note two", "closing fine", "totals 0 0")
    assert desk.moves[count:] == ["note: two"]
    desk.type(*["delete 1"] * (count + 1))
    assert desk.log.data["moves"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encoding_and_line_ends_survive(tmp_path, encoding, newline):
    desk = Desk(tmp_path / "g.yaml", BY_HAND.replace("\n", newline).encode(encoding))
    desk.type("note café 🌲")
    note = '"café \\U0001F332"' if encoding == "cp1252" else '"café 🌲"'
    expected = BY_HAND.replace("to come\n", f"to come\n    - {{note: {note}}}\n")
    assert desk.path.read_bytes() == expected.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"])
def test_a_byte_order_survives(tmp_path, encoding):
    desk = Desk(tmp_path / "g.yaml", f"\ufeff{NEW}".encode(encoding))
    desk.type("closing é")
    assert desk.path.read_bytes() == f"\ufeff{NEW}notes: é\n".encode(encoding)


def test_permissions_and_symlinks_survive(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.write_text(NEW)
    real.chmod(0o640)
    link.symlink_to(real)
    assert fce("record", link, typed="note hello").exit_code == 0
    assert link.is_symlink()
    assert "hello" in real.read_text()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    assert sorted(os.listdir(tmp_path)) == ["link.yaml", "real.yaml"]


def test_a_move_that_another_repeats_cannot_be_changed_in_place(tmp_path):
    desk = Desk(tmp_path / "g.yaml", "players: [A, B]\nmoves:\n- &same {note: x}\n- *same\n")
    assert "fce tidy" in desk.refuse("fix 1 note y", Outcome.NOT_SAVED)
    desk.type("fix 2 note y")


def test_json_is_left_alone_and_its_tidied_copy_records(tmp_path):
    file = tmp_path / "g.json"
    file.write_text(text := '{"players": ["A", "B"], "moves": [{"note": "x"}]}')
    refused = fce("record", file, "--append", typed="note y")
    assert (refused.exit_code, file.read_text()) == (2, text)
    assert "tidied copy" in refused.stderr
    fce("tidy", file)
    fce("record", tmp_path / "g-tidy.yaml", "--append", typed="note y")
    assert load_log(str(tmp_path / "g-tidy.yaml")).entries == [{"note": "x"}, {"note": "y"}]
    assert fce("tidy", file).exit_code == 2


def test_an_outside_edit_is_taken_up_and_never_overwritten(desk):
    desk.type("note one")
    desk.path.write_text(desk.text + "  - {note: by hand}\n")
    assert "reloaded" in desk.codes_of("note two", Outcome.DONE)
    assert desk.moves == ["note: one", "note: by hand", "note: two"]

    desk.path.write_text("# edited\n" + desk.text)
    assert "reloaded" in desk.codes_of("undo")
    desk.path.write_text(desk.text.replace("  - {note: one}\n", ""))
    assert "log-changed" in desk.codes_of("delete 2")
    desk.path.write_text(desk.text + "  - {broken")
    assert "Mend it" in desk.refuse("note three", Outcome.NOT_SAVED)


def test_a_log_deleted_during_the_game_comes_back_whole(desk):
    desk.type("note one")
    desk.path.unlink()
    desk.type("note two")
    assert len(load_log(str(desk.path)).entries) == 2


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize("line", ["r c2", "undo", "delete 1", "rating 3"])
def test_a_failed_write_changes_nothing_and_can_be_tried_again(desk, monkeypatch, step, line):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    desk.type(DRAFTED)
    before = desk.text
    with monkeypatch.context() as patch:
        patch.setattr(step, full)
        assert "No space left" in desk.refuse(line, Outcome.NOT_SAVED)
    assert os.listdir(desk.path.parent) == ["game.yaml"]
    desk.type(line)
    assert desk.text != before


def test_a_disk_that_fills_up_stops_a_pipe_with_a_whole_log(tmp_path):
    file = tmp_path / "g.yaml"
    result = fce_process(
        *("record", file, "--players", "A", "B"),
        input="note a line of some length\n" * 100,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert result.returncode == 2
    assert "NOT SAVED" in result.stderr
    assert len(load_log(str(file)).entries) == result.stdout.count("Note:") > 5


def start_recorder(file):
    command = [*FCE, "record", file, "--append", "--players", "A", "B"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_second_recorder_is_refused_until_the_first_is_dead(tmp_path):
    file, link = tmp_path / "g.yaml", tmp_path / "link.yaml"
    link.symlink_to(file)
    with start_recorder(file) as first:
        print("note first", file=first.stdin, flush=True)
        first.stdout.readline()
        second = fce("record", link, "--append", typed="note second")
        assert (second.exit_code, "Another fce" in second.stderr) == (2, True)
        first.kill()
    assert fce("record", file, "--append", typed="note third").exit_code == 0


def test_a_kill_at_any_moment_keeps_every_acknowledged_entry(tmp_path):
    file, chance, saved = tmp_path / "g.yaml", Random(1), 0
    for way in [signal.SIGKILL] * 8 + [signal.SIGINT, signal.SIGHUP, signal.SIGTERM]:
        with start_recorder(file) as recorder:
            lines = "\n".join(f"note {number}" for number in range(saved, saved + 40))
            print(lines, file=recorder.stdin, flush=True)
            recorder.stdout.readline()
            time.sleep(chance.random() / 50)
            recorder.send_signal(way)
            acknowledged = saved + 1 + recorder.stdout.read().count("Note:")
        notes = [entry["note"] for entry in load_log(str(file)).entries]
        assert notes == [str(number) for number in range(len(notes))]
        assert len(notes) >= acknowledged
        assert recorder.returncode == (130 if way == signal.SIGINT else -way)
        saved = len(notes)


DIE_AT_LINE = """
import os, sys
from fce_cli.logs.logfile import LogFile
from fce_cli.recorder.core.recording import Recording
from fce_cli.system.files import Target
def trace(frame, event, argument):
    global left
    if frame.f_code.co_name == "write_whole":
        left -= event == "line"
        if not left:
            os._exit(9)
        return trace
recording = Recording(LogFile.open(Target.of(sys.argv[1])))
for left in range(1, 99):
    if not os.fork():
        recording.reload()
        sys.settrace(trace)
        with recording.saving("note new"):
            recording.append([{"note": "new"}])
        os._exit(0)
    died = os.wait()[1]
    recording.reload()
    print(len(recording.log.entries))
    if not died:
        break
"""


def test_dying_at_each_line_of_a_save_leaves_a_whole_log(desk):
    command = [sys.executable, "-c", DIE_AT_LINE, desk.path]
    counts = list(map(int, subprocess.check_output(command).split()))
    assert len(counts) > 10
    assert counts == sorted(counts)
    assert (counts[0], bool(counts[-1])) == (0, True)


COMMENTED = (ROOT / "tests" / "faults" / "logs" / "commented.yaml").read_text()


def test_comments_stay_on_their_lines(tmp_path):
    desk = Desk(tmp_path / "g.yaml", COMMENTED)
    desk.type("rename sol Vera")
    renamed = COMMENTED.replace("Sol", "Vera").replace("Vera owns", "Sol owns")
    assert desk.text == renamed
    desk.type("swap", "swap", "fix 2 forest", "totals 4 1", "allow 2 why not")
    changed = renamed.replace("[river]  # c3\n", "[forest]  # c3\n    allowed: why not\n")
    assert desk.text == changed.replace("Luna: 0", "Luna: 1")


def test_joining_again_changes_only_what_is_corrected(tmp_path):
    (file := tmp_path / "g.yaml").write_text(COMMENTED)
    assert fce("record", file, "--join", "--append", typed="ok").exit_code == 0
    assert file.read_text() == COMMENTED
    fce("record", file, "--join", "--append", typed="ranks\n2r\nf\nok")
    assert file.read_text() == COMMENTED.replace("{river: 1}", "{river: 2}")


@pytest.mark.parametrize(
    ("old", "new", "status"), [("# not sure", "# sure", 0), ("round: 3", "round: 4", 2)]
)
def test_an_edit_while_joining_is_kept(tmp_path, old, new, status):
    (file := tmp_path / "g.yaml").write_text(COMMENTED)
    command = [*FCE, "record", file, "--append", "--join"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        print("ranks", file=run.stdin, flush=True)
        run.stdout.readline()
        file.write_text(edited := COMMENTED.replace(old, new))
        run.communicate("2r\nf\nok\n")
    assert run.returncode == status
    assert file.read_text() == (edited if status else edited.replace("{river: 1}", "{river: 2}"))


def test_a_rematch_keeps_the_whole_set_up(tmp_path):
    typed = (
        "label place=attic\n" + (ROOT / "tests" / "faults" / "forms" / "rematch.txt").read_text()
    )
    call = ("record", tmp_path / "g.yaml", "--players", "Sol", "Luna", "--set", "turns=2")
    assert fce(*call, typed=typed).exit_code == 0
    first, second = (load_log(str(tmp_path / name)).data for name in ("g.yaml", "g-2.yaml"))
    assert second["start"] == {"forest": "D7", "plains": "G5"}
    assert (second["rules"], second["meta"]) == (first["rules"], {"place": "attic"})


def test_enter_keeps_an_answer_that_is_being_corrected(tmp_path):
    (file := tmp_path / "g.yaml").write_text(COMMENTED)
    fce("record", file, "--join", "--append", typed="ranks\n\n\nok")
    assert file.read_text() == COMMENTED

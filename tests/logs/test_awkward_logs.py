"""Text as it really arrives, and logs that are easy to misjudge."""

import json
import shutil
from pathlib import Path

import pytest

from fce_cli.game.referee.replay import replay
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.ledger import Ledger
from fce_cli.logs.log import load_log
from tools.drivers.helpers import ROOT, SAMPLES, fce, flat, log_from

FAULTS = ROOT / "tests" / "faults" / "logs"


def printed(*arguments):
    return json.loads(fce(*arguments, "--format", "json").stdout)


def errors_of(tmp_path, content):
    (tmp_path / "g.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return printed("validate", tmp_path / "g.yaml")[0]["errors"]


def test_four_logs_of_one_game_count_once():
    result = printed("stats", FAULTS / "same-game")
    assert result["groups"][0]["games"] == 1
    assert set(result["copies"].values()) == {str(FAULTS / "same-game" / "by-sol.yaml")}
    assert len(result["left_out"]["duplicate"]) == 3
    assert "helps" not in fce("stats", FAULTS / "same-game").stdout


def test_the_first_player_is_whoever_went_first():
    assert printed("stats", FAULTS / "seats-reversed.yaml")["groups"][0]["first_player_wins"] == 1
    row = fce("stats", FAULTS / "seats-reversed.yaml", "--format", "csv").stdout.splitlines()[1]
    assert ",Sol,Luna," in row


def test_times_of_day_are_not_playing_times():
    result = fce("stats", FAULTS / "clock-times.yaml", "--format", "json")
    assert json.loads(result.stdout)["groups"][0]["figures"]["minutes"]["value"] == 20
    assert "times of day" in flat(result.stderr)


@pytest.mark.parametrize(
    ("times", "minutes"),
    [
        (["23:30:00", "23:59:00", "0:20:00"], 50),
        (["12:40:00", "1:10:00"], 30),
        (["0:00:40", "1:10:00"], 70),
        (["1:10:00"], 70),
        (["20:20:00"], None),
    ],
)
def test_a_games_length(times, minutes):
    moves = ", ".join(f'{{note: x, time: "{time}"}}' for time in times)
    assert log_from(f"players: [A, B]\nmoves: [{moves}]").minutes() == minutes


def test_invisible_marks_are_ignored():
    assert printed("validate", FAULTS / "invisible.yaml")[0]["status"] == "ok"
    assert printed("score", FAULTS / "invisible.yaml")[0]["totals"] == {"Sol": 3, "Luna": 0}


@pytest.mark.parametrize("mark", ["\u200b", "\u200e", "\u202a", "\ufeff", "\u2060"])
def test_an_invisible_mark_may_stand_anywhere_outside_text(mark):
    text = (FAULTS / "invisible.yaml").read_text("utf-8").replace("\u200b", "")
    clean = log_from(text).data
    for at in range(len(text)):
        assert log_from(text[:at] + mark + text[at:]).data == clean, text[at : at + 20]


def test_the_shorthand_ignores_invisible_marks_and_a_note_keeps_them(tmp_path):
    lines = (
        "\u200er/pf/rr/m x\nso\u200bl: r c\u200b2\u200f\n\u200bno\u200bte 👩\u200d🌾 -\u200b ok\n"
    )
    assert fce("record", tmp_path / "g.yaml", "--players", "Sol", "L", typed=lines).exit_code == 0
    *_, make, note = load_log(str(tmp_path / "g.yaml")).entries
    assert (make["at"], note["note"]) == (["C2"], "👩\u200d🌾 -\u200b ok")


@pytest.mark.parametrize(
    ("name", "cause"), [("mailed.yaml", 'start with "> "'), ("rich-text.yaml", "as plain text")]
)
def test_a_file_that_is_more_than_a_log_gives_its_cause(name, cause):
    (error,) = printed("validate", FAULTS / name)[0]["errors"]
    assert cause in error["message"]


@pytest.mark.parametrize("between", ["", "\nThe second game\n\n"])
def test_two_games_pasted_together(tmp_path, between):
    text = (SAMPLES / "slips.yaml").read_text()
    (error,) = errors_of(tmp_path, text + between + text)
    assert "second game" in error["message"]


def test_one_cause_gives_one_error(tmp_path):
    text = (SAMPLES / "whole-game.yaml").read_text().replace("[Sol, Luna]", "[Solveig, Luna]")
    (error,) = errors_of(tmp_path, text)
    assert "changes in players" in error["message"]
    assert "more lines" in error["message"]


@pytest.mark.parametrize(
    ("name", "encoding", "warned"),
    [
        *(("Луна", "cp1251", True), ("Jiří", "cp1250", True), ("Zoë", "mac-roman", True)),
        *(("Zoë", "cp1252", True), ("Zoë", "utf-8", False), ("Zoë", "utf-32", False)),
    ],
)
def test_text_that_is_not_unicode_gets_a_warning(tmp_path, name, encoding, warned):
    (tmp_path / "g.yaml").write_bytes(f"players: [Sol, {name}]".encode(encoding))
    assert ("as UTF-8" in flat(fce("score", tmp_path / "g.yaml").stderr)) == warned
    piped = fce("record", tmp_path / "g.yaml", typed=f"note {name}".encode(encoding))
    assert ("Line 1: warning" in piped.stderr) == warned


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le"])
def test_a_lone_accent_at_the_very_end_of_a_long_file(tmp_path, encoding):
    text = "players: [A, B]\n" + "# a comment\n" * 30_000 + "notes: café"
    (tmp_path / "g.yaml").write_bytes(text.encode(encoding))
    assert load_log(str(tmp_path / "g.yaml")).data["notes"] == "café"


def test_one_stray_byte_in_utf_8_gets_that_warning(tmp_path):
    (tmp_path / "g.yaml").write_bytes("players: [Zoë, Luna]\nnotes: caf".encode() + b"\xe9\n")
    assert 'g.yaml:1: warning: Not Unicode. If "ZoÃ"' in flat(
        fce("score", tmp_path / "g.yaml").stderr
    )


def test_the_cyrillic_sample_gets_that_warning():
    assert "as UTF-8" in flat(fce("score", FAULTS / "windows-1251.yaml").stderr)


def test_notes_are_read_as_typed():
    assert [entry["note"] for entry in load_log(str(FAULTS / "notes.yaml")).entries[3:]] == [
        "!!! great game",
        "&then we stopped",
        "two problems – the River • the Swamp",
        "C:\\new\\table",
    ]


@pytest.mark.parametrize("note", ["!!!", "&c", "!!wow that", "!!! &more", "a\n    “b” c"])
def test_more_notes_as_typed(note):
    log = log_from(f"players: [A, B]\nnotes: {note}\n")
    assert log.data["notes"] == " ".join(note.split())


def test_a_note_that_is_all_comment_gets_a_warning():
    assert "comment" in log_from("players: [A, B]\nnotes: #1 game\n").warnings()[0].message


def test_corrections_keep_the_users_words_or_say_so(tmp_path):
    file = shutil.copy(FAULTS / "corrections.yaml", tmp_path / "g.yaml")
    lines = "fix 3 r h7 !\nfix 4 award luna 5 recount\nclosing more\nallow 3 why not\ndelete 4"
    said = flat(fce("record", file, "--append", typed=lines).stdout)
    assert 'The note "Longest Swamp" was replaced' in said
    assert 'The reason "trying free Rivers" was replaced' in said
    assert 'The note "recount" went with it' in said
    assert "# to be checked" in file.read_text()
    assert load_log(str(file)).entries[2]["note"] == "Took a while"


@pytest.mark.parametrize("command", ["score", "validate"])
def test_covered_bonus_cells_that_nobody_has_are_named(command):
    result = fce(command, FAULTS / "stars-unclaimed.yaml")
    assert result.exit_code == 0
    assert "A1, I1, E5, A9 and I9" in flat(result.stderr)


@pytest.mark.parametrize("above", ["Hi Sam,\n\nhere is the game\n", "From: Al\nSubject: game\n\n"])
def test_a_message_around_a_log(tmp_path, above):
    (error,) = errors_of(tmp_path, above + (SAMPLES / "slips.yaml").read_text())
    assert (error["line"], "message around the log" in error["message"]) == (1, True)


def test_a_short_log_does_not_join_two_games():
    found = json.loads(fce("stats", FAULTS / "shared-opening", "--format", "json").stdout)
    assert found["groups"][0]["games"] == 2
    assert [Path(copy).name for copy in found["copies"]] == ["opening.yaml"]


def test_a_tie_whose_last_leader_has_dropped_out_says_so():
    said = flat(fce("score", FAULTS / "led-then-tied.yaml").stdout)
    assert ("last leader, Luna" in said, "ever led" in said) == (True, False)


@pytest.mark.parametrize(
    ("text", "line", "named"),
    [
        ("players: [A, B]\nmoves:\n  -\t{note: a}\n", 3, "tab after it"),
        ("players： [A, B]\nmoves:\n  - {note: a}\n", 1, "full-width"),
        ("players: [A, B]\nmoves：\n  - {note: a}\n", 2, "full-width"),
        ("players: [A, B]\nmoves:\n  - {player： A, pass: true}\n", 3, "full-width"),
    ],
)
def test_a_wrong_character_is_named(tmp_path, text, line, named):
    assert any(it["line"] == line and named in it["message"] for it in errors_of(tmp_path, text))


def test_a_total_does_not_go_through_every_point_that_was_kept(monkeypatch):
    moves = "  - {player: A, exchange: Gift}\n  - {player: B, award: 2}\n" * 50
    log = log_from(
        f"players: [A, B]\nrules: {{exchanges: {{Gift: {{points: 1}}}}}}\nmoves:\n{moves}"
    )
    monkeypatch.delattr(Ledger, "since")
    assert totals(replay(log.game).state) == (50, 100)

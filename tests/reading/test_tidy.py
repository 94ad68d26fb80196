import json

import pytest
import yaml

from fce_cli.logs.log import load_log, read_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import as_date
from tools.drivers.helpers import SAMPLES, log_from

CLEAN = """\
players: [Zoë, Luna]
notes: "Slow, then: fast"
start: {forest: D7, plains: G5}
moves:
  - {draw: [mountain, river, restore, river, plains, forest, river]}
  - {player: Zoë, make: river, cubes: 3, at: [C2, C1], note: "Luna’s “best”, she said"}
  - {player: Luna, pass: true}
"""


def data_of(text):
    return read_log(text, "game.yaml").data


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    file = tmp_path / "game.yaml"
    file.write_bytes(CLEAN.replace("\n", newline).encode(encoding))
    log = load_log(str(file))
    assert log.data == data_of(CLEAN)
    assert log.problems.line_of(("moves", 2)) == 7


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (" ", "\xa0"),
        ('"Slow, then: fast"', "“Slow, then: fast”"),
        ('"Slow, then: fast"', "‘Slow, then: fast’  # a comment"),
        ("[Zoë, Luna]", "“Zoë”, “Luna”"),
        ("[Zoë, Luna]", "Zoë,Luna"),
        ("player: Zoë", "PLAYER: zoe\u0308"),
        ("make: river", "make: Rivers"),
        ("make: river", "make: R"),
        ("restore", "X"),
        ("[C2, C1]", "c2 c1"),
        ("[C2, C1]", '"C2, C1"'),
        ("[C2, C1]", "[C2 C01]"),
        ("cubes: 3", 'cubes: "3", extra: , sacrifice: null'),
        ("pass: true", "pass: Yes"),
        ("pass: true", "pass: true, allowed: no"),
        ("river, cubes: 3, at: [C2,", "ｒｉｖｅｒ, cubes: ３, at: [Ｃ２,"),
        ("  - {", "  – {"),
        ("{forest: D7, plains: G5}", "\n  Forests: d7\n\t\n  P: g5"),
        ("{player: Luna, ", "{<<: {player: Luna}, "),
        ("players:", "%YAML 1.1\n---\ndate:\nplayers:"),
    ],
)
def test_other_spellings_read_the_same(clean, typed):
    assert clean in CLEAN
    assert data_of(CLEAN.replace(clean, typed)) == data_of(CLEAN)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.yaml")), ids=lambda path: path.name)
def test_samples_survive_other_programs(sample):
    loaded = yaml.safe_load(sample.read_text()) | {"notes": "a long 🌲 note, " * 12 + "end"}
    dumps = (json.dumps(loaded, indent="\t"), yaml.safe_dump(loaded, default_flow_style=True))
    for text in dumps:
        assert data_of(text) == data_of(yaml.safe_dump(loaded))
    assert data_of(dumps[0])["notes"] == loaded["notes"]


@pytest.mark.parametrize("name", ["No", "007", "Null", "null", "~", "12:30", "Ana María", "月子"])
def test_a_name_is_kept_exactly(name):
    log = log_from(f"players: [{name}, Luna]\nmoves:\n- player: {name}\n  pass: true")
    assert log.game.players[0] == log.entries[0]["player"] == name


def test_a_terrains_name_may_hold_a_space():
    log = log_from("""
        players: Sol, Luna
        rules: {terrains: {Salt Flat: {letter: v, cubes: 3}}}
        moves:
          - draw: salt flats river v
    """)
    assert log.entries[0]["draw"] == ["salt flat", "river", "salt flat"]


def test_a_picture_needs_no_spaces():
    spaced = log_from("players: [A, B]\nrules:\n  map: |\n    * . . . R\n     . M . .")
    packed = log_from("players: [A, B]\nrules:\n  map: |\n    *…r\n    .m..\n")
    assert spaced.game.rules.settings == packed.game.rules.settings


def test_a_line_separator_in_a_note_is_text_and_moves_no_line():
    log = log_from("players: [A, B]\nnotes: one\u2028two\nmoves:\n- {note: x}")
    assert (log.data["notes"], log.problems.line_of(("moves", 0))) == ("one\u2028two", 4)


def test_curly_quotes_within_text_stay():
    log = log_from("players: [A, B]\nnotes: |\n  “Wow”\n  – she said\nmeta:\n  mood: a, “b”")
    assert (log.data["notes"], log.data["meta"]) == ("“Wow”\n– she said", {"mood": "a, “b”"})


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-14", "2026/3/14", "20260314", "2026-03-14T19:30:00Z", "14.03.2026"),
        *("3/14/2026", "14 March 2026", "Mar. 14th, 2026", "Saturday the 14th of March 2026"),
    ],
)
def test_dates(typed):
    assert as_date(typed) == "2026-03-14"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2026", "2026-03-04 or 2026-04-03"),
        ("2026-02-30", "not a real date"),
        ("14/3/26", "four-digit year"),
        ("last Friday", "not a date"),
    ],
)
def test_a_doubtful_date_is_a_warning_and_is_not_guessed(typed, cause):
    log = log_from(f"players: [A, B]\ndate: {typed}")
    (warning,) = log.warnings()
    assert warning.line == 2
    assert cause in warning.message
    assert "date" not in log.data


def test_text_cut_by_a_comment_sign_is_a_warning():
    (warning,) = log_from("players: [A, B]\nnotes: game #3").warnings()
    assert "comment" in warning.message


def test_a_move_is_read_by_its_own_log_s_names_whatever_was_read_before():
    move = "moves:\n- {player: sol, pick: [s]}\n"
    bog = "rules: {terrains: {swamp: null, bog: {letter: S, cubes: 9}}}\n"
    logs = ["players: [Sol, B]\n", "players: [SOL, B]\n", "players: [SOL, B]\n" + bog]
    assert [log_from(head + move).entries for head in logs] == [
        [{"player": "Sol", "pick": ["swamp"]}],
        [{"player": "SOL", "pick": ["swamp"]}],
        [{"player": "SOL", "pick": ["bog"]}],
    ]


def test_a_faulty_move_is_refused_in_every_log_that_has_it():
    move = "{player: A, player: B, pass: true}"
    for moves in (f"[{move}, {move}]", f"[{move}]"):
        with pytest.raises(UnreadableError, match="given twice"):
            log_from(f"players: [A, B]\nmoves: {moves}")

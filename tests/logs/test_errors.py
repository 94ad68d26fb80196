import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.logs.log import load_log, read_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.views.game.page import game_page
from tools.drivers.helpers import SAMPLES
from tools.drivers.limits import BEYOND

HEAD = "players: [Sol, Luna]\n"


def problems(text):
    with pytest.raises(UnreadableError) as caught:
        read_log(text, "game.yaml")
    return caught.value.problems


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("moves:\n- {player: Sol, make: river}", 3, 'needs "at"'),
        ("moves:\n- {player: Sol}", 3, "does nothing"),
        ("moves:\n- pass", 3, "is not a move"),
        ("moves:\n- {player: Sol, pass: no}", 3, "is not true"),
        ("moves:\n- {player: Sol, pass: 1}", 3, "is not true"),
        ("moves:\n- {player: Sol, pick: [restore]}", 3, "not a terrain"),
        ("moves:\n- {player: Sol, make: r, at: C2, C1}", 3, "brackets"),
        ("moves:\n- {player: Sol, make: r, at: []}", 3, "cannot be empty"),
        ("moves:\n- {note: slow, pass}", 3, "quotes"),
        ("moves:\n- {note: game #3}\n- {note: x}", 3, "comment"),
        ("moves:\n- {player:Sol, pass: true}", 3, "space after the colon"),
        ("moves:\n- {note: x\n- {note: y}", 3, "never closed"),
        ('moves:\n- {note: "x}\n- {note: y}', 3, "never closes"),
        ("moves:\n- {note: x, time: 12:30}", 3, "H:MM:SS"),
        ("moves:\n- {note: x, Note: y}", 3, "twice"),
        ("moves:\n- player: Sol\n  make: river\n  at:\n  - C2\n  - D", 7, "not a cell"),
        ("moves:\n- {adjust: {cells: {Z9: river}}}", 3, "no cell"),
        ("notes: she said: no", 2, "quotes"),
        ("notes: !wow", 2, "quotes"),
        ("notes: *wow", 2, "quote"),
        ("notes: \x1b[31m", 2, "control character"),
        ("```", 2, "forum post"),
        ("format: 0", 2, "which is 1"),
        ("source: tabel", 2, '"table"'),
        ("start: {forest: D3}", 2, "Two starting tiles"),
        ("position:\n  supply: {Sol: {river: 2, R: 1}}", 3, "twice"),
        ("position:\n  supply: {Sol: {river: 7}, Luna: {river: 6}}", 3, "only 12"),
        ("position:\n  range: [A1, C2]", 3, "not in a line"),
        ("position:\n  bonus: {Sol: [B1]}", 3, "no bonus cell"),
        ("rules: house.yaml", 2, "cannot point to a rule file"),
        ("rules:\n  turns:", 3, "blank"),
        ("rules:\n  turns: null", 3, "whole number"),
        ("rules:\n  draft: []", 3, "cannot be empty"),
        ("rules:\n  terrains:\n    swamp: {letter: R}", 4, "both"),
        ("rules:\n  terrains:\n    swamp: {letter: X}", 4, "Restore"),
        ("rules:\n  terrains:\n    swamp: {grows: line}", 4, "Only one"),
        ("rules:\n  terrains:\n    empty: {letter: E, cubes: 1}", 4, "cannot be called"),
        ("rules:\n  terrains:\n    rivver: {points: 2}", 4, '"river"'),
        ("rules:\n  terrains:\n    river: null", 3, "beside"),
        ("rules:\n  terrains:\n    swamp: null", 2, "no terrain's letter"),
        ("rules:\n  map: |\n    . . .\n     . .\n    . . . .\n     . .\n    . . .", 6, "Row 3"),
        ("rules:\n  grid: square", 2, "Row 2"),
    ],
)
def test_an_error_has_its_line_and_cause(text, line, words):
    first = problems(HEAD + text)[0]
    assert words in first.message
    assert first.line == line
    assert first.text == (HEAD + text).split("\n")[line - 1].strip()


def test_all_errors_come_in_one_run():
    text = HEAD + (
        "rules: {turns: many}\nplace: here\nmoves:\n- {player: Lune, pass: true}\n"
        "- {player: Sol, make: rivver, cubse: 3, at: [C2]}"
    )
    assert [problem.line for problem in problems(text)] == [2, 3, 5, 6, 6]


@pytest.mark.parametrize("limit", BEYOND)
def test_a_limit_is_refused_by_name(limit):
    assert limit in problems(HEAD + BEYOND[limit])[0].message


def test_the_limit_of_moves_itself_is_read():
    assert len(read_log(HEAD + "moves:\n" + "- {note: x}\n" * 10_000, "x").entries) == 10_000


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"#" * (2 * 1024 * 1024 + 1), "2 MiB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ("players: [Zoë, Luna]\n".encode("utf-16") + b"\0\0", "UTF-8"),
        (b"extends: standard", "rule file"),
    ],
    ids=["large", "binary", "damaged", "rules"],
)
def test_files_that_are_no_log(tmp_path, content, words):
    (tmp_path / "game.yaml").write_bytes(content)
    with pytest.raises(UnreadableError, match=words):
        load_log(str(tmp_path / "game.yaml"))


def test_a_file_without_permission(monkeypatch, tmp_path):
    def refuse(*arguments):
        raise PermissionError

    monkeypatch.setattr("pathlib.Path.open", refuse)  # no file mode stops the root user
    with pytest.raises(UnreadableError, match="permission"):
        load_log(str(tmp_path / "game.yaml"))


SEEDS = [
    "".join((SAMPLES / name).read_text().splitlines(keepends=True)[:45])
    for name in ("slips.yaml", "paper-sheet.yaml", "house-rules.yaml")
]
SCRAPS = [
    *"[]{}:,-#&*!|>'\"“”\n\t \\%?0Xé\u2028",
    "null",
    "9" * 30,
    "<<: ",
    "&a ",
    "*a",
    "[]",
    "{}",
]
SCRAPS += [
    "\n  ",
    "map: ",
    "rules: ",
    "adjust: ",
    "draft: ",
    "range: ",
    "start: ",
    "Sol",
    "Z0",
    "-1",
]


@settings(max_examples=settings().max_examples * 8)
@given(st.sampled_from(SEEDS), st.integers())
def test_a_damaged_log_gives_a_result_or_a_clear_error(text, seed):
    chance = Random(seed)
    for _ in range(chance.randint(1, 3)):
        pieces = re.split(r"(\w+|\[[^][]*\]|\{[^{}]*\})", text)
        pieces[chance.randrange(len(pieces))] = chance.choice(chance.choice([SCRAPS, pieces]))
        text = "".join(pieces)
    try:
        log = read_log(text, "game.yaml")
    except UnreadableError as error:
        assert error.problems
        assert all(problem.message for problem in error.problems)
    else:
        assert "</html>" in game_page(log)

"""The move form, as spreadsheets save it."""

import csv
import datetime
import io
import zipfile
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from fce_cli.game.table import moves
from fce_cli.logs.log import load_log, read_log
from fce_cli.views.game.notation import letters, shorthand
from tools.drivers.helpers import ROOT, SAMPLES, bot_game, fce, flat, rules_with

FAULTS = ROOT / "tests" / "faults" / "forms"
HEADER = ["Round", "Draw and picks", *["Active", "Other"] * 3, "Mark"]
ROWS = [
    ["1", "m/df/sp/f", "m b6", "f f4", "", "", "", "", ""],
    ["2", "m/fm/rp/d x", "r e3", "s g3", "", "", "", "", "r"],
]


def write_table(path, table, sign=",", encoding="utf-8"):
    if path.suffix == ".xlsx":
        book = Workbook()
        for row in table:
            book.active.append([cell or None for cell in row])
        book.save(path)
        return
    text = io.StringIO()
    csv.writer(text, delimiter=sign).writerows(table)
    path.write_bytes(text.getvalue().encode(encoding))


class Typist:
    def __init__(self, folder):
        self.folder, self.log = folder, folder / "g.yaml"

    def run(self, file, *options, players=("Sol", "Luna")):
        self.result = fce("record", self.log, "--players", *players, "--from", file, *options)
        self.said = flat(self.result.stderr)
        return self.result.exit_code

    def table(self, table, *options, name="f.csv", sign=",", **others):
        write_table(self.folder / name, table, sign)
        return self.run(self.folder / name, *options, **others)

    def text(self, text, name="f.txt"):
        (self.folder / name).write_text(text, "utf-8")
        return self.run(self.folder / name)

    @property
    def data(self):
        return load_log(str(self.log)).data

    @property
    def notes(self):
        return [entry["note"] for entry in self.data["moves"] if "note" in entry]

    @property
    def makes(self):
        return [(entry["player"], *entry["at"]) for entry in self.data["moves"] if "at" in entry]


@pytest.fixture
def typist(tmp_path):
    return Typist(tmp_path)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    typist = Typist(tmp_path_factory.mktemp("clean"))
    assert (typist.table([HEADER, *ROWS]), typist.said) == (0, "")
    assert len(typist.data["moves"]) == 23
    return typist.data["moves"]


def test_a_remark_is_always_a_note(typist):
    assert (typist.run(FAULTS / "remarks.csv"), typist.said) == (0, "")
    assert typist.notes == ["score is close", "points feel low", "oops"]
    assert typist.data["moves"][-2] == {"player": "Sol", "energy": "river"}


@pytest.mark.parametrize("header", [[HEADER], []])
@pytest.mark.parametrize(
    ("remark", "warned"),
    [
        *((text, False) for text in ("swap", "undo", "quit", "#1 fan", "rating low", "mark")),
        *((text, True) for text in ("end is in sight", "concede luna", "award sol 3", "rating 4")),
        *(("totals 41 37", True), ("r c2", True)),
    ],
)
def test_a_remark_that_reads_as_an_entry(typist, clean, header, remark, warned):
    assert typist.table([*header, ROWS[0], [*ROWS[1], remark], [*[""] * 9, remark]]) == 0
    assert typist.data["moves"] == [*clean, {"note": remark}, {"note": remark}]
    assert typist.data.keys() == {"format", "players", "rules", "moves"}
    assert ("is kept as a note" in typist.said) == warned


def test_a_remark_of_two_lines(typist):
    assert typist.run(FAULTS / "two-line-remark.csv") == 0
    assert typist.notes == ["Slow start\nboth saved cubes"]


def test_columns_headed_by_names_hold_those_players_moves(typist):
    assert typist.run(FAULTS / "named-columns.csv") == 0
    assert typist.makes[2:] == [("Luna", "B7"), ("Sol", "C4")]


def test_names_give_the_players_when_only_the_map_is_tracked(typist):
    table = [["Round", "Luna", "Sol"], ["1", "f f4", "m b6"], ["2", "r e3", "s g3"]]
    assert typist.table(table, "--track", "map") == 0
    assert typist.makes == [("Sol", "B6"), ("Luna", "F4"), ("Luna", "E3"), ("Sol", "G3")]


def test_a_player_called_mark(typist):
    header = ["Round", "Draw", *["Mark", "Luna"] * 3]
    row = ["1", "m/df/sp/f x", "m b6", "f f4", "", "", "", "", "r"]
    assert typist.table([[*header, "Mark"], row], players=("Mark", "Luna")) == 2
    assert 'the mark "Energy"' in typist.said
    assert typist.table([[*header, "Energy"], row], players=("Mark", "Luna")) == 0
    assert typist.data["moves"][-1] == {"player": "Mark", "energy": "river"}


@pytest.mark.parametrize("turns", [["Ann", "Bob"], ["Sol", "Lunna"], ["Sol", "Other"]])
def test_a_header_that_leaves_the_turns_unclear_is_refused(typist, turns):
    assert typist.table([["Round", "Draw", *turns * 3, "Mark"], *ROWS]) == 2
    assert "f.csv:1: error:" in typist.said


def test_moved_columns(typist, clean):
    assert typist.run(FAULTS / "moved-columns.csv") == 0
    assert typist.data["moves"] == clean[:11]


TABLES = {
    "in column B": [["", *row] for row in (HEADER, *ROWS)],
    "in column C, with no header": [["", "", *row] for row in ROWS],
    "in column B, with no numbers": [["", *row[1:]] for row in ROWS],
    "as printed": [["", *HEADER[1:]], *ROWS],
    "long dashes": [[cell or "—" for cell in row] for row in (HEADER, *ROWS)],
    "a header on each page": [HEADER, ROWS[0], [], HEADER, ROWS[1]],
    "a header that stops early": [HEADER[:4], *ROWS],
    "merged headings": [["Rd", "Draft", "Turn 1", "", "Turn 2", "", "Turn 3", "", "Energy"], *ROWS],
    "two rows of headings": [
        ["Round", "Draft", "Turn 1", "", "Turn 2", "", "Turn 3", "", "Mark"],
        ["", "", *["Active", "Other"] * 3, ""],
        *ROWS,
    ],
    "one turn each": [[*row[:4], row[8]] for row in (HEADER, *ROWS)],
    "the draw apart": [
        ["Round", "Picks", "Draw", *HEADER[2:]],
        ["1", "m/df/sp/f", "mdfspf", *ROWS[0][2:]],
        ["2", "m/fm/rp/d", "mfmrpdx", *ROWS[1][2:]],
    ],
}


@pytest.mark.parametrize(
    ("name", "sign"), [("f.csv", ","), ("f.txt", ","), ("f.tsv", "\t"), ("f.xlsx", "")]
)
@pytest.mark.parametrize("layout", TABLES)
def test_other_layouts_give_the_same_log(typist, clean, layout, name, sign):
    assert (typist.table(TABLES[layout], name=name, sign=sign), typist.said) == (0, "")
    assert typist.data["moves"] == clean


@pytest.mark.parametrize("name", ["f.csv", "f.txt", "f.xlsx"])
def test_one_column_of_entries(typist, name):
    entries = ["m/df/sp/f", "Sol makes Mountain at B6, for 1 cube", 'note "slow", but; fun', "f f4"]
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([entry] for entry in entries)
    if name == "f.xlsx":
        assert typist.table([[entry] for entry in entries], name=name) == 0
    else:
        assert typist.text(text.getvalue(), name) == 0
    assert (typist.makes, typist.notes) == ([("Sol", "B6"), ("Luna", "F4")], ['"slow", but; fun'])


def test_typed_lines_with_commas_are_no_rows(typist):
    lines = ["mountain, desert, forest, swamp, plains, forest", "m/d,f/s,p/f", "note a, b,, c"]
    assert typist.text("\n".join(lines)) == 0
    assert (len(typist.data["moves"]), typist.notes) == (6, ["a, b,, c"])


@pytest.mark.parametrize("numbered", [True, False])
@pytest.mark.parametrize("header", [True, False])
def test_a_spreadsheets_error_is_one_of_ours(typist, numbered, header):
    table = [HEADER, ROWS[0], ["2", "#NAME?", *ROWS[1][2:]]]
    assert typist.table([row[not numbered :] for row in table[not header :]]) == 1
    assert 'In round 2, the draft, "#NAME?": The spreadsheet took' in typist.said
    assert "Found 1 error," in typist.said


@pytest.mark.parametrize(
    ("box", "words"),
    [("oops", "needs a row of its own"), ("swap", "needs a row"), ("r/pf/rr/m", "for a Make")],
)
def test_a_turn_box_holds_only_a_turn(typist, box, words):
    assert typist.table([HEADER, [*ROWS[0][:5], box]]) == 1
    assert f'f.csv:2: error: In round 1, Other\'s turn 2, "{box}"' in typist.said
    assert words in typist.said


def test_a_box_is_never_given_to_the_other_player(typist):
    row = ["1", "sss | fff", "s g3", "f h5", "", "f i5", "s g2"]
    assert typist.table([HEADER, row], "--set", "passing=round") == 1
    assert "This column is Sol's, but Luna is due" in typist.said


@pytest.mark.parametrize("name", ["f.csv", "f.xlsx"])
def test_what_stands_above_the_header(typist, clean, name):
    day = datetime.datetime(2026, 3, 14) if name == "f.xlsx" else "14/3/2026"
    table = [["End of term", day], ["start desert f8"], HEADER, *ROWS]
    assert typist.table(table, name=name) == 0
    assert typist.data["moves"] == clean
    assert (typist.data["date"], typist.data["start"]) == ("2026-03-14", {"desert": "F8"})
    assert ':1: warning: "End of term", above the header, is passed over.' in typist.said


def test_nothing_is_passed_over_without_a_word(typist):
    table = [HEADER, ROWS[0], ["#2", *ROWS[1][1:]], ["3", *ROWS[1][1:]], ["score is close"]]
    assert typist.table(table) == 0
    for words in (":3: warning: This row starts with #", "it is round 2", "records nothing"):
        assert words in typist.said


def test_other_sheets_are_named(typist):
    book = Workbook()
    book.active.append(ROWS[0])
    book.create_sheet("Game 2").append(ROWS[1])
    book.create_sheet("Blank")
    book.save(typist.folder / "f.xlsx")
    assert typist.run(typist.folder / "f.xlsx") == 0
    assert typist.said.endswith('is read, and not "Game 2".')


def test_a_quote_that_never_closes_swallows_nothing(typist):
    text = '1,m/df/sp/f,m b6,f f4,,,,,,"slow\n2,m/fm/rp/d,r e3,s g3,,,,,\n'
    assert (typist.text(text), ":1: error: A quote opens" in typist.said) == (2, True)


def test_quit_in_the_middle_is_an_error(typist):
    assert typist.run(FAULTS / "quit-midway.txt") == 1
    assert ':4: error: "quit" would drop all from line 5 on' in typist.said


def test_running_it_again_undoes_no_correction(typist):
    assert typist.run(FAULTS / "twice.txt") == 0
    corrections = "totals 41 39\nrating 5\nlabel version=2\nstart desert f6\ndate 14 March 2026"
    assert fce("record", typist.log, "--append", typed=corrections).exit_code == 0
    corrected = typist.log.read_bytes()
    assert typist.text((FAULTS / "twice.txt").read_text() + "date 2026-03-15") == 0
    assert typist.log.read_bytes() == corrected
    assert typist.said.count("which is kept") == 5
    assert "The log has rating: 5, which is kept. This file has 3." in typist.said


def test_the_likeliest_fixes_of_a_missing_x_and_a_missing_plus(typist):
    lines = (SAMPLES / "whole-game.txt").read_text().replace("m/pp/sd/f x x", "m/pp/sd/f")
    assert typist.text(lines.replace("p d8 +f6", "p d8 f6")) == 1
    assert 'add x to "m/pp/sd/f"' in typist.said
    assert 'Likeliest fix: "p d8 +f6"' in typist.said
    assert "Found 2 errors," in typist.said


def zipped(size):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("word/document.xml", b" " * size)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "status", "words"),
    [
        ("f.docx", zipped(10), 2, "an ordinary workbook"),
        ("f.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), 2, "Save it as .xlsx"),
        ("f.rtf", b"{\\rtf1 m/df/sp/f}", 2, "Save it as .xlsx"),
        ("f.xlsx", zipped(10**8), 2, "limit of 8 MiB"),
        ("f.yaml", (SAMPLES / "slips.yaml").read_bytes(), 2, "This is a game log"),
        ("f.csv", ",".join(HEADER).encode(), 2, "holds no moves"),
        ("f.txt", b"It was a dark, wet, and stormy night.\n" * 9000, 1, "not seem to be a game"),
        ("f.csv", b"1,2026-01-01,12.50,shop\n" * 9000, 1, "not seem to be a game"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_form(typist, name, content, status, words):
    (typist.folder / name).write_bytes(content)
    assert (typist.run(typist.folder / name), typist.log.exists()) == (status, False)
    assert words in typist.said


def test_a_mac_roman_name_gets_a_warning(typist):
    write_table(typist.folder / "f.csv", [[*ROWS[0], "Zoë hums"]], encoding="mac-roman")
    assert typist.run(typist.folder / "f.csv") == 0
    assert 'If "Zo‘" is wrong, save as UTF-8' in typist.said


WORDS = [
    *("oops", "swap", "undo", "quit", "end", "note", "fix 3", "totals 1 2", "concede sol", "mark"),
    *("Round", "Draw", "Active", "Sol", "r/pf/rr/m", "m b6", "-", "?", "!", "7", "#", "é", "月"),
    *('"', "'", ",", ";", "\t", "\n", ",,,", ";;", "\\", ": ", "{", "sep=;"),
]


def rounds_of(game):
    """Each round's draft, each player's turns, its marks, and who was Active."""
    rounds, rules = [], game.rules
    for move in game.moves:
        if isinstance(move, moves.Draw):
            rounds.append({"picks": [], "x": " x" * move.cubes.count(-1), "marks": ""})
            rounds[-1] |= {0: [], 1: [], "active": (len(rounds) - 1) % 2}
        elif isinstance(move, moves.Pick):
            rounds[-1]["picks"].append(letters(move.cubes, rules))
        elif isinstance(move, moves.Mark):
            rounds[-1]["marks"] += letters([move.terrain], rules)
        elif isinstance(move, (moves.Make, moves.Pass)):
            rounds[-1][move.player].append(shorthand(move, rules))
    return rounds


def plain(played):
    return [
        moves.Draw(tuple(sorted(move.cubes))) if isinstance(move, moves.Draw) else move
        for move in played
    ]


@given(seed=st.integers())
def test_any_form_gives_back_its_game_and_remarks(tmp_path_factory, seed):
    chance, typist = Random(seed), Typist(tmp_path_factory.mktemp("form"))
    settings = [f"end.rounds={chance.randint(1, 9)}", f"turns={chance.randint(1, 4)}"]
    settings += chance.sample(["passing=round", "marking.per=cube", "sacrifice=map"], 1)
    rules = rules_with(*settings)
    game = read_log(bot_game(chance.randrange(999), rules), "g").game
    by_name, has_header = chance.choice([(True, True), (False, True), (False, False)])
    sides = ("Sol", "Luna") if by_name else ("Active", "Other")
    turns = [f"{side} {turn + 1}" for turn in range(rules.turns) for side in sides]
    columns = ["Round", "Draw and picks", *turns, "Mark", "Remarks", "Mood"][chance.randrange(2) :]
    if has_header:
        chance.shuffle(columns)
    table, notes = [columns] * has_header, []
    for number, round_ in enumerate(rounds_of(game), 1):
        row = {"Round": str(number), "Draw and picks": "/".join(round_["picks"]) + round_["x"]}
        row["Mark"] = round_["marks"]
        for at, side in enumerate(sides):
            for turn, text in enumerate(round_[at if by_name else at ^ round_["active"]], 1):
                row[f"{side} {turn}"] = chance.choice(["", "-", "—"]) if text == "-" else text
        for name in ("Remarks", "Mood"):
            row[name] = " ".join(chance.choices(WORDS, k=chance.randint(0, 4))).strip()
        table.append([row.get(name, "") for name in columns])
        notes += filter(None, (row[name] for name in columns if name in ("Remarks", "Mood")))
    margin = [""] * chance.randrange(3)
    file = typist.folder / chance.choice(["f.csv", "f.txt", "f.xlsx"])
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16"])
    write_table(file, [margin + row for row in table], chance.choice(",;\t"), encoding)

    assert typist.run(file, *(f"--set={each}" for each in settings)) == 0, typist.said
    played = [move for move in load_log(str(typist.log)).game.moves if type(move) is not moves.Note]
    assert (plain(played), typist.notes) == (plain(game.moves), notes)


def test_headings_in_a_players_own_words(typist, clean):
    turns = ["Sol", "Luna", "Sol again", "Luna again", "Sol's 3rd move", "Luna's 3rd move"]
    second = [*ROWS[1][:2], ROWS[1][3], ROWS[1][2], *ROWS[1][4:]]
    assert typist.table([["Round", "Draft", *turns, "Marked"], ROWS[0], second]) == 0
    assert typist.data["moves"] == clean


def test_short_rows_under_a_header_are_rows(typist):
    lines = [",".join(HEADER), ",".join(ROWS[0]), ',"note slow, then fast"', ",Rating: 4"]
    assert typist.text("\n".join(lines), "f.csv") == 0
    assert (typist.notes, typist.data["meta"]) == (["slow, then fast"], {"rating": 4})


def test_a_round_number_in_full_width_digits(typist, clean):
    assert typist.table([HEADER, ["１", *ROWS[0][1:]], ROWS[1]]) == 0
    assert typist.data["moves"] == clean


@pytest.mark.parametrize(
    ("table", "status", "words"),
    [
        ([HEADER, ROWS[0], ["", "end tired"], ROWS[1]], 1, '"end tired" on line 3 ended the game'),
        ([["14 March 2026"], ["1 May 2026"], HEADER, *ROWS], 0, "The date before it is kept"),
        ([["3/4/2026"], HEADER, *ROWS], 0, "could be"),
        ([HEADER, *ROWS, ["", "totals 41 37"]], 0, "The totals differ"),
        (
            [HEADER, *ROWS, ["Totals", "", "22", "15", *[""] * 5]],
            1,
            "Put the whole entry in the first",
        ),
        ([["Round", "Draft", "Move", "Notes"], ROWS[0][:3]], 2, "Give each round a row"),
    ],
)
def test_what_is_odd_is_said(typist, table, status, words):
    assert typist.table(table) == status
    assert words in typist.said


def test_another_game_is_told_by_its_move(typist):
    typist.table([HEADER, *ROWS])
    assert typist.table([HEADER, [*ROWS[0][:2], "m c6", *ROWS[0][3:]]]) == 2
    assert 'B6 for 1 cube" (move 6, round 1), and the file "Sol makes Mountain at C6' in typist.said

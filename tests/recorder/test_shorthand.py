from dataclasses import replace
from random import Random
from unicodedata import normalize

import pytest
import wcwidth
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.table.moves import Pick
from fce_cli.logs.write import log_text, new_head
from fce_cli.recorder.language.commands import WORDS
from fce_cli.recorder.language.tokens import SMALL_WORDS, VERBS
from fce_cli.recorder.session import Outcome
from fce_cli.recorder.terminal import screen
from fce_cli.recorder.terminal.keyboard import Keyboard
from tests.strategies import rule_sets
from tools.drivers.desk import DRAFTED, Desk
from tools.drivers.helpers import shorthand_of

PICKS = [
    "player: Sol, pick: [river]",
    "player: Luna, pick: [plains, forest]",
    "player: Sol, pick: [river, river]",
    "player: Luna, pick: [mountain]",
]


@pytest.mark.parametrize(
    "lines",
    [
        ["mrxrpfr", "r", "pf", "rr"],
        ["MRXRPFR", "r", "pf", "rr", "m"],
        ["mountain r restore rp forest, r", "river", "luna: plains f", "rivers r"],
        ["r/pf/rr/m x"],
        ["x r / pf / rr / m"],
        ["mrxrpfr", "r/pf/rr"],
    ],
)
def test_ways_to_type_a_draft(desk, lines):
    desk.type(*lines)
    assert sorted(desk.log.entries[0]["draw"]) == sorted(
        ["mountain", "river", "restore", "river", "plains", "forest", "river"]
    )
    assert desk.moves[1:] == PICKS


def test_shares_are_actives_first(desk):
    desk.type("sss | fff", "s g3", "f h5", "rrr | ddd x")
    assert desk.moves[-1] == "draft: {Sol: [desert, desert, desert], Luna: [river, river, river]}"


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("p h5 +b5 !", "player: Luna, make: plains, cubes: 1, at: [H5], extra: B5"),
        ("pc7+b5", "player: Luna, make: plains, cubes: 1, at: [C7], extra: B5"),
        ("ff4", "player: Luna, make: forest, cubes: 1, at: [F4]"),
        ("Forest F4  # a comment", "player: Luna, make: forest, cubes: 1, at: [F4]"),
        ("3f e4!", "player: Luna, make: forest, cubes: 3, at: [E4]"),
        ("S: r c4,z9 !", "player: Sol, make: river, cubes: 3, at: [C4, Z9]"),
        ("- !", "player: Luna, pass: true"),
        ("PASS!", "player: Luna, pass: true"),
        ("mark r", "player: Sol, energy: river"),
        ("markr", "player: Sol, energy: river"),
        ("note great!", 'note: "great!"'),
        ("note sol: r c4 # hm", 'note: "sol: r c4 # hm"'),
        ("end out of time", "end: out of time"),
        ("award lu -4 3 Swamps!", 'player: Luna, award: -4, note: "3 Swamps!"'),
        ("adjust luna river=3 f=0", "adjust: {supply: {Luna: {river: 3, forest: 0}}}"),
        ("adjust luna dominion river=1", "adjust: {dominion: {Luna: {river: 1}}}"),
        ("adjust h5=forest, d3 = empty", "adjust: {cells: {H5: forest, D3: empty}}"),
        ("adjust discard r=2", "adjust: {discard: {river: 2}}"),
        ("adjust range e5 c5", "adjust: {range: [C5, E5]}"),
    ],
)
def test_an_entry(desk, line, move):
    desk.type(DRAFTED, "r c2 c1", line)
    assert desk.moves[6:] == [move]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("f3", 'the cell F3 with no terrain (for Forest: "f f3"), or Forest for 3 cubes'),
        ("rivver c2", '"river"'),
        ("udno", "undo"),
        ("bob: r c2", "Sol or Luna"),
        ("f e2 -g5", "sacrifice: map"),
        ("r c2 c", '"c" is not understood'),
        ("allow 2", "allow 12 trying"),
    ],
)
def test_a_mistyped_line_changes_nothing(desk, line, words):
    desk.type(DRAFTED)
    assert words in desk.refuse(line)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("r", "no-cell"),
        ("3r", "no-cell"),
        ("f3", "no-terrain"),
        ("f e2 -g5", "no-erasing"),
        ("bob: r c2", "no-such-player"),
        ("river at c2 a", "unfinished"),
        ("award luna", "award-form"),
        ("adjust z9=river", "no-such-cell"),
        ("fix 99 r c2", "no-such-move"),
        ("redo", "nothing-to-retrace"),
    ],
)
def test_a_refusal_has_its_code(desk, line, code):
    desk.type(DRAFTED)
    assert desk.codes_of(line) == [code]


def test_an_illegal_move_gives_the_reason_and_the_legal_cells(desk):
    desk.type(DRAFTED)
    said = desk.refuse("r e3 d4", Outcome.ILLEGAL)
    assert "pool with D3 and E3" in said
    assert "C2, E2, C3, C4 and E4" in said


@pytest.mark.parametrize(("sacrifice", "priced"), [("unplaced", "3f e4"), ("cube", "1f e4")])
def test_a_skip_must_state_its_price(tmp_path, sacrifice, priced):
    desk = Desk(tmp_path / "g.yaml", f"players: [Sol, Luna]\nrules: {{sacrifice: {sacrifice}}}")
    desk.type("fff | sss")
    assert priced in desk.refuse("f e4", Outcome.ILLEGAL)
    assert desk.codes == ["price-needed"]
    desk.type(priced)


def test_only_typed_passes_are_written_and_the_echo_shows_implied_ones(desk):
    desk.type("sss | fff", "s g3", "f h5", "luna: f i5")
    recording = desk.session.recording
    assert len(desk.moves) == 5
    assert screen.echo(recording, recording.steps[-1]) == [
        "   5  (Sol passes.) Luna makes Forest at I5 for 1 cube."
    ]


def test_a_map_only_log_names_the_player_of_every_move(tmp_path):
    desk = Desk(tmp_path / "g.yaml", "players: [Sol, Solange]\ntrack: map\n")
    assert "who-moved" in desk.codes_of("r c2")
    assert "which-player" in desk.codes_of("so: r c2")
    desk.type("sol: r c2", "sola: mark r")
    assert [entry["player"] for entry in desk.log.entries] == ["Sol", "Solange"]


def test_the_start_of_a_name_is_no_command(tmp_path):
    desk = Desk(tmp_path / "g.yaml", "players: [Endre, Luna]\ntrack: map\n")
    desk.type("end: r c2")
    assert desk.log.entries[0]["player"] == "Endre"


def test_a_command_word_that_cube_letters_spell(tmp_path):
    rules = "rules: {draft: [2, 2], terrains: {ash: {letter: A, cubes: 9}}}"
    desk = Desk(tmp_path / "g.yaml", f"players: [Sol, Luna]\n{rules}")
    assert "draw pass" in desk.refuse("pass")
    desk.type("/pass !", "undo", "draw pass")
    assert desk.moves == ["draw: [plains, ash, swamp, swamp]"]


@pytest.mark.parametrize(
    "name", ['a: "b" #{c}', "🌲 No", "007", "note taker", "a/b|c", "Mark", "“Q”, x\\y"]
)
def test_a_name_may_hold_anything(tmp_path, name):
    desk = Desk(tmp_path / "g.yaml", yaml.safe_dump({"players": [name, "Zed"], "track": "map"}))
    desk.type(f"{name}: r c2", f"award {name} 4 {name}", f"fix 1 {name}: r c3")
    assert yaml.safe_load(desk.text)["moves"][1] == {"player": name, "award": 4, "note": name}


@given(text=st.text(st.characters(codec="utf-8"), min_size=1))
def test_a_note_may_hold_anything(tmp_path_factory, text):
    desk = Desk(tmp_path_factory.getbasetemp() / "note.yaml")
    desk.type(f"note ({text})")
    assert yaml.safe_load(desk.text)["moves"] == [{"note": normalize("NFC", f"({text})")}]


@settings(max_examples=settings().max_examples // 3)
@given(rules=rule_sets(), seed=st.integers(0, 999))
def test_any_legal_game_can_be_typed(tmp_path_factory, rules, seed):
    played = play(Match(rules, ("random", "random"), seed), 1).moves[:50]
    head = log_text(new_head(["Sol", "Luna"], rules))
    desk = Desk(tmp_path_factory.getbasetemp() / "typed.yaml", head)
    desk.type(*shorthand_of(played, rules))

    def unordered(move):
        return replace(move, cubes=sorted(move.cubes)) if isinstance(move, Pick) else move

    assert list(map(unordered, desk.log.game.moves[:50])) == list(map(unordered, played))


SCRAPS = [*"mrpfdsx/|:+-!?=# ,0139", " ", " ", "c2", "e4", "z99", "luna", "sol: ", "é", "\x1b", "²"]
SCRAPS += [f"{word} " for word in (*WORDS, *VERBS, *SMALL_WORDS) if word != "rematch"]
SCRAPS += [
    "Luna ",
    "river ",
    "2 rivers ",
    "Note: ",
    "Adjusted: ",
    "(Sol passes.) ",
    "last ",
    "bonus ",
]
SCRAPS += ["dominion ", "range ", "fix 2 ", "insert 1 "]


@given(seed=st.integers())
def test_any_line_gives_an_answer_and_a_screen(tmp_path_factory, seed):
    chance, desk = Random(seed), Desk(tmp_path_factory.getbasetemp() / "fuzz.yaml")
    desk.type(*[DRAFTED, "r c2"][: chance.randint(0, 2)], "note start")
    keyboard = Keyboard(desk.session)
    for _ in range(15):
        line, before = "".join(chance.choices(SCRAPS, k=chance.randint(1, 5))), desk.text
        answer = keyboard.answer = desk.answer(line)
        assert answer.outcome is not Outcome.NOT_SAVED
        if answer.outcome is not Outcome.DONE:
            assert desk.text == before
        lines, _ = screen.live_lines(keyboard, chance.choice([line, ""]), screen.Window())
        assert len(lines) == 23
        assert max(map(wcwidth.width, lines)) <= 80

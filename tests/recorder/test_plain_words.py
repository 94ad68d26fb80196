from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.referee.replay import steps
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log, read_log
from fce_cli.logs.write import entry_of, log_text, new_head
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import read_entry
from fce_cli.recorder.session import Outcome
from fce_cli.recorder.terminal.preview import preview
from fce_cli.recorder.terminal.screen import echo
from fce_cli.views.game.story import told
from tests.strategies import rule_sets
from tools.drivers.desk import DRAFTED, Desk
from tools.drivers.helpers import CASES, SAMPLES

RIVERS = "player: Sol, make: river, cubes: 3, at: [C2, C1]"
PLAINS = "player: Luna, make: plains, cubes: 1, at: [C7], extra: B5"
NAMES = ["Sol", "Luna", "Mark", "River", "A", "Q", "2", "Ann Lee", "Ann", "Pass", "Draw", "Zoë"]
NAMES += ["Dr. No", "a: b", "Sol (guest)", "Count", "Fix", "R2", "x/y", "雪", "J; K", "Bo #2"]


@pytest.mark.parametrize(
    "line",
    [
        "Sol makes River at C2, C1 for 3 cubes: +1 rank.",
        "   6  Sol makes River at C2, C1 for 3 cubes: +1 rank.",
        "sol r c2 c1",
        "so river c2 c1",
        "c2 c1 r",
        "c2 and c1 river.",
        "2 rivers c2 c1",
        "Sol places two rivers on C2 and C1",
        "makes a river at c2 and a river at c1",
        "sol: drew 2 river tiles at c2, c1",
        "3 cubes, river, c2 c1",
        "c2 c1 3r",
    ],
)
def test_ways_to_say_a_make(desk, line):
    desk.type(DRAFTED, line)
    assert desk.moves[5:] == [RIVERS]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("plains c7 extra b5", PLAINS),
        ("Luna made Plains at C7 and an extra on B5.", PLAINS),
        ("luna puts plains on c7, b5 as the extra", PLAINS),
        ("c7 +b5 p", PLAINS),
        ("energy river", "player: Sol, energy: river"),
        ("Sol marks River for Energy.", "player: Sol, energy: river"),
        ("luna passes !", "player: Luna, pass: true"),
        ("end turn !", "player: Luna, pass: true"),
        ("concede luna", "player: Luna, concede: true"),
        ("Sol gives up.", "player: Sol, concede: true"),
        ("adjust luna rank river=1", "adjust: {dominion: {Luna: {river: 1}}}"),
        ("adjust luna bonus e5", "adjust: {bonus: {Luna: [E5]}}"),
        ("adjust c2=.", "adjust: {cells: {C2: empty}}"),
        (
            "f f4. Note: at last!",
            'player: Luna, make: forest, cubes: 1, at: [F4], note: "at last!"',
        ),
    ],
)
def test_other_moves(desk, line, move):
    desk.type(DRAFTED, "r c2 c1", line)
    assert desk.moves[6:] == [move]


@pytest.mark.parametrize(
    "lines",
    [
        ["3r m p f x", "Sol takes a river", "luna picks a plains and a forest.", "2r"],
        ["Draw: Mountain, 3 River, Restore, Plains and Forest.", "picks river", "l pf", "2 rivers"],
        ["drew three rivers, mpfx", "sol r", "pf", "rr", "luna takes the rest"],
        ["r / pf / 2r / m x."],
        ["m3rpfx", "Sol takes r, Luna takes pf", "rr"],
    ],
)
def test_ways_to_say_a_draft(desk, lines):
    desk.type(*lines)
    picks = [(entry["player"], sorted(entry["pick"])) for entry in desk.log.entries[1:]]
    assert len(desk.log.entries[0]["draw"]) == 7
    assert picks == [
        ("Sol", ["river"]),
        ("Luna", ["forest", "plains"]),
        ("Sol", ["river", "river"]),
        ("Luna", ["mountain"]),
    ]


@pytest.mark.parametrize(
    ("line", "one", "other"),
    [
        ("3 rivers at c2 c1 c3", '"r c2 c1 c3"', '"3r c2 c1 c3"'),
        ("next", '"-"', "its draw"),
        ("end round", '"-"', "its draw"),
        ("stop", '"end"', '"quit"'),
    ],
)
def test_two_meanings_are_refused_with_both(desk, line, one, other):
    desk.type(DRAFTED)
    said = desk.refuse(line)
    assert (one in said, other in said) == (True, True), said


def test_a_count_that_could_be_a_cell(desk):
    desk.type("mrxrpfr")
    said = desk.refuse("f2r")
    assert '"Sol: frr" or "Sol: r f2"' in said


def test_end_turn_is_a_pass_and_any_other_end_says_what_it_did(desk):
    desk.type(DRAFTED, "r c2", "f h5", "End turn.")
    assert desk.moves[-1] == "player: Sol, pass: true"
    assert "undo" in desk.type("end of story")
    assert "no-terrain" in desk.codes_of("Sol marks")


def test_other_words_for_commands(desk):
    desk.type(DRAFTED, "r c2", "f h5", "-", "oops", "undo 2", "redo 2", "back.")
    assert len(desk.moves) == 6
    assert "too-far-back" in desk.codes_of("undo 3")
    assert "saved" in desk.codes_of("save", Outcome.DONE)
    assert "6  Sol makes River" in desk.shown("list")
    assert "cubes rank" in desk.shown("rank")
    assert "fix last" in desk.shown("help fix")
    assert {desk.answer(word).outcome for word in ("q", "exit", "Quit.")} == {Outcome.QUIT}


def test_a_line_that_is_no_whole_command_may_be_a_move(tmp_path):
    rules = "rules: {terrains: {quag: {letter: Q, cubes: 9}, start: {letter: T, cubes: 9}}}"
    desk = Desk(tmp_path / "g.yaml", f"players: [Sol, Luna]\n{rules}")
    desk.type("qttrrr", "sol: q", "rr", "tt", "start a2")
    assert desk.moves[1] == "player: Sol, pick: [quag]"
    assert desk.log.entries[-1]["make"] == "start"


def test_legal_cells_light_up_for_plain_words(desk):
    desk.type(DRAFTED)
    board, lit, _ = preview("sol makes river a", desk.moment)
    assert board.grid.names(lit.free) == ["C2", "D2", "C3", "E3", "C4", "D4"]


def meaning(move, state):
    if isinstance(move, (moves.Draw, moves.Pick)):
        return replace(move, cubes=sorted(move.cubes))
    if isinstance(move, moves.Draft):
        return list(map(sorted, move.shares))
    return replace(move, cubes=state.price_of(move).cubes) if isinstance(move, moves.Make) else move


def check_it_reads_what_it_says(log):
    recording = Recording(log)
    for step, entry in zip(recording.steps, log.entries, strict=True):
        (line,) = echo(recording, step, width=10_000)
        for said in {line} if step.findings else {line, told(step, log)}:
            trial = recording.trial(step.number)
            typed = read_entry(said, Moment(trial))
            trial.judge(typed)
            assert [meaning(move, step.before) for move in typed.moves] == [
                meaning(step.move, step.before)
            ], said
            if not isinstance(step.move, (moves.Note, moves.Award)):
                assert typed.note == entry.get("note", "")


@settings(max_examples=settings().max_examples // 2)
@given(
    rules=rule_sets(),
    seed=st.integers(0, 999),
    names=st.lists(st.sampled_from(NAMES), min_size=2, max_size=2, unique=True),
    passes=st.booleans(),
)
def test_it_reads_what_it_says(rules, seed, names, passes):
    whole = play(Match(rules, ("random", "random"), seed), 1).moves
    played = whole[:120]
    last = len(rules.terrains) - 1
    played += [
        moves.Award(1, -1200, "a: b. Note: c!"),
        moves.Award(0, 1, ""),
        moves.Note("Sol picks River!"),
        moves.Adjust(
            ((0, 0, 2), (1, last, 0)), ((1, 0, 3),), ((last, 1),), (("A1", None), ("B1", 0))
        ),
        moves.Concede(1),
        moves.End("no time. Really"),
    ]
    played[-3].counts_cubes = True
    count = tuple((who, cube, who * cube) for who in (0, 1) for cube in range(last + 1))
    played.append(moves.Adjust(count, counts_cubes=True))
    played = [move for move in played if move != moves.Concede(1) or len(whole) > 120]
    kept = [move for move in played if passes or not isinstance(move, moves.Pass)]
    entries = [entry_of(move, rules, names) for move in kept]
    entries[3]["note"] = "hm: slow [sic]!"
    text = log_text(new_head(names, rules) | {"moves": entries})
    check_it_reads_what_it_says(read_log(text, "g.yaml"))


@pytest.mark.parametrize(
    "file",
    [*sorted(SAMPLES.glob("*.yaml")), *sorted((CASES / "variants").glob("*.yaml"))],
    ids=lambda file: file.name,
)
def test_it_reads_what_it_says_of_slips_and_gaps(file):
    check_it_reads_what_it_says(load_log(str(file)))


def test_a_replay_can_be_typed_in_again(tmp_path):
    log = load_log(str(SAMPLES / "whole-game.yaml"))
    desk = Desk(tmp_path / "g.yaml", yaml.safe_dump({"players": list(log.game.players)}))
    desk.type("Round 1: Sol is Active", *(told(step, log) for step in list(steps(log.game))[:60]))
    typed, real = (
        [meaning(move, desk.moment.state) for move in each.game.moves[:60]]
        for each in (desk.log, log)
    )
    assert typed == real

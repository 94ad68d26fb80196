from random import Random

import yaml
from hypothesis import given
from hypothesis import strategies as st

from fce_cli.game.referee.replay import replay
from fce_cli.recorder.session import Outcome
from tools.drivers.desk import DRAFTED, NEW, Desk
from tools.drivers.helpers import codes


def test_undo_takes_back_one_typed_line_and_redo_returns_it(desk):
    desk.type("mrxrpfr", "r", "pf", "rr")
    whole = desk.text
    desk.type("undo")
    assert len(desk.moves) == 3
    desk.type("undo", "undo", "undo")
    assert desk.text == NEW
    desk.type("redo", "redo", "redo", "redo")
    assert desk.text == whole


def test_after_resuming_undo_takes_a_move_or_a_whole_draft(desk):
    desk.type("mrxrpfr", "r", "pf", "rr", "r c2")
    desk.resume()
    desk.type("undo")
    assert len(desk.moves) == 5
    desk.type("undo")
    assert yaml.safe_load(desk.text)["moves"] == []
    desk.type("redo")
    assert len(desk.moves) == 5


def test_a_correction_says_which_findings_came_and_went(desk):
    desk.type(DRAFTED, "r d2", "f h5", "r e1")
    assert desk.type("fix 6 r c2") == "New findings: move 8 [not-adjacent]."
    assert desk.type("insert 1 note hello") == "No move became legal or illegal."
    assert "Findings gone: move 9 [not-adjacent]." in desk.type("allow 9 we agreed")
    assert "New findings: move 9" in desk.type("undo")


def test_an_illegal_fix_needs_its_mark(desk):
    desk.type(DRAFTED, "r d2")
    desk.refuse("fix 6 r a9", Outcome.ILLEGAL)
    desk.type("fix 6 r a9 !")
    assert desk.log.entries[5]["at"] == ["A9"]


def test_fix_keeps_the_note_and_time(tmp_path):
    move = '{player: Sol, make: river, at: [C2], note: hm, time: "0:01:00"}'
    desk = Desk(tmp_path / "g.yaml", f"players: [Sol, Luna]\ntrack: map\nmoves:\n- {move}\n")
    desk.type("fix 1 luna: s g3")
    assert desk.moves == [
        'player: Luna, make: swamp, cubes: 1, at: [G3], time: "0:01:00", note: hm'
    ]


def test_fix_with_a_whole_draft_replaces_the_rounds_draw_and_picks(desk):
    desk.type("mrxrpfr", "note hm", "r", "pf", "rr", "r c2")
    desk.type("fix 4 rrs | fff")
    assert [next(iter(entry)) for entry in desk.log.entries] == ["draw", "note", "draft", "player"]
    desk.type("fix 1 r/ff/ss/f")
    assert desk.moves[1:3] == ["note: hm", "player: Sol, pick: [river]"]
    assert len(desk.moves) == 7
    assert desk.session.recording.findings == []


def test_corrections_work_after_the_end(desk):
    desk.type(DRAFTED, "r c2", "end late", "fix 6 r c3", "delete 7", "f h5")
    assert desk.log.entries[5]["at"] == ["C3"]


def test_totals_notes_and_a_rating(desk):
    desk.type("award sol 3", "end late")
    assert desk.type("totals 3 0") == "The table's totals agree with the replay."
    assert "Luna has 2 on paper and 0 here" in desk.type("totals 3 2")
    desk.type("closing slow", "closing but fun", "rating 4", "note after all that")
    saved = yaml.safe_load(desk.text)
    assert saved["paper"] == {"scores": {"Sol": 3, "Luna": 2}}
    assert (saved["notes"], saved["meta"]) == ("slow\nbut fun", {"rating": 4})


def test_the_clock_skips_pauses_and_breaks(desk, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])

    def after(seconds, line):
        now[0] += seconds
        desk.type(line)

    desk.resume(timed=True)
    after(40, "note a")
    after(5, "pause")
    after(600, "award sol 1")
    after(20, "note b")
    now[0] += 86400
    desk.resume(timed=True)
    after(3600, "note c")
    times = [entry["time"] for entry in desk.log.entries]
    assert times == ["0:00:40", "0:00:45", "0:01:05", "1:01:05"]


@given(seed=st.integers())
def test_any_run_of_corrections_matches_a_plain_list(tmp_path_factory, seed):
    chance, desk = Random(seed), Desk(tmp_path_factory.getbasetemp() / "corrections.yaml")
    moves, past, future = [], [], []
    for count in range(25):
        at = chance.randrange(len(moves)) if moves else 0
        line, entry = chance.choice(
            [
                (f"award luna {count}", {"player": "Luna", "award": count}),
                ("sol: r a9 !", {"player": "Sol", "make": "river", "cubes": 1, "at": ["A9"]}),
                ("draw ssx !", {"draw": ["swamp", "swamp", "restore"]}),
            ][: 3 if moves else 2]
        )
        edits = {f"insert {at + 1} {line}": [*moves[:at], entry, *moves[at:]]}
        if "draw" not in entry:
            edits[line] = [*moves, entry]
        if moves:
            kept = {"allowed": "ok"} if "allowed" in moves[at] else {}
            edits[f"fix {at + 1} {line}"] = [*moves[:at], entry | kept, *moves[at + 1 :]]
            edits[f"delete {at + 1}"] = moves[:at] + moves[at + 1 :]
            edits[f"allow {at + 1} ok"] = [
                *moves[:at],
                moves[at] | {"allowed": "ok"},
                *moves[at + 1 :],
            ]
        typed = chance.choice([*edits, *["undo"] * bool(past), *["redo"] * bool(future)])
        desk.type(typed)
        if typed == "undo":
            moves, future = past.pop(), [*future, moves]
        elif typed == "redo":
            moves, past = future.pop(), [*past, moves]
        else:
            moves, past, future = edits[typed], [*past, moves], []
        assert yaml.load(desk.text, yaml.CSafeLoader)["moves"] == moves
        recording, afresh = desk.session.recording, replay(desk.log.game)
        assert [(found.move, found.code) for found in recording.findings] == codes(desk.log)
        assert recording.state.board.tiles == afresh.state.board.tiles
        assert list(recording.state.awards) == list(afresh.state.awards)

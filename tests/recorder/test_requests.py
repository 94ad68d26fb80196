"""The session knows no text, and no terminal."""

from concurrent.futures import ThreadPoolExecutor

from fce_cli.game.table.moves import Make, Pick
from fce_cli.logs.log import load_log
from fce_cli.recorder.requests import Fix, Play, Rate, Undo, forced
from fce_cli.recorder.session import Outcome
from tools.drivers.desk import DRAFTED
from tools.drivers.helpers import SAMPLES, codes


def test_a_whole_game_from_another_thread(desk):
    game = load_log(str(SAMPLES / "whole-game.yaml")).game

    def drive():
        for number, move in enumerate(game.moves, 1):
            filled_in = isinstance(move, Pick) and len(desk.session.recording.steps) == number
            if not filled_in:
                assert desk.session.do(Play([move])).outcome is Outcome.DONE
        desk.session.do(Rate(4))

    with ThreadPoolExecutor(1) as other_thread:
        other_thread.submit(drive).result()
    saved = load_log(str(desk.path))
    assert (saved.game.moves, saved.data["meta"], codes(saved)) == (game.moves, {"rating": 4}, [])


def test_an_illegal_move_comes_back_with_its_repair_as_requests(desk):
    desk.type(DRAFTED)
    wrong = Play([Make(0, 1, 1, ("B2",))])
    answer = desk.session.do(wrong)
    assert (answer.outcome, answer.error.findings[0].code) == (Outcome.ILLEGAL, "not-adjacent")
    assert answer.repair.requests == [Play([Make(0, 1, 1, ("C2",))])]
    assert list(desk.session.do(forced(wrong)).written) == [6]
    desk.session.do(Fix([6], answer.repair.requests[0]))
    assert codes(desk.log) == []
    desk.session.do(Undo())
    assert codes(desk.log) == [(6, "not-adjacent")]

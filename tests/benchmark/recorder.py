"""How soon the recorder answers at move 200: read, judge, save to disk and compose the screen."""

from functools import partial
from statistics import median, quantiles

from fce_cli.logs.log import load_log
from fce_cli.recorder.screen import live_lines
from fce_cli.recorder.session import Outcome
from tests.benchmark.timing import Row, seconds_for
from tests.helpers import SAMPLES, shorthand_of
from tests.recorder.desk import Desk


def measure(folder):
    game = load_log(str(SAMPLES / "whole-game.yaml")).game
    lines = list(shorthand_of(game.moves, game.rules))
    desk = Desk(folder / "recorded.yaml")
    desk.resume(timed=True)
    last = next(at for at in range(200, len(lines)) if lines[at][0].isdigit())
    desk.type(*lines[:last])

    def answer(line):
        answered = desk.session.answer(line)
        assert answered.outcome is Outcome.DONE, answered
        live_lines(desk.session, answered, "", 24, colour=True)

    for work, line in (("an entry", lines[last]), ("a fix of move 6", "fix 6 m d5")):
        times = []
        for _ in range(100):
            times.append(1000 * seconds_for(partial(answer, line))[0])
            desk.type("undo")
        slow = quantiles(times, n=20)[-1]
        measured = f"median {median(times):.0f} ms, 95% within {slow:.0f} ms"
        yield Row(f"recorder: {work}", measured, "within 50 ms", slow <= 50)

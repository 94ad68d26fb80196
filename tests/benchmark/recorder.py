"""How soon the live screen answers at move 200: from Enter, through the save, to the redraw."""

import time
from statistics import median, quantiles

from fce_cli.logs.log import load_log
from tests.benchmark.timing import Row
from tests.helpers import SAMPLES, shorthand_of
from tests.recorder.desk import Desk
from tests.recorder.terminal import Terminal


def measure(folder):
    game = load_log(str(SAMPLES / "whole-game.yaml")).game
    lines = list(shorthand_of(game.moves, game.rules))
    last = next(at for at in range(200, len(lines)) if lines[at][0].isdigit())
    desk = Desk(folder / "recorded.yaml")
    desk.type(*lines[:last])
    # With no clock on it, the screen is redrawn only in answer to a key.
    terminal = Terminal(desk.path, "--no-time")
    terminal.shows("? help")

    for work, line, answer in (
        ("an entry", lines[last], f"{last + 1}  {game.players[game.moves[last].player]} makes"),
        ("a fix of move 6", "fix 6 m d5", "6  Sol makes Mountain at D5"),
    ):
        times = []
        for _ in range(100):
            terminal.type(line, f"> {line}")
            start = time.perf_counter()
            terminal.type("\r", answer)
            times.append(1000 * (terminal.drawn_at - start))
            terminal.type("undo\r", f"Took back: {line}")
        slow = quantiles(times, n=20)[-1]
        measured = f"median {median(times):.0f} ms, 95% within {slow:.0f} ms"
        yield Row(f"recorder: {work}", measured, "within 50 ms", slow <= 50)
    terminal.leave("quit\r")

"""How soon the live screen answers at move 200: from Enter, through the save, to the redraw."""

import re
import time
from functools import partial
from itertools import count
from random import Random
from statistics import median, quantiles

from fce_cli.logs.log import load_log, read_log
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.writing import repair_lines
from fce_cli.recorder.lines import answer_line
from fce_cli.recorder.session import Session
from tools.benchmark.timing import Row, seconds_for
from tools.drivers.desk import NEW, Desk
from tools.drivers.helpers import SAMPLES, bot_game, shorthand_of
from tools.drivers.terminal import Terminal

SLIPS = 40
_EVEN_ROW = re.compile(r"\b[a-h][2468]\b")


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
            terminal.type("undo\r", "Took back")
        slow = quantiles(times, n=20)[-1]
        measured = f"median {median(times):.0f} ms, 95% within {slow:.0f} ms"
        yield Row(f"recorder: {work}", measured, "within 50 ms", slow <= 50)
    times = []
    for cell in game.rules.grid.names(desk.session.recording.state.board.filled()):
        terminal.type(f"s {cell}", f"> s {cell}")
        start = time.perf_counter()
        terminal.type("\r", "Not recorded")
        times.append(1000 * (terminal.drawn_at - start))
        terminal.type("\x1b", "Dropped")
    measured = f"median {median(times):.0f} ms, slowest of {len(times)} {max(times):.0f} ms"
    yield Row("recorder: a refusal at move 200", measured, "within 500 ms", max(times) <= 500)
    terminal.leave("quit\r")
    yield from _refusals()


def _refusals():
    """Games with one cell of an even row typed a letter off, as far as their first refusal."""
    chance, times, found, later = Random(1), [], 0, 0
    for number in count(1):
        game = read_log(bot_game(number, bots=("planner", "planner")), "g").game
        lines = list(shorthand_of(game.moves, game.rules))
        slips = [(at, cell) for at, line in enumerate(lines) for cell in _EVEN_ROW.finditer(line)]
        at, cell = chance.choice(slips)
        letter = chr(ord(cell[0][0]) + chance.choice([-1, 1] if cell[0][0] != "a" else [1]))
        meant, lines[at] = (
            lines[at],
            lines[at][: cell.start()] + letter + lines[at][cell.start() + 1 :],
        )
        session = Session(Recording(read_log(NEW, "g")), timed=False)
        for place, line in enumerate(lines):
            seconds, answer = seconds_for(partial(answer_line, session, line))
            if answer.refused:
                times.append(1000 * seconds)
                later += place > at
                repair = answer.repair if place > at else None
                offered = list(repair_lines(repair, session.recording))[:1] if repair else []
                found += any(each.startswith("fix") and each.endswith(meant) for each in offered)
                break
        if later == SLIPS:
            break
    measured = f"median {median(times):.0f} ms, slowest of {len(times)} {max(times):.0f} ms"
    yield Row("recorder: a refusal and its cause", measured, "within 500 ms", max(times) <= 500)
    work = "recorder: a mistyped cell that shows only later is the cause offered"
    yield Row(work, f"{found} of {SLIPS}", "none", True)

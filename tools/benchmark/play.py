"""How soon `fce play` answers on the live screen."""

import time
from random import Random
from statistics import median, quantiles

from fce_cli.bots.players.planner import Planner
from fce_cli.game.referee.replay import replay
from fce_cli.logs.log import load_log
from fce_cli.views.game.notation import shorthand
from tools.benchmark.timing import Row
from tools.drivers.terminal import Terminal


def timed(terminal, line, *shows):
    terminal.type(line, f"> {line}")
    start = time.perf_counter()
    terminal.type("\r", *shows)
    while f"> {line}" in terminal.shows():
        pass
    return 1000 * (terminal.drawn_at - start)


def within(work, times, most):
    slow = quantiles(times, n=20)[-1]
    measured = f"median {median(times):.0f} ms, 95% of {len(times)} within {slow:.0f} ms"
    return Row(f"play: {work}", measured, f"within {most} ms", slow <= most)


def measure(folder):
    """A planner types the person's side of a whole game."""
    for bot, most in (("planner", 100), ("expert", 1000)):
        file, start = folder / f"{bot}.yaml", time.perf_counter()
        terminal = Terminal(file, "--players", "You", bot, "--seed", "1", command="play")
        terminal.shows("On offer")
        seconds, replies, hints = terminal.drawn_at - start, [], []
        while not (state := replay(load_log(str(file)).game).state).ending and len(replies) < 120:
            if bot == "planner":
                hints.append(timed(terminal, "hint", "opinion"))
            move = Planner(state.rules, Random(1)).decide(state, state.due())
            replies.append(timed(terminal, shorthand(move, state.rules)))
        terminal.leave("quit\r")
        yield within(f"{bot}'s reply", replies, most)
        if bot == "planner":
            yield within("a hint", hints, 1000)
            yield Row("play: the first prompt", f"{seconds:.2f} s", "within 2 s", seconds <= 2)

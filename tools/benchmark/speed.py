"""Whole commands beside python-chess. Each ratio is the median of alternating runs."""

import compileall
import io
import json
import sys
from functools import partial
from random import Random
from statistics import median

import chess
import chess.pgn

from tools.benchmark.timing import FCE, Row, run, seconds_for
from tools.drivers.helpers import ROOT, SAMPLES

REPEATS = 5


def chess_games():
    """Random play, with none of the checks for draws that would slow python-chess down."""
    chance, boards = Random(1), []
    for _ in range(200):
        board = chess.Board()
        while len(board.move_stack) < 200 and (legal := list(board.legal_moves)):
            board.push(chance.choice(legal))
        boards.append(board)
    return boards


def chess_play_rate():
    seconds, boards = seconds_for(chess_games)
    return sum(len(board.move_stack) for board in boards) / seconds


def simulation(bot, games, *options, cores=1):
    """The run, and its moves."""
    arguments = ("--games", games, "--seed", 1, "--bots", bot, bot, "--format", "json", *options)
    timed = run(FCE, "simulate", *arguments, cores=cores)
    return timed, json.loads(timed.output)["groups"][0]["moves"]


def simulation_rate(bot, games, cores=1):
    timed, moves = simulation(bot, games, cores=cores)
    return moves / timed.seconds


def side_by_side(ours, theirs, repeats=REPEATS):
    pairs = [(ours(), theirs()) for _ in range(repeats)]
    return median(a / b for a, b in pairs), *map(median, zip(*pairs, strict=True))


def at_least(work, target, ours, theirs):
    ratio, one, other = side_by_side(ours, theirs)
    measured = f"{ratio:.2f}x ({one:,.0f} and {other:,.0f} moves/s)"
    return Row(work, measured, f"at least {target}x", ratio >= target)


def tenfold(work, small, large):
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    measured = f"{time:.1f}x the time, {memory:.2f}x the memory"
    return Row(work, measured, "about 10x, at most 1.2x", time <= 12 and memory <= 1.2)


def measure(folder):
    compileall.compile_dir(ROOT / "fce_cli", quiet=1)  # as pip does on installing
    ratio, ours, base = side_by_side(
        lambda: run(FCE, "score", SAMPLES / "whole-game.yaml").seconds,
        lambda: run(sys.executable, "-c", "import click, yaml, jsonschema, tabulate").seconds,
        repeats=21,
    )
    measured = f"{ratio:.2f}x ({ours * 1000:.0f} and {base * 1000:.0f} ms)"
    yield Row("score from cold / the four imports", measured, "at most 2x", ratio <= 2)

    _, moves = simulation("planner", 1000, "--out", folder / "1000", cores=2)
    boards = chess_games()
    pgn = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards)

    def chess_read_rate():
        file = io.StringIO(pgn)
        seconds, _ = seconds_for(
            lambda: sum(1 for _ in iter(lambda: chess.pgn.read_game(file), None))
        )
        return sum(len(board.move_stack) for board in boards) / seconds

    def validate_rate():
        return moves / run(FCE, "validate", folder / "1000", cores=2).seconds

    yield at_least("validate, two cores / reading PGN", 1, validate_rate, chess_read_rate)
    for bot, games, target in (("random", 2000, 3), ("planner", 1000, 1)):
        ours = partial(simulation_rate, bot, games)
        yield at_least(f"simulate {bot} / random chess", target, ours, chess_play_rate)
    one, two = (partial(simulation_rate, "planner", 1000, cores) for cores in (1, 2))
    yield at_least("simulate, two cores / one", 1.7, two, one)

    small, large = (simulation("random", games)[0] for games in (1000, 10_000))
    yield tenfold("simulate, 10,000 games / 1,000", small, large)
    simulation("random", 500, "--out", folder / "500", cores=2)
    simulation("random", 5000, "--out", folder / "5000", cores=2)
    small, large = (run(FCE, "stats", folder / name, cores=2) for name in ("500", "5000"))
    yield tenfold("stats, 5,000 logs / 500", small, large)

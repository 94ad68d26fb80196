"""Refusing what is beyond the limits, and reading long logs within them."""

from random import Random
from string import ascii_uppercase

from fce_cli.commands.main import collect_seldom
from tools.benchmark.timing import FCE, Row, run, seconds_for
from tools.drivers.helpers import bot_game, fce
from tools.drivers.limits import BEYOND


def measure(folder):
    file, times = folder / "log.yaml", []
    largest = (
        "#" * 2**22,
        "moves:\n" + "- note: x\n" * 200_000,
        "rules: {map: " + "." * 2_000_000 + "}",
    )
    for text in (*BEYOND.values(), *largest):
        file.write_text("players: [Sol, Luna]\n" + text)
        times.append(run(FCE, "validate", file, status=2).seconds)
    slowest = max(times)
    measured = f"slowest of {len(times)} files: {slowest:.2f} s"
    yield Row("refusing a file beyond a limit", measured, "within 2 s", slowest <= 2)

    wide = "rules: {map: [" + ", ".join(["R" + "." * 25, *["." * 26] * 39]) + "]}\ntrack: map\n"
    chance = Random(1)
    cells = [f"{letter}{row}" for letter in ascii_uppercase for row in range(1, 41)]
    makes = (
        f"- {{player: Sol, make: {chance.choice('sfd')}, at: {chance.sample(cells, 3)}}}\n"
        for _ in range(9000)
    )
    file.write_text(f"players: [Sol, Luna]\n{wide}moves:\n{''.join(makes)}")
    plain, searching = (run(FCE, "validate", file, *more, status=1) for more in ([], ["--suggest"]))
    extra = searching.seconds - plain.seconds
    yield Row(
        "--suggest, 9,000 illegal Makes on the largest map", f"{extra:.1f} s", "10 s", extra < 10
    )

    head, moves = bot_game(1).split("moves:\n")
    lines = [line for line in moves.splitlines(keepends=True) if "- {" in line] * 100
    seconds = []
    collect_seldom()  # as the command does
    for count in (1000, 10_000):
        file.write_text(f"{head}moves:\n{''.join(lines[:count])}")
        # In this process, since start-up varies by more than a thousand moves take.
        seconds.append(min(seconds_for(lambda: fce("validate", file))[0] for _ in range(7)))
    ratio = seconds[1] / seconds[0]
    yield Row("validate, 10,000 moves / 1,000", f"{ratio:.1f}x", "about 10x", ratio <= 15)

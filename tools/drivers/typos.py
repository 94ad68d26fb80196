"""Simulated games with one cell mistyped."""

import re
from string import ascii_uppercase

from fce_cli.logs.log import read_log
from fce_cli.recorder.repair.mistyped_cells import suggestions
from tools.drivers.helpers import bot_game, codes


def slip_of_a_key(cell, cells, chance):
    """The letter or the row is wrong: by one half of the time, and otherwise by any amount."""
    column, row = ascii_uppercase.index(cell[0]), int(cell[1:])
    off = chance.choice([-1, 1]) * (1 if chance.random() < 0.5 else chance.randint(1, 8))
    typed = f"{chr(65 + column + off)}{row}" if chance.random() < 0.5 else f"{cell[0]}{row + off}"
    return typed if typed in cells else slip_of_a_key(cell, cells, chance)


def any_other_cell(cell, cells, chance):
    return chance.choice([other for other in cells if other != cell])


def mistyped_game(number, mistype, chance):
    """A log with a finding, and the fix as (move, typed, meant)."""
    text = bot_game(number, bots=("planner", "planner"))
    cells = read_log(text, "game.yaml").game.rules.grid.cells
    while True:
        meant = chance.choice(list(re.finditer(r"\b[A-I][1-9]\b", text)))
        typed = mistype(meant[0], cells, chance)
        log = read_log(text[: meant.start()] + typed + text[meant.end() :], "game.yaml")
        if codes(log):
            return log, (text.count("\n  - ", 0, meant.start()), typed, meant[0])


def in_first_three(log, fix):
    return fix in [(found.number, found.old, found.new) for found in suggestions(log).best[:3]]

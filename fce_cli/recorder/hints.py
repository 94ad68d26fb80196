"""Help for the one typing: an example of what is due, and the cells open to a Make."""

import re
from typing import NamedTuple

from fce_cli.game.board import Board
from fce_cli.game.grid import first
from fce_cli.game.moves import Make
from fce_cli.game.reading import read_make
from fce_cli.game.rounds import Task
from fce_cli.game.words import listing
from fce_cli.logs.typography import visible
from fce_cli.recorder.shorthand import LONGEST_MOVE, split_make
from fce_cli.recorder.words import Moment, RefusedError
from fce_cli.views.maps import Marks
from fce_cli.views.position import due_in_words


class Preview(NamedTuple):
    """The map with a half-typed Make on it."""

    board: Board
    marks: Marks
    key: str


def prompt(moment: Moment) -> str:
    """Who owes what, with something that could be typed."""
    state, game = moment.state, moment.game
    task, player = state.due()
    due = due_in_words(state, game)
    if task is Task.NOTHING:
        return f"{due} Add: totals 41 37, closing TEXT, rating 1-5. Or: quit"
    if game.map_only:
        name = game.players[0].split()[0].lower()
        return f"{due} E.g. {name}: {_some_make(moment, None)}"
    if task is Task.PICK:
        return f"{due} E.g. {moment.letters(state.round.offer[: state.round.pick_size] or [0])}"
    if task is Task.MARK:
        return f"{due} E.g. mark {moment.letters([0])}"
    if task is Task.DRAW:
        pouch = state.next_pouch()
        cubes = [cube for depth in range(max(pouch)) for cube, n in enumerate(pouch) if n > depth]
        example = moment.letters(cubes[: sum(game.rules.draft)]) or "draw"
        return f"{due} E.g. {example[:20]} (x for a Restore)"
    options = [_some_make(moment, player)]
    if not state.owes_make(player):
        options.append("- (pass)")
    if 0 not in state.round.turns:
        options.append(f"mark {moment.letters([0])}" if state.owes_mark() else "the next draw")
    return f"{due} E.g. {listing(filter(None, options), 'or')}"


def _some_make(moment: Moment, player: int | None) -> str:
    """A Make of one tile that the player can pay for."""
    state, cheapest = moment.state, moment.rules.prices[0]
    for terrain in range(len(moment.rules.terrains)):
        cell = first(state.board.free(terrain))
        if cell and (player is None or state.supply[player][terrain] >= cheapest.cubes):
            board = state.board.copy()
            board.place(terrain, cell)
            extra = board.grid.names(first(board.extras(terrain)))
            return (
                f"{moment.letters([terrain])} {' +'.join([board.grid.name[cell], *extra]).lower()}"
            )
    return ""


def preview(text: str, moment: Moment) -> Preview | None:
    if len(text) > LONGEST_MOVE:
        return None
    try:
        text = moment.named_player(visible(text))[1]
    except RefusedError:
        return None
    text = text.rstrip("! ")
    # The cell being typed does not count until it has its number.
    unfinished = re.fullmatch(r"(.*?[0-9 ]|\d*\w)[ ,]*([+-]?) ?[a-z]?", text, re.IGNORECASE)
    typed, sign = split_make(text), ""
    if moment.find_terrain(typed.word) is None and unfinished:
        typed, sign = split_make(unfinished[1]), unfinished[2]
    terrain = moment.find_terrain(typed.word)
    drafting = moment.state.due().task is not Task.TURN and not moment.game.map_only
    if terrain is None or (drafting and not typed.at):
        return None

    make = Make(0, terrain, typed.cubes, typed.at, None, typed.erased)
    reading = read_make(moment.state.board, make, None)
    board, rules = reading.board, moment.rules
    placed = sum({board.grid.cells.get(name, 0) for name in (*typed.at, *typed.extras)})
    title = rules.cube_title(terrain)
    if reading.cell_faults:
        fault = reading.cell_faults[0]
        marks = Marks(placed, fault.board.free(terrain), fault.board.paid(terrain))
        return Preview(board, marks, f"{fault.cell} is not legal: {fault.code}")
    if typed.extras:
        extra, legal = board.grid.cells.get(typed.extras[0], 0), board.extras(terrain)
        board.place(terrain, extra)
        if extra & legal:
            return Preview(board, Marks(placed), "")
        return Preview(board, Marks(placed, legal), f"{typed.extras[0]} is not legal: extra-tile")
    if sign == "+":
        return Preview(board, Marks(placed, board.extras(terrain)), "+ legal for the extra tile")

    most = max(row.tiles for row in rules.prices)
    left = (rules.price(typed.cubes, 0).tiles if typed.cubes else most) - len(typed.at)
    if rules.sacrifice == "unplaced":
        left -= len(reading.sacrificed)
    free = board.free(terrain) if left > 0 else 0
    paid = board.paid(terrain) if left > (rules.sacrifice == "unplaced") else 0
    keys = [f"+ legal for {title}"] * bool(free) + ["$ sacrifice"] * bool(paid)
    if typed.at and board.extras(terrain):
        keys = ["type + for the extra tile"]
    return Preview(board, Marks(placed, free, paid), "  ".join(keys))

"""The map with a half-typed Make on it, and the cells that are open to it."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fce_cli.english import counted, sentence
from fce_cli.game.play.round import Task
from fce_cli.game.play.turns import duty
from fce_cli.game.rules.grid import Cells
from fce_cli.game.table.board import Board
from fce_cli.game.table.make_check import check_make
from fce_cli.game.table.moves import Make
from fce_cli.game.table.next_cells import next_cells
from fce_cli.game.table.partial_make import PLENTY
from fce_cli.reading.typography import visible
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.makes import SaidMake, said_make
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.moves import subjects
from fce_cli.recorder.language.tokens import LONGEST_MOVE, Verb, split_verb
from fce_cli.views.game.maps import Highlights


class Preview(NamedTuple):
    board: Board
    lit: Highlights
    key: str


def preview(text: str, moment: Moment) -> Preview | None:
    text = visible(text).rstrip("! ")
    sign = re.search(r"(\+|extra)( \w+)? ?[a-z]?$", text, re.IGNORECASE)
    begun = _begun(text[: sign.start()] if sign else text, moment)
    if sign and (whole := _begun(text, moment)) and whole[1].extras and text[-1].isdigit():
        begun = whole
    drafting = moment.state.due().task is not Task.TURN and not moment.game.map_only
    if not begun or (drafting and not begun[1].at):
        return None
    player, said = begun
    player = moment.state.round.mover if player is None else player
    make = Make(player, said.terrain, said.cubes, said.at, None, said.erased)
    return _previewed(make, said.extras, bool(sign), moment)


def _begun(text: str, moment: Moment) -> tuple[int | None, SaidMake] | None:
    """The Make so far, with or without the cell or word that is being typed."""
    for tier in subjects(text, moment) if 0 < len(text) <= LONGEST_MOVE else ():
        for player, rest in tier:
            verb, rest = split_verb(rest)
            parts = (rest, rest[:-1], rest.rpartition(" ")[0])
            for part in parts if verb in (None, Verb.MAKE) else ():
                with suppress(RefusedError):
                    return player, said_make(part, moment)
    return None


def _previewed(make: Make, extras: tuple[str, ...], wants_extra: bool, moment: Moment) -> Preview:
    state, terrain = moment.state, make.terrain
    checked = check_make(state, make)
    board, cells = checked.making.board.copy(), state.board.grid.cells
    placed: Cells = sum({cells.get(name, 0) for name in (*make.at, *extras)})
    follows_cubes = state.follows_cubes()
    held = state.supply[make.player][terrain] if follows_cubes else PLENTY
    owed = duty(state, state.round, make.player) if follows_cubes else None
    if owed and owed.terrains and terrain not in owed.terrains:
        return Preview(state.board, Highlights(), sentence(owed.brief))
    if checked.misplaced:
        name = checked.misplaced[0][0]
        earlier = replace(make, at=checked.order[: checked.order.index(name)])
        options = next_cells(state, earlier, held)
        lit = Highlights(placed, options.free, options.paid)
        return Preview(board, lit, f"{name} is not legal")
    options = next_cells(state, make, held)
    if extras:
        board.place(terrain, cells.get(extras[0], 0))
        if cells.get(extras[0], 0) & options.extra:
            return Preview(board, Highlights(placed), "")
        lit = Highlights(placed, options.extra)
        return Preview(board, lit, f"{extras[0]} is not legal for the extra tile")
    if wants_extra:
        return Preview(board, Highlights(placed, options.extra), "+ legal for the extra tile")
    title = moment.rules.cube_title(terrain)
    keys = ((options.free, f"+ legal for {title}"), (options.paid, "$ sacrifice"))
    key = "  ".join(words for lit_cells, words in keys if lit_cells)
    if options.extra:
        key = "type + for the extra tile"
    elif not (key or options.may_stop):
        key = f"No legal Make with {counted(held, 'cube')}" if held < PLENTY else "No legal Make"
    return Preview(board, Highlights(placed, options.free, options.paid), key)

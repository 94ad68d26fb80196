"""The map with a half-typed Make on it, and the cells that are open to it."""

import re
from contextlib import suppress
from typing import NamedTuple

from fce_cli.game.play.round import Task
from fce_cli.game.table.board import Board
from fce_cli.game.table.moves import Make
from fce_cli.reading.typography import visible
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.arguments import numbered
from fce_cli.recorder.language.makes import SaidMake, said_make
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.moves import subjects
from fce_cli.recorder.language.parsing import command_of
from fce_cli.recorder.language.tokens import LONGEST_MOVE, Verb, split_verb
from fce_cli.views.game.half_make import half_make
from fce_cli.views.game.maps import Highlights


class Preview(NamedTuple):
    board: Board
    lit: Highlights
    key: str


def being_entered(typed: str, moment: Moment) -> tuple[Moment, str]:
    """For "fix" and "insert", the entry after the number and the point at which it is read."""
    found = re.fullmatch(r"(.*?(?:[0-9]+|last))\b ?(.*)", typed, re.DOTALL)
    word, rest = command_of(found[1].strip(), moment) if found else ("", "")
    numbers, _ = (word in ("fix", "insert") and numbered(rest, moment)) or ([0], "")
    if found and moment.recording and 0 < numbers[0] <= len(moment.recording.steps):
        return Moment(moment.recording.trial(numbers[0])), found[2]
    return moment, typed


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
    make = Make(
        player, said.terrain, said.cubes, said.at, next(iter(said.extras), None), said.erased
    )
    return _previewed(make, bool(sign), moment)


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


def _previewed(make: Make, wants_extra: bool, moment: Moment) -> Preview:
    board, options, misplaced, hindrance = half_make(
        moment.state, make, moment.game.players[make.player]
    )
    placed = sum({board.grid.cells.get(name or "", 0) for name in (*make.at, make.extra)})
    if hindrance:
        return Preview(board, Highlights(placed), hindrance)
    if misplaced[:1] == (make.extra,):
        key = f"{make.extra} is not legal for the extra tile"
        return Preview(board, Highlights(placed, options.extra), key)
    lit = Highlights(placed, options.free, options.paid)
    if misplaced:
        return Preview(board, lit, f"{misplaced[0]} is not legal")
    if make.extra:
        return Preview(board, Highlights(placed), "")
    if wants_extra:
        return Preview(board, Highlights(placed, options.extra), "+ legal for the extra tile")
    if options.extra:
        return Preview(board, lit, "type + for the extra tile")
    title = moment.rules.cube_title(make.terrain)
    keys = ((options.free, f"+ legal for {title}"), (options.paid, "$ sacrifice"))
    return Preview(board, lit, "  ".join(words for cells, words in keys if cells))

"""Help for the one typing: an example of what is due, and the cells open to a Make."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fce_cli.game.actions import Begin, finish, turn_options
from fce_cli.game.board import Board
from fce_cli.game.english import counted, listing, sentence
from fce_cli.game.grid import Cells, first
from fce_cli.game.make_check import check_make
from fce_cli.game.moves import Make
from fce_cli.game.next_cells import next_cells
from fce_cli.game.partial_make import PLENTY, PartialMake
from fce_cli.game.round import Task
from fce_cli.game.state import Cubes
from fce_cli.game.turns import duty
from fce_cli.reading.typography import visible
from fce_cli.recorder.language.phrases import read_make
from fce_cli.recorder.language.verbs import Verb, split_verb
from fce_cli.recorder.language.vocabulary import (
    LONGEST_MOVE,
    Moment,
    RefusedError,
    TypedMake,
    split_make,
)
from fce_cli.views.maps import Highlights
from fce_cli.views.position import due_in_words


class Preview(NamedTuple):
    """The map with a half-typed Make on it."""

    board: Board
    lit: Highlights
    key: str


def prompt(moment: Moment) -> str:
    """Who owes what, with something that could be typed."""
    state, game = moment.state, moment.game
    task, player = state.due().task, state.due().player
    due = due_in_words(state, game)
    if task is Task.NOTHING:
        return f"{due} Add: totals 41 37, closing TEXT, rating 1-5. Or: rematch, quit"
    if game.map_only:
        name = game.players[0].split()[0].lower()
        return f"{due} E.g. {name}: {_some_make(moment, None)}"
    if task is Task.PICK:
        return f"{due} E.g. {moment.letters(state.round.offer[: state.round.pick_size] or [0])}"
    if task is Task.MARK:
        return f"{due} E.g. mark {moment.letters(state.markable()[:1])}"
    if task is Task.DRAW and state.in_last_round():
        return f"{due} E.g. end"
    if task is Task.DRAW:
        pouch = state.next_pouch()
        cubes = [cube for depth in range(max(pouch)) for cube, n in enumerate(pouch) if n > depth]
        example = moment.letters(cubes[: sum(game.rules.draft)]) or "draw"
        return f"{due} E.g. {example[:20]} (x for a Restore)"
    counted_cubes = state.cubes is Cubes.COUNTED
    options = [_some_make(moment, player if counted_cubes else None)]
    if not (counted_cubes and state.bound(player)):
        options.append("- (pass)")
    if 0 not in state.round.turns and not (state.bound(0) or state.bound(1)):
        after = "end" if state.in_last_round() else "the next draw"
        options.append(
            f"mark {moment.letters(state.markable()[:1])}" if state.owes_mark() else after
        )
    return f"{due} E.g. {listing(filter(None, options), 'or')}"


def _some_make(moment: Moment, player: int | None) -> str:
    """The cheapest Make that the player may play with no sacrifice."""
    state, kinds = moment.state, enumerate(moment.rules.terrains)
    begins = [Begin(terrain, kind.prices[0]) for terrain, kind in kinds]
    for each in begins if player is None else turn_options(state, player)[0]:
        terrain, price = each.terrain, each.price
        if not state.board.free(terrain):
            continue
        making = PartialMake(state.board, terrain, price)
        make = finish(state, 0, making, lambda _, free, paid: first(free or paid))
        if not making.sacrificed:
            cubes = "" if price.tiles == 1 else price.cubes
            cells = " ".join(make.at) + (f" +{make.extra}" if make.extra else "")
            return f"{cubes}{moment.letters([terrain])} {cells.lower()}"
    return ""


def preview(text: str, moment: Moment) -> Preview | None:
    if len(text) > LONGEST_MOVE:
        return None
    try:
        player, text = moment.named_player(visible(text))
    except RefusedError:
        return None
    text = text.rstrip("! ")
    # The cell being typed does not count until it has its number.
    unfinished = re.fullmatch(r"(.*?[0-9 ]|\d*\w)[ ,]*([+-]?) ?[a-z]?", text, re.IGNORECASE)
    typed, sign = split_make(text), ""
    if moment.find_terrain(typed.word) is None and unfinished:
        typed, sign = split_make(unfinished[1]), unfinished[2]
    if moment.find_terrain(typed.word) is None and (said := _in_plain_words(text, moment)):
        player, typed = player if said[0] is None else said[0], said[1]
        sign = "+" if re.search(r"(\+|extra)( \w+)? ?[a-z]?$", text, re.IGNORECASE) else ""
    terrain = moment.find_terrain(typed.word)
    drafting = moment.state.due().task is not Task.TURN and not moment.game.map_only
    if terrain is None or (drafting and not typed.at):
        return None

    player = moment.state.round.mover if player is None else player
    make = Make(player, terrain, typed.cubes, typed.at, None, typed.erased)
    return _previewed(make, typed.extras, sign == "+", moment)


def _in_plain_words(text: str, moment: Moment) -> tuple[int | None, TypedMake] | None:
    """The Make so far, with or without the word that is being typed."""
    named: list[tuple[int | None, str]] = [
        (who, rest) for who, _, rest in moment.leading_names(text)
    ]
    for player, rest in ((None, text), *named):
        verb, rest = split_verb(rest)
        for part in (rest, rest.rpartition(" ")[0]) if verb in (None, Verb.MAKE) else ():
            with suppress(RefusedError):
                return player, read_make(part, moment)
    return None


def _previewed(make: Make, extras: tuple[str, ...], wants_extra: bool, moment: Moment) -> Preview:
    state, terrain = moment.state, make.terrain
    checked = check_make(state.board, make)
    board, cells = checked.making.board.copy(), state.board.grid.cells
    placed: Cells = sum({cells.get(name, 0) for name in (*make.at, *extras)})
    follows_cubes = state.cubes is Cubes.COUNTED and not state.map_only
    held = state.supply[make.player][terrain] if follows_cubes else PLENTY
    owed = duty(state, state.round, make.player) if follows_cubes else None
    if owed and owed.terrains and terrain not in owed.terrains:
        return Preview(state.board, Highlights(), sentence(owed.brief))
    if checked.misplaced:
        name, before = checked.misplaced[0]
        earlier = replace(make, at=checked.order[: checked.order.index(name)])
        options = next_cells(state.board, earlier, held)
        code = before.why_not(terrain, cells.get(name, 0)).code
        lit = Highlights(placed, options.free, options.paid)
        return Preview(board, lit, f"{name} is not legal: {code}")
    options = next_cells(state.board, make, held)
    if extras:
        board.place(terrain, cells.get(extras[0], 0))
        if cells.get(extras[0], 0) & options.extra:
            return Preview(board, Highlights(placed), "")
        lit = Highlights(placed, options.extra)
        return Preview(board, lit, f"{extras[0]} is not legal: extra-tile")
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

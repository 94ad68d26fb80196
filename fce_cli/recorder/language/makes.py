"""A Make: its terrain, cells and price, in any order."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.make_check import check_make, price_to_state
from fce_cli.game.table.moves import Make
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.examples import example_make
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.tokens import Token, TokenType, tokens
from fce_cli.views.game.notation import shorthand

# What the recorder and `fce replay` say that a Make came to.
_OUTCOME = re.compile(
    r"[:,] (paid (only )?\d+( in all)?|\+\d+ ranks?|\d+ (skip|overwrite)s?\b|new range"
    r"|bonus cells? .*|[+-]\d+ for .*)"
)
_TERRAIN_KINDS = (TokenType.NAME, TokenType.LETTERS)


class SaidMake(NamedTuple):
    """A Make as far as the words give it."""

    terrain: int
    cubes: int | None
    at: tuple[str, ...]
    extras: tuple[str, ...]
    erased: tuple[str, ...]
    sacrifices: bool  # it says so, which is as good as stating the price
    loose: tuple[str, ...] = ()  # numbers and letters after a cell, which could be half of another


def read_make(text: str, player: int | None, forced: bool, moment: Moment) -> Make:
    terrain, cubes, at, extras, erased, sacrifices, loose = said_make(
        text, moment, forced and moment.shorthand
    )
    kind, state = moment.rules.terrains[terrain], moment.state
    if not at:
        example = example_make(moment, terrain)
        raise RefusedError(f"A Make needs at least one cell, as in: {example}", code="no-cell")
    if len(extras) > 1:
        raise RefusedError("A Make has one extra tile at most.")
    if erased and not kind.sacrifice.erases:
        raise RefusedError(
            f'Tiles are erased only under "sacrifice: map". Drop -{erased[0].lower()}.',
            code="no-erasing",
        )
    mover = moment.whose(player, moment.state.round.mover)
    make = Make(mover, terrain, cubes, at, next(iter(extras), None), erased)
    _check_loose(make, loose, moment)
    if sacrifices and (price := price_to_state(state, make)):
        return replace(make, cubes=price.cubes)
    if not (forced or state.price_of(make).tiles):
        # Where a sacrifice costs a cube, people give what they paid in all.
        for priced in (replace(make, cubes=price.cubes) for price in state.prices(mover, terrain)):
            if check_make(state, priced).making.cubes == cubes:
                return priced
    return make


def said_make(text: str, moment: Moment, literal: bool = False) -> SaidMake:
    text = name_key(text)
    found = list(tokens(_OUTCOME.sub("", text), moment, cells=True))
    found = [token for token in found if token.kind is not TokenType.COMMA]
    found, replaced = _without_replaced(found, moment)
    terrain = _terrain(found, moment)
    at, extras, erased = _cells(found, terrain, moment)
    for cell in map(as_cell, re.findall(r"\b[a-z][0-9]+\b", text)):
        if cell not in (*at, *extras, *erased):
            raise RefusedError(f"This names {cell}, but not among the Make's tiles.")
    board = moment.state.board
    under = [board.terrain_at(board.grid.cells.get(cell, 0)) for cell in at]
    if replaced is not None and at and replaced not in under:
        raise RefusedError(
            f"There is no {moment.rules.cube_title(replaced)} at {listing(at, 'or')}."
        )
    sacrifices = any(token.kind in (TokenType.SACRIFICE, TokenType.OVER) for token in found)
    if literal and found[0].kind is TokenType.NUMBER:
        cubes: int | None = int(found[0].text)  # "2 river c2 c1 !" was paid for with two
    else:
        cubes = _price(found, terrain, at, moment)
    return SaidMake(terrain, cubes, at, extras, erased, sacrifices, tuple(_loose(found)))


def _loose(found: list[Token]) -> Iterator[str]:
    kinds = [token.kind for token in found]
    for at, (kind, word, _) in enumerate(found):
        before, after = kinds[:at], kinds[at + 1 :]
        if kind is TokenType.LETTERS and len(word) == 1:
            if {*before, *after} & set(_TERRAIN_KINDS) and TokenType.CELL in {*before, *after}:
                yield word
        elif kind is TokenType.NUMBER and word.isdecimal() and at:
            is_price = before[-1] in (TokenType.FOR, TokenType.SPEND, TokenType.SACRIFICE)
            if not (
                is_price or set(after[:1]) & {TokenType.CUBES, TokenType.TILES, *_TERRAIN_KINDS}
            ):
                yield word


def _check_loose(make: Make, loose: tuple[str, ...], moment: Moment) -> None:
    """In "f f1 1", the 1 may be the price, or what is left of E1."""
    for word in loose:
        halves = (cell for cell in moment.rules.grid.cells if word in (cell[0].lower(), cell[1:]))
        for cell in halves:
            longer = replace(make, at=(*make.at, cell), cubes=None)
            if moment.trial.after(longer):
                raise AmbiguousError.between(
                    *(shorthand(it, moment.rules) for it in (make, longer))
                )


def _terrains_in(found: list[Token], moment: Moment) -> list[int]:
    words = (
        word
        for kind, text, _ in found
        if kind in _TERRAIN_KINDS
        for word in ([text] if kind is TokenType.NAME else text)
    )
    return list(dict.fromkeys(moment.cube_words[word] for word in words))


def _without_replaced(found: list[Token], moment: Moment) -> tuple[list[Token], int | None]:
    """In "desert overwrites plains at d7", the Make is not of Plains."""
    for at, token in enumerate(found[:-1]):
        named = _terrains_in(found[at + 1 : at + 2], moment)
        if (
            token.kind is TokenType.OVER
            and len(named) == 1
            and len(_terrains_in(found, moment)) > 1
        ):
            return found[: at + 1] + found[at + 2 :], named[0]
    return found, None


def _terrain(found: list[Token], moment: Moment) -> int:
    terrains = _terrains_in(found, moment)
    if len(terrains) == 1 and RESTORE not in terrains:
        return terrains[0]
    cells = [token.text for token in found if token.kind is TokenType.CELL]
    if terrains or not cells:
        titles = listing(map(moment.rules.cube_title, terrains))
        raise RefusedError(f"A Make is of one terrain, and this names {titles}.")
    cell = cells[0]
    letter, number, typed = cell[0].lower(), cell[1:], cell.lower()
    if (terrain := moment.find_terrain(letter)) is None:
        raise RefusedError(
            f"Name the terrain too, as in: {example_make(moment)}", code="no-terrain"
        )
    title = moment.rules.cube_title(terrain)
    raise RefusedError(
        f'"{typed}" could be the cell {cell} with no terrain (for {title}: "{letter} {typed}"), '
        f'or {title} for {number} cubes with no cell (type "{number}{letter}" and the cells).',
        code="no-terrain",
    )


def _cells(found: list[Token], terrain: int, moment: Moment) -> tuple[tuple[str, ...], ...]:
    """The paid tiles, the extra ones and the erased ones."""
    board, kind = moment.state.board, moment.rules.terrains[terrain]
    cells: dict[TokenType, list[str]] = {
        TokenType.CELL: [],
        TokenType.EXTRA: [],
        TokenType.ERASE: [],
    }
    kinds = [token.kind for token in found]
    role, paid = TokenType.CELL, cells[TokenType.CELL]
    for at, (token_kind, word, _) in enumerate(found):
        if token_kind is TokenType.BREAK:
            raise RefusedError(f"{quoted(word)} does not fit in a Make.")
        if token_kind in (TokenType.EXTRA, TokenType.ERASE):
            role = token_kind
        if token_kind is not TokenType.CELL:
            continue
        is_own = board.grid.cells.get(word, 0) & board.tiles[terrain]
        is_last = TokenType.CELL not in kinds[at + 1 :]
        if (
            role is TokenType.CELL
            and is_own
            and kind.sacrifice.erases
            and TokenType.SACRIFICE in kinds[:at]
        ):
            cells[TokenType.ERASE].append(word)
        elif (
            role is TokenType.CELL and paid and kinds[at - 2 : at] == [TokenType.CELL, TokenType.TO]
        ):
            paid += (*_between(paid[-1], word, terrain, moment), word)
        elif paid and is_last and kinds[at - 1] is TokenType.PLUS and TokenType.EXTRA not in kinds:
            cells[TokenType.EXTRA if board.extras(terrain) else role].append(word)
        else:
            cells[role].append(word)
        # "erase" goes on to each cell after it, but a sign is for one.
        role = role if role is TokenType.ERASE and found[at - 1].text != "-" else TokenType.CELL
    if role is TokenType.EXTRA and len(paid) > 1:  # "b5 as the extra"
        cells[role].append(paid.pop())
    return tuple(map(tuple, cells.values()))


def _between(start: str, end: str, terrain: int, moment: Moment) -> list[str]:
    """The cells that "f5 to h5" passes over."""
    board, grid = moment.state.board, moment.rules.grid
    one, other = grid.cells.get(start, 0), grid.cells.get(end, 0)
    line = grid.line(min(one, other), max(one, other)) if one and other else None
    inner = grid.names(line[1] & ~(one | other | board.tiles[terrain])) if line else []
    inner = inner if one < other else inner[::-1]
    if inner and moment.rules.terrains[terrain].growth.may_skip:
        letter = moment.letters([terrain])
        readings = (f"{letter} {' '.join(cells)}" for cells in ([start, *inner, end], [start, end]))
        raise AmbiguousError.between(*map(str.lower, readings))
    return inner


def _price(found: list[Token], terrain: int, at: tuple[str, ...], moment: Moment) -> int | None:
    kinds = [TokenType.FILLER, *(token.kind for token in found), TokenType.FILLER, TokenType.FILLER]
    prices, letter = (
        moment.state.prices(moment.state.round.mover, terrain),
        moment.letters([terrain]),
    )
    stated = set()
    for place, (kind, word, _) in enumerate(found):
        if kind is not TokenType.NUMBER:
            continue
        before, _, after, later = kinds[place : place + 4]
        number, unit = int(word), later if after is TokenType.NAME else after
        if (
            unit is TokenType.EXTRA and number == 1 and after is not TokenType.NAME
        ) or before is TokenType.SACRIFICE:
            continue
        bought = (
            before is TokenType.FOR
            and TokenType.SPEND in kinds[:place]
            and unit is not TokenType.CUBES
        )
        if unit is TokenType.TILES or bought:
            if number != len(at):
                raise RefusedError(f"That is {counted(number, 'tile')}, but {listing(at)} is not.")
        elif (
            before in (TokenType.FOR, TokenType.SPEND)
            or unit is TokenType.CUBES
            or after is not TokenType.NAME
            or number != len(at)
        ):
            stated.add(number)
        elif prices.find(number, 0).tiles and prices.find(None, number).cubes != number:
            cells = " ".join(at).lower()
            raise AmbiguousError(
                f'The {number} could count tiles (type "{letter} {cells}") '
                f'or cubes (type "{number}{letter} {cells}").'
            )
    if len(stated) > 1:
        raise RefusedError(f"A Make has one price, and this gives {listing(map(str, stated))}.")
    return stated.pop() if stated else None

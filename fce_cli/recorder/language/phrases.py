"""What follows the verb in plain words: some cubes, or a terrain with its cells and price."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from fce_cli.game.english import counted, listing
from fce_cli.game.rules import RESTORE
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.language.shorthand import Cubes
from fce_cli.recorder.language.vocabulary import AmbiguousError, Moment, RefusedError, TypedMake

MOST_CUBES = 99


class Kind(Enum):
    NAME = auto()  # of a terrain, or Restore
    LETTERS = auto()
    NUMBER = auto()
    CELL = auto()
    EXTRA = auto()
    ERASE = auto()
    FOR = auto()
    CUBES = auto()
    TILES = auto()
    BREAK = auto()
    FILLER = auto()


class Token(NamedTuple):
    kind: Kind
    text: str


_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SMALL = {
    Kind.EXTRA: "+ extra",
    Kind.ERASE: "- erase erases erased erasing",
    Kind.FOR: "for paying spending",
    Kind.CUBES: "cube cubes",
    Kind.TILES: "tile tiles",
    Kind.BREAK: "/ |",
    Kind.FILLER: ", . ; : & ( ) a an the at on onto to in of as and with plus then another cell "
    "cells nothing none skip skips skipping over overwriting",
}
SMALL_WORDS = {word: kind for kind, words in _SMALL.items() for word in words.split()}
_UNFINISHED = ("a", "an", "at", "on", "to", "in", "and", "for")  # "a" may be half a cell
# What the echo says that a Make came to.
_OUTCOME = re.compile(
    r"paid (only )?\d+( in all)?|\+\d+ ranks?|\d+ (skip|overwrite)s?\b|new range|bonus cells? .*"
)


@lru_cache(maxsize=16)
def _pattern(names: tuple[str, ...], cells: bool) -> re.Pattern[str]:
    named = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    word = r"[a-z]\d+|[^\W\d]+?(?=[a-z]?\d|\b)" if cells else r"[a-z]\d+\b|[^\W\d]+"
    return re.compile(rf"(?:{named})(?![^\W\d])|{word}|[0-9]{{1,4}}|\S")


def _tokens(text: str, moment: Moment, cells: bool) -> Iterator[Token]:
    """Without `cells`, the 2 of "f2r" counts Rivers."""
    known = moment.cube_words
    names = tuple(word for word in known if word[1:])
    words = _pattern(names, cells).findall(name_key(text))
    if words[-1:] and words[-1] in _UNFINISHED and words[-1] not in known:
        raise RefusedError(f"Something is missing after {quoted(words[-1])}.")
    for word, following in zip(words, [*words[1:], ""], strict=False):
        article = following in names or following in ("extra", "cube", "tile")
        if word in names:
            yield Token(Kind.NAME, word)
        elif word in known and not (word in SMALL_WORDS and article):
            yield Token(Kind.LETTERS, word)
        elif word in SMALL_WORDS:
            if SMALL_WORDS[word] is not Kind.FILLER:
                yield Token(SMALL_WORDS[word], word)
        elif word == "both":
            yield Token(Kind.NUMBER, "2")
        elif word in _NUMBERS:
            yield Token(Kind.NUMBER, str(_NUMBERS.index(word) + 1))
        elif re.fullmatch("[0-9]+", word):
            yield Token(Kind.NUMBER, word)
        elif re.fullmatch("[a-z][0-9]{1,4}", word):
            yield Token(Kind.CELL, as_cell(word))
        elif all(letter in known for letter in word):
            yield Token(Kind.LETTERS, word)
        else:
            raise RefusedError(f"{quoted(word)} is not understood. {moment.hint(word)}")


def read_cubes(text: str, moment: Moment) -> tuple[list[Cubes], list[str]]:
    """Handfuls such as "2 rivers and a forest" or "2rf", and the signs between them."""
    parts: list[Cubes] = [()]
    signs: list[str] = []
    count = None
    for kind, word in _tokens(text, moment, cells=False):
        if kind in (Kind.NAME, Kind.LETTERS):
            first, *others = (moment.cube_words[w] for w in ([word] if kind is Kind.NAME else word))
            parts[-1] += (first,) * (1 if count is None else count) + tuple(others)
            count = None
        elif kind is Kind.NUMBER and count is None and int(word) <= MOST_CUBES:
            count = int(word)
        elif kind is Kind.BREAK and count is None:
            parts.append(())
            signs.append(word)
        elif kind is not Kind.CUBES and word != "+":
            raise RefusedError(f"{quoted(word)} does not fit among cubes. {_cubes_like(moment)}")
    if count is not None:
        raise RefusedError(f"Put the {count} before its terrain. {_cubes_like(moment)}")
    return parts, signs


def _cubes_like(moment: Moment) -> str:
    letter = moment.letters([0])
    return f"Two are {letter}{letter}, 2{letter} or 2 {moment.rules.cube_name(0)}."


def names_a_cell(text: str) -> bool:
    return bool(re.search(r"[a-z][0-9]", text, re.IGNORECASE))


def read_make(text: str, moment: Moment) -> TypedMake:
    """The terrain, the cells and the price may come in any order."""
    tokens = list(_tokens(_OUTCOME.sub("", name_key(text)), moment, cells=True))
    words = [word for kind, word in tokens if kind in (Kind.NAME, Kind.LETTERS)]
    terrains = list(dict.fromkeys(cube for word in words for cube in moment.cubes(word)))
    if not terrains or terrains[1:] or RESTORE in terrains:
        titles = listing(map(moment.rules.cube_title, terrains))
        raise RefusedError(f"A Make is of one terrain, and this names {titles}.")
    at, extras, erased = _cells(tokens)
    price = _price(tokens, terrains[0], at, moment)
    return TypedMake(price, moment.letters(terrains), at, extras, erased)


def _cells(tokens: list[Token]) -> tuple[tuple[str, ...], ...]:
    found: dict[Kind, list[str]] = {Kind.CELL: [], Kind.EXTRA: [], Kind.ERASE: []}
    role = Kind.CELL
    for kind, word in tokens:
        if kind is Kind.CELL:
            found[role].append(word)
            role = Kind.CELL if role is Kind.EXTRA else role
        elif kind in found:
            role = kind
        elif kind is Kind.BREAK:
            raise RefusedError(f"{quoted(word)} does not fit in a Make.")
    if role is Kind.EXTRA and found[Kind.CELL][1:]:  # "b5 as the extra"
        found[role].append(found[Kind.CELL].pop())
    return tuple(map(tuple, found.values()))


def _price(tokens: list[Token], terrain: int, at: tuple[str, ...], moment: Moment) -> int | None:
    kinds = [Kind.FILLER, *(kind for kind, _ in tokens), Kind.FILLER, Kind.FILLER]
    prices, letter = moment.rules.terrains[terrain].prices, moment.letters([terrain])
    stated = set()
    for place, (kind, word) in enumerate(tokens):
        if kind is not Kind.NUMBER:
            continue
        before, _, after, later = kinds[place : place + 4]
        number, unit = int(word), later if after is Kind.NAME else after
        if unit is Kind.EXTRA and number == 1:
            continue
        if unit is Kind.TILES:
            if number != len(at):
                raise RefusedError(f"That is {counted(number, 'tile')}, but {listing(at)} is not.")
        elif (
            before is Kind.FOR or unit is Kind.CUBES or after is not Kind.NAME or number != len(at)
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

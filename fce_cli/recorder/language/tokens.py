"""The words of a move, each with what kind of thing it is."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import Moment, NotUnderstoodError

LONGEST_MOVE = 1000  # characters, which keeps a pasted page from stalling the patterns


class TokenType(Enum):
    NAME = auto()  # of a terrain, or Restore
    LETTERS = auto()
    NUMBER = auto()
    CELL = auto()
    EXTRA = auto()
    ERASE = auto()
    FOR = auto()
    SPEND = auto()
    SACRIFICE = auto()
    OVER = auto()
    TO = auto()
    PLUS = auto()
    TIMES = auto()
    CUBES = auto()
    TILES = auto()
    BREAK = auto()
    COMMA = auto()
    FILLER = auto()


class Token(NamedTuple):
    kind: TokenType
    text: str
    glued: bool = False  # to the next word, with no space between


class Verb(Enum):
    DRAW = auto()
    PICK = auto()
    CHOOSE = auto()  # a pick, or a mark
    MAKE = auto()
    PASS = auto()
    MARK = auto()
    CONCEDE = auto()
    AWARD = auto()


_VERB_FORMS = {
    Verb.DRAW: "draw, draws, drew, drawn, pull, pulls, pulled, the draw is, the draw was, "
    "the draw, draw is, draw was, next round, new round, next draw",
    Verb.PICK: "pick, picks, picked, take, takes, took, drafts, drafted, grabs, gets",
    Verb.CHOOSE: "choose, chooses, chose",
    Verb.MAKE: "make, makes, made, place, places, placed, put, puts, play, plays, played, "
    "build, builds, built, add, adds, added",
    Verb.PASS: "pass, passes, passed, end turn, ends turn",
    Verb.MARK: "mark, marks, marked, energy",
    Verb.CONCEDE: "concede, concedes, conceded, resign, resigns, resigned, gives up, gave up",
    Verb.AWARD: "is awarded, are awarded",
}
VERBS = {form: verb for verb, forms in _VERB_FORMS.items() for form in forms.split(", ")}
_VERB = re.compile(
    rf"({'|'.join(sorted(VERBS, key=len, reverse=True))})\b[:,]?\s*(.*)",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SMALL = {
    TokenType.EXTRA: "+ extra",
    TokenType.ERASE: "- erase erases erased erasing",
    TokenType.FOR: "for",
    TokenType.SPEND: "paying pays paid spending spends spent discard discards discarded discarding",
    TokenType.SACRIFICE: "sacrifice sacrifices sacrificed sacrificing skip skips skipped skipping",
    TokenType.OVER: "over overwrite overwrites overwrote overwriting",
    TokenType.TO: "to through",
    TokenType.PLUS: "plus",
    TokenType.TIMES: "= × *",
    TokenType.CUBES: "cube cubes",
    TokenType.TILES: "tile tiles",
    TokenType.BREAK: "/ |",
    TokenType.COMMA: ", ; & and then",
    TokenType.FILLER: ". : ( ) a an the at on onto in of as with from another other cell cells "
    "nothing none make makes place draw please",
}
SMALL_WORDS = {word: kind for kind, words in _SMALL.items() for word in words.split()}
_UNFINISHED = ("a", "an", "at", "on", "to", "in", "and", "for")
_CELL_LIKE = ("a", "an", "as", "at", "in", "of")  # small words that are one key from a cell
_NOUNS = (TokenType.CUBES, TokenType.TILES, TokenType.SACRIFICE, TokenType.OVER)
_CELL = re.compile("[a-z][0-9]{1,4}")


def split_verb(text: str) -> tuple[Verb | None, str]:
    found = _VERB.fullmatch(text)
    return (VERBS[found[1].lower()], found[2]) if found else (None, text)


def without_comment(text: str) -> str:
    return re.sub(r"(^|\s)#.*", "", text).strip()


def bare(text: str) -> str:
    """In lower case, and without a comment or a full stop."""
    return name_key(without_comment(text[:LONGEST_MOVE])).rstrip(".! ")


@lru_cache(maxsize=16)
def _pattern(words: tuple[str, ...], cells: bool) -> re.Pattern[str]:
    names = sorted((word for word in words if len(word) > 1), key=len, reverse=True)
    word = r"[a-z]\d+|[^\W\d]+?(?=[a-z]?\d|\b)" if cells else r"[a-z]\d+\b|[^\W\d]+"
    return re.compile(
        rf"((?:{'|'.join(map(re.escape, names))})(?![^\W\d])|{word}|[0-9]{{1,4}}|\S)( ?)"
    )


def _words(text: str, moment: Moment, cells: bool) -> list[tuple[str, str]]:
    """Each with the space after it. Without `cells`, the 2 of "f2r" counts Rivers."""
    return _pattern(tuple(moment.cube_words), cells).findall(name_key(text))


def _spells_cubes(word: str, known: dict[str, int]) -> bool:
    return word in known or all(letter in known for letter in word)


def _only_cubes(words: list[str], known: dict[str, int]) -> bool:
    return all(word in ",;/|" or _spells_cubes(word, known) for word in words)


def is_terse(text: str, moment: Moment) -> bool:
    """Whether the text is nothing but cubes, or a terrain with its price and cells.

    Then every letter is a cube's, even if some also spell a word or start a name.
    """
    text = without_comment(text[:LONGEST_MOVE]).rstrip("! ")
    words = [word for word, _ in _words(text, moment, cells=True)]
    if _only_cubes(words, moment.cube_words):
        return True
    terrain, *cells = words[1:] if words[0].isdecimal() and len(words) > 1 else words
    only_cells = all(word in ",+-" or _CELL.fullmatch(word) for word in cells)
    return only_cells and moment.find_terrain(terrain) is not None


def names_a_cell(text: str, moment: Moment) -> bool:
    return any(_CELL.fullmatch(word) for word, _ in _words(text, moment, cells=True))


def _leads_on(word: str, following: str, then: str, known: dict[str, int]) -> bool:
    """Whether a small word is part of a phrase, and so can be passed over."""
    if word not in ("a", "an"):
        return following not in ("", "+", "-", ",", ";", "&", "and")
    noun = then if following.isdecimal() else following
    if noun in SMALL_WORDS:
        return noun in ("extra", "cell") or SMALL_WORDS[noun] in _NOUNS
    return noun in known or noun.isalpha()


def tokens(text: str, moment: Moment, cells: bool) -> Iterator[Token]:
    known, spaced = moment.cube_words, _words(text, moment, cells)
    words = [word for word, _ in spaced]
    only_cubes = not cells and _only_cubes(words, known)
    if words and words[-1] in _UNFINISHED and not (only_cubes or words[-1] in known):
        raise RefusedError(f"Something is missing after {quoted(words[-1])}.", code="unfinished")
    for at, (word, space) in enumerate(spaced):
        following, then = [*words[at + 1 : at + 3], "", ""][:2]
        is_article = following in ("extra", "cube", "tile") or (
            len(following) > 1 and following in known
        )
        if word in _CELL_LIKE and word not in known and not _leads_on(word, following, then, known):
            raise RefusedError(
                f"{quoted(word)} could be a mistyped cell. Mend it, or leave it out."
            )
        if word in known and len(word) > 1:
            yield Token(TokenType.NAME, word)
        elif word.isalpha() and (
            only_cubes or (word in known and not (word == "a" and is_article))
        ):
            yield Token(TokenType.LETTERS, word)
        elif word in SMALL_WORDS:
            if SMALL_WORDS[word] is not TokenType.FILLER:
                yield Token(SMALL_WORDS[word], word)
        elif word in (*NUMBER_WORDS, "both"):  # one that is spelt out always counts what follows it
            yield Token(
                TokenType.NUMBER, str(NUMBER_WORDS.index(word) + 1 if word != "both" else 2), True
            )
        elif re.fullmatch("[0-9]+", word):
            yield Token(TokenType.NUMBER, word, not space and following.isalpha())
        elif _CELL.fullmatch(word):
            yield Token(TokenType.CELL, as_cell(word))
        elif _spells_cubes(word, known):
            yield Token(TokenType.LETTERS, word)
        else:
            raise NotUnderstoodError(f"{quoted(word)} is not understood.{moment.guess(word)}")

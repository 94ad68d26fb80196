"""The small parts of a line: players, terrains, cubes and cells."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fce_cli.game.english import listing
from fce_cli.game.moves import Move
from fce_cli.game.replay import Game
from fce_cli.game.rules import RESTORE, Rules
from fce_cli.game.state import State
from fce_cli.reading.problems import nearest, quoted
from fce_cli.reading.spelling import as_cell, name_key, split_terrains
from fce_cli.rulesets.settings import words_for
from fce_cli.views.notation import letters

LONGEST_MOVE = 1000  # characters, which keeps a pasted page from stalling the patterns
ASK_FOR_HELP = "Type ? for help."
LIKENESS = 0.75  # any less, and a guess at a word is more often wrong than right
_CELL = r"([+-]?) ?([a-z][0-9]{1,4})(?![0-9])"
_CELLS = re.compile(rf"(?:[ ,]*{_CELL})+[ ,]*$", re.IGNORECASE | re.ASCII)
_PRICE = re.compile(r"([0-9]{1,4})? ?(.*)", re.DOTALL)


class Offer(NamedTuple):
    """A likely cause, and the lines that would put it right."""

    why: str
    lines: tuple[str, ...] = ()


class RefusedError(Exception):
    """A typed line that is not taken, and so changes nothing."""


class AmbiguousError(RefusedError):
    """A line that could mean two things."""


class Typed(NamedTuple):
    moves: list[Move]  # none when the line only repeats the pick that was filled in
    forced: bool = False
    note: str = ""


class TypedMake(NamedTuple):
    cubes: int | None
    word: str
    at: tuple[str, ...]
    extras: tuple[str, ...]
    erased: tuple[str, ...]


def split_make(text: str) -> TypedMake:
    """The parts of a Make in shorthand, none of them checked."""
    found = _CELLS.search(text)
    head, tail = (text[: found.start()], found[0]) if found else (text, "")
    cells = re.findall(_CELL, tail, re.IGNORECASE | re.ASCII)
    priced = _PRICE.fullmatch(head.strip())
    assert priced
    at, extras, erased = (
        tuple(as_cell(cell) for sign, cell in cells if sign == wanted) for wanted in ("", "+", "-")
    )
    return TypedMake(int(priced[1]) if priced[1] else None, priced[2], at, extras, erased)


@lru_cache(maxsize=8)
def _cube_words(rules: Rules) -> dict[str, int]:
    numbers = {kind.name: number for number, kind in enumerate(rules.terrains)}
    words = words_for(rules.settings["terrains"])
    return {word: numbers.get(name, RESTORE) for word, name in words.items()}


class Moment:
    """The position in which a line is read."""

    def __init__(self, game: Game, state: State, previous: Move | None = None) -> None:
        self.game, self.state, self.previous = game, state, previous
        self.rules = game.rules
        self.cube_words = _cube_words(game.rules)
        self.mover: int | None = None  # whose a move is that names nobody, if not the one due

    def moved_by(self, player: int) -> "Moment":
        twin = Moment(self.game, self.state, self.previous)
        twin.mover = player
        return twin

    def players_called(self, start: str) -> list[int]:
        typed, names = name_key(start), [name_key(name) for name in self.game.players]
        if typed in names:
            return [names.index(typed)]
        return [player for player, name in enumerate(names) if typed and name.startswith(typed)]

    def player(self, start: str) -> int:
        found = self.players_called(start)
        if len(found) == 1:
            return found[0]
        players = listing(self.game.players, "or")
        if found:
            raise RefusedError(f"{quoted(start)} could be {players}. Type more of the name.")
        raise RefusedError(f"{quoted(start)} is not the start of a player's name: {players}.")

    def named_player(self, line: str) -> tuple[int | None, str]:
        """The player before a colon, if there is one, and the rest of the line."""
        colons = [colon.start() for colon in re.finditer(":", line[:200])]
        if not colons:
            return None, line
        at = next((at for at in reversed(colons) if self.players_called(line[:at])), colons[0])
        return self.player(line[:at].strip()), line[at + 1 :].strip()

    def leading_names(self, text: str) -> Iterator[tuple[int, str, str]]:
        """Each way in which the text starts with a name: the player, that start, and the rest."""
        for gap in re.finditer(r":\s*|\s+|$", text[:200]):
            start = text[: gap.start()]
            if len(found := self.players_called(start)) == 1:
                yield found[0], start, text[gap.end() :]

    def is_whole_name(self, text: str) -> bool:
        return name_key(text) in map(name_key, self.game.players)

    def find_terrain(self, word: str) -> int | None:
        cube = self.cube_words.get(name_key(word))
        return None if cube == RESTORE else cube

    def terrain(self, word: str) -> int:
        terrain = self.find_terrain(word)
        if terrain is None:
            raise RefusedError(f"{quoted(word.strip())} is not a terrain. {self.hint(word)}")
        return terrain

    def cell(self, word: str) -> str:
        if as_cell(word) not in self.rules.grid.cells:
            raise RefusedError(f"The map has no cell {quoted(word)}.")
        return as_cell(word)

    def cubes(self, text: str) -> tuple[int, ...]:
        """Cubes as names, or as runs of letters."""
        cubes: list[int] = []
        known = self.cube_words
        for word in map(name_key, split_terrains(text, dict.fromkeys(known, ""))):
            if word in known:
                cubes.append(known[word])
            elif all(letter in known for letter in word):
                cubes += (known[letter] for letter in word)
            else:
                raise RefusedError(f"{quoted(word)} is not understood. {self.hint(word)}")
        return tuple(cubes)

    def is_shorthand(self, text: str) -> bool:
        """Whether the text is nothing but cubes, or a terrain and its cells."""
        text = text.rstrip("! ")[:LONGEST_MOVE]
        try:
            self.cubes(re.sub("[/|]", ",", text))
        except RefusedError:
            return self.find_terrain(split_make(text).word) is not None
        return True

    def letters(self, cubes: Sequence[int]) -> str:
        return letters(cubes, self.rules)

    def hint(self, word: str) -> str:
        if len(word.strip()) > 2 and (
            near := nearest(word, self.rules.settings["terrains"], LIKENESS)
        ):
            return f"Did you mean {quoted(near)}?"
        spaced = " ".join(self.letters(range(len(self.rules.terrains))))
        return f"The terrains are {spaced}, and x is a Restore cube. {ASK_FOR_HELP}"

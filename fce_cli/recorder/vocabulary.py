"""The small parts of the shorthand: players, terrains, cubes and cells."""

import re
from functools import cached_property

from fce_cli.game.english import listing
from fce_cli.game.moves import Move
from fce_cli.game.replay import Game
from fce_cli.game.rules import RESTORE, RESTORE_LETTER
from fce_cli.game.state import State
from fce_cli.reading.problems import nearest, quoted
from fce_cli.reading.spelling import name_key, split_terrains
from fce_cli.reading.typography import INVISIBLE, visible
from fce_cli.rulesets.settings import words_for


class RefusedError(Exception):
    """A typed line that is not understood, and so changes nothing."""


class Moment:
    """The position in which a line is read."""

    def __init__(self, game: Game, state: State, previous: Move | None = None) -> None:
        self.game, self.state, self.previous = game, state, previous
        self.rules = game.rules

    @cached_property
    def _cubes(self) -> dict[str, int]:
        numbers = {kind.name: number for number, kind in enumerate(self.rules.terrains)}
        words = words_for(self.rules.settings["terrains"])
        return {word: numbers.get(name, RESTORE) for word, name in words.items()}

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

    def find_terrain(self, word: str) -> int | None:
        cube = self._cubes.get(name_key(word))
        return None if cube == RESTORE else cube

    def terrain(self, word: str) -> int:
        terrain = self.find_terrain(word)
        if terrain is None:
            raise RefusedError(f"{quoted(word.strip())} is not a terrain. {self._hint(word)}")
        return terrain

    def cubes(self, text: str) -> tuple[int, ...]:
        """Cubes as names, or as runs of letters."""
        cubes: list[int] = []
        for word in map(name_key, split_terrains(text, dict.fromkeys(self._cubes, ""))):
            if word in self._cubes:
                cubes.append(self._cubes[word])
            elif all(letter in self._cubes for letter in word):
                cubes += (self._cubes[letter] for letter in word)
            else:
                raise RefusedError(f"{quoted(word)} is not understood. {self._hint(word)}")
        return tuple(cubes)

    def letters(self, cubes: tuple[int, ...] | list[int]) -> str:
        terrains = self.rules.terrains
        return "".join(
            RESTORE_LETTER if cube == RESTORE else terrains[cube].letter for cube in cubes
        ).lower()

    def _hint(self, word: str) -> str:
        near = nearest(word, [*self.rules.settings["terrains"], *COMMAND_WORDS])
        if len(word.strip()) > 2 and near:
            return f"Did you mean {quoted(near)}?"
        letters = " ".join(self.letters(list(range(len(self.rules.terrains)))))
        return f"The terrains are {letters}, and x is a Restore cube. Type ? for help."


COMMAND_WORDS = (
    *("pass", "mark", "draw", "note", "end", "award", "adjust"),
    *("undo", "redo", "fix", "insert", "delete", "allow"),
    *("totals", "closing", "rating"),
    *("help", "score", "map", "pause", "quit"),
)
_WITH_FREE_TEXT = ("note", "end", "closing", "award", "allow", "fix", "insert")
_COMMAND = re.compile(rf"({'|'.join(COMMAND_WORDS)})(?![^\W\d_]) ?(.*)", re.IGNORECASE | re.DOTALL)


def command_of(line: str, moment: Moment) -> tuple[str, str]:
    """The command word that starts the line, if one does, and what follows it."""
    plain = visible(line).strip()
    found = _COMMAND.fullmatch(plain)
    name, colon, _ = plain.partition(":")
    if not found or (colon and moment.players_called(name)):
        return "", plain
    word, rest = found[1].casefold(), found[2].removeprefix(":").strip()
    if rest and plain != line and word in _WITH_FREE_TEXT:  # which keeps its invisible marks
        starts = [at for at, char in enumerate(line) if not INVISIBLE.match(char)]
        rest = line[starts[len(visible(line).rstrip()) - len(rest)] :].strip()
    return word, rest

"""The point in a game at which a line is read, and what names, terrains and cells mean there."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fce_cli.english import listing
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game
from fce_cli.game.rules.ruleset import RESTORE, Rules
from fce_cli.game.table.moves import Pick
from fce_cli.game.table.position import Position
from fce_cli.reading.problems import nearest, quoted
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.core.judging import RefusedError, Trial
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.requests import Request
from fce_cli.rulesets.loading import for_seats
from fce_cli.rulesets.settings import words_for
from fce_cli.views.game.notation import letters

LIKENESS = 0.75  # any less, and a guess at a word is more often wrong than right


class NotUnderstoodError(RefusedError):
    """A line that gives no clue to what was meant, so the answer says what is due."""


class AmbiguousError(RefusedError):
    """A line that could mean two things."""

    @classmethod
    def between(cls, one: str, other: str) -> "AmbiguousError":
        return cls(f'This could be "{one}" or "{other}". Type the one that you mean.')


@lru_cache(maxsize=8)
def _cube_words(rules: Rules) -> dict[str, int]:
    numbers = {kind.name: number for number, kind in enumerate(rules.terrains)}
    words = words_for(rules.settings["terrains"])
    colour = {"white": RESTORE, "whites": RESTORE}  # as the designer calls them
    return colour | {word: numbers.get(name, RESTORE) for word, name in words.items()}


@dataclass(frozen=True)
class Moment:
    trial: Trial
    recording: Recording | None = None  # without it, a line can only be a move
    mover: int | None = None  # whose a move is that names nobody, if not the one who is due
    shorthand: bool = False  # the line has no word that a sentence would have
    is_playing: bool = False  # the game is played on screen, and not recorded from a table
    bots: Collection[int] = ()  # their seats, on screen
    filled_in: Pick | None = None  # on screen: a person's last pick, if they have not moved since
    at_prompt: bool = False  # somebody is there to be asked
    refused: Request | None = None  # the line before, if it was not taken

    @classmethod
    def now(cls, recording: Recording) -> "Moment":
        return cls(recording.trial(), recording)

    @classmethod
    def at_the_start(cls, rules: Rules, players: tuple[str, ...] = ("", "")) -> "Moment":
        game = Game(players, State(Position(for_seats(rules, len(players)))), [])
        return cls(Trial(game, game.referee()))

    @property
    def game(self) -> Game:
        return self.trial.game

    @property
    def state(self) -> State:
        return self.trial.state

    @property
    def rules(self) -> Rules:
        return self.trial.state.rules

    @property
    def cube_words(self) -> dict[str, int]:
        return _cube_words(self.rules)

    def people(self) -> list[int]:
        """The players who are no bots, the one who is due first. Or else all the bots."""
        seats, due = range(len(self.game.players)), self.state.due().player
        people = [seat for seat in seats if seat not in self.bots] or list(seats)
        return sorted(people, key=lambda seat: seat != due)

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
            raise RefusedError(
                f"{quoted(start)} could be {players}. Type more of the name.", code="which-player"
            )
        raise RefusedError(
            f"{quoted(start)} is not the start of a player's name: {players}.",
            code="no-such-player",
        )

    def leading_names(self, text: str) -> Iterator[tuple[int, str, str]]:
        """Each way in which the text starts with a name: the player, that start, and the rest."""
        longest = 2 * max(map(len, self.game.players)) + 4  # with room for marks and spaces
        for gap in re.finditer(r"\s*:\s*|\s+|$", text[: longest + 20]):
            start = text[: gap.start()]
            if len(start) <= longest and len(found := self.players_called(start)) == 1:
                yield found[0], start, text[gap.end() :]

    def is_whole_name(self, text: str) -> bool:
        return name_key(text) in map(name_key, self.game.players)

    def short_name(self, player: int) -> str:
        """For an example of a line."""
        name = self.game.players[player].lower()
        return name.split()[0] if self.players_called(name.split()[0]) == [player] else name

    def find_terrain(self, word: str) -> int | None:
        cube = self.cube_words.get(name_key(word))
        return None if cube == RESTORE else cube

    def terrain(self, word: str) -> int:
        terrain = self.find_terrain(word)
        if terrain is None:
            raise RefusedError(f"{quoted(word.strip())} is not a terrain.{self.guess(word)}")
        return terrain

    def guess(self, word: str) -> str:
        near = nearest(word, self.rules.settings["terrains"], LIKENESS) if len(word) > 2 else None
        return f" Did you mean {quoted(near)}?" if near else ""

    def cell(self, word: str) -> str:
        if as_cell(word) not in self.rules.grid.cells:
            raise RefusedError(f"The map has no cell {quoted(word)}.", code="no-such-cell")
        return as_cell(word)

    def letters(self, cubes: Sequence[int]) -> str:
        return letters(cubes, self.rules)

    def whose(self, named: int | None, due: int) -> int:
        """The player of a move: the one that it names, or else the one to go by."""
        if named is not None:
            return named
        if self.mover is not None:
            return self.mover
        if self.game.map_only:
            raise RefusedError(
                f"Say who moved, as in: {self.game.players[0]}: ...", code="who-moved"
            )
        return due

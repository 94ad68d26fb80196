"""What a group's games leave besides figures: dates, opinions and maps."""

from collections import Counter
from pathlib import PurePath
from typing import Any, NamedTuple

from fce_cli.analysis.facts import Facts
from fce_cli.analysis.intervals import Sums
from fce_cli.analysis.summary import Remark, Summary, Unreached
from fce_cli.game.rules.grid import Cell, each
from fce_cli.logs.feedback import Opinion
from fce_cli.reading.spelling import natural

FEW_GAMES = 30  # up to here, a chart shows each game
MOST_COMMENTS = 100  # of each kind
_MOST_NAMED = 5


class Comment(NamedTuple):
    file: str
    date: str | None
    remark: Remark


class Heard(NamedTuple):
    """A player's answer, with what is known of its game."""

    opinion: Opinion
    file: str
    date: str | None
    settled: float | None  # the round from which the winner stayed ahead


class Chronicle:
    def __init__(self) -> None:
        self.days: set[str] = set()
        self.first_file: tuple[Any, ...] = ()  # as a key to sort by
        self.ratings = Sums()
        self.closing: list[Comment] = []
        self.passing: list[Comment] = []  # made during play
        self.comments = 0
        self.feedback: list[Heard] = []
        self.few: list[Facts] = []  # each counted game's, unless there are many
        self._counted = 0
        self.other_winners: list[str] = []  # the first games that "as if" gives another result
        self.tiles: Counter[tuple[str, Cell]] = Counter()  # by terrain, on the final maps
        self.empty: Counter[Cell] = Counter()  # in blocked games
        self.reasons: Counter[Unreached] = Counter()

    def add(self, game: Summary, counted: bool) -> None:
        """A game that was given up still has a date, and its rating may say the most."""
        self.days.update(filter(None, [game.date]))
        self.first_file = min(filter(None, (self.first_file, in_time(game))))
        if (rating := game.rating()) is not None:
            n, total, squares = self.ratings
            self.ratings = Sums(n + 1, total + rating, squares + rating**2)
        self.add_comments(game)
        settled = game.facts.get("settled")
        self.feedback += (Heard(it, game.file, game.date, settled) for it in game.feedback)
        if not counted:
            return
        self._counted += 1
        if game.winner_changed and len(self.other_winners) < _MOST_NAMED:
            self.other_winners.append(PurePath(game.file).name)
        self.few = [*self.few, game.facts] if self._counted <= FEW_GAMES else []
        for kind, tiles in zip(game.rules.terrains, game.tiles, strict=True):
            self.tiles.update((kind.name, cell) for cell in each(tiles))
        self.empty.update(cell for cell, _ in game.unreached)
        self.reasons.update(why for _, why in game.unreached)

    def dates(self) -> tuple[str, str] | None:
        """The first and the last."""
        return (min(self.days), max(self.days)) if self.days else None

    def add_comments(self, game: Summary, known_as: str | None = None) -> None:
        """A copy of a log is `known_as` the one that is kept, and may repeat its notes."""
        for remark in game.notes:
            kept = self.passing if remark.move else self.closing
            comment = Comment(known_as or game.file, game.date, remark)
            said = (old.file == comment.file and old.remark.text == remark.text for old in kept)
            if not any(said):
                self.comments += 1
                kept += [comment] if len(kept) < MOST_COMMENTS else []


def in_time(game: Summary) -> tuple[Any, ...]:
    """A key that sorts games as they were probably played."""
    return game.date or "undated", natural(str(PurePath(game.file).with_suffix("")))

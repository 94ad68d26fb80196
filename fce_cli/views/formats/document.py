"""The blocks of a document. `views/rendering.py` and `recorder/web/blocks.py` draw them."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game
from fce_cli.game.rules.grid import Cells
from fce_cli.game.table.board import Board
from fce_cli.views.formats.tables import Table


class Heading(NamedTuple):
    text: str
    file: str = ""  # that it is about


class Items(NamedTuple):
    texts: list[str]


class Ranked(NamedTuple):
    """Numbered sentences."""

    texts: list[str]


class Labelled(NamedTuple):
    """Sentences, each behind a short label."""

    pairs: list[tuple[str, str]]


class Lines(NamedTuple):
    """Text whose lines and columns are kept as they are."""

    lines: list[str]


class Map(NamedTuple):
    board: Board
    lit: Cells = 0
    caption: str = ""
    shows_worth: bool = False  # of each tile, in text
    holdings: tuple[State, Game] | None = None  # the players' cubes and ranks, beside it in text


class Bar(NamedTuple):
    """An estimate. Its places are percentages of its row's scale."""

    tag: str
    colour: int
    at: float
    start: float  # of its interval
    end: float
    value: str
    interval: str
    games: int
    dots: Sequence[tuple[float, int]] = ()  # where the games are few: each one's place and height


class BarRow(NamedTuple):
    name: str
    scale: tuple[str, str]  # its two ends
    even: float | None  # the place at which nobody is favoured
    bars: Sequence[Bar]


class Chart(NamedTuple):
    rows: Sequence[BarRow]
    key: Sequence[tuple[str, str]] = ()  # what each tag stands for

    def table(self) -> Table:
        """For where nothing can be drawn."""
        names = dict(self.key)
        rows = [
            [row.name, names.get(bar.tag, bar.tag), bar.value, bar.interval]
            for row in self.rows
            for bar in row.bars
        ]
        return Table(["Figure", "Of", "Value", "Interval"], rows, "llrr")


Block = str | Heading | Items | Ranked | Labelled | Table | Lines | Map | Chart

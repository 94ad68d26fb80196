"""What has been tapped so far, and what a further tap does."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from fce_cli.bots.studies.mistakes import Mistake
from fce_cli.game.deeds.every import Move
from fce_cli.recorder.core.position import PositionDraft
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.requests import Request


@dataclass(frozen=True)
class Making:
    player: int
    terrain: int
    cells: tuple[str, ...] = ()  # with any extra tile
    erased: tuple[str, ...] = ()
    stated: tuple[int, str | None] | None = None  # its price and extra tile, once they were chosen
    as_played: bool = False  # every tapped cell is added, legal or not


@dataclass(frozen=True)
class Drafting:
    taken: tuple[tuple[int, int | None], ...] = ()  # each cube, and who took it if anybody has
    taker: int | None = None  # of the next cube, if not the one who is due
    in_order: bool = True  # or else nobody recalls it, and each player's cubes come together
    picked: bool = True  # or else it is only the draw
    changing: int | None = None  # the place of the cube that the next one replaces


@dataclass(frozen=True)
class Chosen:
    """A whole move, which only waits to be confirmed."""

    move: Move


Begun = Making | Drafting | Chosen


@dataclass(frozen=True)
class Painting(PositionDraft):
    """With the step that is being set, and how."""

    step: str = "tiles"
    brush: int | None = 0  # a terrain, or None to erase
    fewer: bool = False  # a tap on a number lowers it
    before: "Painting | None" = None  # the last touch


class Past(NamedTuple):
    """The game just before a move: to look at, to replace that move, or to add one there."""

    how: str
    number: int
    mistake: Mistake | None = None  # from the review, if that is what is looked at
    better: bool = False  # its better move is shown, and not the one that was played


LOOK, FIX, INSERT = "look", "fix", "insert"


class Opened(NamedTuple):
    """A sheet: the function that draws it from a view, and what else that takes."""

    draw: Callable[..., Any]
    about: tuple[Any, ...] = ()
    lasts: bool = False  # it means the same, whatever is played or begun meanwhile
    move: int = 0  # and for as long as this move keeps its number


@dataclass(frozen=True, eq=False)
class Saved:
    """How the log holds what is begun: as its move, or until it is whole, as a missed entry."""

    before: Recording  # the game without it
    requests: tuple[Request, ...]
    is_move: bool


@dataclass(frozen=True)
class Tapping:
    # These belong to the game, so every page has the same.
    begun: Begun | None = None
    painting: Painting | None = None
    past: Past | None = None  # but a page that only looks at the past does that by itself
    saved: Saved | None = None  # while a tap keeps this, it changes that entry of the log
    # These are the page's own.
    sheet: Opened | None = None
    asking: "Tapping | None" = None  # what comes next, once the begun move has been settled
    notices: tuple[str, ...] = ()  # until the next tap
    dropped: Begun | None = None  # for as long, it can be put back
    saw_result: bool = False

    def is_looking(self) -> bool:
        return bool(self.past and self.past.how == LOOK)

    def shared(self) -> "Tapping":
        return Tapping(self.begun, self.painting, self.past, self.saved)

    def with_shared(self, game: "Tapping") -> "Tapping":
        if self.is_looking():
            return self
        return replace(
            self, begun=game.begun, painting=game.painting, past=game.past, saved=game.saved
        )


# These are for the table, since they give it another session.
class Names(NamedTuple):
    names: tuple[str, ...]


class Retry(NamedTuple):
    """Play on against bots, from just before a move."""

    number: int
    player: int


class GoBack(NamedTuple):
    """To the game that was tried again."""


class Acknowledge(NamedTuple):
    warning: str


class Effect(NamedTuple):
    """What a control was drawn to do. If a request is refused, the page stays as it was."""

    then: Tapping
    requests: tuple[Request | Names | Retry | GoBack | Acknowledge, ...] = ()

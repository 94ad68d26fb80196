"""What can be asked of a session. A typed line, a tap and a bot all make these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from fce_cli.game.deeds.every import Move
from fce_cli.game.table.moves import Award


@dataclass(frozen=True)
class Play:
    """Add moves. There are none when it only repeats the pick that was filled in."""

    moves: Sequence[Move]
    forced: bool = False  # they stand although they are illegal
    note: str = ""
    named: bool = False  # the player was given, and not just taken to be the one who is due


@dataclass(frozen=True)
class Fix:
    numbers: Sequence[int]  # of the moves to replace
    play: Play


@dataclass(frozen=True)
class Insert:
    number: int  # of the move that it goes before
    play: Play


@dataclass(frozen=True)
class Delete:
    number: int


@dataclass(frozen=True)
class Allow:
    number: int
    reason: str


@dataclass(frozen=True)
class Undo:
    times: int = 1


@dataclass(frozen=True)
class Redo:
    times: int = 1


@dataclass(frozen=True)
class Totals:
    written: tuple[int | None, ...]  # by seat, and None where the table has none


@dataclass(frozen=True)
class Closing:
    text: str
    replaces: bool = False  # or else it is added to those that are there


@dataclass(frozen=True)
class Join:
    position: Mapping[str, Any]  # as in a log
    stopped: bool = False  # the game is over, although no rule ended it
    scored: Sequence[Award] = ()  # along the way, before the position


@dataclass(frozen=True)
class Rate:
    """For the whole table."""

    rating: int


class Reply(NamedTuple):
    player: int
    question: str  # its key
    typed: str  # a blank takes the answer out


@dataclass(frozen=True)
class Feedback:
    replies: Sequence[Reply]


@dataclass(frozen=True)
class AskForFeedback:
    """Of every player, one question after another. Only a keyboard can do that."""

    only: int | None = None  # that player


@dataclass(frozen=True)
class Label:
    key: str
    value: str


@dataclass(frozen=True)
class Date:
    day: str  # as YYYY-MM-DD


@dataclass(frozen=True)
class Minutes:
    minutes: int


@dataclass(frozen=True)
class Start:
    cells: Mapping[int, Sequence[str]]  # by terrain


@dataclass(frozen=True)
class ChangeRules:
    settings: Sequence[str] = ()  # as for --set
    source: str = ""  # a built-in set or a rule file, in place of the log's rules


@dataclass(frozen=True)
class PassTheRest:
    """On screen: every turn that is left to the player in this round, as far as they may."""


@dataclass(frozen=True)
class Rename:
    player: int
    name: str


@dataclass(frozen=True)
class Swap:
    seats: tuple[int, int] = (0, 1)


@dataclass(frozen=True)
class Rematch:
    file: str = ""


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Show:
    """It changes nothing, and each front end has its own way to show it."""

    page: str
    topic: str = ""
    asked: bool = False  # it answers a question


@dataclass(frozen=True)
class Remind:
    """A line that only needs a word in reply, or not even that."""

    text: str = ""


@dataclass(frozen=True)
class Quit:
    pass


Correction = Fix | Insert | Delete | Allow
Result = Totals | Closing | Rate | Feedback | Label | Date | Minutes
HeaderChange = Result | Join | Start | ChangeRules | Rename | Swap
LogChange = Play | Correction | HeaderChange
Request = (
    LogChange | PassTheRest | AskForFeedback | Undo | Redo | Rematch | Pause | Show | Remind | Quit
)


class Remark(str):
    """Something said of a request that was taken, with a code that outlasts its wording."""

    code: str

    def __new__(cls, text: str, code: str) -> "Remark":
        remark = super().__new__(cls, text)
        remark.code = code
        return remark


class Repair(NamedTuple):
    """A likely cause, and the requests that would put it right, if any would."""

    why: str
    requests: Sequence[Request] = ()
    lines: Sequence[str] = ()  # the same as text, where they were found by changing a typed line
    tip: str = ""  # what to type, where there are no requests


def forced(request: Request) -> Request:
    """The same, to be recorded as played."""
    if isinstance(request, (Fix, Insert)):
        return replace(request, play=replace(request.play, forced=True))
    return replace(request, forced=True) if isinstance(request, Play) else request

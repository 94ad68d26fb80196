"""A box of the move form, and what each kind may hold."""

import re
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Turn
from fce_cli.game.play.state import State
from fce_cli.game.table import moves
from fce_cli.reading.problems import quoted
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.deeds import starts
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of, parse, read_entry
from fce_cli.recorder.requests import Play, Request

ROUND_NUMBER = re.compile(r"(?:round|r)? ?(\d{1,9})(?:[.:)]|[.,]0+|st|nd|rd|th)?", re.IGNORECASE)
SPREADSHEET_ERROR = re.compile(r"#(NAME\?|N/A|[A-Z/0]+!)|Err:[0-9]+")
DASHES = ("-", "–", "—", "−", "--")
_ASIDES = (moves.End, moves.Concede, moves.Note, moves.Award, moves.Adjust)
_MOVE_WORDS = ("", "draw", "pass", "mark", "end", "concede", "note", "award", "adjust", "count")


class BoxType(Enum):
    ENTRY = auto()  # a line or row of its own, as it would be typed at the recorder
    SPLIT = auto()  # such an entry, spread over several cells
    TITLE = auto()
    NUMBER = auto()
    DRAFT = auto()
    TURN = auto()
    MARK = auto()
    REMARK = auto()


_TAKES: dict[BoxType, tuple[tuple[type, ...], str]] = {
    BoxType.DRAFT: ((moves.Draw, moves.UnknownDraw, moves.Pick, moves.Draft), "the draw and picks"),
    BoxType.TURN: ((moves.Make, moves.Pass, moves.Mark, Deed), "a Make or a pass"),
    BoxType.MARK: ((moves.Mark,), "a terrain to mark"),
}


class Box(NamedTuple):
    line: int
    text: str
    kind: BoxType = BoxType.ENTRY
    round: int = 0
    name: str = ""
    side: int = 0  # of a turn: how many seats after Active
    by_name: "tuple[Box, ...] | None" = None  # each player's box, until it is known who is Active

    def place(self) -> str:
        return f"round {self.round}, {self.name}" if self.round else self.name

    def owner(self, state: State) -> int:
        # Without draws there are no rounds to go by, so the form's own are used.
        active = (self.round - 1) % state.rules.seats if state.map_only else state.round.active
        return state.rules.seating.round_from[active][self.side]

    def in_play(self, state: State) -> "Box":
        if not self.by_name:
            return self
        return self.by_name[self.owner(state)]._replace(side=self.side, by_name=self.by_name)

    def entry(self, state: State) -> str:
        """What it stands for at this point. A blank turn is a pass, if there is one to take."""
        if self.kind is not BoxType.TURN or self.text not in ("", *DASHES):
            return self.text
        idle = state.ending or state.map_only or state.round.mover != self.owner(state)
        return "" if idle or state.round.turns[state.round.mover] >= state.rules.turns else "-"

    def read(self, text: str, moment: Moment) -> Request:
        """The text as what this kind of box may hold."""
        if self.kind is BoxType.ENTRY:
            return parse(text, moment)
        if self.kind is BoxType.REMARK:
            return Play([moves.Note(text)])
        if SPREADSHEET_ERROR.fullmatch(text):
            raise RefusedError("The spreadsheet took this for a formula. Type ' before it.")
        word = command_of(text, moment)[0]
        if word not in _MOVE_WORDS and not starts(text, moment):
            raise RefusedError(f"{quoted(word)} is a command, which needs a row of its own.")
        owner, takes = self.owner(moment.state), _TAKES[self.kind]
        play = read_entry(
            text, moment if self.kind is BoxType.DRAFT else replace(moment, mover=owner)
        )
        move = next(iter(play.moves), None)
        if move and not isinstance(move, (*takes[0], *_ASIDES)):
            raise RefusedError(f"This box is for {takes[1]}. Has the row slipped a column?")
        if isinstance(move, Turn):
            self._check_player(move, play.named, moment)
        return play

    def _check_player(self, move: Turn, named: bool, moment: Moment) -> None:
        players, owner = moment.game.players, self.owner(moment.state)
        if self.by_name and move.player != owner:
            raise RefusedError(f"This is {players[move.player]}'s move, in another's column.")
        in_doubt = not (self.by_name or moment.game.map_only or moment.state.round.mover == owner)
        if in_doubt and not named:
            raise RefusedError(
                f"This column is {players[owner]}'s, but {players[moment.state.round.mover]} is "
                "due. Start the box with the name of the one who moved."
            )

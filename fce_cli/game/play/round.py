"""How far a round has got."""

from dataclasses import dataclass
from enum import Enum

from fce_cli.game.rules.seating import Seating


class Task(Enum):
    DRAW = "draw"
    PICK = "pick"
    TURN = "turn"
    MARK = "mark"
    NOTHING = "nothing"


# Looking a member up on its class is slow, and bots do it at every move.
DRAW, PICK, TURN, MARK, NOTHING = Task


@dataclass(frozen=True, slots=True)
class Due:
    """What comes next, and from whom."""

    task: Task
    player: int


class Round:
    __slots__ = (
        "active",
        "closed",
        "drafting",
        "drawn",
        "marked",
        "marks_due",
        "mover",
        "next_seat",
        "number",
        "offer",
        "pick_size",
        "picks",
        "restore",
        "restore_cubes",
        "seating",
        "turns",
        "unknown",
    )

    def __init__(self, number: int, active: int, seating: Seating) -> None:
        self.seating = seating
        self.number = number  # 0 before the first draw
        self.active = active
        self.drawn = False  # stays so when a log leaves the draw out
        self.restore = False
        self.restore_cubes = 0  # that were drawn
        self.unknown = False  # the log says that nobody noted its draw
        self.marks_due = 0
        self.marked = 0
        self.closed = not number
        self.offer: list[int] = []
        self.picks = 0
        self.pick_size = 0  # of the next pick; 0 once the draft is over
        self.drafting = number > 0  # until the turns begin
        self.turns = [0] * len(seating.seats)
        self.next_seat = active  # after the last turn's
        self.mover = active  # the first from there who has a turn left

    def copy(self) -> "Round":
        twin = Round(self.number, self.active, self.seating)
        twin.drawn, twin.restore, twin.marked = self.drawn, self.restore, self.marked
        twin.offer, twin.picks, twin.drafting = self.offer[:], self.picks, self.drafting
        twin.turns, twin.mover, twin.pick_size = self.turns[:], self.mover, self.pick_size
        twin.unknown, twin.marks_due, twin.closed = self.unknown, self.marks_due, self.closed
        twin.restore_cubes, twin.next_seat = self.restore_cubes, self.next_seat
        return twin

    def size_next_pick(self, draft: tuple[int, ...]) -> None:
        size = draft[self.picks] if self.picks < len(draft) else 0
        self.pick_size = len(self.offer) if self.drawn and size > len(self.offer) else size

    def picker(self) -> int:
        return self.seating.picker(self.active, self.picks)

    def returns_discards(self) -> bool:
        return self.restore or self.unknown or bool(self.marked)

"""How far a round has got."""

from enum import Enum
from typing import NamedTuple


class Task(Enum):
    DRAW = "draw"
    PICK = "pick"
    TURN = "turn"
    MARK = "mark"
    NOTHING = "nothing"


class Due(NamedTuple):
    """What comes next, and from whom."""

    task: Task
    player: int


class Round:
    __slots__ = (
        "active",
        "drafting",
        "drawn",
        "marked",
        "mover",
        "number",
        "offer",
        "picks",
        "restore",
        "turns",
    )

    def __init__(self, number: int, active: int) -> None:
        self.number = number  # 0 before the first draw
        self.active = active
        self.drawn = False  # stays so when a log leaves the draw out
        self.restore = False
        self.marked = False
        self.offer: list[int] = []
        self.picks = 0
        self.drafting = number > 0  # until the turns begin
        self.turns = [0, 0]
        self.mover = active

    def copy(self) -> "Round":
        twin = Round(self.number, self.active)
        twin.drawn, twin.restore, twin.marked = self.drawn, self.restore, self.marked
        twin.offer, twin.picks, twin.drafting = self.offer[:], self.picks, self.drafting
        twin.turns, twin.mover = self.turns[:], self.mover
        return twin

    def picker(self) -> int:
        return self.active ^ (self.picks & 1)

    def returns_discards(self) -> bool:
        return self.restore or self.marked

    def next_active(self) -> int:
        return 1 - self.active if self.number else self.active

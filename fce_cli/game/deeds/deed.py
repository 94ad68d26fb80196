"""All that a kind of deed has to say. Typing, tapping, telling and the bots follow from it."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.kinds import MoveKind, mover
from fce_cli.game.table.position import Position


class Fault(NamedTuple):
    what: str  # after the player's name
    rule: str
    lacks_cubes: bool = False  # which only a log that follows the cubes can tell


class PartError(Exception):
    """A part is missing, or is given where there is none."""


@dataclass(slots=True)
class Deed(MoveKind):
    """It takes a turn, and is no Make. Its key is also its typed word and its finding's code."""

    verb: ClassVar[str]
    player: int = mover()

    @classmethod
    @abstractmethod
    def titles(cls, rules: Rules) -> list[str]:
        """Of each one that these rules have, if any. A NAME part is one of these."""

    @classmethod
    @abstractmethod
    def phrase(cls, rules: Rules) -> str:
        """What a player may do, in a few words that follow "you may"."""

    @classmethod
    @abstractmethod
    def offered(cls, position: Position, player: int) -> Iterator[Self]:
        """Every one that has no faults."""

    @abstractmethod
    def faults(self, position: Position, players: Sequence[str]) -> Iterator[Fault]: ...

    @abstractmethod
    def apply(self, position: Position) -> None:
        """As played, legal or not."""

    def title(self, rules: Rules) -> str:
        return self.titles(rules)[0]

    def outcome(self, rules: Rules) -> str:
        """What its sentence ends with."""
        return ""

    def checked(self, rules: Rules) -> Self:
        """With what a log may leave out. It raises PartError if it cannot be played at all."""
        return self

    def settled(self, rules: Rules) -> Self:
        """With what a typed line may leave out too."""
        return self

    def misfit(self, rules: Rules) -> Fault | None:
        """A fault that it would have in any position."""
        return None

    @classmethod
    def figure(cls, title: str) -> str:
        """The key of the figure that counts its uses."""
        return f"{cls.key}s.{title}"

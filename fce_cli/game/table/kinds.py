"""What a kind of move declares. Its schema, reading, writing and columns all follow from that."""

from dataclasses import MISSING, field, fields
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple


class PartType(Enum):
    """Cells are names, because a move may name one that is off the map."""

    PLAYER = auto()
    TERRAIN = auto()
    CUBES = auto()
    CELL = auto()
    CELLS = auto()
    COUNT = auto()
    POINTS = auto()
    TEXT = auto()
    NAME = auto()  # of something in the rules


class Part(NamedTuple):
    key: str  # in a log
    holds: PartType
    about: str
    optional: bool = False
    lead: str = ""  # the word before it in a sentence
    name: str = ""  # of the field

    def left_out(self) -> Any:
        return {PartType.CUBES: (), PartType.CELLS: (), PartType.TEXT: ""}.get(self.holds)


def part(key: str, holds: PartType, about: str, default: Any = MISSING, **others: Any) -> Any:
    others.setdefault("optional", default is not MISSING)
    return field(default=default, metadata={"part": Part(key, holds, about, **others)})


def mover() -> Any:
    return part("player", PartType.PLAYER, "Who moves.")


class MoveKind:
    """A dataclass of parts. If none of them has the kind's key, a log gives that as true."""

    __slots__ = ()
    key: ClassVar[str]


_PARTS: dict[type, tuple[Part, ...]] = {}


def parts_of(kind: type) -> tuple[Part, ...]:
    if kind not in _PARTS:
        _PARTS[kind] = tuple(it.metadata["part"]._replace(name=it.name) for it in fields(kind))
    return _PARTS[kind]


def values_of(move: MoveKind) -> list[tuple[Part, Any]]:
    """Its parts, but for those that are left out."""
    pairs = ((each, getattr(move, each.name)) for each in parts_of(type(move)))
    return [(each, it) for each, it in pairs if not (each.optional and it == each.left_out())]

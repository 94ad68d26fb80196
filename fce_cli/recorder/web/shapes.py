"""What a screen is made of. The browser draws these, and knows nothing of the game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any

from fce_cli.recorder.web.tapping import Effect

Entered = Mapping[str, str]  # the text of a form's fields, by name


@dataclass(frozen=True)
class Control:
    """A button, a word, a cell or a form. Two with one key do the same for the user."""

    key: str
    label: str
    does: Effect | Callable[[Entered], Effect] | None  # None while it is out of use
    look: str = ""
    small: str = ""  # beneath the label
    corner: str = ""
    tile: str = ""  # a terrain's letter
    about: str = ""  # for a screen reader, where the label is not enough
    enters: str = ""  # the part of a move that it is, to be kept in words if the tap comes too late
    any_time: bool = False  # it means the same, whatever has been played since it was drawn

    def changes(self) -> bool:
        return bool(self.does.requests) if isinstance(self.does, Effect) else bool(self.does)


@dataclass(frozen=True)
class Text:
    spans: Sequence[str | Control]
    look: str = ""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Buttons:
    controls: Sequence[Control]
    look: str = ""


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Sequence[str | Control]]  # the first is the head
    look: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: str = ""
    look: str = "line"  # or lines, or number
    choices: Sequence[str] = ()


@dataclass(frozen=True)
class Form:
    fields: Sequence[Field]
    submit: Control
    keeps: bool = False  # what is typed in it is also saved by any other tap on its sheet


@dataclass(frozen=True)
class Map:
    board: Mapping[str, Any]  # see `board_data`
    caption: str = ""


@dataclass(frozen=True)
class Maps:
    maps: Sequence[Map]


@dataclass(frozen=True)
class Chart:
    about: str
    lines: Sequence[tuple[str, Sequence[float]]]  # each with its name, and heights from 0 to 1
    ends: tuple[str, str]  # what stands under its two ends


@dataclass(frozen=True)
class Progress:
    label: str
    done: float


@dataclass(frozen=True)
class Picture:
    address: str
    caption: str


Block = Text | Heading | Buttons | Grid | Form | Maps | Chart | Progress | Picture


@dataclass(frozen=True)
class Sheet:
    title: str
    blocks: Sequence[Block]
    close: Control | None
    look: str = ""
    notices: Sequence[Text] = ()


@dataclass(frozen=True)
class ButtonRow:
    """A seat, the terrains, or one player's cubes in a draft."""

    head: Control
    cells: Sequence[Control]
    look: str = ""
    brief: str = ""  # what stands for a seat's row, where there is room for only one


@dataclass(frozen=True)
class Board:
    board: Mapping[str, Any]
    cells: Mapping[str, Control] = field(default_factory=dict)
    stroke: Control | None = None  # for a drag, which enters its "cells"
    labels: Mapping[str, str] = field(default_factory=dict)  # by cell
    in_view: Sequence[str] = ()  # the cells that matter now


@dataclass(frozen=True)
class Strip:
    """The moves round the one that is shown. None of these changes the game."""

    earlier: Control
    moves: Sequence[Control]  # the label is brief, and the small print is the whole sentence
    later: Control


@dataclass(frozen=True)
class Screen:
    title: Text = Text(())
    board: Board | None = None
    says: Sequence[Text] = ()
    draft: Sequence[ButtonRow] = ()
    chips: Sequence[Control] = ()
    rows: Sequence[ButtonRow] = ()
    bar: Sequence[Control] = ()
    strip: Strip | None = None
    sheet: Sheet | None = None
    map_name: str = ""  # it changes when the page must fetch the map's shape and colours again
    warnings: Sequence[Text] = ()  # each with the control that acknowledges it

    @cached_property
    def controls(self) -> dict[str, Control]:
        """Those that can be tapped. A sheet covers the rest."""
        return {each.key: each for each in parts(self.sheet or self, Control) if each.does}


@dataclass(frozen=True)
class News:
    """The table just after some moves, which a page shows for a while before it goes on."""

    id: int  # each is higher than the last
    moves: Sequence[int]
    screen: Screen
    seconds: float


def parts(shape: object, kind: type) -> Iterator[Any]:
    if isinstance(shape, kind):
        yield shape
    elif isinstance(shape, (list, tuple, dict)):
        for part in shape.values() if isinstance(shape, dict) else shape:
            yield from parts(part, kind)
    elif is_dataclass(shape) and not isinstance(shape, Control):
        yield from parts([getattr(shape, each.name) for each in fields(shape)], kind)


def as_json(shape: object) -> Any:
    if isinstance(shape, (list, tuple)):
        return list(map(as_json, shape))
    if isinstance(shape, dict):
        return {key: as_json(part) for key, part in shape.items()}
    if not is_dataclass(shape):
        return shape
    names = (each.name for each in fields(shape) if each.name != "does")
    data = {name: as_json(getattr(shape, name)) for name in names}
    if isinstance(shape, Control):
        return data | {"off": not shape.does, "risky": shape.changes() and not shape.any_time}
    return data | {"kind": type(shape).__name__}

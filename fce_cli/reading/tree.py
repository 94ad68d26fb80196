"""Parse YAML into a tree in which text stays text and every value keeps its line.

PyYAML's own loaders would turn the name `No` into false, drop a repeated key, and follow
nesting and aliases without limit, so the tree is built from the parser's events.
"""

import re
from typing import Any, TypeAlias

import yaml

from fce_cli.reading import limits
from fce_cli.reading.decode import TOO_LARGE
from fce_cli.reading.problems import Problems, quoted
from fce_cli.reading.syntax import TOO_DEEP, explain, misfiled
from fce_cli.reading.typography import plain_text, visible

Scalar: TypeAlias = yaml.ScalarEvent
LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Collection:
    """A list, or a mapping whose keys and values alternate in `items`."""

    __slots__ = ("end_mark", "flow", "is_mapping", "items", "start_mark")

    def __init__(self, start: Any, is_mapping: bool) -> None:
        self.is_mapping = is_mapping
        self.items: list[Node] = []
        self.flow: bool = bool(start.flow_style)
        self.start_mark: Any = start.start_mark
        self.end_mark: Any = start.end_mark

    def pairs(self) -> "zip[tuple[Node, Node]]":
        return zip(self.items[::2], self.items[1::2], strict=True)


Node = Scalar | Collection


def line_of(node: Any) -> int:
    index: int = node.start_mark.line
    return index + 1


def last_line(node: Any) -> int:
    """The last line with any of the node on it, leaving out the comments that follow."""
    while isinstance(node, Collection) and not node.flow and node.items:
        node = node.items[-1]
    # Block text ends where the next line starts.
    return int(node.end_mark.line) + bool(node.end_mark.column)


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.value and not node.style


def field(node: Node | None, name: str) -> tuple[Node, Node] | None:
    """A mapping's key and value, found in any letter case."""
    if isinstance(node, Collection) and node.is_mapping:
        for key, value in node.pairs():
            if isinstance(key, Scalar) and visible(key.value).strip().lower() == name:
                return key, value
    return None


def parse(text: str, problems: Problems, holds: str = "game") -> Node:
    problems.text = plain_text(text)
    try:
        documents = _Builder(problems).documents()
    except yaml.YAMLError as error:
        raise problems.fatal(*misfiled(problems.text) or explain(error, problems.text)) from None
    if not documents:
        raise problems.fatal(None, "The file is empty.")
    if len(documents) > 1:
        message = f"A second document starts here. A file holds one {holds}: move this to another."
        raise problems.fatal(line_of(documents[1]), message)
    root = documents[0]
    keys = [key.value for key in getattr(root, "items", [])[::2] if isinstance(key, Scalar)]
    if (not keys or len(set(keys)) < len(keys) or "Subject" in keys) and (
        cause := misfiled(problems.text)
    ):
        raise problems.fatal(*cause)
    return root


class _Builder:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._next = LOADER(problems.text).get_event
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and depth
        self._size = len(problems.text.encode())

    def documents(self) -> list[Node]:
        found: list[Node] = []
        while type(event := self._next()) is not yaml.StreamEndEvent and len(found) < 2:
            if isinstance(event, yaml.NodeEvent) and not is_blank(node := self._node(event, 0)):
                found.append(node)
        return found

    def _node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            message = 'YAML drops a word that starts with "!". Put the text in quotes.'
            self._problems.error((), message, line_of(event))
        size_before = self._size
        node = event if kind is Scalar else self._collection(event, depth + 1)
        if event.anchor:
            written = node.end_mark.index - node.start_mark.index
            self._anchors[event.anchor] = node, written + self._size - size_before, _depth(node)
        return node

    def _collection(self, start: Any, depth: int) -> Collection:
        if depth > limits.NESTING:
            raise self._problems.fatal(line_of(start), TOO_DEEP)
        node = Collection(start, type(start) is yaml.MappingStartEvent)
        items, next_event = node.items, self._next
        room = limits.MOVES * (2 if node.is_mapping else 1)
        while True:
            event = next_event()
            if type(event) is Scalar and not (event.anchor or event.tag):
                items.append(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                node.end_mark = event.end_mark
                return node
            else:
                items.append(self._node(event, depth))
            if len(items) > room:
                message = f"The list is longer than the limit of {limits.MOVES:,} moves or entries."
                raise self._problems.fatal(line_of(event), message)

    def _alias(self, event: Any, depth: int) -> Node:
        line = line_of(event)
        if event.anchor not in self._anchors:
            word = quoted("*" + event.anchor)
            raise self._problems.fatal(line, f"{word} repeats nothing. If it is text, quote it.")
        node, size, height = self._anchors[event.anchor]
        self._size += max(size, 1)
        if self._size > limits.FILE_BYTES:
            raise self._problems.fatal(line, f"{TOO_LARGE} once its aliases are expanded.")
        if depth + height > limits.NESTING:
            raise self._problems.fatal(line, TOO_DEEP)
        if isinstance(node, Scalar):
            node.anchor = None  # it is a real anchor, and no part of the text
        return _moved(node, event)


def _moved(node: Node, alias: Any) -> Node:
    """The anchored node, on the alias's line."""
    if isinstance(node, Scalar):
        marks = alias.start_mark, alias.end_mark
        return Scalar(None, None, node.implicit, node.value, *marks, node.style)
    alias.flow_style = True
    twin = Collection(alias, node.is_mapping)
    twin.items = node.items
    return twin


def _depth(node: Node) -> int:
    return 1 + max(map(_depth, node.items), default=0) if isinstance(node, Collection) else 0


def text_after(node: Any, lines: list[str]) -> str:
    """The rest of the line on which the node ends."""
    end = node.end_mark
    return lines[end.line][end.column : end.column + 200] if end.line < len(lines) else ""


def as_typed(node: Scalar, lines: list[str]) -> str:
    """Text with the first words put back that YAML took for its own, as in `&then` or `!!!`."""
    if node.style or not (node.anchor or node.tag) or node.tag == "tag:yaml.org,2002:str":
        return node.value
    start: Any = node.start_mark
    taken = re.match(r"(?:[!&][^\s,\]}]* *){1,2}", lines[start.line][start.column :])
    if not taken:
        return node.value
    words = taken[0]
    if node.value.startswith(("!", "&")) or not node.value:
        return words.removesuffix(node.value).rstrip() + node.value
    return words + node.value


def comment_cuts(node: Scalar, lines: list[str]) -> bool:
    """Whether what looks like part of the text, as in `game #3`, is a comment to YAML."""
    return not node.style and bool(re.match(r" #[^\s#]", text_after(node, lines)))

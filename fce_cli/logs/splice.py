"""Replace parts of a YAML file's lines, and leave its comments where they are."""

import re
from typing import Any

import yaml

from fce_cli.logs.write import block, inline
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tree import LOADER, Collection, Node, field, is_blank, last_line, line_of

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")

Swaps = dict[tuple[int, int, int], str]  # new text, by its line's index and its columns


class LayoutError(Exception):
    """The log is laid out in a way that cannot be edited line by line."""


class Splicer:
    """Line numbers are those of the text as it was read, so each line keeps its index.

    `plain` is the text as the parser saw it, which has the same lines.
    """

    def __init__(self, text: str, plain: str, encoding: str) -> None:
        self.plain, self.encoding = plain.split("\n"), encoding
        self.lines: list[str] = _LINE.findall(text)
        self._added: dict[int, list[str]] = {}  # after the line of that number
        self._swaps: Swaps = {}
        ending = re.search(r"\r\n|\r|\n", text)
        self._newline = ending[0] if ending else "\n"

    def text(self) -> str:
        lines = list(self.lines)
        for (index, start, end), new in sorted(self._swaps.items(), reverse=True):
            lines[index] = lines[index][:start] + new + lines[index][end:]
        text = ""
        for number, line in enumerate(["", *lines]):
            text += line
            if added := self._added.get(number):
                text += self._newline if text and not text.endswith(("\n", "\r")) else ""
                text += self._newline.join(added) + self._newline
        return text

    def indent(self, line: int) -> str:
        text = self.plain[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def insert(self, after: int, new: list[str]) -> None:
        self._added.setdefault(after, []).extend(new)

    def replace(self, first: int, last: int, new: list[str]) -> None:
        """A comment on the first line stays there. The others go above."""
        comments = self._comments(first, last)
        if new and first in comments:
            new = [new[0] + comments.pop(first), *new[1:]]
        new = [self.indent(first) + comment.lstrip() for comment in comments.values()] + new
        self.lines[first - 1 : last] = [""] * (last - first + 1)
        self.lines[first - 1] = "".join(line + self._newline for line in new)

    def pair_lines(self, name: str, value: object, column: int) -> list[str]:
        return block({name: value}, " " * column, self.encoding).split("\n")[:-1]

    def change_value(self, name: str, key: Any, node: Node, old: object, new: object) -> None:
        """Change as little as will do of a value in a block mapping."""
        if self.change_within(node, old, new):
            return
        column = key.start_mark.column
        first, *rest = self.pair_lines(name, new, column)
        dash = self.plain[line_of(key) - 1][:column]  # a move's first key follows its dash
        self.replace(line_of(key), last_line(node), [dash + first[column:], *rest])

    def change_within(self, node: Node, old: object, new: object) -> bool:
        """False, with nothing changed, if the node has to be written anew."""
        if (swaps := self._swapped(node, old, new)) is not None:
            self._swaps |= swaps
            return True
        in_block = isinstance(node, Collection) and node.is_mapping and not node.flow
        if not (in_block and isinstance(old, dict) and isinstance(new, dict) and new):
            return False
        assert isinstance(node, Collection)
        pairs = [(key, value) for key, value in node.pairs() if not is_blank(value)]
        if len(pairs) != len(old) or next(iter(old), None) not in new:
            return False
        for name, (key, value) in zip(old, pairs, strict=True):
            if name in new:
                self.change_value(name, key, value, old[name], new[name])
            else:
                self.replace(line_of(key), last_line(value), [])
        for name in [name for name in new if name not in old]:
            if blank := field(node, name_key(name)):
                self.change_value(name, *blank, None, new[name])
            else:
                lines = self.pair_lines(name, new[name], node.start_mark.column)
                self.insert(last_line(node), lines)
        return True

    def _swapped(self, node: Any, old: object, new: object) -> Swaps | None:
        """The change as words within their lines, if it can be made so."""
        if old == new:
            return {}
        olds, news = _parts(old, new)
        items: list[Any] = node.items if isinstance(node, Collection) else []
        is_alias = items and items[0].start_mark.index < node.start_mark.index
        if olds and len(olds) == len(items) and not is_alias:
            parts = [self._swapped(*each) for each in zip(items, olds, news, strict=True)]
            if None not in parts:
                return {place: text for part in parts for place, text in (part or {}).items()}
        start, end = node.start_mark, node.end_mark
        in_line = start.line == end.line and start.column < end.column
        if not in_line or (items and not node.flow) or (isinstance(new, str) and "\n" in new):
            return None
        if len(self.plain[start.line]) != len(self.lines[start.line].rstrip("\r\n")):
            return None  # straightening its typography moved the columns
        return {(start.line, start.column, end.column): inline(new, self.encoding)}

    def _comments(self, first: int, last: int) -> dict[int, str]:
        """The comments on these lines, each with the spaces before it."""
        plain = self.plain[first - 1 : last]
        used = [0] * (len(plain) + 1)  # how much of each line is not comment
        tokens: Any = yaml.scan("\n".join(plain), LOADER)
        try:
            for token in tokens:
                start, end = token.start_mark, token.end_mark
                if start.index != end.index:
                    used[start.line : end.line] = map(len, plain[start.line : end.line])
                    used[end.line] = end.column
                if getattr(token, "style", None) in ("|", ">"):  # a comment may follow the sign
                    header = plain[start.line][start.column :].split()[0]
                    used[start.line] = start.column + len(header)
        except yaml.YAMLError:
            raise LayoutError(f"line {first} cannot be changed on its own") from None
        rests = [text[at:] for text, at in zip(plain, used, strict=False)]
        return {
            number: self.lines[number - 1].rstrip("\r\n")[-len(rest) :]
            for number, rest in enumerate(rests, first)
            if "#" in rest
        }


def _parts(old: object, new: object) -> tuple[list[object], list[object]]:
    """Two values' items, side by side as a node holds them, or none if their shapes differ."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return old, new
    if isinstance(old, dict) and isinstance(new, dict):
        if list(old.values()) == list(new.values()):  # only names change, or trade places
            pairs = list(new.items())
        elif old.keys() == new.keys():
            pairs = [(key, new[key]) for key in old]
        else:
            return [], []
        return [part for pair in old.items() for part in pair], [p for pair in pairs for p in pair]
    return [], []

"""Change a log's text in place, touching only the lines of what changes."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from fce_cli.logs.log import Log
from fce_cli.logs.write import Entry, block, inline
from fce_cli.reading.tree import LOADER, Collection, Node, field, last_line, line_of

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")

_ABOVE_THE_MOVES = ("meta", "start", "position")


class LayoutError(Exception):
    """The log is laid out in a way that cannot be edited line by line."""


class Edit(NamedTuple):
    """Put these entries instead of the move at index `place`, or else before it."""

    place: int
    replaces: bool
    entries: Sequence[Entry]


def edited(entries: Sequence[Entry], edits: Sequence[Edit]) -> list[Entry]:
    """The same edits on a plain list. Their indexes all refer to the list as it was."""
    result = list(entries)
    for index, replaces, new in reversed(edits):
        result[index : index + replaces] = new
    return result


def check_layout(log: Log) -> None:
    moves = field(log.tree, "moves")
    listed = moves[1] if moves and isinstance(moves[1], Collection) else None
    if log.tree.flow or (listed and listed.flow and listed.items):
        raise LayoutError("its moves are not listed one below another, each after a dash")


class Editor:
    """Line numbers are those of the log as it was read, so each line keeps its index."""

    def __init__(self, log: Log, text: str, encoding: str) -> None:
        check_layout(log)
        self._log, self._encoding = log, encoding
        self._lines: list[str] = _LINE.findall(text)
        self._added: dict[int, list[str]] = {}  # after the line of that number
        self._plain = log.problems.text.split("\n")
        ending = re.search(r"\r\n|\r|\n", text)
        self._newline = ending[0] if ending else "\n"

    def text_with(
        self, edits: Sequence[Edit], values: Sequence[tuple[Sequence[str], object]], round_: int
    ) -> str:
        """`round_` heads the first draw that is added at the end."""
        if edits:
            self._edit_moves(edits, round_)
        for path, value in values:
            self._set_value(path, value)
        text = ""
        for number, line in enumerate(["", *self._lines]):
            text += line
            if added := self._added.get(number):
                text += self._newline if text and not text.endswith(("\n", "\r")) else ""
                text += self._newline.join(added) + self._newline
        return text

    def _edit_moves(self, edits: Sequence[Edit], round_number: int) -> None:
        root = self._log.tree
        key, moves = field(root, "moves") or (None, None)
        items = moves.items if isinstance(moves, Collection) else []
        margin = " " * root.start_mark.column
        indent = self._indent(self._first_line(items[0])) if items else margin + "  "
        end = self._after_comments(last_line(moves if key else root), indent)
        for index, replaces, entries in edits:
            new = [f"{indent}- {inline(entry, self._encoding)}" for entry in entries]
            if replaces:
                self._replace(self._first_line(items[index]), last_line(items[index]), new)
            elif index < len(items):
                self._insert(self._first_line(items[index]) - 1, new)
            else:
                self._insert(end, [] if key else [f"{margin}moves:"])
                for entry, line in zip(entries, new, strict=True):
                    heading = f"{indent}# Round {round_number}"
                    if "draw" in entry and self._plain[end - 1].strip() != heading.strip():
                        self._insert(end, [heading])
                    round_number += "draw" in entry
                    self._insert(end, [line])
        if key and moves and not items:
            self._empty_value(key, moves)
        elif key and not edited(self._log.entries, edits):
            self._lines[line_of(key) - 1] = self._lines[line_of(key) - 1].replace(":", ": []", 1)

    def _set_value(self, path: Sequence[str], value: object) -> None:
        """Set a value in the log's head, such as `("meta", "rating")`."""
        mapping, data = self._log.tree, self._log.data
        while True:
            name, *rest = path
            key, node = field(mapping, name) or (None, None)
            if not (rest and isinstance(node, Collection) and node.is_mapping and not node.flow):
                break
            mapping, data, path = node, data.get(name, {}), rest
        whole = with_value(data, path, value)[name]
        new = block({name: whole}, " " * mapping.start_mark.column, self._encoding).split("\n")[:-1]
        players = field(mapping, "players")
        if key and node:
            self._replace(line_of(key), last_line(node), new)
        elif players and mapping is self._log.tree and name in _ABOVE_THE_MOVES:
            self._insert(last_line(players[1]), new)
        else:
            self._insert(last_line(mapping), new)

    def _indent(self, line: int) -> str:
        text = self._plain[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def _first_line(self, item: Node) -> int:
        """The line of the item's dash."""
        line = line_of(item)
        while line > 1 and not self._plain[line - 1].lstrip().startswith("-"):
            line -= 1
        return line

    def _after_comments(self, line: int, indent: str) -> int:
        """Comments under the last move stay above a new one, unless they head the next key."""
        end = line
        for number, text in enumerate(self._plain[line:], line + 1):
            if text.strip() and not text.lstrip().startswith("#"):
                break
            if text.strip() and (
                (indent and text.startswith(indent)) or self._only_comments(number)
            ):
                end = number
        return end

    def _only_comments(self, line: int) -> bool:
        return all(text.lstrip()[:1] in ("", "#") for text in self._plain[line:])

    def _insert(self, after: int, new: list[str]) -> None:
        self._added.setdefault(after, []).extend(new)

    def _replace(self, first: int, last: int, new: list[str]) -> None:
        comments, indent = self._comments(first, last), self._indent(first)
        if new and comments and first == last:
            new = [new[0] + comments.pop(), *new[1:]]
        new = [indent + comment.lstrip() for comment in comments] + new
        self._lines[first - 1 : last] = [""] * (last - first + 1)
        self._lines[first - 1] = "".join(line + self._newline for line in new)

    def _comments(self, first: int, last: int) -> list[str]:
        """The comments on these lines, each with the spaces before it."""
        plain = self._plain[first - 1 : last]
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
        typed = [line.rstrip("\r\n") for line in self._lines[first - 1 : last]]
        return [line[-len(rest) :] for line, rest in zip(typed, rests, strict=True) if "#" in rest]

    def _empty_value(self, key: Node, value: Any) -> None:
        """Take the `[]` or `null` off the key's line, now that moves follow it."""
        start, end = value.start_mark, value.end_mark
        if start.line != end.line:
            raise LayoutError(f"the empty list on line {line_of(key)} runs over several lines")
        line = self._lines[start.line]
        self._lines[start.line] = line[: start.column].rstrip(" ") + line[end.column :]


def with_value(data: dict[str, Any], path: Sequence[str], value: object) -> dict[str, Any]:
    name, *rest = path
    return data | {name: with_value(data.get(name, {}), rest, value) if rest else value}

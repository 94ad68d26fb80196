"""Change a log's text in place, touching only the lines of what changes."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fce_cli.logs.log import Log
from fce_cli.logs.splice import LayoutError, Splicer
from fce_cli.logs.write import Entry, inline
from fce_cli.reading.tree import Collection, Node, field, last_line, line_of

_HEADING = re.compile(r" *# Round [0-9]+")  # as written above each draw
_ABOVE_THE_MOVES = ("date", "minutes", "meta", "start", "position")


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
    def __init__(self, log: Log, text: str, encoding: str) -> None:
        check_layout(log)
        self._log, self._text = log, Splicer(text, log.problems.text, encoding)

    def text_with(self, edits: Sequence[Edit], data: Mapping[str, Any], round_number: int) -> str:
        """`data` gives the new head. `round_number` heads the first draw added at the end."""
        if edits:
            self._edit_moves(edits, round_number)
        for name, value in data.items():
            if name != "moves" and value != self._log.data.get(name):
                self._set_value(name, value)
        return self._text.text()

    def _edit_moves(self, edits: Sequence[Edit], round_number: int) -> None:
        root, text = self._log.tree, self._text
        key, moves = field(root, "moves") or (None, None)
        items = moves.items if isinstance(moves, Collection) else []
        margin = " " * root.start_mark.column
        indent = text.indent(self._first_line(items[0])) if items else margin + "  "
        end = self._after_comments(last_line(moves if key else root), indent)
        for index, replaces, entries in edits:
            new = [f"{indent}- {inline(entry, text.encoding)}" for entry in entries]
            if replaces:
                self._replace_move(items[index], self._log.entries[index], entries, new)
            elif index < len(items):
                text.insert(self._first_line(items[index]) - 1, new)
            else:
                text.insert(end, [] if key else [f"{margin}moves:"])
                for entry, line in zip(entries, new, strict=True):
                    heading = f"{indent}# Round {round_number}"
                    if "draw" in entry and text.plain[end - 1].strip() != heading.strip():
                        text.insert(end, [heading])
                    round_number += "draw" in entry
                    text.insert(end, [line])
        if key and moves and not items:
            self._empty_value(key, moves)
        elif key and not edited(self._log.entries, edits):
            text.lines[line_of(key) - 1] = text.lines[line_of(key) - 1].replace(":", ": []", 1)

    def _replace_move(
        self, item: Node, old: Entry, entries: Sequence[Entry], lines: list[str]
    ) -> None:
        """A move on several lines keeps them if it can, for the sake of their comments."""
        first, last = self._first_line(item), last_line(item)
        if "draw" in old and not entries and _HEADING.fullmatch(self._text.plain[first - 2]):
            self._text.lines[first - 2] = ""
        if first < last and entries and self._text.change_within(item, old, entries[0]):
            self._text.insert(last, lines[1:])
        else:
            self._text.replace(first, last, lines)

    def _set_value(self, name: str, value: object) -> None:
        root, text = self._log.tree, self._text
        if pair := field(root, name):
            text.change_value(name, *pair, self._log.data.get(name), value)
            return
        players = field(root, "players")
        above = players[1] if players and name in _ABOVE_THE_MOVES else root
        text.insert(last_line(above), text.pair_lines(name, value, root.start_mark.column))

    def _first_line(self, item: Node) -> int:
        """The line of the item's dash."""
        line = line_of(item)
        while line > 1 and not self._text.plain[line - 1].lstrip().startswith("-"):
            line -= 1
        return line

    def _after_comments(self, line: int, indent: str) -> int:
        """Comments under the last move stay above a new one, unless they head the next key."""
        end = line
        for number, text in enumerate(self._text.plain[line:], line + 1):
            if text.strip() and not text.lstrip().startswith("#"):
                break
            if text.strip() and (
                (indent and text.startswith(indent)) or self._only_comments(number)
            ):
                end = number
        return end

    def _only_comments(self, line: int) -> bool:
        return all(text.lstrip()[:1] in ("", "#") for text in self._text.plain[line:])

    def _empty_value(self, key: Node, value: Any) -> None:
        """Take the `[]` or `null` off the key's line, now that moves follow it."""
        start, end, lines = value.start_mark, value.end_mark, self._text.lines
        if start.line != end.line:
            raise LayoutError(f"the empty list on line {line_of(key)} runs over several lines")
        line = lines[start.line]
        lines[start.line] = line[: start.column].rstrip(" ") + line[end.column :]


def with_value(data: dict[str, Any], path: Sequence[str], value: object) -> dict[str, Any]:
    name, *rest = path
    return data | {name: with_value(data.get(name, {}), rest, value) if rest else value}

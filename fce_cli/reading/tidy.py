"""The one step from what people type to the form that the schema describes.

The schema leads: each value is tidied as the kind of thing that belongs in its place. What cannot
be tidied is passed on as it is, for the schema to refuse.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from fce_cli.reading import spelling
from fce_cli.reading.pictures import tidy_picture
from fce_cli.reading.problems import Problems, Where, quoted
from fce_cli.reading.schema import Schema
from fce_cli.reading.spelling import as_cell, as_integer, as_name, as_text, name_key
from fce_cli.reading.syntax import wide_sign
from fce_cli.reading.tree import (
    Collection,
    Node,
    Scalar,
    as_typed,
    comment_cuts,
    is_blank,
    line_of,
    text_after,
)
from fce_cli.reading.typography import visible

_ANYTHING: Schema = {"kind": "label"}
_NULLS = ("null", "Null", "NULL", "~")
_TRUTHS = {"true": True, "yes": True, "y": True, "on": True, "false": False, "no": False}
_SWITCHES = _TRUTHS | {"n": False, "off": False}
_TEXTS = ("text", "reason")
_TERRAINS = ("terrain", "cube", "tile")
_MOVES_KEPT = 4000


@lru_cache(maxsize=2)
def _moves_met(players: tuple[str, ...], terrains: tuple[object, ...]) -> dict[str, dict[str, Any]]:
    """Tidied moves by their text, which means the same in every log with these names."""
    return {}


class Tidier:
    def __init__(self, problems: Problems, in_rules: bool = False) -> None:
        self._problems = problems
        self._in_rules = in_rules
        self._players: dict[str, str] = {}
        self._terrains: Mapping[str, str] = {}
        self._known: dict[tuple[str, str], Any] = {}  # words already tidied, by kind
        self._moves: dict[str, dict[str, Any]] = {}  # and whole moves, by their text
        self._words: dict[str, Callable[[str], Any]] = {
            "player": self._player,
            "cell": as_cell,
            "integer": as_integer,
            "count": as_integer,
            "seed": lambda word: (
                int(word) if re.fullmatch("[0-9]{1,4000}", word) else as_integer(word)
            ),
            "needs": lambda word: as_integer(name_key(word)),
            "number": _as_number,
            "rating": lambda word: spelling.as_rating(word) or _as_number(word),
            "boolean": lambda word: _SWITCHES.get(name_key(word), word),
            "enum": lambda word: re.sub("[ _]", "-", name_key(word)),
            "string": lambda word: visible(as_text(word)).strip(),
            "rules": name_key,
            "picture": tidy_picture,
            **dict.fromkeys(_TERRAINS, self._terrain),
        }

    def learn(self, players: Iterable[str], terrains: Mapping[str, str]) -> None:
        """From here on, give these players and terrains their proper spelling."""
        self._players = {name_key(name): name for name in players}
        self._terrains = terrains
        self._known = {}
        self._moves = _moves_met(tuple(self._players.values()), tuple(terrains.items()))
        if len(self._moves) > _MOVES_KEPT:
            self._moves.clear()

    @cached_property
    def _lines(self) -> list[str]:
        return self._problems.text.split("\n")

    def tidy(self, node: Node, form: Schema, where: Where) -> Any:
        kind = form["kind"]
        if isinstance(node, Collection):
            if node.is_mapping:
                return self._mapping(node, form, where)
            if kind == "picture" and all(isinstance(row, Scalar) for row in node.items):
                return tidy_picture("\n".join(getattr(row, "value", "") for row in node.items))
            values = self._list(node.items, form.get("items", _ANYTHING), where)
            return values[0] if len(values) == 1 and kind in ("cell", *_TERRAINS) else values
        word = node.value
        no_limit = kind in ("integer", "needs") and word.lower() == "none"
        if self._in_rules and (word in _NULLS or no_limit) and not node.style:
            return None
        if kind in self._words:
            return self._word(kind, word)
        if kind == "players":
            return [self._player(name) for name in spelling.split_names(word)]
        if "items" in form and form["items"]["kind"] not in ("move", "object"):
            values = self._list([node], form["items"], where)
            return values[0] if kind == "starts" and len(values) == 1 else values
        self._check_for_cut(node)
        word = as_typed(node, self._lines)
        if kind == "label" and re.fullmatch("0|-?[1-9][0-9]{0,8}", word):
            return int(word)
        return as_text(word.rstrip("\n") if node.style in ("|", ">") else word)

    def _check_for_cut(self, node: Scalar) -> None:
        if comment_cuts(node, self._lines):
            message = 'YAML takes the text from " #" on for a comment. Quote the text to keep it.'
            self._problems.warn(line_of(node), message)

    def _word(self, kind: str, word: str) -> Any:
        value = self._known.get((kind, word))
        if value is None:
            value = self._known[kind, word] = self._words[kind](word)
        return value

    def _player(self, word: str) -> str:
        return self._players.get(name_key(word)) or as_name(word)

    def _terrain(self, word: str) -> str:
        return self._terrains.get(name_key(word)) or name_key(word)

    def _list(self, nodes: list[Node], form: Schema, where: Where) -> list[Any]:
        values: list[Any] = []
        kind, line = form["kind"], self._problems.line_of(where)
        splits = kind in ("cell", "integer", *_TERRAINS)
        for node in nodes:
            if (own_line := line_of(node)) != line:
                self._problems.lines[*where, len(values)] = own_line
            if kind == "move":
                values.append(self._move(node, form, (*where, len(values))))
            elif not (splits and isinstance(node, Scalar)):
                values.append(self.tidy(node, form, (*where, len(values))))
            elif node.value.isalnum():
                values.append(self._word(kind, node.value))
            else:
                values += (self._word(kind, word) for word in self._split(kind, node.value))
        return values

    def _move(self, node: Any, form: Schema, where: Where) -> Any:
        """Most moves are lines that this log, or the last one, has had before."""
        start, end, problems = node.start_mark, node.end_mark, self._problems
        text = self._lines[start.line][start.column : end.column] if start.line == end.line else ""
        if met := self._moves.get(text):
            return dict(met)
        reports, move = problems.reports, self.tidy(node, form, where)
        if text.startswith("{") and "*" not in text and problems.reports == reports:
            self._moves[text] = dict(move)
        return move

    def _split(self, kind: str, text: str) -> list[str]:
        if kind in _TERRAINS:
            return spelling.split_terrains(text, self._terrains)
        return re.findall(r"[A-Za-z] [0-9]+\b|[^\s,;]+", visible(text))

    def _mapping(self, node: Collection, form: Schema, where: Where) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value, inner in self.fields(node, form, where):
            # Nearly every value of a log is a word that it has had before.
            seen = isinstance(value, Scalar) and self._known.get((inner["kind"], value.value))
            in_full = not seen or self._in_rules
            values[key] = self.tidy(value, inner, (*where, key)) if in_full else seen
        return values

    def fields(
        self, node: Collection, form: Schema, where: Where
    ) -> Iterator[tuple[str, Node, Schema]]:
        """A mapping's tidied keys, each with its value and the form that it should have."""
        problems, known = self._problems, form.get("properties", ())
        line = problems.line_of(where)
        seen: dict[str, int] = {}
        merged: list[Node] = []
        for key_node, value in node.pairs():
            key_line = line_of(key_node)
            if not isinstance(key_node, Scalar):
                problems.error(where, "This line has brackets where a key should be.", key_line)
                continue
            key = key_node.value
            if key == "<<" and isinstance(value, Collection):
                merged += [value] if value.is_mapping else value.items
                continue
            if key not in known:
                key = self._key(key, form)
            if key in seen:
                message = (
                    f"{quoted(key)} is given twice, here and on line {seen[key]}. "
                    "Join the two, or remove one."
                )
                problems.error((*where, key), message, key_line)
                continue
            seen[key] = key_line
            if key_line != line:
                problems.lines[*where, key] = key_line
            inner = known[key] if key in known else form.get("additionalProperties") or _ANYTHING
            if inner["kind"] == "reason" and _is_no(value):
                continue
            if isinstance(value, Scalar) and (not value.value or value.value in _NULLS):
                if node.flow and is_blank(value) and not self._has_colon(key_node):
                    problems.error(where, _stray_words(key_node.value), key_line)
                    continue
                if (key in known or not known) and self._left_out(value, inner, (*where, key)):
                    continue
            yield key, value, inner
        for source in merged:
            if not (isinstance(source, Collection) and source.is_mapping):
                problems.error(where, '"<<" can only copy keys with values.', line_of(source))
                continue
            for key, value, inner in self.fields(source, form, (*where, "<<")):
                if key not in seen:
                    seen[key] = line_of(source)
                    yield key, value, inner

    def _key(self, key: str, form: Schema) -> str:
        if "propertyNames" in form and "properties" not in form:
            return str(self._word(form["propertyNames"]["kind"], key))
        return re.sub("[ -]", "_", name_key(key)) if "properties" in form else name_key(key)

    def _has_colon(self, key: Scalar) -> bool:
        return text_after(key, self._lines).lstrip().startswith(":")

    def _left_out(self, value: Scalar, form: Schema, where: Where) -> bool:
        """Whether an empty or null value means that its key was not given."""
        if self._in_rules:
            if is_blank(value):
                message = (
                    f"{where[-1]}: a setting cannot be blank. Give a value, or null to remove. "
                    "If the lines below belong to it, indent them further."
                )
                self._problems.error(where, message)
            return is_blank(value)
        if not value.value and form["kind"] in (*_TEXTS, "label"):
            self._check_for_cut(value)
        if not as_typed(value, self._lines):
            return not value.style or form["kind"] not in _TEXTS
        is_name = form["kind"] == "player" and name_key(value.value) in self._players
        is_text = form["kind"] in (*_TEXTS, "label") and value.value not in ("null", "~")
        return not (value.style or is_name or is_text)


def _is_no(node: Node) -> bool:
    """`allowed: no` is not a reason for allowing a move."""
    return isinstance(node, Scalar) and not node.style and _TRUTHS.get(node.value.lower()) is False


def _as_number(word: str) -> float | str:
    whole = as_integer(word)
    return float(word) if whole == word and re.fullmatch(r"[0-9]{1,9}\.[0-9]+", word) else whole


def _stray_words(words: str) -> str:
    if re.match(r"\w+:\S", words):
        return f"Put a space after the colon in {quoted(words)}."
    return wide_sign(words) or (
        f"{quoted(words)} stands alone, because a comma ends the value before it. "
        'Put text in quotes, as in note: "slow, then fast", and a list in brackets, as in [C2, C1].'
    )

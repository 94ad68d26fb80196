"""Check tidied data against the published JSON Schemas, and word what they find."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fce_cli.english import listing
from fce_cli.reading.problems import Problems, Where, did_you_mean, nearest, quoted
from fce_cli.reading.syntax import wide_sign

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

Schema = dict[str, Any]
Messages = tuple[tuple[Where, str], ...]

Advice = Callable[[Where], str]

_TYPES = {
    "boolean": "true or false",
    "array": "a list, such as [a, b]",
    "integer": "a whole number of up to nine digits",
    "number": "a number",
    "object": "keys with values, such as {key: value}",
    "string": "text",
}


def schema_text(name: str) -> str:
    package = Path(__file__).parents[1]
    # A wheel carries the schemas inside the package; a checkout has them beside it.
    folder = package / "schemas" if (package / "schemas").is_dir() else package.parent / "schemas"
    return (folder / f"{name}.schema.json").read_text("utf-8")


def inlined(schema: Schema) -> Schema:
    """A schema with its references inlined, and each part's `kind` noted for the tidier."""
    definitions = schema["$defs"]

    def inline(part: Schema) -> Schema:
        if "$ref" in part:
            kind = part["$ref"].rpartition("/")[2]
            return inline(definitions[kind]) | {"kind": kind}
        types = part.get("type", "enum")
        whole = part | {"kind": types if isinstance(types, str) else types[0]}
        for key in ("items", "propertyNames", "additionalProperties"):
            if isinstance(part.get(key), dict):
                whole[key] = inline(part[key])
        if "properties" in part:
            whole["properties"] = {key: inline(sub) for key, sub in part["properties"].items()}
        return whole

    return inline({key: part for key, part in schema.items() if key != "$defs"})


@cache
def game_form() -> Schema:
    return inlined(json.loads(schema_text("game")))


def _validator(form: Schema) -> Draft202012Validator:
    from jsonschema import Draft202012Validator  # slow to import, and bots do without it

    return Draft202012Validator(form)


def check(
    data: object, against: Schema, where: Where, problems: Problems, advise: Advice | None = None
) -> None:
    """`advise` words a key that does not exist, given the steps to it from `where`."""
    for inner, message in _messages(_validator(against), data, where, advise):
        if problems.sound(*inner) or inner == where:
            problems.error(inner, message)


def check_moves(moves: Iterable[object], problems: Problems) -> None:
    """The same as `check` on each move, remembering verdicts, since logs repeat themselves."""
    for index, move in enumerate(moves):
        if not isinstance(move, dict):
            check(move, _move_form(), ("moves", index), problems)
            continue
        found = _key_messages(tuple(move))
        for key, value in move.items():
            if type(value) is str or type(value) is int or type(value) is bool:
                found += _field_messages(key, value)
            elif type(value) is list and all(type(item) is str for item in value):
                found += _list_messages(key, len(value))
                for at, item in enumerate(value):
                    if message := _item_message(key, item):
                        found += (((key, at), message),)
            elif key in _move_form()["properties"]:
                found += _messages(_field_validator(key), value, (key,))
        for where, message in found:
            if where or problems.sound("moves", index):
                problems.error(("moves", index, *where), message)


def _move_form() -> Schema:
    moves: Schema = game_form()["properties"]["moves"]["items"]
    return moves


@cache
def _field_validator(key: str) -> Draft202012Validator:
    return _validator(_move_form()["properties"][key])


@lru_cache(maxsize=256)
def _key_messages(keys: tuple[str, ...]) -> Messages:
    any_values = _move_form() | {"properties": dict.fromkeys(_move_form()["properties"], True)}
    found = _messages(_validator(any_values), dict.fromkeys(keys), ())
    # A misspelt key explains whatever else seems to be missing.
    return tuple(entry for entry in found if entry[0]) or found[:1]


@lru_cache(maxsize=2048, typed=True)
def _field_messages(key: str, value: str | int) -> Messages:
    is_known = key in _move_form()["properties"]
    return _messages(_field_validator(key), value, (key,)) if is_known else ()


@lru_cache(maxsize=256)
def _list_messages(key: str, length: int) -> Messages:
    """Of a list as a whole, whatever its items are."""
    form = _move_form()["properties"].get(key, {}) | {"items": True}
    return _messages(_validator(form), [""] * length, (key,))


@lru_cache(maxsize=2048)
def _item_message(key: str, item: str) -> str:
    form = _move_form()["properties"].get(key, {}).get("items", {})
    return next((message for _, message in _messages(_validator(form), item, (key,))), "")


def _messages(
    validator: Draft202012Validator, data: Any, where: Where, advise: Advice | None = None
) -> Messages:
    return tuple(
        entry
        for error in validator.iter_errors(data)
        for entry in _worded(error, (*where, *error.absolute_path), advise)
    )


def _worded(
    error: ValidationError, where: Where, advise: Advice | None
) -> Iterator[tuple[Where, str]]:
    rule, value, part = error.validator, error.instance, error.schema
    assert isinstance(part, dict)
    if rule == "additionalProperties" and isinstance(value, dict):
        for key in value.keys() - part["properties"].keys():
            advice = advise and advise((*error.absolute_path, key))
            hint = did_you_mean(key, part["properties"])
            yield (
                (*where, key),
                wide_sign(str(key)) or advice or f"{quoted(key)} is not a key here. {hint}",
            )
    elif rule == "oneOf" and isinstance(value, dict):
        actions = [choice["required"][0] for choice in part["oneOf"][:-1]]
        if given := [quoted(key) for key in value if key in actions]:
            yield where, f"This move has {listing(given)}. Give each a move of its own."
        else:
            yield where, f"This move does nothing. It needs {listing([*actions, 'note'], 'or')}."
    elif rule == "required" and isinstance(value, dict):
        missing = [quoted(key) for key in part["required"] if key not in value]
        yield where, f"Add {listing(missing)}, which must be given."
    elif rule == "dependentRequired" and isinstance(value, dict):
        for key in value:
            missing = [need for need in part[rule].get(key, ()) if need not in value]
            if missing:
                yield (
                    where,
                    f"A move with {quoted(key)} also needs {listing(map(quoted, missing))}.",
                )
    elif rule != "oneOf":
        key = next((step for step in reversed(where) if isinstance(step, str)), "The file")
        yield where, f"{key}: {_wrong_value(str(rule), value, part)}"


def _wrong_value(rule: str, value: object, part: Schema) -> str:
    if isinstance(value, (dict, list)):
        given = "this list" if isinstance(value, list) else "this set of keys"
    else:
        given = "a blank" if value in (None, "") else quoted(str(value))
    if rule == "enum":
        choices = list(filter(None, part["enum"]))
        near = nearest(str(value), choices)
        hint = f" Did you mean {quoted(near)}?" if near else ""
        return f"{given} is not a choice.{hint} Use {listing(choices, 'or')}."
    bounded = {"minimum", "maximum"} <= part.keys()
    span = f" Use {part['minimum']} to {part['maximum']}." if bounded else ""
    if rule == "maximum":
        return f"{value} is above the limit of {part['maximum']}.{span}"
    if rule == "minimum":
        return f"{value} is below the least allowed, {part['minimum']}.{span}"
    if rule == "minLength":
        return "it cannot be blank."
    if rule == "minItems" and "title" not in part:
        return "the list cannot be empty."
    if rule == "maxItems" and ("title" not in part or "object" in part["type"]):
        return f"the list can have {part['maxItems']} entries at most."
    types = part["type"]
    wanted = part.get("title") or _TYPES[types if isinstance(types, str) else types[0]]
    if "array" in types[1:] and "integer" in types:
        wanted = "a whole number, or a list of them in brackets, such as [1, 3, 6]"
    glued = "object" in types and re.search(r"\w:\S", given)
    return f"{given} is not {wanted}.{' Put a space after each colon.' if glued else span}"

"""Check tidied data against the published JSON Schemas, and word what they find."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from fce_cli.game.words import listing
from fce_cli.logs.problems import Report, Where, did_you_mean, quoted

Shape = dict[str, Any]
Complaints = tuple[tuple[Where, str], ...]

_TYPES = {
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


@cache
def shape(name: str) -> Shape:
    """A schema with its references inlined, and each part's `kind` noted for the tidier."""
    schema = json.loads(schema_text(name))
    definitions = schema.pop("$defs")

    def inlined(part: Shape) -> Shape:
        if "$ref" in part:
            kind = part["$ref"].rpartition("/")[2]
            return inlined(definitions[kind]) | {"kind": kind}
        types = part.get("type", "enum")
        whole = part | {"kind": types if isinstance(types, str) else types[0]}
        for key in ("items", "propertyNames", "additionalProperties"):
            if isinstance(part.get(key), dict):
                whole[key] = inlined(part[key])
        if "properties" in part:
            whole["properties"] = {key: inlined(sub) for key, sub in part["properties"].items()}
        return whole

    return inlined(schema)


def check(data: object, against: Shape, where: Where, report: Report) -> None:
    for inner, message in _complaints(Draft202012Validator(against), data, where):
        if report.sound(*inner) or inner == where:
            report.error(inner, message)


def check_moves(moves: Iterable[object], report: Report) -> None:
    """The same as `check` on each move, remembering verdicts, since logs repeat themselves."""
    for index, move in enumerate(moves):
        if not isinstance(move, dict):
            check(move, _move_shape(), ("moves", index), report)
            continue
        found = _key_complaints(tuple(move))
        for key, value in move.items():
            if type(value) is str or type(value) is int or type(value) is bool:
                found += _field_complaints(key, value)
            elif type(value) is list and value and all(type(item) is str for item in value):
                # The schema asks of a move's lists only that they have items, and good ones.
                for at, item in enumerate(value):
                    if complaints := _field_complaints(key, (item,)):
                        found += (((key, at), complaints[0][1]),)
            elif key in _move_shape()["properties"]:
                found += _complaints(_field_validator(key), value, (key,))
        for where, message in found:
            if where or report.sound("moves", index):
                report.error(("moves", index, *where), message)


def _move_shape() -> Shape:
    moves: Shape = shape("game")["properties"]["moves"]["items"]
    return moves


@cache
def _field_validator(key: str) -> Draft202012Validator:
    return Draft202012Validator(_move_shape()["properties"][key])


@lru_cache(maxsize=256)
def _key_complaints(keys: tuple[str, ...]) -> Complaints:
    any_values = _move_shape() | {"properties": dict.fromkeys(_move_shape()["properties"], True)}
    found = _complaints(Draft202012Validator(any_values), dict.fromkeys(keys), ())
    # A misspelt key explains whatever else seems to be missing.
    return tuple(complaint for complaint in found if complaint[0]) or found[:1]


@lru_cache(maxsize=2048, typed=True)
def _field_complaints(key: str, value: str | int | tuple[str]) -> Complaints:
    if key not in _move_shape()["properties"]:
        return ()
    instance = list(value) if isinstance(value, tuple) else value
    return _complaints(_field_validator(key), instance, (key,))


def _complaints(validator: Draft202012Validator, data: Any, where: Where) -> Complaints:
    return tuple(
        complaint
        for error in validator.iter_errors(data)
        for complaint in _worded(error, (*where, *error.absolute_path))
    )


def _worded(error: ValidationError, where: Where) -> Iterator[tuple[Where, str]]:
    rule, value, part = error.validator, error.instance, error.schema
    assert isinstance(part, dict)
    if rule == "additionalProperties" and isinstance(value, dict):
        for key in value.keys() - part["properties"].keys():
            hint = did_you_mean(key, part["properties"])
            yield (*where, key), f"{quoted(key)} is not a key here. {hint}"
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
        yield where, f"{key}: {_value_fault(str(rule), value, part)}"


def _value_fault(rule: str, value: object, part: Shape) -> str:
    if isinstance(value, (dict, list)):
        given = "this list" if isinstance(value, list) else "this set of keys"
    else:
        given = "a blank" if value in (None, "") else quoted(str(value))
    if rule == "enum":
        return f"{given} is not a choice. {did_you_mean(str(value), filter(None, part['enum']))}"
    if rule == "maximum":
        return f"{value} is above the limit of {part['maximum']}."
    if rule == "minimum":
        return f"{value} is below the least allowed, {part['minimum']}."
    if rule == "minItems" and "title" not in part:
        return "the list cannot be empty."
    if rule == "maxItems" and "title" not in part:
        return f"the list can have {part['maxItems']} entries at most."
    types = part["type"]
    wanted = part.get("title") or _TYPES[types if isinstance(types, str) else types[0]]
    return f"{given} is not {wanted}."

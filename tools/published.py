"""The copies of what keys and moves declare. `python -m tools.published` writes them again."""

import json
import re

from fce_cli.game.deeds.every import KINDS
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.game.table.kinds import PartType, parts_of
from fce_cli.logs.feedback import QUESTIONS, SCALE, Holds
from fce_cli.reading.spelling import HIGHEST_RATING, LOWEST_RATING
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.schema import DEFINITIONS, in_a_log, rules_schema
from fce_cli.rulesets.settings import setting, spoken
from tools.drivers.helpers import ROOT


def as_json(data, indent="", room=100):
    """What fits on a line stays on one."""
    whole = json.dumps(data)
    if not isinstance(data, (dict, list)) or len(whole) <= room:
        return whole
    inner = indent + "  "
    if isinstance(data, list):
        return "[\n" + ",\n".join(inner + as_json(item, inner) for item in data) + f"\n{indent}]"
    pairs = (
        f"{inner}{json.dumps(key)}: {as_json(item, inner, 110 - len(inner + key))}"
        for key, item in data.items()
    )
    return "{\n" + ",\n".join(pairs) + f"\n{indent}}}"


def table(keys, settings):
    rows = ["| Key | Default | Meaning |", "|---|---|---|"]
    for key in keys:
        value = setting(settings, key.path, key.default)
        default = f"`{spoken(value)}`" if value not in (None, {}, []) else "none"
        if key.path in ("map", "makes"):
            default = "see `fce rules`"
        elif key.required and not settings:
            default = "required"
        others = [f"`{spoken(choice)}`" for choice in key.choices if choice != value]
        meaning = key.about + (f" Or {', '.join(others)}." if others else "")
        rows.append(f"| `{key.path}` | {default} | {meaning} |")
    return "\n".join(rows)


HOLDS = {
    PartType.PLAYER: {"$ref": "#/$defs/player"},
    PartType.TERRAIN: {"$ref": "#/$defs/terrain"},
    PartType.CUBES: {"type": "array", "items": {"$ref": "#/$defs/terrain"}},
    PartType.CELL: {"$ref": "#/$defs/cell"},
    PartType.CELLS: {"type": "array", "items": {"$ref": "#/$defs/cell"}},
    PartType.COUNT: {"$ref": "#/$defs/count"},
    PartType.POINTS: {"type": "integer"},
    PartType.TEXT: {"$ref": "#/$defs/reason"},
    PartType.NAME: {"title": "a name", "type": "string", "minLength": 1},
}


def move_schema(old):
    """The parts that no kind declares stay as they are written in the schema."""
    own = ("draw", "draft", "adjust", "note", "time", "allowed")
    properties, needs = {key: old["properties"][key] for key in own}, {}
    for kind in (kind for kind in KINDS if kind.key != "note"):
        flag = {"title": "true", "description": kind.__doc__, "type": "boolean", "const": True}
        declared = {kind.key: flag}
        for part in (part for part in parts_of(kind) if part.key != "note"):
            form = HOLDS[part.holds] | {"description": part.about}
            declared[part.key] = form | (
                {} if part.optional or "items" not in form else {"minItems": 1}
            )
            if part.key != kind.key and not part.optional:
                needs.setdefault(kind.key, []).append(part.key)
            if part.key not in (kind.key, "player"):
                needs[part.key] = [kind.key]
        assert declared.keys() & properties.keys() <= {"player"}, f"{kind.key} reuses a key"
        properties |= declared
    actions = ["draw", "draft", *(kind.key for kind in KINDS if kind.key != "note"), "adjust"]
    only_a_note = {"required": ["note"], "propertyNames": {"not": {"enum": actions}}}
    one_of = [*({"required": [key]} for key in actions), only_a_note]
    return old | {"properties": properties, "dependentRequired": needs, "oneOf": one_of}


ANSWERS = {
    Holds.RATING: {"$ref": "#/$defs/rating"},
    Holds.ROUND: {"title": "the number of a round", "type": "integer", "minimum": 1},
    Holds.TEXT: {"$ref": "#/$defs/text"},
}
FEEDBACK = {
    "description": "What each player thought of the game.",
    "type": "object",
    "propertyNames": {"$ref": "#/$defs/player"},
    "additionalProperties": {
        "description": "One player's answers. Each may be left out.",
        "type": "object",
        "properties": {
            key: ANSWERS[question.holds] | {"description": question.text}
            for key, question in QUESTIONS.items()
        },
        "additionalProperties": False,
    },
}
RATING = {
    "title": "a rating",
    "description": f"A number {SCALE}.",
    "type": "number",
    "minimum": LOWEST_RATING,
    "maximum": HIGHEST_RATING,
}


def copies():
    """Each file, as it should be."""
    game = json.loads((ROOT / "schemas" / "game.schema.json").read_text("utf-8"))
    game["$defs"] |= {"rules": in_a_log(), "needs": DEFINITIONS["needs"], "rating": RATING}
    game["properties"]["feedback"] = FEEDBACK
    game["$defs"]["move"] = move_schema(game["$defs"]["move"])
    page = (ROOT / "docs" / "rule-keys.md").read_text("utf-8")
    tables = iter(
        (
            table(RULE_KEYS, built_in().settings),
            table([key for key in TERRAIN_KEYS if not key.shared], {}),
        )
    )
    return {
        "schemas/game.schema.json": as_json(game) + "\n",
        "schemas/rules.schema.json": as_json(rules_schema()) + "\n",
        "docs/rule-keys.md": re.sub(
            r"^\| Key \| Default .*(\n\|.*)*", lambda _: next(tables), page, flags=re.MULTILINE
        ),
    }


if __name__ == "__main__":
    for name, text in copies().items():
        (ROOT / name).write_text(text, "utf-8", newline="\n")

"""A commented rule file to start from. The comments are the schema's own descriptions."""

from collections.abc import Iterator, Mapping
from typing import Any

from fce_cli.game.rules import Rules
from fce_cli.logs import schema
from fce_cli.logs.pictures import indented
from fce_cli.logs.rulesets import STANDARD, built_in, house_rules
from fce_cli.logs.settings import TERRAIN_DEFAULTS
from fce_cli.logs.write import inline
from fce_cli.views.text import wrapped


def rule_file(rules: Rules, name: str) -> str:
    shapes = schema.shape("rules")["properties"]
    lines = [
        "# Rules for Four Corners of the Earth. Change any value; a setting that you",
        '# delete keeps its standard value. "fce rules FILE" reads this back in words.',
    ]
    settings: dict[str, Any] = {"extends": STANDARD, "name": name, **rules.settings}
    for key, value in settings.items():
        lines += ["", *_comment(shapes[key])]
        if key == "map":
            rows = indented(value, rules.grid.staggered).splitlines()
            lines += ["map: |", *(f"  {row}" for row in rows)]
        elif key == "terrains":
            lines += _terrains(rules, shapes[key]["additionalProperties"])
        elif key == "makes":
            lines += ["makes:", *(f"  - {inline(row)}" for row in value)]
        elif key == "scoring":
            lines.append("scoring:")
            for inner, setting in value.items():
                lines += _comment(shapes[key]["properties"][inner], "  ")
                lines.append(f"  {inner}: {inline(setting)}")
        else:
            lines.append(f"{key}: {inline(value)}")
    return "\n".join(lines) + "\n"


def _described(shape: schema.Shape) -> str:
    choices = ", ".join(filter(None, shape.get("enum", ())))
    return str(shape["description"]) + (f" One of: {choices}." if choices else "")


def _comment(shape: schema.Shape, indent: str = "") -> list[str]:
    return wrapped(_described(shape), f"{indent}# ")


def _terrains(rules: Rules, shape: schema.Shape) -> Iterator[str]:
    yield '# To remove one, write "swamp: null" and take its letter off the map. To rename'
    yield "# one, remove it and add the new name. A terrain's keys:"
    for key, inner in shape["properties"].items():
        yield from wrapped(f"{key}: {_described(inner)}", "#   ", "#     ")
    yield "terrains:"
    changes: Mapping[str, Any] = house_rules(rules).get("terrains", {})
    standard = built_in().settings["terrains"]
    for name, terrain in rules.settings["terrains"].items():
        shown = {key: value for key, value in terrain.items() if value != TERRAIN_DEFAULTS.get(key)}
        for key, value in changes.get(name, {}).items() if name in standard else ():
            shown[key] = terrain[key] | value if key == "beside" else value
        yield f"  {inline(name)}: {inline(shown)}"
    yield from (f"  {inline(name)}: null" for name, terrain in changes.items() if terrain is None)

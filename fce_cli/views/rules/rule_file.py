"""A commented rule file to start from. The comments are the keys' own descriptions."""

from collections.abc import Iterator

from fce_cli.english import listing
from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.logs.write import inline
from fce_cli.reading.pictures import indented
from fce_cli.rulesets.loading import STANDARD, built_in
from fce_cli.rulesets.schema import rules_schema
from fce_cli.rulesets.settings import setting, spoken
from fce_cli.rulesets.versions import house_rules
from fce_cli.views.formats.text import wrapped


def rule_file(rules: Rules, name: str) -> str:
    parts = rules_schema()["properties"]
    lines = [
        "# Rules for Four Corners of the Earth. Change any value; a setting that you",
        '# delete keeps its standard value. "fce rules FILE" reads this back in words.',
    ]
    for top, part in parts.items():
        keys = [key for key in RULE_KEYS if key.path.partition(".")[0] == top]
        lines.append("")
        if keys and keys[0].path == top:
            lines += _setting(rules, keys[0], "")
            continue
        lines += wrapped(part["description"], "# ")
        if top == "terrains":
            lines += _terrains(rules)
        elif keys:
            lines += [f"{top}:", *(line for key in keys for line in _setting(rules, key, "  "))]
        else:
            lines.append(f"{top}: {inline(name if top == 'name' else STANDARD)}")
    return "\n".join(lines) + "\n"


def _described(key: Key) -> str:
    return key.about + (f" One of: {', '.join(map(spoken, key.choices))}." if key.choices else "")


def _setting(rules: Rules, key: Key, indent: str) -> Iterator[str]:
    name, value = key.path.rpartition(".")[2], setting(rules.settings, key.path, key.default)
    yield from wrapped(_described(key), f"{indent}# ")
    if name == "map":
        yield "map: |"
        yield from (f"  {row}" for row in indented(value, rules.grid.staggered).splitlines())
    elif name in ("makes", "lines") and value:
        yield from (f"{indent}{name}:", *(f"{indent}  - {inline(row)}" for row in value))
    else:
        yield f"{indent}{name}: {inline(value)}"


def _terrains(rules: Rules) -> Iterator[str]:
    yield '# To remove one, write "swamp: null" and take its letter off the map. To rename'
    yield "# one, remove it and add the new name. A terrain's keys:"
    for key in TERRAIN_KEYS:
        if not key.shared:
            yield from wrapped(f"{key.path}: {_described(key)}", "#   ", "#     ")
    shared = listing(key.path for key in TERRAIN_KEYS if key.shared)
    yield from wrapped(f"It can also have its own {shared}.", "# ")
    yield "terrains:"
    changes = house_rules(rules).get("terrains", {})
    standard = built_in().settings["terrains"]
    for name, terrain in rules.settings["terrains"].items():
        shown = dict(terrain)
        for path, value in changes.get(name, {}).items() if name in standard else ():
            shown[path] = terrain.get(path, {}) | value if path == "beside" else value
        yield f"  {inline(name)}: {inline(shown)}"
    yield from (f"  {inline(name)}: null" for name, terrain in changes.items() if terrain is None)

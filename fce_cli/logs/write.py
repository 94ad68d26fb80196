"""Write moves and new logs as YAML that any parser reads back the same way.

PyYAML's dumper cannot keep one move to a line, nor escape only what the file's encoding lacks.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from fce_cli.game.deeds.every import Move
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table import moves
from fce_cli.game.table.kinds import PartType, values_of
from fce_cli.logs.binding import UNKNOWN
from fce_cli.logs.log import FORMAT
from fce_cli.reading.pictures import indented, rows_of
from fce_cli.reading.typography import INVISIBLE_AFTER_SIGN
from fce_cli.rulesets.versions import as_logged

Entry = dict[str, Any]

_PLAIN = re.compile(r"[^\W\d_]\w*(?:[ -]\w+)*")
_OTHER_VALUES = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_UNSAFE = re.compile(
    "[\x7f-\xa0\u2007\u2028-\u202f\u2066-\u2069\ufdd0-\ufdef\ufeff\ufffe\uffff]|"
    + INVISIBLE_AFTER_SIGN.pattern
)


def entry_of(move: Move, rules: Rules, players: Sequence[str]) -> Entry:
    """A move in the schema's form."""

    def named(cubes: Iterable[int]) -> list[str]:
        return [rules.cube_name(cube) for cube in cubes]

    match move:
        case moves.Draw(cubes):
            return {move.key: named(cubes)}
        case moves.UnknownDraw():
            return {move.key: UNKNOWN}
        case moves.Draft(shares):
            return {move.key: dict(zip(players, map(named, shares), strict=True))}
        case moves.Adjust():
            return {move.key: _adjustment(move, rules, players)}
    written: dict[PartType, Callable[[Any], Any]] = {
        PartType.PLAYER: players.__getitem__,
        PartType.TERRAIN: rules.cube_name,
        PartType.CUBES: named,
        PartType.CELLS: list,
    }
    entry = {
        it.key: written[it.holds](value) if it.holds in written else value
        for it, value in values_of(move)
    }
    return entry if move.key in entry else entry | {move.key: True}


def _adjustment(move: moves.Adjust, rules: Rules, players: Sequence[str]) -> Entry:
    given: Entry = {}
    for key, counts in (("supply", move.supply), ("dominion", move.dominion)):
        for player, terrain, count in counts:
            own = given.setdefault(key, {}).setdefault(players[player], {})
            own[rules.cube_name(terrain)] = count
    for terrain, count in move.discard:
        given.setdefault("discard", {})[rules.cube_name(terrain)] = count
    for cell, tile in move.cells:
        given.setdefault("cells", {})[cell] = "empty" if tile is None else rules.cube_name(tile)
    for player, cell in move.bonus:
        given.setdefault("bonus", {}).setdefault(players[player], []).append(cell)
    if move.range:
        given["range"] = [rules.grid.name[move.range.start], rules.grid.name[move.range.end]]
    return given


def inline(value: object, encoding: str = "utf-8") -> str:
    """A value on one line."""
    if isinstance(value, str):
        return _text(value, encoding)
    if isinstance(value, dict):
        pairs = (f"{_text(key, encoding)}: {inline(item, encoding)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, encoding) for item in value) + "]"
    return json.dumps(value)


def _text(text: str, encoding: str) -> str:
    fits = text.isascii() or text.encode(encoding, "ignore").decode(encoding) == text
    if fits and _PLAIN.fullmatch(text) and text.lower() not in _OTHER_VALUES:
        return text
    text = _UNSAFE.sub(
        lambda run: "".join(map(_escaped, run[0])), json.dumps(text, ensure_ascii=False)
    )
    return "".join(char if char.encode(encoding, "ignore") else _escaped(char) for char in text)


def _escaped(char: str) -> str:
    return f"\\u{ord(char):04X}" if ord(char) < 0x10000 else f"\\U{ord(char):08X}"


def block(data: Mapping[str, Any], indent: str = "", encoding: str = "utf-8") -> str:
    """Keys on lines of their own, with maps as pictures."""
    text = ""
    for key, value in data.items():
        text += f"{indent}{inline(key, encoding)}:"
        if key == "map" and isinstance(value, str) and value.count("\n") > 1:
            staggered = len(set(map(len, rows_of(value)))) > 1
            rows = indented(value, staggered).splitlines()
            text += " |\n" + "".join(f"{indent}  {row}\n" for row in rows)
        elif (
            key in ("rules", "terrains", "exchanges", "position", "paper", "feedback")
            and isinstance(value, dict)
            and value
        ):
            text += "\n" + block(value, indent + "  ", encoding)
        else:
            text += f" {inline(value, encoding)}\n"
    return text


def new_head(players: Sequence[str], rules: Rules) -> dict[str, Any]:
    return {"format": FORMAT, "players": list(players), "rules": as_logged(rules)}


def log_text(data: Mapping[str, Any]) -> str:
    """A whole log, for a new file."""
    head = {"format": FORMAT, "players": data["players"], "rules": "standard"}
    foot = {key: data[key] for key in ("paper", "feedback") if key in data}
    head |= {key: value for key, value in data.items() if key not in ("moves", *foot)}
    entries = data.get("moves", [])
    lines = [block(head), "moves:\n" if entries else "moves: []\n"]
    rounds = data.get("position", {}).get("round", 1) - 1
    for entry in entries:
        if "draw" in entry:
            rounds += 1
            lines.append(f"  # Round {rounds}\n")
        lines.append(f"  - {inline(entry)}\n")
    return "".join(lines) + block(foot)

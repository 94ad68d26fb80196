"""Tell what a file is by its keys, whatever its name."""

import json
import re
from pathlib import Path

from fce_cli.reading import limits
from fce_cli.reading.decode import decoded
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tree import Collection, Scalar, parse
from fce_cli.rulesets.rule_files import OWN_RULES, has_players, only_comments
from fce_cli.rulesets.schema import rules_form

LOG, RULE_FILE = "a game log", "a rule file"
_OUTER_KEY = re.compile(r"""(?:^[> ]{0,3}|[{,] ?(?=")|\\fs\d+ )["']?(\w+)["']? *:""", re.MULTILINE)
# Each of fce's JSON results has one of these, in every release, and no log has any.
_RESULT_KEYS = {"file", "groups", "rows", "rulings", "strategies", "$defs"}


def _bytes_of(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError:
        return b""


def _text_of(data: bytes) -> str:
    found = decoded(data)
    return found.text if found else ""


def is_json_result(path: Path) -> bool:
    text = _text_of(_bytes_of(path)).strip()
    if text == "[]":
        return True
    try:  # a list can be very long, and its first entry is enough
        keyed = json.JSONDecoder().raw_decode(text.removeprefix("[").lstrip())[0]
    except (ValueError, RecursionError):
        return False
    return isinstance(keyed, dict) and "players" not in keyed and bool(_RESULT_KEYS & keyed.keys())


def game_file(path: Path) -> str | None:
    """`LOG` or `RULE_FILE` if the file is one, even one with errors."""
    data = _bytes_of(path, limits.FILE_BYTES)
    if b"players:" in data and b"\nmoves:" in data:  # as most logs are, which saves parsing
        return LOG
    problems, text = Problems(str(path)), _text_of(data)
    if path.name == OWN_RULES and only_comments(text):
        return RULE_FILE
    try:
        root = parse(text, problems)
        pairs = root.pairs() if isinstance(root, Collection) and root.is_mapping else ()
        keys = {name_key(key.value) for key, _ in pairs if isinstance(key, Scalar)}
        keys -= set() if has_players(root) else {"players"}
    except UnreadableError:
        keys = set(_OUTER_KEY.findall(text.lower()))
        if not keys & {"moves", "position", "rules", "format", "extends", "terrains", "scoring"}:
            return None
    if keys & {"players", "moves"}:
        return LOG
    known = keys & rules_form()["properties"].keys()
    return RULE_FILE if known and (known == keys or known - {"name"}) else None

"""Tell what a file is by its keys, whatever its name."""

import json
import re
from pathlib import Path

from fce_cli.reading import limits
from fce_cli.reading.decode import decode, encoding_of
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tree import Collection, Scalar, parse
from fce_cli.rulesets.loading import has_players
from fce_cli.rulesets.schema import rules_form

LOG, RULE_FILE = "a game log", "a rule file"
_GLIMPSE = 65_536  # bytes
_OUTER_KEY = re.compile(r"""(?:^[> ]{0,3}|[{,] ?(?=")|\\fs\d+ )["']?(\w+)["']? *:""", re.MULTILINE)
# Each of fce's JSON results has one of these, in every release, and no log has any.
_RESULT_KEYS = {"file", "groups", "rows", "rulings", "strategies", "$defs"}


def is_json_result(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES)
            encoding = encoding_of(data[:_GLIMPSE])
            text = data.decode(encoding, "replace").lstrip()
            if text.startswith("["):  # it can be very long, and its first entry is enough
                entries = text[1:].lstrip()
                if entries.rstrip() == "]":
                    return True
                keyed = json.JSONDecoder().raw_decode(entries)[0]
            else:
                keyed = json.loads((data + file.read()).decode(encoding))
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(keyed, dict) and "players" not in keyed and bool(_RESULT_KEYS & keyed.keys())


def game_file(path: Path) -> str | None:
    """`LOG` or `RULE_FILE` if the file is one, even one with errors."""
    problems = Problems(str(path))
    try:
        with path.open("rb") as file:
            head = file.read(_GLIMPSE)
        if b"\nplayers: " in head and b"\nmoves:" in head:  # as most logs are, which saves parsing
            return LOG
        # A cut may fall inside a character, but not just after a line's end.
        whole = head if len(head) < _GLIMPSE else head[: head.rfind(b"\n") + 1 & ~1]
        text = decode(whole, problems).text
    except OSError:
        return None
    except UnreadableError:
        text = head.decode("latin-1").replace("\0", "")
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

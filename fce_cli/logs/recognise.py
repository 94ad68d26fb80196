"""Tell what a file is from what it holds, whatever its name."""

import os
import re
from pathlib import Path

from fce_cli.reading.decode import decode
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tree import Collection, Scalar, parse
from fce_cli.rulesets.schema import rules_form

LOG, RULE_FILE = "a game log", "a rule file"
_GLIMPSE = 65_536  # bytes, from each end
_OUTER_KEY = re.compile(r"""(?:^[> ]{0,3}|[{,] ?(?=")|\\fs\d+ )["']?(\w+)["']? *:""", re.MULTILINE)

# How each format of fce's own results begins, and how it ends. Both must match, so that a file
# which somebody has added to is not taken for one.
_CLOSING = (
    r"(?:Checked |How points add up|Bots are not|Seed |Ranges are|Left out|There are no|Listed )"
)
_RESULTS = {
    "html": (r'<!doctype html>.*?<meta name="generator" content="fce ', r"</html>"),
    "svg": (r'\s*<svg [^>]*viewBox="-12 -12 .*?<g id="tile-\.">', r"</svg>"),
    "json": (
        r'\[\s+\{\s+"file": |\{\s+"(?:notes": \[.*"groups"|groups": \[|seed": -?\d+,\s+"bots"'
        r'|file": [^\n]*\s+"chances"|rules": [^\n]*\s+"rows"|seed": -?\d+,\s+"rules"'
        r'|name": [^\n]*\s+"settings"|\$schema": [^\n]*\s+"title": "Four Corners)',
        r"^[\]}]",
    ),
    "csv": (
        r"file,(?:player,source,item|rules,source,date|move,round,player),|base_rules,source,",
        r",[^\n]*",
    ),
    "markdown": (
        r"## |As if |Only games |There are no|- [^\n]*(?:move \d+|game): ",
        rf"^(?:\|[^\n]*\||{_CLOSING}[^\n]*)",
    ),
    "text": (
        r"[^\n]*(?::[^\n]* v |[ :]counted|:\d*:? )|Rules: |Checked |As if |Only games |At the st"
        r"|Four Corners of the Earth: |Review of |Sweep from |Is it worth playing\? "
        r"|At the end of round |Round \d+ so far|From [^\n]*\n|- .{0,300}?(?:move\s+\d+|game):\s",
        rf"^(?:{_CLOSING}|Next: |Change a ruling|The game is not"
        r"|As played: |.* wins, |A draw, )[^\n]*(?:\n  .*)*",
    ),
}


def is_result(path: Path, style: str) -> bool:
    """Whether the file looks like a result that fce wrote in this format."""
    try:
        with path.open("rb") as file:
            head = file.read(_GLIMPSE)
            file.seek(max(0, file.seek(0, os.SEEK_END) - _GLIMPSE))
            tail = file.read()
    except OSError:
        return False
    start, end = (part.decode("utf-8-sig", "ignore").replace("\r", "") for part in (head, tail))
    opening, closing = _RESULTS.get(style, ("(?!)", ""))
    return bool(
        re.match(opening, start, re.DOTALL) and re.search(rf"(?:{closing})\s*\Z", end, re.M)
    )


def game_file(path: Path) -> str | None:
    """`LOG` or `RULE_FILE` if the file is one, even one with errors."""
    problems = Problems(str(path))
    try:
        with path.open("rb") as file:
            head = file.read(_GLIMPSE)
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
    except UnreadableError:
        keys = set(_OUTER_KEY.findall(text.lower()))
        if not keys & {"moves", "position", "rules", "format", "extends", "terrains", "scoring"}:
            return None
    if keys & {"players", "moves"}:
        return LOG
    known = keys & rules_form()["properties"].keys()
    return RULE_FILE if known and (known == keys or known - {"name"}) else None

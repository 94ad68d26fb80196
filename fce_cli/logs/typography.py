"""Undo what word processors and phones do to YAML's punctuation. No line moves."""

import re

# YAML takes these for line breaks and editors do not, so they hide while it parses.
_BREAKS, _STAND_INS = "\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2"
_HIDE = str.maketrans(_BREAKS + "\xa0\u2007\u202f", _STAND_INS + "   ")
UNHIDE = str.maketrans(_STAND_INS, _BREAKS)

_BLANK_WITH_TAB = re.compile(r"^ *\t[ \t]*(?=#|$)", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"\\\\|\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE | re.ASCII)
_TYPESET = "“”„‘’–—•"
_STRAIGHT = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""", re.DOTALL)
_BLOCK_TEXT = re.compile(r"[|>][^\n]*(?:\n *(?=\n))*\n( +)[^\n]*(?:\n\1[^\n]*|\n *(?=\n))*")
_DOUBLE_QUOTED = r'(?:[^"“„\n]|“[^"“”\n]*+”){0,2000}?'
# Each is indexed by whether it is inside brackets, where a value has more ways to end.
_CURLY = tuple(
    re.compile(rf"[“”„]({_DOUBLE_QUOTED})[”“]{end}|[‘’]([^'‘\n]{{0,2000}}?)[’‘]{end}")
    for end in (r"(?= *(?:\n|\Z|:\s)| +#)", r"(?= *[,:\]}\n])")
)
_PLAIN = (
    re.compile(r"(?:[^\n: ]|:(?!\s)| (?!#))++"),
    re.compile(r"(?:[\w ]++[,:] )++|(?:[^\n: ,\[\]{}]|:(?!\s)| (?!#))++"),
)
_BETWEEN = re.compile(r"(?:\s|[,:]|-+(?=\s)|#[^\n]*|&\S+)++")


def plain_text(text: str) -> str:
    """The text as the YAML parser should see it."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\t" in text:
        text = _BLANK_WITH_TAB.sub(lambda blank: " " * len(blank[0]), text)
    if "\\u" in text:
        text = _SURROGATE_PAIR.sub(_joined, text)
    if text.isascii():
        return text
    return _straightened(text.translate(_HIDE))


def _joined(pair: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, where YAML needs one."""
    try:
        return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08X}"
    except (TypeError, ValueError):
        return pair[0]


def _straightened(text: str) -> str:
    """Straighten the quotes that enclose a value, and leave those within one."""
    pieces, at, depth = [], 0, 0
    last = max(map(text.rfind, _TYPESET))
    while at <= last:
        char, inside = text[at], depth > 0
        if char in _TYPESET and (curly := _CURLY[inside].match(text, at)):
            double, single = curly.groups()
            piece = f"'{single}'" if double is None else f'"{double}"'
            if re.search("[”’], *[“‘]", piece):  # several names, with no brackets
                piece = curly[0]
        elif char in "[]{}":
            depth = max(0, depth + (1 if char in "[{" else -1))
            piece = char
        elif char in "–—•" and text[at + 1 : at + 2] == " " and _starts_line(text, at):
            piece = "-"
        else:
            found = (
                _BETWEEN.match(text, at)
                or _STRAIGHT.match(text, at)
                or _BLOCK_TEXT.match(text, at)
                or _PLAIN[inside].match(text, at)
            )
            piece = found[0] if found else char
        pieces.append(piece)
        at += len(piece)
    return "".join(pieces) + text[at:]


def _starts_line(text: str, at: int) -> bool:
    return not text[max(0, at - 80) : at].rpartition("\n")[2].strip()

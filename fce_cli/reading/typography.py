"""Undo what word processors and phones do to YAML's punctuation. No line moves."""

import re

# YAML takes these for line breaks and editors do not, so they hide while it parses.
_BREAKS, _STAND_INS = "\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2"
_HIDE = str.maketrans(_BREAKS + "\xa0\u2007\u202f", _STAND_INS + "   ")
UNHIDE = str.maketrans(_STAND_INS, _BREAKS)

# Zero-width and direction marks, which come along unseen from chats and web pages.
_INVISIBLE = "\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
INVISIBLE = re.compile(f"[{_INVISIBLE}]")
# One of these would part a colon or a dash from its space.
INVISIBLE_AFTER_SIGN = re.compile(rf"(?<=[:|-])[{_INVISIBLE}]+(?=\s)")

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
_KEY_OF_VALUE = re.compile(r"([ -]*)[^\n]*: +")


def visible(text: str) -> str:
    return text if text.isascii() else INVISIBLE.sub("", text)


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
    return _straightened(INVISIBLE_AFTER_SIGN.sub("", text.translate(_HIDE)))


def _joined(pair: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, where YAML needs one."""
    try:
        return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08X}"
    except (TypeError, ValueError):
        return pair[0]


def _straightened(text: str) -> str:
    """Straighten the quotes that enclose a value, and leave the text within one as typed."""
    pieces, at, depth = [], 0, 0
    unseen = INVISIBLE.search(text[::-1])
    last = max(*map(text.rfind, _TYPESET), len(text) - unseen.end() if unseen else -1)
    while at <= last:
        char, inside = text[at], depth > 0
        piece, end = char, at + 1
        if INVISIBLE.match(char):
            piece = ""
        elif char in _TYPESET and (curly := _CURLY[inside].match(text, at)):
            piece, end = _requoted(curly), curly.end()
        elif char in "[]{}":
            depth = max(0, depth + (1 if char in "[{" else -1))
        elif char in "–—•" and not inside and _is_list_dash(text, at):
            piece = "-"
        elif found := (
            _BETWEEN.match(text, at) or _STRAIGHT.match(text, at) or _BLOCK_TEXT.match(text, at)
        ):
            piece, end = found[0], found.end()
        elif found := _PLAIN[inside].match(text, at):
            end = found.end() if inside else _end_of_plain_text(text, at, found.end())
            piece = text[at:end]
        pieces.append(piece)
        at = end
    return "".join(pieces) + text[at:]


def _requoted(curly: re.Match[str]) -> str:
    double, single = curly.groups()
    if re.search("[”’], *[“‘]", curly[0][1:-1]):  # several names, with no brackets
        return curly[0]
    # Whoever types curly quotes means a backslash as a backslash.
    return f"'{single}'" if double is None else '"' + double.replace("\\", "\\\\") + '"'


def _line_before(text: str, at: int) -> str:
    return visible(text[max(0, at - 80) : at].rpartition("\n")[2])


def _is_list_dash(text: str, at: int) -> bool:
    return text[at + 1 : at + 2] == " " and not _line_before(text, at).strip()


def _end_of_plain_text(text: str, start: int, end: int) -> int:
    """A value runs on over the lines that are indented further than its key."""
    key = _KEY_OF_VALUE.fullmatch(_line_before(text, start).replace("–", "-").replace("•", "-"))
    if not key:
        return end
    deeper = re.compile(rf"(?: *\n(?: *\n)* {{{len(key[1]) + 1},}}[^\n #{{][^\n:]*(?=\n|\Z))*")
    more = deeper.match(text, end)
    return more.end() if more else end

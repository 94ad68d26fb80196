"""Put the YAML parser's messages into words that a playtester can act on."""

import re
from unicodedata import normalize

import yaml

from fce_cli.reading import limits

TOO_DEEP = f"The nesting is deeper than the limit of {limits.NESTING} levels."
_QUOTE_IT = 'Put the text in double quotes, as in note: "slow, then fast: fun".'


def misfiled(text: str) -> tuple[int | None, str] | None:
    """Why text that does not read as a log or a rule file is not one, if it is the whole file."""
    start = text.lstrip()[:200].lower()
    if start.startswith("{\\rtf"):
        return 1, (
            "This is rich text (RTF). Save it as plain text: in TextEdit, choose Format, "
            "Make Plain Text; in Word or WordPad, choose Save As, Plain Text."
        )
    if start.startswith(("<!doctype html", "<html")):
        return 1, "This is a web page. Copy the log's own lines, and save them as plain text."
    if mailed := re.search(r"^ *>[> ]*(players|extends|terrains|scoring) *:", text, re.M | re.I):
        line = text.count("\n", 0, mailed.start()) + 1
        return line, (
            'This is a quoted mail: its lines start with "> ". Take that off each line, and '
            "delete the rest of the message."
        )
    heads = list(re.finditer(r"""^(\{\s*)?["']?players["']? *:""", text, re.M | re.I))
    if len(heads) > 1 and re.search(
        '^moves|"moves"', text[heads[0].end() : heads[1].start()], re.M
    ):
        line = text.count("\n", 0, heads[1].start()) + 1
        return line, (
            'A second game starts about here, for "players" is given twice. '
            "A file holds one game: move this one to a file of its own."
        )
    opening = re.search(r"^(format|players) *:", text, re.M | re.I)
    chatter = re.compile(r"^(?:(?:From|To|Subject): |\w[^:\n]*$|\w+(?: \S+){2,}:$)", re.M)
    if opening and (found := chatter.search(text, 0, opening.start())):
        line = text.count("\n", 0, opening.start()) + 1
        return text.count("\n", 0, found.start()) + 1, (
            f"This looks like a message around the log, which starts on line {line}. "
            "Delete all but the log."
        )
    return None


def explain(error: yaml.YAMLError, text: str) -> tuple[int | None, str]:
    """The line to look at, and what is wrong with it."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        control = re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, control.start()) + 1 if control else None
        return line, "This line holds an invisible control character. Retype the line."
    lines = [line[:300] for line in text.rstrip().split("\n")]
    context, problem = error.context or "", error.problem or ""
    at = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, len(lines) - 1) if error.context_mark else at
    at_end = error.problem_mark.index >= len(text.rstrip())

    if "depth" in problem:  # the parser looks ahead, so it can reach its own limit first
        return at + 1, TOO_DEEP
    if re.match(r" *-[ -]*\t", lines[at]):
        return at + 1, "The dash on this line has a tab after it. Use a space."
    for near in (at, opened, max(0, at - 1)):
        if sign := wide_sign(lines[near]):
            return near + 1, sign
    if re.match(r" *\t", lines[at]):
        return at + 1, "This line is indented with a tab. Use spaces."
    if lines[at].startswith("```"):
        return at + 1, "The ``` lines come from a chat or a forum post. Delete them."
    if "escape" in problem or "hexdecimal" in problem:
        return at + 1, "A backslash inside double quotes is special. Write it twice."
    if "quoted scalar" in context:
        return opened + 1, "A quote opens on this line and never closes."
    if "flow" in context:
        # A bracket that ends its line was meant to stay open, as in JSON.
        line = at if lines[opened].rstrip().endswith(("{", "[")) else opened
        return line + 1, _bracket_cause(lines[line], at_end and line == len(lines) - 1)
    if "alias" in context or "anchor" in context or "cannot start any token" in problem:
        if re.fullmatch(r"[\s\w]*:?[\s.*A-Za-z]*\*[\s.*A-Za-z]*", lines[at]) and "." in lines[at]:
            return at + 1, 'Write "map: |" with the rows below it, none left of the first.'
        return at + 1, f"Text cannot start with this sign. {_QUOTE_IT}"
    if "simple key" in context:
        return opened + 1, 'This line needs a key, a colon and a space, as in "date: 2026-03-14".'
    if "mapping values" in problem:
        if at and re.match(r"\s*\w+:\S", lines[at - 1]):
            return at, "Put a space after the colon."
        if lines[at].count(": ") > 1:
            return at + 1, f"This line has a second colon. {_QUOTE_IT}"
    return at + 1, (
        "This line does not fit with those above. Check that it is indented like its neighbours, "
        "that a move starts with a dash and a space, and that nothing follows a closing quote or "
        "bracket."
    )


def wide_sign(text: str) -> str:
    """What to say if, outside quotes, it has a sign from a Chinese or Japanese keyboard."""
    found = re.search("[：，［］｛｝]", re.sub(r'"[^"]*"|#.*', "", text))
    if not found:
        return ""
    plain = normalize("NFKC", found[0])
    return f'This has the full-width sign "{found[0]}". Type the ordinary "{plain}" in its place.'


def _bracket_cause(line: str, ends_file: bool) -> str:
    if re.search(r"\s#.*[}\]]", line):
        return f"A # starts a comment, which hides the closing bracket. {_QUOTE_IT}"
    if ends_file:
        return "The file ends before this line's brackets close. It may have been cut off."
    for opening, closing in ("[]", "{}"):
        if line.count(opening) > line.count(closing):
            return f"A {opening} on this line is never closed. Add the {closing}."
    return f"A comma is missing here, or text holds a colon, quote or bracket. {_QUOTE_IT}"

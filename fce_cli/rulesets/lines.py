"""Scoring lines as they are written, in one form for one meaning."""

from collections.abc import Mapping
from typing import Any

from fce_cli.english import listing
from fce_cli.game.rules.lines import LINE_DEFAULTS, MAKE_COUNTS, MOST_LINES, counts_for
from fce_cli.reading.problems import Problems, Where, did_you_mean, quoted
from fce_cli.reading.spelling import name_key, split_terrains
from fce_cli.rulesets.settings import Settings, merged, words_for


def by_name(lines: list[Settings]) -> Settings:
    return {line["name"]: {key: it for key, it in line.items() if key != "name"} for line in lines}


def lines_of(settings: Mapping[str, Any]) -> list[Settings]:
    lines: list[Settings] = settings.get("scoring", {}).get("lines") or []
    return lines


def with_lines_listed(
    changes: Settings, base: Mapping[str, Any], where: Where, problems: Problems
) -> Settings:
    """Lines that are given by name join those of `base`, in one list that replaces them."""
    given = changes.get("scoring", {}).get("lines")
    if not isinstance(given, dict):
        return changes
    where, lines, seen = (*where, "scoring", "lines"), by_name(lines_of(base)), {}
    known = {name_key(name): name for name in lines}
    for typed, line in given.items():
        here, name = (*where, typed), known.setdefault(name_key(typed), typed)
        if name in seen:
            problems.error(here, f"The line {quoted(name)} is given twice.")
        seen[name] = problems.line_of(here)
        if line is None and name not in lines:
            hint = did_you_mean(typed, lines) if lines else ""
            problems.error(here, f"There is no line {quoted(typed)} to remove. {hint}".strip())
        lines = merged(lines, {name: line})
        if line is not None and (lacks := sorted({"count", "points"} - lines[name].keys())):
            problems.error(here, f"The line {quoted(name)} needs {listing(map(quoted, lacks))}.")
            del lines[name]
    if len(lines) > MOST_LINES:
        problems.error(where, f"There are {len(lines)} lines, above the limit of {MOST_LINES}.")
    for at, name in enumerate(lines):  # so that later errors point to the right place
        if number := seen.get(name):
            problems.lines[*where, at] = number
    listed = [{"name": name} | line for name, line in lines.items()]
    return changes | {"scoring": changes["scoring"] | {"lines": listed}}


def dropped_lines(changes: Settings, base: Mapping[str, Any]) -> str:
    """A warning, if the changes list their lines and so lose some of `base`'s."""
    given = changes.get("scoring", {}).get("lines")
    if not isinstance(given, list):
        return ""
    kept = {name_key(line["name"]) for line in given}
    dropped = [quoted(name) for name in by_name(lines_of(base)) if name_key(name) not in kept]
    return (
        f"A list replaces every scoring line, so this drops {listing(dropped)}. To add a line and "
        "keep the rest, give it by name, as in lines: {Sets: {count: sets, points: 10}}."
        if dropped
        else ""
    )


def tidy_lines(
    lines: list[Settings], terrains: Settings, where: Where, problems: Problems
) -> list[Settings]:
    tidied: list[Settings] = []
    for at, given in enumerate(lines):
        here = (*where, at)
        line = {
            key: it
            for key, it in given.items()
            if it not in (None, LINE_DEFAULTS.get(key)) or key == "points"
        }
        if any(other["name"] == line["name"] for other in tidied):
            problems.error(
                (*here, "name"), f"Two lines are called {quoted(line['name'])}. Rename one."
            )
        counts = counts_for(line)
        if line["count"] not in counts:
            cure = f"A line with when: make counts {listing(counts, 'or')}."
            cure = cure if counts is MAKE_COUNTS else "It needs when: make."
            problems.error(
                (*here, "count"), f"count: {line['count']} does not fit this line. {cure}"
            )
        elif "to" in line and counts is MAKE_COUNTS:
            problems.error((*here, "to"), 'A make line scores for whoever Makes. Leave out "to".')
        elif "to" in line and not counts[line["count"]].of_the_map:
            of_the_map = listing((name for name, it in counts.items() if it.of_the_map), "or")
            message = f"Each player scores their own {line['count']}, so there is no runner-up."
            problems.error((*here, "to"), f'{message} Leave out "to", or count {of_the_map}.')
        named = terrains_named(line.pop("of", terrains), terrains, (*here, "of"), problems)
        tidied.append(line | ({"of": named} if len(named) < len(terrains) else {}))
    return tidied


def terrains_named(
    typed: list[str], terrains: Settings, where: Where, problems: Problems
) -> list[str]:
    words, named = words_for(terrains), set()
    for text in typed:
        for word in [text] if name_key(text) in words else split_terrains(text, words) or [text]:
            if name_key(word) not in words:
                problems.error(
                    where, f"{quoted(word)} is not a terrain. {did_you_mean(word, terrains)}"
                )
            named.add(words.get(name_key(word)))
    return [name for name in terrains if name in named]

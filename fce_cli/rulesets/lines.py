"""Scoring lines as they are written, in one form for one meaning."""

from fce_cli.english import listing
from fce_cli.game.rules.lines import LINE_DEFAULTS, MAKE_COUNTS, counts_for
from fce_cli.reading.problems import Problems, Where, did_you_mean, quoted
from fce_cli.reading.spelling import name_key, split_terrains
from fce_cli.rulesets.settings import Settings, words_for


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

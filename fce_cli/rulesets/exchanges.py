"""Exchanges as they are written, in one form for one meaning."""

from collections.abc import Iterator

from fce_cli.english import listing
from fce_cli.game.rules.exchanges import (
    ANY,
    GAINS,
    MOST_EXCHANGES,
    NOWHERE,
    POINTS,
    SAME,
    SOURCES_OF,
)
from fce_cli.game.rules.ruleset import RESTORE_LETTER, Rules
from fce_cli.reading.problems import Problems, Where, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.rulesets.lines import terrains_named
from fce_cli.rulesets.settings import Settings, words_for

# The recorder's own first words. A test keeps this in step with it.
_TAKEN = """
add added adds adjust allow award back bag board build builds built change choose chooses chose
closing concede conceded concedes count date delete done drafted drafts draw drawn draws drew edit
end energy exit feedback find finish finished fix gets grabs help hint history insert label list
made make makes map mark marked marks minutes moves next no note oops options pass passed passes
pause pick picked picks place placed places play played plays points pouch pull pulled pulls put
puts q quit rank ranks rate rating redo rematch remove rename resign resigned resigns review rule
rules save score scores set show skip start stop swap take takes took totals undo use
"""
TAKEN_WORDS = frozenset(_TAKEN.split())


def respelt_exchanges(
    changes: Settings, base: Settings, where: Where, problems: Problems
) -> Settings:
    """Under the names that they already have, whatever their case."""
    known, proper = {name_key(name): name for name in base}, {}
    for typed, given in changes.items():
        if given is None and name_key(typed) not in known:
            problems.error((*where, typed), f"There is no exchange {quoted(typed)} to remove.")
        if (name := known.setdefault(name_key(typed), typed)) in proper:
            problems.error((*where, typed), f"The exchange {quoted(name)} is given twice.")
        proper[name] = given
    return proper


def tidy_exchanges(given: Settings, where: Where, problems: Problems) -> Settings:
    """`given` is the whole rule set."""
    exchanges, terrains = given.get("exchanges", {}), given["terrains"]
    if len(exchanges) > MOST_EXCHANGES:
        problems.error(
            where, f"There are {len(exchanges)} exchanges, above the limit of {MOST_EXCHANGES}."
        )
    lines = (name_key(line["name"]) for line in given["scoring"].get("lines", ()))
    taken = dict.fromkeys(lines, "a scoring line") | dict.fromkeys(terrains, "a terrain")
    for name in exchanges:
        if other := taken.get(name_key(name)):
            problems.error(
                (*where, name), f"The exchange {quoted(name)} has the name of {other}. Rename it."
            )
    return {
        name: _tidied(name, it, terrains, (*where, name), problems)
        for name, it in exchanges.items()
    }


def _tidied(
    name: str, given: Settings, terrains: Settings, where: Where, problems: Problems
) -> Settings:
    gains = [each for each in GAINS if each in given]
    if len(gains) != 1:
        has = f"gains both {listing(gains)}" if gains else "gains nothing"
        problems.error(
            where, f"The exchange {quoted(name)} {has}. Give it just one of {listing(GAINS)}."
        )
        return {}
    sources = SOURCES_OF[gains[0]]
    usual = {"pay": 0, "with": ANY, "from": sources[0]}
    terms = {key: value for key, value in given.items() if value != usual.get(key)}
    if gains == [POINTS]:
        for key in terms:
            if key in ("from", "of", "needs") or (key, terms[key]) == ("with", SAME):
                what = f"with: {SAME}" if key == "with" else key
                message = (
                    f"The exchange {quoted(name)} is for points, so it has no terrain or source."
                )
                problems.error((*where, key), f"{message} Leave out {quoted(what)}.")
    elif terms.get("from", sources[0]) not in sources:
        choices = listing((it for it in sources if it != NOWHERE), "or")
        problems.error(
            (*where, "from"), f"from: {gains[0]} can come from {choices}, and not {terms['from']}."
        )
    named = terrains_named(terms.pop("of", terrains), terrains, (*where, "of"), problems)
    return terms | ({"of": named} if len(named) < len(terrains) else {})


def clashing_names(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each exchange whose name may be read as something else when it is typed, with a warning."""
    letters = {RESTORE_LETTER.lower(), *(kind.letter.lower() for kind in rules.terrains)}
    for name in rules.exchanges:
        word = (name_key(name).split() or [""])[0]
        is_cubes = set(word.lstrip("0123456789")) <= letters or word in words_for(
            rules.settings["terrains"]
        )
        if is_cubes or word in TAKEN_WORDS:
            other = "cubes" if is_cubes else "another entry"
            yield (
                name,
                (
                    f"A line that starts with {quoted(word)} may be read as {other}. To use that "
                    f'exchange, type "exchange {name_key(name)}", or rename it.'
                ),
            )

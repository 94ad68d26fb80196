"""A rule set in plain words, with the designer's rules kept apart from our assumptions."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fce_cli.english import listing
from fce_cli.game.rules.keys import ASSUMED, DESIGNER, END, HOUSE, Key
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.game.table.board import Board
from fce_cli.reading.problems import quoted
from fce_cli.rulesets.rulings import JOURNAL, Ruling, ideas, journal_notes, rulings, unused_keys
from fce_cli.rulesets.search import allowed, full_path, keys_like, stems
from fce_cli.rulesets.settings import spoken, with_defaults
from fce_cli.rulesets.versions import house_rules_in_full, label
from fce_cli.views.formats.document import Block, Heading, Labelled, Map

_LEGEND = {
    DESIGNER: "stated in the designer's journal",
    ASSUMED: "our ruling, where the journal is silent",
    HOUSE: "your own change",
    "†": "another value that is the designer's idea; the details are ours",
}
_MOST_IN_DETAIL = 4  # keys
_MOST_ANSWERS = 3
_ALSO = {"Next": "keep carry cubes round", "Dominion": "win", "Restore": "mark"}  # by paragraph
_SMALL_WORDS = stems(
    "a an the i we you it is are do does can may how what when why who to of in on for my if with "
    "and or s be get have work works mean rule happens about there this that "
    "left between many each other"
)


def chosen_rulings(rules: Rules, about: str | None) -> list[Ruling]:
    """All of them, or those on a topic, a terrain or a key."""
    found = [*rulings(rules), *unused_keys(rules), *journal_notes()]
    if about is None:
        return found
    words, paths = stems(about), [key.path for key in keys_like(about)]
    by_key = [each for each in found if each.key == about.strip().lower()]
    by_section = [each for each in found if words and words <= stems(each.section) - {"a", "the"}]
    by_meaning = [each for each in found if each.declared and each.declared.path in paths]
    by_text = [each for each in found if words and words <= stems(each.text)]
    exact = by_key if "." in about or "_" in about else []
    chosen = exact or [*by_section, *by_meaning] or by_text
    also = [each for each in by_text if each.section == JOURNAL or each.key == "scoring.lines"]
    return [each for each in found if each in chosen or each in also]


def only_nearest(about: str, shown: list[Ruling]) -> Iterator[Block]:
    """A warning, if some of what was asked is in none of the rulings that were found."""
    found = set().union(*map(_words_of, shown))
    if unmatched := sorted(word for word in stems(about) - _SMALL_WORDS - found if len(word) > 2):
        yield (
            f"No rule or key mentions {listing(map(quoted, unmatched), 'or')} together with the "
            "rest, so these are only the nearest keys."
        )


def _words_of(ruling: Ruling) -> set[str]:
    also = f"{_ALSO.get(ruling.lead, '')} {ruling.declared.also if ruling.declared else ''}"
    parts = (
        ruling.section,
        ruling.lead,
        ruling.key,
        also,
        str(ruling.value),
        *ruling.text.split("."),
    )
    return {word for part in parts for word in stems(part)}


def nearest_rulings(rules: Rules, question: str) -> list[Ruling]:
    """Those that share the rarest words with it."""
    found = [ruling for ruling in rulings(rules) if ruling.taught]
    wanted = {word for word in stems(question) - _SMALL_WORDS if len(word) > 1}
    words = list(map(_words_of, found))
    rarity = {word: 1 / max(1, sum(word in each for each in words)) ** 0.5 for word in wanted}
    fits = [sum(rarity[word] for word in wanted & each) for each in words]
    least = max(0.7 * max(fits), sorted(fits)[-_MOST_ANSWERS])
    best = [ruling for ruling, fit in zip(found, fits, strict=True) if fit and fit >= least]
    # A sentence may lean on the others in its paragraph.
    paragraphs = {(it.section, it.lead) for it in best if it.lead or it.section == END}
    return [it for it in found if it in best or (it.section, it.lead) in paragraphs]


def at_the_table(rules: Rules, topic: str, asked: bool) -> Iterator[Block]:
    """What the recorder says of the rules. A topic that has none gets nothing."""
    if not topic:
        shown = [ruling for ruling in rulings(rules) if ruling.taught]
    else:
        shown = [] if asked else chosen_rulings(rules, topic)
        shown = [it for it in shown if it.taught] or shown or nearest_rulings(rules, topic)
    return sections(shown, keys=bool(topic) and not asked and len(shown) <= _MOST_ANSWERS)


def _other_values(ruling: Ruling) -> list[str]:
    key = ruling.declared
    if key is None:
        return []
    if not key.choices:
        return ["a number†" if key.idea else "a number"] if ruling.value is None else []
    return [
        spoken(value) + ("†" if value in ideas(key) else "")
        for value in key.choices
        if value != ruling.value
    ]


def _key_words(ruling: Ruling, seen: set[str]) -> str:
    """A key's other values are given the first time that it comes."""
    if not ruling.key:
        return ""
    others = _other_values(ruling) if ruling.declared and ruling.declared.path not in seen else []
    seen.add(ruling.declared.path if ruling.declared else "")
    return f" [{ruling.key}; or {', '.join(others)}]" if others else f" [{ruling.key}]"


def _in_full(ruling: Ruling) -> str:
    return ruling.text + ruling.credit + (f" (No effect: {ruling.idle}.)" if ruling.idle else "")


def _in_detail(rules: Rules, key: Key) -> Iterator[Block]:
    about = [f"{full_path(key)}: {key.about}"]
    if key.shared:
        about.append(f"A terrain can have its own: {full_path(key, 'NAME')}.")
    if not key.choices and allowed(key):
        about.append(f"It takes {allowed(key)}.")
        about += ["Setting it is the designer's idea."] if key.idea else []
    yield Heading(" ".join(about))
    words = {**rules.words(), **({} if key in RULE_KEYS else {"name": "NAME"})}
    names = {value: spoken(value) + ("†" if value in ideas(key) else "") for value in key.choices}
    if names:
        yield Labelled([(name, key.sentence(value, words)) for value, name in names.items()])


def sections(shown: list[Ruling], keys: bool = True) -> Iterator[Block]:
    seen: set[str] = set()
    for section, group in groupby(shown, key=lambda ruling: ruling.section):
        yield Heading(section)
        yield Labelled(
            [(it.source, _in_full(it) + (_key_words(it, seen) if keys else "")) for it in group]
        )


def rulebook(rules: Rules, shown: list[Ruling], brief: bool) -> Iterator[Block]:
    yield f"Rules: {label(rules)}"
    sources = {DESIGNER, ASSUMED, "†", *(ruling.source for ruling in shown)}
    yield Labelled([(source, means) for source, means in _LEGEND.items() if source in sources])
    if not brief:
        yield Map(Board(rules, rules.start))
    yield from sections(shown)
    keys = {ruling.declared.path: ruling.declared for ruling in shown if ruling.declared}
    for key in keys.values() if brief and len(keys) <= _MOST_IN_DETAIL else ():
        yield from _in_detail(rules, key)
    own = listing(key.path for key in TERRAIN_KEYS if key.shared)
    more = (
        "" if brief else f' A terrain can also have its own {own}. "--about ties" shows one topic.'
    )
    yield Heading(f"Change a ruling with its key, as in --set scoring.tie=first.{more}")


def rulebook_json(rules: Rules, shown: list[Ruling]) -> dict[str, Any]:
    return {
        "name": label(rules),
        "settings": with_defaults(rules.settings, rules.settings["terrains"]),
        "changes": house_rules_in_full(rules),
        "rulings": [
            {
                "section": ruling.section,
                "source": ruling.source,
                "text": _in_full(ruling),
                "key": ruling.key or None,
                "choices": list(ruling.declared.choices) if ruling.declared else [],
            }
            for ruling in shown
        ],
    }

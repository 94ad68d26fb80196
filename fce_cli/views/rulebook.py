"""A rule set in plain words, with the designer's rules kept apart from our assumptions."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fce_cli.game.board import Board
from fce_cli.game.rules import Rules
from fce_cli.rulesets.loading import house_rules, label
from fce_cli.rulesets.rulings import rulings
from fce_cli.views.maps import map_lines
from fce_cli.views.text import wrapped


def rulebook_lines(rules: Rules, colour: bool) -> Iterator[str]:
    yield from wrapped(f"Rules: {label(rules)}")
    yield ""
    yield "designer  stated in the designer's journal"
    yield "assumed   our ruling, where the journal is silent"
    if house_rules(rules):
        yield "house     differs from the standard rules"
    yield "Change a ruling with the key after it, as in --set scoring.bonus_cell=3."
    yield from ("", *map_lines(Board(rules, rules.start), colour))
    for section, group in groupby(rulings(rules), key=lambda ruling: ruling.section):
        yield from ("", *wrapped(section))
        for _, source, text, key in group:
            yield from wrapped(f"{text} [{key}]" if key else text, f"  {source:10}", " " * 12)


def rulebook_json(rules: Rules) -> dict[str, Any]:
    return {
        "name": label(rules),
        "settings": rules.settings,
        "changes": house_rules(rules),
        "rulings": [ruling._asdict() | {"key": ruling.key or None} for ruling in rulings(rules)],
    }

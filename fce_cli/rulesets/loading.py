"""The built-in rule sets, and changes to them, as a log or a rule file writes those."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading import schema
from fce_cli.reading.problems import (
    Problems,
    Where,
    did_you_mean,
    quoted,
)
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tidy import Tidier
from fce_cli.reading.tree import Node, parse
from fce_cli.rulesets.build import build_rules
from fce_cli.rulesets.exchanges import respelt_exchanges
from fce_cli.rulesets.lines import with_lines_listed
from fce_cli.rulesets.schema import rules_form
from fce_cli.rulesets.search import advice
from fce_cli.rulesets.settings import (
    Settings,
    merged,
    words_for,
)

STANDARD = "standard"
BUILT_IN = (STANDARD, "sky-fire")


@cache
def built_in(name: str = STANDARD) -> Rules:
    problems = Problems(name)
    text = (Path(__file__).parent / "builtin" / f"{name}.yaml").read_text("utf-8")
    root = parse(text, problems)
    if name != STANDARD:
        return or_raise(read_rules(root, (), problems)[1], problems)
    given = Tidier(problems, in_rules=True).tidy(root, rules_form(), ())  # a test checks this file
    return or_raise(build_rules(given, (), problems), problems)


def built_in_name(typed: str) -> str:
    return re.sub("[ _]", "-", name_key(typed))


def read_rules(node: Node, where: Where, problems: Problems) -> tuple[Any, Rules | None]:
    """The tidied settings, and the rule set that they give if it is possible."""
    given = tidied(node, where, problems)
    if not problems.sound(*where):
        return given, None
    changes = {"extends": given} if isinstance(given, str) else given
    name = built_in_name(changes.get("extends", STANDARD))
    if name not in BUILT_IN:
        message = f"{quoted(name)} is no built-in rule set. {did_you_mean(name, BUILT_IN)}"
        if "." in name or "/" in name:
            message += " A log cannot point to a rule file: copy its settings in."
        problems.error((*where, "extends"), message)
        return given, None
    if isinstance(given, str):
        return given, built_in(name)
    return given, changed(built_in(name).given, changes, where, problems)


def tidied(node: Node, where: Where, problems: Problems) -> Any:
    form = rules_form(within_log=bool(where))
    given = Tidier(problems, in_rules=True).tidy(node, form, where)
    terrains = given.get("terrains") if isinstance(given, dict) else None
    for terrain in terrains.values() if isinstance(terrains, dict) else ():
        if isinstance(terrain, dict) and isinstance(terrain.get("letter"), str):
            terrain["letter"] = terrain["letter"].upper()
    schema.check(given, form, where, problems, advice)
    return given


def changed(
    base: Mapping[str, Any], changes: Settings, where: Where, problems: Problems
) -> Rules | None:
    return build_rules(merged(base, respelt(changes, base, where, problems)), where, problems)


def respelt(
    changes: Settings, base: Mapping[str, Any], where: Where, problems: Problems
) -> Settings:
    """Ready to be merged, with everything under the name that `base` has for it."""
    changes = {key: value for key, value in changes.items() if key != "extends"}
    changes = with_lines_listed(changes, base, where, problems)
    if "terrains" in changes:
        here = (*where, "terrains")
        changes["terrains"] = _respelt_terrains(
            changes["terrains"], base["terrains"], here, problems
        )
    if changes.get("exchanges"):
        known, here = base.get("exchanges", {}), (*where, "exchanges")
        changes["exchanges"] = respelt_exchanges(changes["exchanges"], known, here, problems)
    return changes


def _respelt_terrains(
    changes: Settings, base: Mapping[str, Any], where: Where, problems: Problems
) -> Settings:
    """Terrains under their proper names, where a letter or a plural stood for one."""
    words, proper = words_for(base), {}
    for word, terrain in changes.items():
        name, letter = words.get(word, word), (terrain or {}).get("letter")
        if name not in base or (letter and letter != base[name].get("letter")):
            name = word
        elif name != word and name in changes and letter:
            name = word  # a new terrain that takes over the letter
        if name in proper:
            problems.error((*where, word), f"The terrain {quoted(name)} is given twice.")
        elif name not in base and not letter:
            hint = did_you_mean(word, base) + (
                ' A new terrain needs a "letter".' if terrain else ""
            )
            problems.error((*where, word), f"There is no terrain {quoted(word)}. {hint}")
            continue
        proper[name] = terrain
    words |= words_for(merged(base, proper))
    for name, terrain in proper.items():
        if terrain and terrain.get("beside"):
            beside = {words.get(word, word): points for word, points in terrain["beside"].items()}
            if len(beside) < len(terrain["beside"]):
                problems.error((*where, name, "beside"), "A terrain is given twice in beside.")
            proper[name] = terrain | {"beside": beside}
    return proper


def or_raise(rules: Rules | None, problems: Problems) -> Rules:
    problems.raise_errors()
    assert rules
    return rules


@lru_cache(maxsize=32)
def for_seats(rules: Rules, seats: int) -> Rules:
    """The same rules, for that many players."""
    if rules.seats == seats:
        return rules
    change = {"seats": None if seats == built_in().seats else seats}
    settings, given = merged(rules.settings, change), merged(rules.given, change)
    return replace(rules, seats=seats, settings=settings, given=given)

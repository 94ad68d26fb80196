"""Rule sets: the built-in ones, rule files, the `rules` of a log, and `--set`."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from fce_cli.english import listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading import limits, schema
from fce_cli.reading.decode import decode, read_bytes
from fce_cli.reading.problems import (
    Problem,
    Problems,
    Where,
    did_you_mean,
    quoted,
)
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tidy import Tidier
from fce_cli.reading.tree import Node, field, line_of, parse
from fce_cli.rulesets.build import build_rules
from fce_cli.rulesets.exchanges import respelt_exchanges
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.lines import by_name, dropped_lines, lines_of, with_lines_listed
from fce_cli.rulesets.parents import inherited, laid_over
from fce_cli.rulesets.schema import rules_form
from fce_cli.rulesets.search import advice
from fce_cli.rulesets.settings import (
    Settings,
    changes_between,
    flattened,
    merged,
    spoken,
    words_for,
)

OWN_RULES = "fce.yaml"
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


def _built_in_name(typed: str) -> str:
    return re.sub("[ _]", "-", name_key(typed))


class RuleFile(NamedTuple):
    rules: Rules
    warnings: Sequence[Problem] = ()
    files: tuple[str, ...] = ()  # itself, and those that it extends


def load_rules(source: str) -> Rules:
    """A built-in rule set by name, or a rule file by path."""
    return rules_with_warnings(source).rules


def rules_with_warnings(source: str) -> RuleFile:
    # A rule file could have this name before the built-in set did.
    is_own_file = source.lower() != STANDARD and os.path.isfile(source)
    if _built_in_name(source) in BUILT_IN and not is_own_file:
        return RuleFile(built_in(_built_in_name(source)))
    if not Path(source).suffix and not os.path.exists(source):
        message = f"This is no built-in rule set and no file. {did_you_mean(source, BUILT_IN)}"
        raise Problems(source).fatal(None, message)
    problems = Problems(source)
    read = _read_file(problems, ())
    for steps, message in idle_keys(read.rules).items():
        problems.warn(problems.line_of(steps), message)
    return read._replace(warnings=problems.warnings())


def _read_file(problems: Problems, extended_by: tuple[str, ...]) -> RuleFile:
    file = problems.file
    text = decode(read_bytes(Path(file), problems), problems).text
    if only_comments(text):
        return RuleFile(built_in(), files=(file,))
    root = parse(text, problems, "rule set")
    problems.lines[()] = line_of(root)
    if has_players(root):
        raise problems.fatal(None, "This is a game log, not a rule file.")
    given = tidied(root, (), problems)
    problems.raise_errors()
    named = given.get("extends", STANDARD)
    names = [named] if isinstance(named, str) else named
    parents = [_extended(name, problems, (*extended_by, file)) for name in names]
    by_parent = {name: it.rules for name, it in zip(names, parents, strict=True)}
    problems.inherit = partial(inherited, given, by_parent, built_in())
    base = parents[0].rules.given
    for parent in parents[1:]:
        base = laid_over(base, parent.rules, built_in())
    if dropped := dropped_lines(given, base):
        problems.warn(problems.line_of(("scoring", "lines")), dropped)
    rules = or_raise(changed(base, given, (), problems), problems)
    return RuleFile(rules, files=(file, *(name for each in parents for name in each.files)))


def _extended(base: str, problems: Problems, chain: tuple[str, ...]) -> RuleFile:
    if _built_in_name(base) in BUILT_IN:
        return RuleFile(built_in(_built_in_name(base)))
    other = os.path.join(os.path.dirname(problems.file), base)
    line = problems.line_of(("extends",))
    if not os.path.isfile(other):
        choices = f"extends takes {listing(BUILT_IN, 'or')}, or a rule file beside this one."
        if os.path.isfile(f"{other}.yaml"):
            choices = f"Did you mean {quoted(f'{base}.yaml')}?"
        raise problems.fatal(line, f"There is no rule set or file {quoted(base)}. {choices}")
    if any(os.path.samefile(other, each) for each in chain):
        circle = " extends ".join(map(os.path.basename, (*chain, other)))
        raise problems.fatal(
            line, f"This goes in a circle: {circle}. One must extend a built-in set."
        )
    if len(chain) > limits.NESTING:
        raise problems.fatal(line, f"More than {limits.NESTING} rule files extend one another.")
    return _read_file(Problems(other), chain)


def only_comments(text: str) -> bool:
    """Such a rule file changes nothing. An empty one may just not have been saved."""
    lines = [line.strip() for line in text.splitlines() if line.strip() not in ("", "---")]
    return bool(lines) and all(line.startswith("#") for line in lines)


def has_players(root: Node) -> bool:
    """As a log has. A number of players is a rule file's wish."""
    players = field(root, "players")
    return players is not None and not getattr(players[1], "value", "").isdecimal()


def read_rules(node: Node, where: Where, problems: Problems) -> tuple[Any, Rules | None]:
    """The tidied settings, and the rule set that they give if it is possible."""
    given = tidied(node, where, problems)
    if not problems.sound(*where):
        return given, None
    changes = {"extends": given} if isinstance(given, str) else given
    name = _built_in_name(changes.get("extends", STANDARD))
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
    changes = {key: value for key, value in changes.items() if key != "extends"}
    changes = with_lines_listed(changes, base, where, problems)
    if "terrains" in changes:
        here = (*where, "terrains")
        changes["terrains"] = _respelt(changes["terrains"], base["terrains"], here, problems)
    if changes.get("exchanges"):
        known, here = base.get("exchanges", {}), (*where, "exchanges")
        changes["exchanges"] = respelt_exchanges(changes["exchanges"], known, here, problems)
    return build_rules(merged(base, changes), where, problems)


def _respelt(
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


def _unseated(rules: Rules) -> Settings:
    """The number of players makes no other version of the rules."""
    return merged(rules.settings, {"seats": None})


def house_rules(rules: Rules) -> Settings:
    """What differs from the standard rules."""
    return changes_between(built_in().settings, _unseated(rules))


@lru_cache(maxsize=32)
def nearest_built_in(rules: Rules) -> tuple[str, Settings]:
    """The built-in set from which these rules differ least, and how they differ."""
    if not (changes := house_rules(rules)):
        return STANDARD, changes
    options = (
        (name, changes_between(built_in(name).settings, _unseated(rules))) for name in BUILT_IN
    )
    return min(options, key=lambda option: len(list(flattened(option[1]))))


def own_name(rules: Rules) -> str | None:
    return None if rules.name in BUILT_IN else rules.name


def as_logged(rules: Rules) -> str | Settings:
    """The value of `rules` in a log, which needs no other file."""
    base, changes = nearest_built_in(rules)
    if name := own_name(rules):
        changes = {"name": name} | changes
    return {"extends": base} | changes if changes else base


def _described(rules: Rules) -> str:
    return _with_changes(*nearest_built_in(rules), rules)


def named_after(base: Rules, rules: Rules) -> Rules:
    """A changed copy of a rule set that has a name says so, as in "v1 with turns=1"."""
    if rules.name or not (name := own_name(base)):
        return rules
    changes = changes_between(_unseated(base), _unseated(rules))
    if "lines" in changes.get("scoring", {}):
        old, new = (by_name(lines_of(each.settings)) for each in (base, rules))
        changes["scoring"]["lines"] = {
            line: spoken(it) if line not in old else it
            for line, it in changes_between(old, new).items()
        }
    return replace(rules, name=_with_changes(name, changes, rules))


def _with_changes(base: str, changes: Settings, rules: Rules) -> str:
    each = list(changes.get("terrains", {}).values())
    if len(each) == len(rules.terrains) > 1 and each.count(each[0]) == len(each):
        changes = changes | {"terrains": {"all": each[0]}}
    changed = ", ".join(
        _map_name(rules) if key == "map" else f"{key}={spoken(value)}"
        for key, value in flattened(changes)
    )
    return f"{base} with {changed}" if changed else base


def _map_name(rules: Rules) -> str:
    """The code tells two maps of one size apart."""
    code = crc32(rules.settings["map"].encode()) % 36**4
    return f"a {len(rules.grid.cells)}-cell map #{code:06x}"


def fingerprint(rules: Rules) -> str:
    """Equal for two rule sets with the same settings."""
    return json.dumps(rules.settings, sort_keys=True)


def version_key(rules: Rules) -> str:
    """Equal for two rule sets with the same settings, unless their authors named them apart."""
    return f"{own_name(rules) or ''} {json.dumps(_unseated(rules), sort_keys=True)}"


def told_apart(rule_sets: Iterable[Rules]) -> dict[str, str]:
    """A label for each version key. Rule sets that share a name also give their settings."""
    distinct: dict[str, Rules] = {}
    for rules in rule_sets:
        distinct.setdefault(version_key(rules), rules)
    uses = Counter(map(label, distinct.values()))
    return {
        key: f"{label(rules)} ({_described(rules)})" if uses[label(rules)] > 1 else label(rules)
        for key, rules in distinct.items()
    }


def label(rules: Rules) -> str:
    """What to call a rule set: its name, or else how it differs from a built-in one."""
    return own_name(rules) or _described(rules)


def with_seats(name: str, rules: Rules) -> str:
    """A label, with the number of players unless that is the usual one."""
    return name if rules.seats == built_in().seats else f"{name}, {rules.seats} players"

"""The changes that are worth trying on some rules."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.logs.write import inline
from fce_cli.reading.problems import UnreadableError, nearest, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.changes import settings_changed
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.lines import by_name, lines_of
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.search import advice
from fce_cli.rulesets.settings import words_for

_DRAFTS = [key.path for key in RULE_KEYS if key.seats]


class Idea(NamedTuple):
    name: str
    kind: str
    setting: str  # KEY=VALUE
    watch: str
    deepens: bool = False

    @property
    def key(self) -> str:
        return self.setting.partition("=")[0]

    @property
    def value(self) -> Any:
        typed = self.setting.partition("=")[2]
        return typed if self.key == "map" else yaml.safe_load(typed)

    def clashes_with(self, other: "Idea") -> bool:
        return overlap(self.key, other.key) or self.name == other.name


def overlap(key: str, other: str) -> bool:
    """Whether they are the same key, or one is below the other."""
    steps = zip(name_key(key).split("."), name_key(other).split("."), strict=False)
    return all(one == two or "all" in (one, two) for one, two in steps)


@cache
def _catalogue() -> dict[str, list[dict[str, Any]]]:
    text = files(__package__).joinpath("ideas.yaml").read_text("utf-8")
    catalogue: dict[str, list[dict[str, Any]]] = yaml.safe_load(text)
    return catalogue


def _listed(rules: Rules) -> Iterator[Idea]:
    words = {str(at): kind.letter for at, kind in enumerate(rules.terrains, 1)}
    words["next"] = str(len(rules.settings["makes"]) + 1)
    for kind, entries in _catalogue().items():
        for entry in entries:
            if entry.get("seats", rules.seats) == rules.seats:
                setting = re.sub(r"\$(\d|next)", lambda it: words.get(it[1], "."), entry["set"])
                yield Idea(
                    entry["name"], kind, setting, entry["watch"], entry.get("deepens", False)
                )


def _taken_back(rules: Rules) -> Iterator[Idea]:
    """A house rule may be the very thing that is wrong."""
    watch = "Is anything missed that the house rule was there for?"
    for key, usual, _ in settings_changed(built_in(), rules):
        top, name, *_ = *key.split("."), ""
        if top == "exchanges":
            yield Idea(f"No {name}", "house rules", f"exchanges.{name}=null", watch)
        elif top not in ("seats", "map", "grid", "terrains") or name in _terrains_of_both(rules):
            yield Idea(f"Standard {key}", "house rules", f"{key}={inline(usual)}", watch)


def _terrains_of_both(rules: Rules) -> set[str]:
    return set(rules.settings["terrains"]) & set(built_in().settings["terrains"])


def applied(rules: Rules, ideas: Sequence[Idea]) -> Rules | None:
    """None if they cannot go together, or if one would do nothing."""
    try:
        changed = with_settings(rules, [idea.setting for idea in ideas])
    except UnreadableError:
        return None
    does_nothing = (
        changed.settings == rules.settings or idle_keys(changed).keys() - idle_keys(rules).keys()
    )
    return None if does_nothing else changed


def ideas_for(rules: Rules, kept: Sequence[str] = ()) -> list[Idea]:
    found: list[Idea] = []
    known = []
    for idea in (*_listed(rules), *_taken_back(rules)):
        if any(overlap(idea.key, key) for key in kept) or not (changed := applied(rules, [idea])):
            continue
        is_no_smaller = idea.kind == "maps" and len(changed.grid.cells) >= len(rules.grid.cells)
        is_unused = idea.key in _DRAFTS and changed.draft == rules.draft
        if not (is_no_smaller or is_unused or changed.settings in known):
            found.append(idea)
            known.append(changed.settings)
    return found


def keys_kept(typed: str, rules: Rules) -> list[str]:
    """What --keep means by this key. It raises ValueError if there is no such key."""
    steps = name_key(typed).split(".")
    if steps[0] == "terrains" and steps[1:]:
        steps[1] = words_for(rules.settings["terrains"]).get(steps[1], steps[1])
    names = (*rules.settings["terrains"], "all")
    known = [key.path for key in RULE_KEYS]
    known += (f"terrains.{name}.{key.path}" for name in names for key in TERRAIN_KEYS)
    known += (f"exchanges.{name}" for name in rules.exchanges)
    known += (f"scoring.lines.{name}" for name in by_name(lines_of(rules.settings)))
    known += (idea.key for idea in _listed(rules))
    if not any(name_key(key).split(".")[: len(steps)] == steps for key in known):
        near = nearest(steps[0], {key.split(".")[0] for key in known} - {steps[0]})
        hint = f"Did you mean {quoted(near)}?" if near and not steps[1:] else advice(steps, typed)
        raise ValueError(f"There is no such key. {hint}".strip())
    return _DRAFTS if steps == ["draft"] else [".".join(steps)]

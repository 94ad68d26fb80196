"""What a rule file takes from the rule sets that it extends."""

from collections.abc import Mapping
from typing import Any

from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.problems import Where
from fce_cli.reading.spelling import name_key
from fce_cli.rulesets.lines import by_name, lines_of
from fce_cli.rulesets.settings import Settings, changes_between, flattened, merged


def laid_over(base: Mapping[str, Any], other: Rules, standard: Rules) -> Settings:
    """What `other` changes from the standard rules. Its lines join those of `base`."""
    lines = by_name(lines_of(base))
    known = {name_key(name): name for name in lines}
    lines |= {known.get(name_key(n), n): it for n, it in by_name(lines_of(other.settings)).items()}
    changes = changes_between(standard.settings, other.settings)
    listed = [{"name": name} | line for name, line in lines.items()]
    return merged(merged(base, changes), {"scoring": {"lines": listed}})


def inherited(given: Settings, parents: Mapping[str, Rules], standard: Rules, where: Where) -> str:
    """What to add to an error in a setting that the file does not give itself."""
    path = ".".join(map(str, where))

    def has(settings: Mapping[str, Any]) -> bool:
        return any(f"{key}.".startswith(f"{path}.") for key, _ in flattened(settings))

    givers = [
        name for name, it in parents.items() if has(changes_between(standard.settings, it.settings))
    ]
    if has(given) or not givers:
        return ""
    if has(standard.settings):
        return f"{path} comes from {givers[-1]}. Give another here."
    cure = "null"
    for step in reversed(where[1:]):
        cure = f"{{{step}: {cure}}}"
    return f"{path} comes from {givers[-1]}. To drop it, add {where[0]}: {cure}."

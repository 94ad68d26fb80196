"""Each number of players has a draft of its own, and people change the wrong one."""

from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.settings import value_of


def unused_drafts(rules: Rules) -> dict[str, str]:
    """A warning, if the only drafts that were changed are for other numbers of players."""
    drafts = (key for key in RULE_KEYS if key.seats)
    changed = {
        key.seats: key.path for key in drafts if value_of(rules, key) != value_of(built_in(), key)
    }
    used = next(key.path for key in RULE_KEYS if key.seats == rules.seats)
    said = f"has no effect with {rules.seats} players, whose draft is {used}."
    return {} if rules.seats in changed else {it: f"{it} {said}" for it in changed.values()}

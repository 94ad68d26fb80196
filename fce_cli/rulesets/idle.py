"""Keys that are set, but can have no effect beside the other settings."""

from collections.abc import Iterator
from functools import lru_cache

from fce_cli.game.rules.exchanges import NOWHERE, RANKS, RIVAL
from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.prices import price_in_words
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.reading.problems import quoted
from fce_cli.rulesets.exchanges import clashing_names
from fce_cli.rulesets.settings import value_of

Steps = tuple[str | int, ...]


def why_idle(rules: Rules, key: Key, terrain: Terrain | None = None) -> str:
    """Nothing, if the key has an effect. One that terrains share must be idle for them all."""
    kinds = rules.terrains if key.shared and not terrain else [terrain]
    causes = (why for why, test in key.idle.items() if all(test(rules, kind) for kind in kinds))
    return next(causes, "")


@lru_cache(maxsize=8)
def idle_keys(rules: Rules, map_only: bool = False) -> dict[Steps, str]:
    """A warning for each, under the steps of its key."""
    warnings: dict[Steps, str] = {}
    for key, terrain in _set_keys(rules):
        steps: Steps = (*(("terrains", terrain.name) if terrain else ()), *key.path.split("."))
        cause = why_idle(rules, key, terrain)
        if map_only and key.needs_turns:
            cause = "a log with track: map has no cubes or turns"
        if cause:
            warnings[steps] = f"{'.'.join(map(str, steps))} has no effect: {cause}."
    for steps, what, cause in (
        *_idle_lines(rules, map_only),
        *_idle_powers(rules),
        *_idle_exchanges(rules),
    ):
        warnings[steps] = f"{what} can never apply: {cause}."
    return warnings | {("exchanges", name, "name"): said for name, said in clashing_names(rules)}


def _idle_lines(rules: Rules, map_only: bool) -> Iterator[tuple[Steps, str, str]]:
    for at, line in enumerate(rules.lines):
        kinds = [rules.terrains[terrain] for terrain in line.terrains]
        live = [kind for kind in kinds if kind.markable or not line.marked]
        ranked = [_has_ranks(rules, kind) for kind in live]
        replaces = any(kind.growth.may_replace for kind in live)
        causes = {
            "a log with track: map has no rounds": map_only and line.at_restore,
            "its points are 0": not any(
                [line.points] if isinstance(line.points, int) else line.points
            ),
            "none of its terrains can be marked": not live,
            "the map has no bonus cell": line.count == "bonus-cells" and not rules.bonus_cells,
            "no Make earns the ranks for it": line.count != "cubes"
            and not line.at_make
            and not (all if line.count == "sets" and not line.marked else any)(ranked),
            "none of its terrains replaces a tile": line.count == "overwrites" and not replaces,
            "the game has one round": line.at_restore and rules.last_round == 1,
        }
        if cause := next((cause for cause, holds in causes.items() if holds), None):
            yield ("scoring", "lines", at), f"The line {quoted(line.name)}", cause


def _has_ranks(rules: Rules, kind: Terrain) -> bool:
    """Whether a first rank in it can be had."""
    new = (it for it in rules.exchanges.values() if (it.gain, it.source) == (RANKS, NOWHERE))
    at = rules.terrains.index(kind)
    return any(row.ranks for row in kind.prices) or any(
        at in it.terrains and not it.needs for it in new
    )


def _idle_exchanges(rules: Rules) -> Iterator[tuple[Steps, str, str]]:
    for name, terms in rules.exchanges.items():
        needs_ranks = terms.needs or (terms.gain, terms.source) == (RANKS, RIVAL)
        if needs_ranks and not any(_has_ranks(rules, rules.terrains[at]) for at in terms.terrains):
            yield (
                ("exchanges", name),
                f"The exchange {quoted(name)}",
                "nothing earns the ranks for it",
            )


def _idle_powers(rules: Rules) -> Iterator[tuple[Steps, str, str]]:
    """One that terrains share must be out of reach in them all."""
    users: dict[Steps, list[Terrain]] = {}
    for kind in rules.terrains:
        has_own = "makes" in rules.settings["terrains"][kind.name]
        users.setdefault(("terrains", kind.name, "makes") if has_own else ("makes",), []).append(
            kind
        )
    for steps, kinds in users.items():
        for at, power in enumerate(kinds[0].powers):
            causes = [_why_unreached(rules, kind, at) for kind in kinds]
            if all(causes):
                yield (
                    (*steps, f"power {at}"),
                    f"The power of {price_in_words(power.price)}",
                    causes[0],
                )


def _why_unreached(rules: Rules, kind: Terrain, at: int) -> str:
    (price, needs), later = kind.powers[at], kind.powers[at + 1 :]
    ranks = needs if isinstance(needs, int) else 1
    if not _has_ranks(rules, kind):
        return "no other Make earns a rank"
    if price.cubes > kind.cubes:
        return "the game has fewer of its cubes"
    if kind.ends_at and ranks >= kind.ends_at:
        return "the game ends at those ranks"
    if any(it.price.cubes == price.cubes and it.is_earned(ranks, False) for it in later):
        return "a later row of that price takes its place"
    return ""


def _set_keys(rules: Rules) -> Iterator[tuple[Key, Terrain | None]]:
    yield from ((key, None) for key in RULE_KEYS if value_of(rules, key) != key.default)
    for kind in rules.terrains:
        for key in TERRAIN_KEYS:
            if value_of(rules, key, kind) != (None if key.shared else key.default):
                yield key, kind

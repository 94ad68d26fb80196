"""How far to believe the bots, in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from fce_cli.analysis.intervals import Estimate
from fce_cli.bots.studies.duels import Duel
from fce_cli.english import listing
from fce_cli.game.rules.ruleset import Rules

_SHAPE_COUNTS = ("regions", "largest-region")


def share(estimate: Estimate) -> str:
    return f"{estimate.value:.0%} ({estimate.low:.0%} to {estimate.high:.0%})"


def fair_share(rules: Rules) -> str:
    return f", where one in {rules.seats} is fair" if rules.seats > 2 else ""


def wins(duel: Duel) -> str:
    return share(duel.rate()) + fair_share(duel.rules)


def line_up(bots: tuple[str, str], seats: int) -> str:
    return " against ".join(bots) if seats == 2 else f"one {bots[0]} among {bots[1]}s"


def plays_badly(duel: Duel, where: str) -> str:
    bot, yardstick = duel.bots
    return (
        f"{bot} plays {where} badly: it wins only {share(duel.rate())} against {yardstick}"
        f"{fair_share(duel.rules)}. Its figures may show the bot's faults, and not the rules'."
    )


def duel_json(duel: Duel) -> dict[str, Any]:
    wins = duel.rate()._asdict() if duel.score.n else None
    return {"bots": duel.bots, "games": duel.score.n, "wins": wins}


def _long_plans(rules: Rules) -> dict[str, set[object]]:
    kinds = rules.terrains
    return {
        "make a shape": {
            *((it.name, it.island_bonus, it.round_bonus) for it in kinds if it.scores_shapes()),
            *(line for line in rules.lines if line.count in _SHAPE_COUNTS),
        },
        "earn a power": {(kind.name, power) for kind in kinds for power in kind.powers},
    }


def beyond_bots(rule_sets: Sequence[Rules]) -> Iterator[str]:
    """What one rule set rewards, or several differ in, that takes a plan over many turns."""
    plans = list(map(_long_plans, rule_sets))
    others = plans[1:] or [{aim: set() for aim in plans[0]}]
    if aims := [aim for aim in plans[0] if any(it[aim] != plans[0][aim] for it in others)]:
        yield (
            f"Bots do not plan over several turns to {listing(aims, 'or')}, "
            "so people may get more from that than these games show."
        )

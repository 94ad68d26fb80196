"""Powers in words."""

from collections.abc import Iterator, Sequence

from fce_cli.english import does
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.prices import price_in_words
from fce_cli.game.table.position import Position


def unearned_powers(position: Position, player: int, terrain: int) -> Iterator[str]:
    kind = position.rules.terrains[terrain]
    for power in kind.powers:
        if power not in position.powers(player, terrain):
            yield f"{price_in_words(power.price)} needs {power.need_in_words(kind.title)}."


def powers_changed(step: Step, players: Sequence[str]) -> Iterator[str]:
    for terrain, kind in enumerate(step.state.rules.terrains):
        for player, name in enumerate(players if kind.powers else ()):
            before, after = (state.powers(player, terrain) for state in (step.before, step.state))
            for verb, these, those in (("gain", after, before), ("lose", before, after)):
                for power in (each for each in these if each not in those):
                    price = price_in_words(power.price)
                    yield f"{does(name, verb)} the {kind.title} power of {price}"

"""An exchange: a player pays cubes, and gains cubes, ranks or points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.deed import Deed, Fault, PartError
from fce_cli.game.rules.exchanges import (
    CUBES,
    DISCARDS,
    POINTS,
    POUCH,
    RANKS,
    RIVAL,
    SAME,
    SOURCES,
    Terms,
)
from fce_cli.game.rules.prices import is_earned, need_in_words
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.cubes import handfuls
from fce_cli.game.table.kinds import PartType, part
from fce_cli.game.table.position import Position


@dataclass(slots=True)
class Exchange(Deed):
    key = "exchange"
    verb = "use"
    name: str = part(key, PartType.NAME, "The exchange, by its name in the rules.")
    paid: tuple[int, ...] = part(
        "pay", PartType.CUBES, "The cubes that it cost.", (), lead="paying"
    )
    terrain: int | None = part(
        "for", PartType.TERRAIN, "The terrain of its gain.", None, lead="for"
    )
    rival: int | None = part("from", PartType.PLAYER, "Who loses that gain.", None, lead="from")

    @classmethod
    def titles(cls, rules: Rules) -> list[str]:
        return list(rules.exchanges)

    @classmethod
    def phrase(cls, rules: Rules) -> str:
        return f"make an exchange: {listing(rules.exchanges, 'or')}"

    def title(self, rules: Rules) -> str:
        return self.name

    @classmethod
    def offered(cls, position: Position, player: int) -> Iterator[Self]:
        for name, terms in position.rules.exchanges.items():
            for terrain, rival in gains_open(position, player, terms):
                for paid in payments(position.supply[player], terms, terrain):
                    yield cls(player, name, paid, terrain, rival)

    def checked(self, rules: Rules) -> Self:
        terms, rival = rules.exchanges[self.name], self.rival
        rivals = rules.seating.rivals[self.player]
        if terms.source == RIVAL and rival is None and len(rivals) == 1:
            rival = rivals[0]
        for key, what, given, is_wanted in (
            ("for", "terrain", self.terrain, terms.gain != POINTS),
            ("from", "rival", rival, terms.source == RIVAL),
        ):
            if is_wanted and given is None:
                raise PartError(f'{self.name} needs its {what}: add "{key}".')
            if given is not None and not is_wanted:
                raise PartError(f'{self.name} takes no {what}: leave out "{key}".')
        return replace(self, rival=rival)

    def settled(self, rules: Rules) -> Self:
        terms, terrain, paid = rules.exchanges[self.name], self.terrain, self.paid
        if terrain is None and terms.pays_with == SAME and len(set(paid)) == 1:
            terrain = paid[0]
        elif terrain is None and len(terms.terrains) == 1:
            terrain = terms.terrains[0]
        if not paid and terms.pays_with == SAME and terrain is not None:
            paid = (terrain,) * terms.pay
        return replace(self, terrain=terrain, paid=paid)

    def misfit(self, rules: Rules) -> Fault | None:
        terms, title = rules.exchanges[self.name], rules.cube_title
        if not terms.takes(self.paid, self.terrain):
            paid = listing(map(title, self.paid))
            return Fault(f"with {paid}", f"{self.name} costs {terms.price_in_words()}.")
        if self.terrain is not None and self.terrain not in terms.terrains:
            only = listing(map(title, terms.terrains), "or")
            return Fault(f"for {title(self.terrain)}", f"{self.name} is only for {only}.")
        if self.rival == self.player:
            return Fault("on themselves", f"{self.name} takes from a rival.")
        return None

    def faults(self, position: Position, players: Sequence[str]) -> Iterator[Fault]:
        rules, terrain, supply = position.rules, self.terrain, position.supply[self.player]
        terms = rules.exchanges[self.name]
        if misfit := self.misfit(rules):
            yield misfit
        for cube in dict.fromkeys(self.paid):
            if (count := self.paid.count(cube)) > supply[cube]:
                paid = counted(count, f"{rules.cube_title(cube)} cube")
                yield Fault(f"with {paid}", f"The supply has {supply[cube]}.", lacks_cubes=True)
        if terrain is None:
            return
        title = rules.cube_title(terrain)
        if terms.needs and not _has_earned(position, self.player, terms, terrain):
            yield Fault(f"for {title}", f"{self.name} needs {need_in_words(terms.needs, title)}.")
        if (has := _stock(position, terms, self.rival)[terrain]) < terms.amount:
            source = f"The {SOURCES[terms.source]}" if self.rival is None else players[self.rival]
            gain = terms.gain_in_words(f"{title} ")
            yield Fault(f"for {gain}", f"{does(source, 'have')} {has}.", terms.gain == CUBES)

    def apply(self, position: Position) -> None:
        terms, terrain = position.rules.exchanges[self.name], self.terrain
        supply, spent = position.supply[self.player], []
        for cube in self.paid:
            if supply[cube]:
                supply[cube] -= 1
                spent.append(cube)
        if terrain is None:
            position.bank(self.name, self.player, terms.amount)
        else:
            held = position.dominion if terms.gain == RANKS else position.supply
            if self.rival is not None or terms.source == DISCARDS:
                source = position.discard if self.rival is None else held[self.rival]
                source[terrain] = max(0, source[terrain] - terms.amount)
            held[self.player][terrain] += terms.amount
            position.note_leader(terrain)
        for cube in spent:
            position.discard[cube] += 1

    def outcome(self, rules: Rules) -> str:
        terms = rules.exchanges[self.name]
        source = f" from the {SOURCES[terms.source]}" if terms.source in SOURCES else ""
        return f"+{terms.gain_in_words()}{source}"


def gains_open(
    position: Position, player: int, terms: Terms
) -> list[tuple[int | None, int | None]]:
    """Each terrain and rival that the player may choose, if they can pay."""
    if terms.gain == POINTS:
        return [(None, None)]
    rivals = position.rules.seating.rivals[player]
    stocks = [
        (it, _stock(position, terms, it)) for it in (rivals if terms.source == RIVAL else [None])
    ]
    return [
        (terrain, rival)
        for terrain in terms.terrains
        for rival, stock in stocks
        if stock[terrain] >= terms.amount
        and (not terms.needs or _has_earned(position, player, terms, terrain))
    ]


def payments(supply: Sequence[int], terms: Terms, terrain: int | None) -> Iterator[tuple[int, ...]]:
    stock = [(cube, held) for cube, held in enumerate(supply) if held]
    return (paid for paid in handfuls(stock, terms.pay) if terms.takes(paid, terrain))


def _has_earned(position: Position, player: int, terms: Terms, terrain: int) -> bool:
    assert terms.needs
    return is_earned(
        terms.needs, position.dominion[player][terrain], position.holder(terrain) == player
    )


def _stock(position: Position, terms: Terms, rival: int | None) -> Sequence[int]:
    """What its source has of each terrain. A new rank needs none."""
    if rival is not None:
        return (position.dominion if terms.gain == RANKS else position.supply)[rival]
    if terms.source == POUCH:
        return position.pouch()
    return position.discard if terms.source == DISCARDS else [terms.amount] * len(position.discard)

"""A terrain's table of Makes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from fce_cli.english import counted
from fce_cli.game.rules.keys import MOST, Words, whole

MOST_TILES = 5
PRICE_TABLE = {
    "type": "array",
    "items": {
        "description": "One size of Make.",
        "type": "object",
        "properties": {
            "cubes": {"description": "Its price.", **whole(1)},
            "tiles": {
                "description": "The tiles that it places.",
                **whole(1),
                "maximum": MOST_TILES,
            },
            "dominion": {"description": "The Dominion ranks that it earns.", **whole(0)},
            "needs": {"$ref": "#/$defs/needs"},
        },
        "additionalProperties": False,
        "required": ["cubes", "tiles", "dominion"],
    },
    "minItems": 1,
}
HOLDER = "holder"
NEEDS = {
    "title": "a number of ranks from 1 up, or holder",
    "description": "What a player needs for it: so many ranks in the terrain, or holder.",
    "type": ["integer", "string", "null"],
    "minimum": 1,
    "maximum": MOST,
    "pattern": f"^{HOLDER}$",
}


@dataclass(frozen=True, slots=True, order=True)
class Price:
    cubes: int
    tiles: int
    ranks: int


class Power(NamedTuple):
    """A Make that has to be earned."""

    price: Price
    needs: int | str

    def is_earned(self, ranks: int, holds: bool) -> bool:
        return is_earned(self.needs, ranks, holds)

    def need_in_words(self, terrain: str) -> str:
        return need_in_words(self.needs, terrain)


def is_earned(needs: int | str, ranks: int, holds: bool) -> bool:
    return ranks >= needs if isinstance(needs, int) else holds


def need_in_words(needs: int | str, terrain: str) -> str:
    return (
        f"{counted(needs, 'rank')} in {terrain}" if isinstance(needs, int) else f"holding {terrain}"
    )


def _price(row: Mapping[str, Any]) -> Price:
    return Price(row["cubes"], row["tiles"], row["dominion"])


def powers_of(rows: Iterable[Mapping[str, Any]]) -> tuple[Power, ...]:
    return tuple(Power(_price(row), row["needs"]) for row in rows if "needs" in row)


class Prices(tuple[Price, ...]):
    """The cheapest first."""

    @classmethod
    def of(cls, rows: Iterable[Mapping[str, Any]]) -> "Prices":
        """Those that anyone may Make."""
        return cls(sorted(_price(row) for row in rows if "needs" not in row))

    def with_powers(self, earned: Iterable[Power]) -> "Prices":
        """Of those with one price, the last stays."""
        rows = (*self, *(power.price for power in earned))
        return Prices(sorted({row.cubes: row for row in rows}.values()))

    def within(self, held: int) -> tuple[Price, ...]:
        count = 0
        for row in self:
            if row.cubes > held:
                break
            count += 1
        return self[:count]

    def find(self, cubes: int | None, tiles: int) -> Price:
        """What a Make costs and earns. Cubes that are no Make's price buy no tiles."""
        if cubes is None:
            return next((row for row in self if row.tiles >= tiles), self[-1])
        for row in self:
            if row.cubes == cubes:
                return row
        covered = [row.ranks for row in self if row.cubes < cubes]
        return Price(cubes, 0, covered[-1] if covered else 0)


def price_in_words(price: Price) -> str:
    ranks = f" and {counted(price.ranks, 'rank')}" if price.ranks else ""
    return f"{counted(price.cubes, 'cube')} for {counted(price.tiles, 'tile')}{ranks}"


def condition_in_words(needs: int | str, terrain: str) -> str:
    """It follows "if"."""
    if isinstance(needs, int):
        return f"you have {needs} or more ranks in {terrain}"
    return f"you hold {terrain}"


def powers_in_words(rows: Sequence[Mapping[str, Any]], terrain: str) -> str:
    plain = {price.cubes for price in Prices.of(rows)}
    return " ".join(
        f"If {condition_in_words(power.needs, terrain)} when you Make it, you may pay "
        + price_in_words(power.price)
        + (". This replaces the usual Make at that price." if power.price.cubes in plain else ".")
        for power in powers_of(rows)
    )


def makes_in_words(rows: Sequence[Mapping[str, Any]], words: Words) -> str:
    prices = ", or ".join(map(price_in_words, Prices.of(rows)))
    plain = f"In a {words['own']}Make, you pay {prices}."
    return f"{plain} {powers_in_words(rows, words['name'])}".rstrip()

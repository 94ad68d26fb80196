"""A terrain's table of Makes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from fce_cli.english import counted
from fce_cli.game.rules.keys import whole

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
        },
        "additionalProperties": False,
        "required": ["cubes", "tiles", "dominion"],
    },
    "minItems": 1,
}


@dataclass(frozen=True, slots=True, order=True)
class Price:
    cubes: int
    tiles: int
    ranks: int


class Prices(tuple[Price, ...]):
    """The cheapest first."""

    @classmethod
    def of(cls, rows: Iterable[Mapping[str, int]]) -> "Prices":
        return cls(sorted(Price(row["cubes"], row["tiles"], row["dominion"]) for row in rows))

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


def prices_in_words(prices: Prices) -> str:
    return "; ".join(
        f"{counted(row.cubes, 'cube')} for {counted(row.tiles, 'tile')}"
        + (f" and {counted(row.ranks, 'rank')}" if row.ranks else "")
        for row in prices
    )

"""The readings of "sacrifice": what each skip or overwrite costs."""

from typing import NamedTuple

from fce_cli.game.rules.keys import Choice


class Sacrifice(NamedTuple):
    costs: str
    tiles: int = 0  # of those that the Make bought
    cubes: int = 0
    erases: int = 0


SACRIFICES = {
    key: Choice(sacrifice, f"Each {{own}}sacrifice costs {sacrifice.costs}.")
    for key, sacrifice in {
        "unplaced": Sacrifice("one of the tiles that the Make bought, which is not drawn", tiles=1),
        "cube": Sacrifice("one more cube of that terrain, on top of the Make's price", cubes=1),
        "map": Sacrifice("one tile of that terrain, which is first erased from the map", erases=1),
    }.items()
}

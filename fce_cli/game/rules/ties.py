"""What becomes of a holder's points when the ranks are equal."""

from typing import NamedTuple

from fce_cli.game.rules.keys import Choice


class Tie(NamedTuple):
    label: str  # in the full breakdown
    told: str  # in the short one
    halves: int  # of the holder's points, to each player
    remembers: bool = False  # whoever was last ahead still holds the terrain

    def share(self, points: int) -> int:
        return points * self.halves // 2


TIES = {
    "nobody": Choice(
        Tie("tie: nobody", "tied, so nobody scores", 0),
        "With equal ranks in {name}, a holder's points go to nobody.",
    ),
    "both": Choice(
        Tie("tie: both", "tied, so each scores it", 2),
        "With equal ranks in {name}, both players get a holder's points.",
    ),
    "split": Choice(
        Tie("tie: split", "tied, so they share it", 1),
        "With equal ranks in {name}, each player gets half a holder's points, rounded down.",
    ),
    "first": Choice(
        Tie("tie: nobody led", "tied, and nobody ever led", 0, remembers=True),
        "With equal ranks in {name}, the player who was last ahead still holds it.",
    ),
}

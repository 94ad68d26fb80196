"""What becomes of a holder's points when the ranks are equal."""

from typing import NamedTuple

from fce_cli.game.rules.keys import Choice


class Tie(NamedTuple):
    label: str  # in the full breakdown
    told: str  # in the short one
    scores: bool = False  # each of the leaders
    divides: bool = False
    remembers: bool = False  # whoever was last ahead still holds the terrain

    def share(self, points: int, leaders: int) -> int:
        if not self.scores:
            return 0
        return points // leaders if self.divides else points


TIES = {
    "nobody": Choice(
        Tie("tie: nobody", "tied, so nobody scores"),
        "With equal top ranks in {name}, a holder's points go to nobody.",
    ),
    "both": Choice(
        Tie("tie: both", "tied, so each scores it", scores=True),
        "With equal top ranks above zero in {name}, each of those players gets a holder's points.",
    ),
    "split": Choice(
        Tie("tie: split", "tied, so they share it", scores=True, divides=True),
        "With equal top ranks above zero in {name}, those players share a holder's points, "
        "rounded down.",
    ),
    "first": Choice(
        Tie("tie: nobody led", "tied, and nobody ever led", remembers=True),
        "With equal top ranks in {name}, whichever of them was last ahead still holds it.",
    ),
}

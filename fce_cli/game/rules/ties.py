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


_TIED = "If players tie for the most ranks in {name}"
TIES = {
    "nobody": Choice(
        Tie("tie: nobody", "tied, so nobody scores"),
        f"{_TIED}, nobody holds it, so nobody scores for holding it.",
    ),
    "both": Choice(
        Tie("tie: both", "tied, so each scores it", scores=True),
        f"{_TIED}, with at least one, each of them scores all that a holder would.",
    ),
    "split": Choice(
        Tie("tie: split", "tied, so they share it", scores=True, divides=True),
        f"{_TIED}, with at least one, they share what a holder would score, rounded down.",
    ),
    "first": Choice(
        Tie("tie: nobody led", "tied, and nobody ever led", remembers=True),
        f"{_TIED}, the last player to be alone in the lead still holds it, if they are one of "
        "those. Otherwise nobody holds it.",
    ),
}

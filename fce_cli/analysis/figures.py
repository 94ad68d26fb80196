"""The figures that stats reports: their keys, names and kinds."""

from math import inf
from typing import NamedTuple

from fce_cli.analysis.intervals import LEVEL, Estimate, Sums, mean_interval, rate_interval
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import MOST_SEATS, ORDINALS
from fce_cli.game.scoring.sources import sources_of

RATE, MEAN, SHARE = "rate", "mean", "share"

_PER_TERRAIN = (
    ("pick", "Drafted at pick number", "the pick that takes it", MEAN),
    ("makes", "Makes in a game", "number of Makes", MEAN),
    ("size", "Tiles in a Make", "size of its Makes", MEAN),
    ("value", "Final value", "final value", MEAN),
    ("tied", "Ranks tied at the end", "ties at the end", RATE),
    ("holder_wins", "Its holder wins", "wins for its holder", RATE),
)


def seat_key(place: int) -> str:
    return f"{ORDINALS[place]}_player_wins"


class Figure(NamedTuple):
    key: str
    section: str
    name: str  # within its section
    kind: str = MEAN
    full_name: str = ""  # where the name alone would not do
    scale: tuple[float, float] = (0.0, inf)  # of a mean

    @property
    def label(self) -> str:
        return self.full_name or self.name

    @property
    def of_terrain(self) -> bool:
        return any(self.section == section for _, section, _, _ in _PER_TERRAIN)

    def even(self, seats: int) -> float | None:
        """What it would be if a seat, or holding a terrain, did not matter."""
        is_of_wins = self.key.startswith(("holder_wins.", *map(seat_key, range(MOST_SEATS))))
        return 1 / seats if is_of_wins else None

    def estimate(self, sums: Sums, level: float = LEVEL) -> Estimate:
        if self.kind == RATE:
            return rate_interval(sums, level)
        value, low, high = mean_interval(sums, level)
        if low is None or high is None or self.key.startswith(_SIGNED):
            return Estimate(value, low, high)
        # Few games can stretch an interval beyond what is possible.
        least, most = (0.0, 1.0) if self.kind == SHARE else self.scale
        return Estimate(value, max(low, least), min(high, most))


_SIGNED = ("points.", "value.", "high_score", "low_score")  # these can be below zero
_GAME = (
    Figure("draws", "Results", "Draws", RATE),
    Figure("blocked", "Results", "Ends blocked", RATE),
    Figure("comeback", "Results", "Comebacks", RATE),
    Figure("rounds", "Length and lead", "Rounds"),
    Figure("minutes", "Length and lead", "Minutes"),
    Figure("lead_changes", "Length and lead", "Lead changes"),
    Figure("settled", "Length and lead", "Winner ahead from round"),
    Figure("high_score", "Scores", "Highest score"),
    Figure("low_score", "Scores", "Lowest score"),
    Figure("margin", "Scores", "Margin"),
)
_PLAY = (
    Figure("skips", "In a game", "Skips"),
    Figure("overwrites", "In a game", "Overwrites"),
    Figure("new_ranges", "In a game", "New ranges"),
    Figure("islands", "In a game", "Islands"),
    Figure("round_regions", "In a game", "Round regions"),
    Figure("leftover_cubes", "In a game", "Cubes left over"),
    Figure("forced_passes", "In a game", "Forced passes"),
)
_TENSION = (
    Figure("ties", "Pace and tension", "Terrains tied at the end", SHARE),
    Figure("passed", "Pace and tension", "Turns passed", SHARE),
    Figure("optional_makes", "Pace and tension", "Makes by choice"),
    Figure("changed_hands", "Pace and tension", "Terrains that changed hands"),
    Figure("after_settled", "Pace and tension", "Rounds after the winner is ahead"),
)


# Only bots' games give these. Each is observed once for a batch of games, which has its own fit.
DECISIONS = Figure("decisions", "Pace and tension", "Decisions a round")
DECISIONS_IN_A_GAME = Figure("decisions_in_a_game", "Pace and tension", "Decisions in a game")

# Always shown beside a change, since a designer would want to know even of a small one.
PACE = ("rounds", "blocked", "passed", "comeback")


def figures_for(rules: Rules) -> list[Figure]:
    sources = sources_of(rules)
    places = range(rules.seats if rules.seats > 2 else 1)  # of two, one tells the other
    return [
        *(
            Figure(seat_key(at), "Results", f"{ORDINALS[at].title()} player wins", RATE)
            for at in places
        ),
        *_GAME,
        *(
            Figure(f"points.{it.key}", "Points in a game", it.title, MEAN, f"{it.title} points")
            for it in sources
        ),
        *(
            Figure(f"share.{it.key}", "Share of the points", it.title, SHARE, f"{it.title} share")
            for it in sources
        ),
        *_PLAY,
        *(
            Figure(kind.figure(it), "In a game", f"Uses of {it}")
            for kind in deeds_in(rules)
            for it in kind.titles(rules)
        ),
        *(
            Figure(
                f"{key}.{terrain.name}", section, terrain.title, kind, f"{terrain.title}: {short}"
            )
            for key, section, short, kind in _PER_TERRAIN
            for terrain in rules.terrains
        ),
        *_TENSION,
    ]


def figures_shown(rules: Rules) -> list[Figure]:
    """For people to read: without the sources that cannot score."""
    idle = [it.key for it in sources_of(rules) if not it.can_score(rules)]
    left_out = {f"{kind}.{key}" for key in idle for kind in ("points", "share")}
    return [figure for figure in figures_for(rules) if figure.key not in left_out]

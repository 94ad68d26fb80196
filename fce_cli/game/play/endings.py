"""The ways in which a game ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fce_cli.english import counted, whose
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.position import Position


@dataclass(frozen=True, slots=True)
class Ending:
    key: str
    told: str
    by_rule: bool = True  # the game was played out, so it counts in stats
    # For one that a position reaches by itself: the test, and whether these rules have it.
    reached: Callable[[Position], bool] | None = None
    applies: Callable[[Rules], bool] = lambda rules: True
    detail: Callable[[Position, Sequence[str]], str] = lambda position, players: ""
    brief: str = ""  # where the key would mislead, after a number of games

    def __reduce__(self) -> tuple[object, ...]:
        """In another process, it is that process's own."""
        return _ending, (self.key,)


def _ending(key: str) -> Ending:
    return ENDINGS[key]


def _dominations(position: Position) -> list[tuple[int, int]]:
    """Each player and terrain with the ranks that end the game."""
    return [
        (player, terrain)
        for terrain, ranks in position.rules.ending_ranks
        for player in position.rules.seating.seats
        if position.dominion[player][terrain] >= ranks
    ]


def _who_dominated(position: Position, players: Sequence[str]) -> str:
    return " ".join(
        f"{whose(players[player])} {counted(position.dominion[player][terrain], 'rank')} "
        f"in {position.rules.cube_title(terrain)} ended the game."
        for player, terrain in _dominations(position)[:1]
    )


FULL = Ending("full", "The map is full.", reached=lambda position: not position.board.empty)
DOMINION = Ending(
    "dominion",
    "A player reached the ranks that end the game.",
    reached=lambda position: bool(_dominations(position)),
    detail=_who_dominated,
    brief="ended by ranks",
    applies=lambda rules: bool(rules.ending_ranks),
)
BLOCKED = Ending(
    "blocked",
    "The map is blocked.",
    reached=lambda position: position.board.blocked(),
    applies=lambda rules: rules.when_blocked.ends,
)
ROUNDS = Ending("rounds", "The last round is over.", brief="at the round limit")
MARKS = Ending("marks", "The last Energy mark has been made.", brief="at the limit on marks")
STOPPED = Ending("stopped", "The players stopped early.", by_rule=False)
CONCEDED = Ending("conceded", "A player conceded.", by_rule=False)

UNFINISHED = "unfinished"  # where a game with no ending is counted beside the others
# They are looked for in this order.
ENDINGS = {
    ending.key: ending for ending in (FULL, DOMINION, BLOCKED, ROUNDS, MARKS, STOPPED, CONCEDED)
}


def ending_in_brief(key: str) -> str:
    return (key in ENDINGS and ENDINGS[key].brief) or key


def watched(rules: Rules) -> list[Ending]:
    return [ending for ending in ENDINGS.values() if ending.reached and ending.applies(rules)]


def by_agreement(position: Position) -> Ending:
    """The ending if the players stop here."""
    stuck = not position.rules.when_blocked.opens and position.board.blocked()
    return BLOCKED if stuck else STOPPED

"""The ways in which a game ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from fce_cli.english import counted, whose
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.position import Position


class Distance(NamedTuple):
    """How far off an ending is."""

    amount: float
    unit: Literal["rounds", "marks", "ranks"]


@dataclass(frozen=True, slots=True)
class Ending:
    key: str
    told: str  # once it has come
    by_rule: bool = True  # the game was played out, so it counts in stats
    applies: Callable[[Rules], bool] = lambda rules: True
    phrases: Callable[[Rules], list[str]] = lambda rules: []  # after "the game ends when"
    # An ending is either reached by a position, or comes when the round with this number closes.
    reached: Callable[[Position], bool] | None = None
    closes: Callable[[Position, int], bool] | None = None
    only_by_tiles_or_ranks: bool = False  # so other moves need not look for it
    distance: Callable[[Position, int], Distance] | None = None  # in the round with this number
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


def _ranks_to_go(position: Position, round_number: int) -> Distance:
    lacking = (ranks - max(position.ranks(at)) for at, ranks in position.rules.ending_ranks)
    return Distance(min(lacking), "ranks")


FULL = Ending(
    "full",
    "The map is full.",
    phrases=lambda rules: ["the map is full"],
    reached=lambda position: not position.board.empty,
    only_by_tiles_or_ranks=True,
)
DOMINION = Ending(
    "dominion",
    "A player reached the ranks that end the game.",
    applies=lambda rules: bool(rules.ending_ranks),
    phrases=lambda rules: [
        f"a player has {counted(ranks, 'rank')} in {rules.cube_title(terrain)}"
        for terrain, ranks in rules.ending_ranks
    ],
    reached=lambda position: bool(_dominations(position)),
    only_by_tiles_or_ranks=True,
    distance=_ranks_to_go,
    detail=_who_dominated,
    brief="ended by ranks",
)
BLOCKED = Ending(
    "blocked",
    "The map is blocked.",
    applies=lambda rules: rules.when_blocked.ends,
    phrases=lambda rules: ["no terrain can reach an empty cell"],
    reached=lambda position: position.board.blocked(),
    only_by_tiles_or_ranks=True,
)
ROUNDS = Ending(
    "rounds",
    "The last round is over.",
    applies=lambda rules: bool(rules.last_round),
    phrases=lambda rules: [f"round {rules.last_round} is over"],
    closes=lambda position, number: number >= (position.rules.last_round or 0),
    distance=lambda position, number: Distance((position.rules.last_round or 0) - number, "rounds"),
    brief="at the round limit",
)
MARKS = Ending(
    "marks",
    "The last Energy mark has been made.",
    applies=lambda rules: bool(rules.last_marks),
    phrases=lambda rules: [f"a round ends with {counted(rules.last_marks or 0, 'Energy mark')}"],
    closes=lambda position, _: sum(position.marks) >= (position.rules.last_marks or 0),
    distance=lambda it, _: Distance((it.rules.last_marks or 0) - sum(it.marks), "marks"),
    brief="at the limit on marks",
)
STOPPED = Ending("stopped", "The players stopped early.", by_rule=False)
CONCEDED = Ending("conceded", "A player conceded.", by_rule=False)

UNFINISHED = "unfinished"  # where a game with no ending is counted beside the others
# They are looked for in this order.
ENDINGS = {
    ending.key: ending for ending in (FULL, DOMINION, BLOCKED, ROUNDS, MARKS, STOPPED, CONCEDED)
}


def ending_in_brief(key: str) -> str:
    return (key in ENDINGS and ENDINGS[key].brief) or key


@lru_cache(maxsize=32)
def endings_in(rules: Rules) -> tuple[Ending, ...]:
    return tuple(ending for ending in ENDINGS.values() if ending.applies(rules))


class Watched(NamedTuple):
    """A rule set's endings, by when they are looked for."""

    after_tiles_or_ranks: tuple[Ending, ...]
    after_any_move: tuple[Ending, ...]
    as_a_round_closes: tuple[Ending, ...]


@lru_cache(maxsize=32)
def watched(rules: Rules) -> Watched:
    reached = tuple(ending for ending in endings_in(rules) if ending.reached)
    return Watched(
        reached,
        tuple(ending for ending in reached if not ending.only_by_tiles_or_ranks),
        tuple(ending for ending in endings_in(rules) if ending.closes),
    )


def by_agreement(position: Position) -> Ending:
    """The ending if the players stop here."""
    stuck = not position.rules.when_blocked.opens and position.board.blocked()
    return BLOCKED if stuck else STOPPED

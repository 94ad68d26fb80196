"""Points, as a position stands."""

from fce_cli.game.position import Pair, Position, ahead
from fce_cli.game.sources import SOURCES, Line, Players
from fce_cli.game.state import State


def by_source(position: Position) -> dict[str, Pair]:
    return {source.key: source.points(position) for source in SOURCES}


def totals(position: Position) -> Pair:
    one = other = 0
    for source in SOURCES:
        points = source.points(position)
        one += points[0]
        other += points[1]
    return one, other


def breakdown(position: Position, players: Players) -> list[Line]:
    return [
        line._replace(source=source.key)
        for source in SOURCES
        for line in source.lines(position, players)
    ]


def winner(state: State) -> int | None:
    """None in a draw, and until the game has ended."""
    return ahead(totals(state)) if state.ending else None


def result(state: State, players: Players) -> str:
    """Who won, and how the game ended."""
    points, won = totals(state), winner(state)
    if not state.ending:
        standing = f"{players[0]} {points[0]}, {players[1]} {points[1]}"
        return f"The game is not finished. As it stands: {standing}."
    if won is None:
        return f"A draw, at {points[0]} each. {state.ending.told}"
    return f"{players[won]} wins, {points[won]} to {points[1 - won]}. {state.ending.told}"

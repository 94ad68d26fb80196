"""Points, as a position stands."""

from fce_cli.english import does, listing
from fce_cli.game.play.state import State
from fce_cli.game.scoring.source import Players, Row
from fce_cli.game.scoring.sources import DOMINION, sources_of, totals
from fce_cli.game.table.position import Pair, Position, ahead


def by_source(position: Position) -> dict[str, Pair]:
    return {source.key: source.points(position) for source in sources_of(position.rules)}


def by_terrain_and_source(position: Position) -> dict[str, Pair]:
    """Under their titles: each terrain's Dominion points, and then the other sources."""
    points = {row.label: row.points for row in DOMINION.rows(position, ("", ""))}
    for source in sources_of(position.rules):
        if source is not DOMINION:
            title = f"{source.title} (line)" if source.title in points else source.title
            points[title] = source.points(position)
    return points


def breakdown(position: Position, players: Players) -> list[Row]:
    return [
        line._replace(source=source.key)
        for source in sources_of(position.rules)
        for line in source.rows(position, players)
    ]


def short_breakdown(position: Position, players: Players) -> list[Row]:
    return [row for each in sources_of(position.rules) for row in each.in_brief(position, players)]


def winner(state: State) -> int | None:
    """None in a draw, and until the game has ended."""
    if state.conceder is not None:
        return 1 - state.conceder
    return leader(state) if state.ending else None


def leader(position: Position) -> int | None:
    """Who would win, were the game to end here."""
    on_points = ahead(totals(position))
    return ahead(_tiebreak(position)) if on_points is None else on_points


def _tiebreak(position: Position) -> Pair:
    if not position.rules.tiebreak:
        return 0, 0
    one, other = position.dominion if position.rules.tiebreak == "ranks" else position.supply
    return sum(one), sum(other)


def result(state: State, players: Players) -> str:
    """Who won, and how the game ended."""
    points, won = totals(state), winner(state)
    standing = f"{players[0]} {points[0]}, {players[1]} {points[1]}"
    if not state.ending:
        return f"The game is not finished. As it stands: {standing}."
    if won is not None and state.conceder is not None:
        return (
            f"{does(players[won], 'win')}, as {players[1 - won]} conceded. The totals: {standing}."
        )
    how = state.ending.detail(state, players) or state.ending.told
    if won is None:
        return f"A draw, at {points[0]} each. {how}"
    if points[0] == points[1]:
        counts = _tiebreak(state)
        broken = f"{state.rules.tiebreak}, {counts[won]} to {counts[1 - won]}"
        return (
            f"{does(players[won], 'win')} on the tiebreak of {broken}, at {points[0]} each. {how}"
        )
    return f"{does(players[won], 'win')}, {points[won]} to {points[1 - won]}. {how}"


def doubts(state: State) -> list[str]:
    """Why the score may not be the table's."""
    found = []
    waiting = [line.name for line in state.rules.lines if line.at_restore]
    if waiting and (state.round.restore or state.round.marked):
        why = "a last round scores none" if state.ending else "it comes with the next draw"
        found.append(f"This Restore round has not scored for {listing(waiting)}: {why}.")
    if state.mark_forgone:
        found.append(
            "The last round closed with an Energy mark still owed, so Energy may be wrong."
        )
    return found

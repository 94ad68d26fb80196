"""Points, as a position stands."""

from collections.abc import Iterable

from fce_cli.english import does, listing
from fce_cli.game.play.state import State
from fce_cli.game.scoring.source import Players, ScoreRow
from fce_cli.game.scoring.sources import DOMINION, sources_of, totals
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import Position


def by_source(position: Position) -> dict[str, BySeat]:
    return {source.key: source.points(position) for source in sources_of(position.rules)}


def by_terrain_and_source(position: Position) -> dict[str, BySeat]:
    """Under their titles: each terrain's Dominion points, and then the other sources."""
    points = {
        row.label: row.points for row in DOMINION.rows(position, ("",) * position.rules.seats)
    }
    for source in sources_of(position.rules):
        if source is not DOMINION and source.can_score(position.rules):
            title = f"{source.title} (line)" if source.title in points else source.title
            points[title] = source.points(position)
    return points


def breakdown(position: Position, players: Players) -> list[ScoreRow]:
    return [
        line._replace(source=source.key)
        for source in sources_of(position.rules)
        for line in source.rows(position, players)
    ]


def shown_breakdown(position: Position, players: Players) -> list[ScoreRow]:
    """For people to read: the terrains, and whatever else has scored."""
    terrains = DOMINION.can_score(position.rules)
    return [
        row
        for row in breakdown(position, players)
        if any(row.points) or (terrains and row.source == DOMINION.key)
    ]


def short_breakdown(position: Position, players: Players) -> list[ScoreRow]:
    return [row for each in sources_of(position.rules) for row in each.in_brief(position, players)]


def winners(state: State) -> list[int]:
    """All who share the win. There are none until the game has ended."""
    return leaders(state, state.conceder) if state.ending else []


def winner(state: State) -> int | None:
    """None unless there is just one."""
    found = winners(state)
    return found[0] if len(found) == 1 else None


def leaders(position: Position, without: int | None = None) -> list[int]:
    """Who would share the win, were the game to end here."""
    everyone = enumerate(zip(totals(position), _tiebreak(position), strict=True))
    standing = {seat: own for seat, own in everyone if seat != without}
    return [seat for seat, own in standing.items() if own == max(standing.values())]


def in_order_of_place(state: State) -> list[int]:
    """The seats, with the winner first."""
    standing = list(zip(totals(state), _tiebreak(state), strict=True))
    seats = sorted(state.rules.seating.seats, key=standing.__getitem__, reverse=True)
    return sorted(seats, key=lambda seat: seat == state.conceder)


def _tiebreak(position: Position) -> BySeat:
    if not position.rules.tiebreak:
        return (0,) * position.rules.seats
    return tuple(
        map(sum, position.dominion if position.rules.tiebreak == "ranks" else position.supply)
    )


def result(state: State, players: Players) -> str:
    """Who won, and how the game ended."""
    points, won = totals(state), winners(state)
    standing = ", ".join(f"{name} {total}" for name, total in zip(players, points, strict=True))
    if not state.ending:
        return f"The game is not finished. As it stands: {standing}."
    names, top = [players[seat] for seat in won], points[won[0]]
    who = f"{listing(names)} share the win" if won[1:] else does(names[0], "win")
    if state.conceder is not None:
        return f"{who}, as {players[state.conceder]} conceded. The totals: {standing}."
    how = state.ending.detail(state, players) or state.ending.told
    if len(won) == len(players):
        return f"A draw, at {top} each. {how}"
    others = (seat for seat in in_order_of_place(state) if seat not in won)
    behind = listing(f"{players[seat]} with {points[seat]}" for seat in others)
    if points.count(top) > len(won):
        level = (count for count, own in zip(_tiebreak(state), points, strict=True) if own == top)
        broken = f"{state.rules.tiebreak}, {_in_order(level)}"
        places = f" Then come {behind}." if players[2:] else ""
        return f"{who} on the tiebreak of {broken}, at {top} each.{places} {how}"
    if len(players) == 2:
        return f"{who}, {_in_order(points)}. {how}"
    return f"{who} with {top}, ahead of {behind}. {how}"


def _in_order(numbers: Iterable[int]) -> str:
    return " to ".join(map(str, sorted(numbers, reverse=True)))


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

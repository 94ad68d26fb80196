"""What a move does for its player, in the game's words."""

from collections.abc import Iterator, Sequence

from fce_cli.english import counted, listing, whose
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Step
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.lines import line_points
from fce_cli.game.scoring.sources import ENERGY
from fce_cli.game.scoring.values import value
from fce_cli.game.table.moves import Make, Mark, Pass, Pick
from fce_cli.game.table.position import lead_of

_MOST_TOLD = 3


def reason(step: Step, player: int, players: Sequence[str]) -> str:
    """Such as "takes Desert, worth 10"."""
    found = effects(step, player, players)[:_MOST_TOLD]
    return listing(found) if found else "changes nothing that scores"


def effects(step: Step, player: int, players: Sequence[str]) -> list[str]:
    return list(_effects(step, player, players))


def _effects(step: Step, player: int, players: Sequence[str]) -> Iterator[str]:
    before, after, move = step.before, step.state, step.move
    rules = after.rules
    if (after.ending or after.waiting) and not (before.ending or before.waiting):
        yield "ends the game"
    if won := bonus_cells.owners(after)[player] & ~bonus_cells.owners(before)[player]:
        yield f"wins the bonus cell {listing(rules.grid.names(won))}"
    for terrain in sorted(
        range(len(rules.terrains)), key=lambda at: at != getattr(move, "terrain", 0)
    ):
        yield from _in_terrain(before, after, player, terrain, players)
    for kept in after.banked.since(before.banked):
        yield f"scores {kept.points[player]} for {kept.title}"
    for line in rules.position_lines:
        was, now = (line_points(state, line) for state in (before, after))
        if gain := lead_of(now, player) - lead_of(was, player):
            yield f"{'gains' if gain > 0 else 'gives up'} {abs(gain)} in {line.name}"
    if isinstance(move, Mark):
        gains = [
            new - old for new, old in zip(ENERGY.points(after), ENERGY.points(before), strict=True)
        ]
        others = (f"{gains[seat]} for {players[seat]}" for seat in rules.seating.rivals[player])
        yield f"adds {gains[player]} Energy now, and {listing(others)}"
    elif isinstance(move, Pick | Deed):
        held = enumerate(zip(before.supply[player], after.supply[player], strict=True))
        yield from (_stock(after, player, cube) for cube, (was, now) in held if now > was)
    elif isinstance(move, Pass) and any(own := after.supply[player]):
        yield _stock(after, player, own.index(max(own)), "keeps")
    elif isinstance(move, Make) and before.bound(player) and before.dominion == after.dominion:
        spent = sum(before.supply[player]) - sum(after.supply[player])
        yield f"costs only {counted(spent, 'cube')}, on a turn that cannot be passed"


def _in_terrain(
    before: State, after: State, player: int, terrain: int, players: Sequence[str]
) -> Iterator[str]:
    title, holds = after.rules.cube_title(terrain), after.holder(terrain)
    was, worth = (value(state.rules, state.board.tiles, terrain) for state in (before, after))
    mine = after.dominion[player][terrain]
    theirs = mine - lead_of(after.ranks(terrain), player)
    if holds == player != before.holder(terrain):
        yield f"takes {title}, worth {worth}"
    elif mine > before.dominion[player][terrain]:
        standing = "leads" if mine > theirs else "draws level" if mine == theirs else "closes up"
        yield f"{standing} in {title}, {mine} to {theirs} in ranks, worth {worth}"
    elif worth != was and holds is not None:
        side = whose(players[holds], capital=False)
        yield f"{'raises' if worth > was else 'lowers'} {side} {title} from {was} to {worth}"


def _stock(state: State, player: int, terrain: int, verb: str = "gives") -> str:
    held, kind = state.supply[player][terrain], state.rules.terrains[terrain]
    stock = f"{verb} {counted(held, kind.title + ' cube')}"
    ranked = next((price for price in state.prices(player, terrain) if price.ranks), None)
    if not ranked:
        return stock
    return (
        f"{stock}, enough for a rank"
        if held >= ranked.cubes
        else f"{stock} of the {ranked.cubes} for a rank"
    )

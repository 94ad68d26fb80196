"""The score as rows from which a player can check every point by hand."""

from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.game.grid import Cells
from fce_cli.game.scoring import Pair, Score, TerrainScore, cube_worth
from fce_cli.game.state import State
from fce_cli.game.words import counted

_TIES = {"nobody": "tie: nobody", "both": "tie: both", "split": "tie: split"}


class Row(NamedTuple):
    source: str
    label: str
    how: str
    points: Pair
    cells: Cells = 0  # the tiles that scored
    tiles: int | None = None
    value: int | None = None
    ranks: Pair | None = None
    scorer: str = ""


def breakdown(state: State, score: Score, players: tuple[str, str]) -> list[Row]:
    rules = state.rules
    parts = list(enumerate(score.terrains))
    rows = [_terrain_row(state, terrain, part, players) for terrain, part in parts]
    for terrain, part in parts:
        rows += _shape_rows(state, terrain, part, players)
    rows += _energy_rows(state, score)
    if rules.bonus_cells:
        claims = [
            f"{name}: {', '.join(rules.grid.names(cells))}"
            for name, cells in zip(players, state.bonus, strict=True)
            if cells
        ]
        how = "; ".join([f"{rules.scoring.bonus_cell} each", *claims]) if claims else "none claimed"
        cells = state.bonus[0] | state.bonus[1]
        rows.append(Row("bonus_cells", "Bonus cells", how, score.sources["bonus_cells"], cells))
    for award in state.awards:
        points = (0, award.points) if award.player else (award.points, 0)
        rows.append(Row("awards", "Award", award.reason, points, scorer=players[award.player]))
    return rows


def _scorer(state: State, part: TerrainScore, players: tuple[str, str]) -> str:
    if part.holder is not None:
        return players[part.holder]
    return _TIES[state.rules.scoring.tie] if any(part.ranks) else "nobody"


def _terrain_row(state: State, terrain: int, part: TerrainScore, players: tuple[str, str]) -> Row:
    rules, kind = state.rules, state.rules.terrains[terrain]
    sums = [
        f"{portion.tiles.bit_count()} x {portion.points}"
        + ("" if portion.beside is None else f" by {rules.cube_title(portion.beside)}")
        for portion in part.portions
    ]
    how = " + ".join(sums) + ", largest region" * kind.largest_only if sums else "no tiles"
    if rules.scoring.rank:
        how += f"; each rank adds {rules.scoring.rank}"
    scorer = "per rank" if rules.scoring.dominion == "per-rank" else _scorer(state, part, players)
    counting = sum(portion.tiles for portion in part.portions)
    tiles = part.tiles.bit_count()
    return Row(
        "dominion", kind.title, how, part.points, counting, tiles, part.value, part.ranks, scorer
    )


def _shape_rows(
    state: State, terrain: int, part: TerrainScore, players: tuple[str, str]
) -> Iterator[Row]:
    kind = state.rules.terrains[terrain]
    shapes = [
        (f"{counted(len(regions), noun)} x {bonus}", len(regions) * bonus)
        for regions, noun, bonus in (
            (part.islands, "island", kind.island_bonus),
            (part.rounds, "round region", kind.round_bonus),
        )
        if bonus
    ]
    if shapes:
        how, value = " + ".join(how for how, _ in shapes), sum(worth for _, worth in shapes)
        cells, scorer = sum(part.islands) | sum(part.rounds), _scorer(state, part, players)
        label = f"{kind.title} shapes"
        yield Row("shapes", label, how, part.shape_points, cells, None, value, part.ranks, scorer)


def _energy_rows(state: State, score: Score) -> Iterator[Row]:
    for terrain, marks in enumerate(state.marks):
        if marks:
            cubes = f"cubes {state.supply[0][terrain]}:{state.supply[1][terrain]}"
            how = f"{state.rules.cube_title(terrain)} {cubes} x {cube_worth(state, terrain)}"
            if state.rules.scoring.marks == "each":
                how += f" ({counted(marks, 'mark')})"
            yield Row("energy", "Energy", how, score.terrains[terrain].energy)
    if not any(state.marks):
        yield Row("energy", "Energy", "no terrain is marked", (0, 0))


def result(state: State, score: Score, players: tuple[str, str]) -> str:
    """Who won, and how the game ended."""
    high, low = sorted(score.totals, reverse=True)
    if not state.ending:
        (one, other), (first, second) = players, score.totals
        return f"The game is not finished. As it stands: {one} {first}, {other} {second}."
    ending = {
        "full": "The map is full.",
        "blocked": "The players stopped on a blocked map.",
        "stopped": "The players stopped early.",
    }[state.ending]
    if score.winner is None:
        return f"A draw, at {high} each. {ending}"
    return f"{players[score.winner]} wins, {high} to {low}. {ending}"

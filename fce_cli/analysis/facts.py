"""One game's value for each figure. A figure that its record cannot give is left out."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.analysis import pace
from fce_cli.analysis.figures import seat_key
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move, deeds_in
from fce_cli.game.play import result
from fce_cli.game.play.endings import BLOCKED
from fce_cli.game.play.events import Event, Made, Passed, Picked, unrolled
from fce_cli.game.play.state import State
from fce_cli.game.scoring.sources import ENERGY
from fce_cli.game.scoring.values import value
from fce_cli.game.table.moves import Draft, Make

Facts = dict[str, float]


class Played(NamedTuple):
    moves: Sequence[Move]
    state: State  # at the end
    first: int = 0  # who really went first


class Coverage(NamedTuple):
    """What a record can tell."""

    from_start: bool = True  # it has every Make
    rounds: bool = True  # it has draws and turns
    cubes: bool = True  # it has the leftover cubes
    draws: bool = True  # it has every round's cubes
    energy: bool = True  # its Energy is not known to be in doubt


EVERYTHING = Coverage()


def margin_of(points: Sequence[int]) -> int:
    """Between the top two."""
    *_, second, top = sorted(points)
    return top - second


def facts_of(game: Played, covers: Coverage = EVERYTHING) -> Facts:
    state = game.state
    points = result.by_source(state)
    final, winner = tuple(map(sum, zip(*points.values(), strict=True))), result.winner(state)
    facts: Facts = {
        "draws": winner is None,
        "blocked": state.ending is BLOCKED,
        "high_score": max(final),
        "low_score": min(final),
        "margin": margin_of(final),
    }
    if winner is not None:
        order = state.rules.seating.round_from[game.first]
        facts |= {seat_key(place): seat == winner for place, seat in enumerate(order)}
    # Points lost count by their size, so that the shares still make up a whole.
    sizes = {source: sum(map(abs, pair)) for source, pair in points.items()}
    whole = sum(sizes.values())
    for source, pair in points.items():
        if covers.energy or source != ENERGY.key:
            facts[f"points.{source}"] = sum(pair)
        if whole and covers.energy:
            facts[f"share.{source}"] = sizes[source] / whole
    _final_map(state, winner, facts)
    if covers.cubes:
        facts["leftover_cubes"] = sum(state.held())
    if covers.from_start:
        events = unrolled(state.history)
        _play(game, events, covers.draws, facts)
        facts["changed_hands"] = pace.changed_hands(events)
        if covers.rounds:
            facts |= pace.leads(state.standings(events), winner) | pace.passed(state, events)
    return facts


def _final_map(state: State, winner: int | None, facts: Facts) -> None:
    rules, grid, tiles = state.rules, state.rules.grid, state.board.tiles
    facts["ties"] = sum(map(state.is_tied, range(len(tiles)))) / len(tiles)
    for terrain, kind in enumerate(rules.terrains):
        held_by = state.holder(terrain)
        facts[f"value.{kind.name}"] = value(rules, tiles, terrain)
        facts[f"tied.{kind.name}"] = state.is_tied(terrain)
        if held_by is not None and winner is not None:
            facts[f"holder_wins.{kind.name}"] = held_by == winner
        if kind.island_bonus or kind.growth.rings_islands:
            facts["islands"] = facts.get("islands", 0) + len(grid.islands(tiles[terrain]))
        if kind.round_bonus or kind.growth.fills_rounds:
            regions = len(grid.round_regions(tiles[terrain]))
            facts["round_regions"] = facts.get("round_regions", 0) + regions


def _play(game: Played, events: list[Event], has_draws: bool, facts: Facts) -> None:
    rules, terrains = game.state.rules, game.state.rules.terrains
    facts |= {kind.figure(title): 0 for kind in deeds_in(rules) for title in kind.titles(rules)}
    makes, tiles, picked, pick_numbers = ([0] * len(terrains) for _ in range(4))
    skips = overwrites = new_ranges = forced_passes = optional = 0
    ordered = has_draws
    for move in game.moves:
        if type(move) is Make:
            makes[move.terrain] += 1
            tiles[move.terrain] += len(move.at)
        elif type(move) is Draft:
            ordered = False
        elif isinstance(move, Deed):
            facts[move.figure(move.title(rules))] += 1
    for event in events:
        if type(event) is Picked:
            for cube in event.cubes:
                picked[cube] += 1
                pick_numbers[cube] += event.number
        elif type(event) is Made:
            optional += event.optional
            skips += event.skips
            overwrites += event.overwrites
            new_ranges += event.new_ranges
        elif type(event) is Passed:
            forced_passes += event.forced
    facts.update(skips=skips, overwrites=overwrites, new_ranges=new_ranges)
    if has_draws:
        facts.update(forced_passes=forced_passes, optional_makes=optional)
    for terrain, kind in enumerate(terrains):
        facts[f"makes.{kind.name}"] = makes[terrain]
        if makes[terrain]:
            facts[f"size.{kind.name}"] = tiles[terrain] / makes[terrain]
        if ordered and picked[terrain]:
            facts[f"pick.{kind.name}"] = pick_numbers[terrain] / picked[terrain]

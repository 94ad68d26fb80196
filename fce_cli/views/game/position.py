"""A position: the map, supplies, ranks, marks and what is due."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

import click
import wcwidth

from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.play.events import Made
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import Count, State
from fce_cli.game.play.turns import can_make, duty
from fce_cli.game.referee.replay import Game, Step
from fce_cli.game.rules.grid import Cells, union
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.board import Board
from fce_cli.logs.doubts import missed_moves
from fce_cli.logs.log import Log
from fce_cli.views.formats.document import Block, Map
from fce_cli.views.formats.tables import Table
from fce_cli.views.formats.text import WIDTH, short_names, shortened
from fce_cli.views.game.maps import Highlights, map_lines, map_width
from fce_cli.views.game.palette import looks
from fce_cli.views.game.story import cubes_in_words

PANEL_WIDTH = 38


def tiles_placed(step: Step | None) -> Cells:
    if step and isinstance(step.move, Deed):
        pairs = zip(step.before.board.tiles, step.state.board.tiles, strict=True)
        return union(now & ~was for was, now in pairs)
    return sum(event.tiles for event in step.events if isinstance(event, Made)) if step else 0


def latest_tiles(played: Sequence[Step], bots: Collection[int]) -> Cells:
    """Those of the last Make, or of all that a bot has made since a person's last."""
    tiles = 0
    for step in reversed(played):
        by_bot = len(bots) < step.state.rules.seats and getattr(step.move, "player", None) in bots
        if tiles_placed(step) and not by_bot:
            return tiles or tiles_placed(step)
        tiles |= tiles_placed(step)
    return tiles


def due_in_words(state: State, game: Game) -> str:
    if not state.in_last_round():
        return _task_in_words(state, game)
    if state.due().task is Task.DRAW:  # its draw is unknown, so only a mark or an end can close it
        return "Last round: its mark, if it had one, or the end."
    return f"Last round. {_task_in_words(state, game)}"


def mark_choices(state: State) -> str:
    """The terrains that can be marked, where that is not all of them."""
    terrains = state.markable()
    titles = listing(map(state.rules.cube_title, terrains), "or")
    return "a terrain" if len(terrains) == len(state.marks) else titles


def _task_in_words(state: State, game: Game) -> str:
    task, player = state.due().task, state.due().player
    name, round_ = game.players[player], state.round
    if task is Task.NOTHING:
        return "The game is over."
    if game.map_only:
        return "A Make or a mark, by any player."
    if task is Task.PICK:
        return f"{does(name, 'pick')} {counted(state.round.pick_size, 'cube')}."
    if task is Task.MARK:
        which = f", mark {round_.marked + 1} of {round_.marks_due}" if round_.marks_due > 1 else ""
        return f"{does(name, 'mark')} {mark_choices(state)} for Energy{which}."
    if task is Task.DRAW:
        return f"The draw for round {state.next_number()}, with {name} Active."
    turn = f"{name}, turn {round_.turns[player] + 1} of {state.rules.turns}"
    is_known = state.follows_cubes()
    if is_known and (owed := duty(state, round_, player)):
        return f"{turn}: {owed.brief}."
    deeds = [
        it.key for it in deeds_in(state.rules) if not is_known or any(it.offered(state, player))
    ]
    if is_known and not can_make(state, player):
        return f"{turn}: no legal Make, so {listing([*deeds, 'pass'], 'or')}."
    return f"{turn}: {listing(['Make', *deeds, 'pass'], 'or')}."


def _if_counted(cubes: list[int], state: State) -> Sequence[int | str]:
    return ["?"] * len(cubes) if state.count is Count.LOST else cubes


def supplies_shown(state: State) -> list[Sequence[int | str]]:
    return [_if_counted(cubes, state) for cubes in state.supply]


def supplies_in_words(state: State, players: Sequence[str]) -> list[str]:
    def held(supply: list[int]) -> str:
        titles = (kind.title for kind in state.rules.terrains)
        return listing(
            f"{cubes} {title}" for cubes, title in zip(supply, titles, strict=True) if cubes
        )

    return [f"{does(name, 'hold')} {held(state.supply[at])}." for at, name in enumerate(players)]


def holdings(state: State, game: Game, colour: bool) -> list[str]:
    """Each terrain with the players' cubes and ranks, and its Energy marks."""
    width = 22 // len(game.players)
    names = "".join(wcwidth.ljust(name, width) for name in short_names(game.players, width - 1))
    is_roomy = width > 10
    heads = "cubes rank cubes rank " if is_roomy else "cubes/ranks".ljust(width * len(game.players))
    lines = [f"{'':12}{names}all", f"{'':12}{heads}mark"]
    for terrain, look in enumerate(looks(state.rules)):
        kind, counts = state.rules.terrains[terrain], ""
        letter = click.style(kind.letter, 16, look.terminal) if colour else kind.letter
        for held, ranked in zip(supplies_shown(state), state.dominion, strict=True):
            cubes, ranks = held[terrain] or ".", ranked[terrain] or "."
            counts += f"{cubes:>4} {ranks:>4}  " if is_roomy else f"{cubes}/{ranks} ".ljust(width)
        name = wcwidth.ljust(shortened(kind.title, 9), 10)
        lines.append(f"{letter} {name}{counts}{state.marks[terrain] or '.':>3}")
    return lines


def table_top(
    state: State, game: Game, colour: bool, lit: Highlights, below: list[str]
) -> list[str]:
    """The map with the holdings beside it, or under it when it is wide."""
    board, panel = map_lines(state.board, colour, lit), holdings(state, game, colour) + below
    width = map_width(state.board.grid, lit.named) + 1
    if width + PANEL_WIDTH > WIDTH and not lit.named:
        return [*board, "", *panel]
    pairs = zip_longest(board, panel, fillvalue="")
    return [(wcwidth.ljust(left, width) + right).rstrip() for left, right in pairs]


def position_document(state: State, game: Game, latest: Cells = 0) -> Iterator[Block]:
    rules, round_ = state.rules, state.round
    yield Map(state.board, latest, holdings=(state, game))
    scores = zip(game.players, totals(state), strict=True)
    facts = [f"Score: {', '.join(f'{name} {total}' for name, total in scores)}."]
    if state.count is Count.LOST:
        facts[0] += " The cubes are uncounted, so Energy may be wrong."
    if not game.map_only:
        letters = [terrain.letter for terrain in rules.terrains]
        piles = [
            [name, *_if_counted(cubes, state)]
            for name, cubes in (("Pouch", state.pouch()), ("Discard pile", state.discard))
        ]
        yield Table(["", *letters], piles, "l" + "r" * len(letters))
        if round_.number:
            restore = " It is a Restore round." if round_.restore else ""
            facts.append(
                f"Round {round_.number}: {does(game.players[round_.active], 'be')} Active.{restore}"
            )
    if round_.offer:
        facts.append(f"On offer: {cubes_in_words(round_.offer, rules)}.")
    if state.board.range and rules.line_terrain is not None:
        ends = rules.grid.names(state.board.range.start | state.board.range.end)
        facts.append(f"{rules.cube_title(rules.line_terrain)} range: {' to '.join(ends)}.")
    for name, cells in zip(game.players, bonus_cells.owners(state), strict=True):
        if cells:
            facts.append(f"Bonus cells of {name}: {listing(rules.grid.names(cells))}.")
    yield from (*facts, f"Next: {due_in_words(state, game)}")


def after_move(step: Step | None, log: Log) -> Iterator[Block]:
    """With no step, the start."""
    state = step.state if step else log.game.opening
    yield from position_document(state, log.game, tiles_placed(step))
    if step and (doubt := missed_moves(log, step.number)):
        yield doubt


class NoSuchRoundError(Exception):
    pass


def end_of_round(played: Sequence[Step], number: int) -> Step:
    """The last move of that round."""
    last = {step.state.round_number(): step for step in played if step.state.round_number()}
    if number in last:
        return last[number]
    if not last:
        raise NoSuchRoundError("This log has no rounds.")
    first, *_ = rounds = list(last)
    raise NoSuchRoundError(
        f"There is no round {number}. The log has rounds {first} to {rounds[-1]}."
    )


def round_caption(step: Step, played: Sequence[Step]) -> str:
    round_ = step.state.round
    over = step is not played[-1] or step.state.due().task in (Task.DRAW, Task.NOTHING)
    when = f"At the end of round {round_.number}" if over else f"Round {round_.number} so far"
    return f"{when}, after move {step.number}."


def impossible_tiles(board: Board) -> Iterator[str]:
    """What no legal play could have drawn, on a map that was copied from paper."""
    for kind, tiles in zip(board.rules.terrains, board.tiles, strict=True):
        if pooled := kind.growth.impossible(board.grid, tiles):
            cells = listing(board.grid.names(pooled))
            yield f"The {kind.title} tiles at {cells} form a pool. Check them against the paper."

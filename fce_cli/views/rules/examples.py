"""A worked round and a scored map. Bots play them, so they are true under any rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.english import counted, listing, whose
from fce_cli.game.deeds.every import Decided
from fce_cli.game.play.events import Made
from fce_cli.game.play.result import result, shown_breakdown
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Step, steps
from fce_cli.game.rules.grid import union
from fce_cli.game.rules.ruleset import RESTORE, Rules
from fce_cli.game.scoring.sources import scored_along_the_way, totals
from fce_cli.game.table.moves import Draw, Make, Pass, Pick
from fce_cli.logs.log import Log, read_log
from fce_cli.logs.write import entry_of, log_text, new_head
from fce_cli.views.game.map_svg import drawing
from fce_cli.views.game.notation import letters, shorthand
from fce_cli.views.game.position import tiles_placed
from fce_cli.views.game.story import cubes_in_words, told

_NAMES = ("Sol", "Luna", "Terra", "Astra")
_GAMES_TRIED, _LATEST_ROUND = 8, 6


class Round(NamedTuple):
    steps: list[Step]
    scored: list[tuple[str, int, int]]  # along the way: what for, the seat, and the points


def examples(rules: Rules) -> dict[str, Any]:
    logs = [_game(rules, number) for number in range(1, _GAMES_TRIED + 1)]
    games = [(log, list(steps(log.game))) for log in logs]
    rounds = [(log, each) for log, played in games for each in _early_rounds(played)]
    log, played = max(games, key=lambda game: _shows_scoring(game[1][-1].state, game[0]))
    return {
        "round": _worked(*max(rounds, key=lambda pair: _shows_play(pair[1]))),
        "score": _scored(played[-1].state, log.game.players),
    }


def _game(rules: Rules, number: int) -> Log:
    players, game = _NAMES[: rules.seats], play(Match(rules, ("novice", "novice"), 1), number)
    moves = [entry_of(move, rules, players) for move in game.moves]
    return read_log(log_text(new_head(players, rules) | {"moves": moves}), "example")


def _early_rounds(played: Sequence[Step]) -> Iterator[Round]:
    for number, within in groupby(played, lambda step: step.state.round.number):
        if number <= _LATEST_ROUND:
            own = list(within)
            # A Restore round's points are scored at the next draw.
            closed = played[min(own[-1].number, len(played) - 1)].state
            yield Round(own, _scored_between(own[0].state, closed))


def _scored_between(before: State, after: State) -> list[tuple[str, int, int]]:
    scored, nothing = [], (0,) * before.rules.seats
    for title in scored_along_the_way(before.rules):
        old, new = (state.banked.totals.get(title, nothing) for state in (before, after))
        scored += [(title, at, new[at] - was) for at, was in enumerate(old) if new[at] != was]
    return scored


def _shows_play(round_: Round) -> tuple[int, ...]:
    played, sources = round_.steps, len({title for title, _, _ in round_.scored})
    made = [event for step in played for event in step.events if isinstance(event, Made)]
    state = played[-1].state
    has_rank, has_single = any(it.ranks for it in made), any(not it.ranks for it in made)
    return sources, has_rank, state.round.restore, has_single, -state.round.number, -len(played)


def _shows_scoring(state: State, log: Log) -> tuple[int, ...]:
    rows = shown_breakdown(state, log.game.players)
    sources = {row.source for row in rows if any(row.points)}
    has_tie = any(map(state.is_tied, range(len(state.marks))))
    by_rule = bool(state.ending and state.ending.by_rule)
    return by_rule, not state.board.empty, len(sources), has_tie, -len(rows)


def _holdings(state: State, players: Sequence[str]) -> Iterator[str]:
    def tally(counts: list[int], link: str) -> str:
        each = [f"{n}{link}{state.rules.cube_title(at)}" for at, n in enumerate(counts) if n]
        return listing(each) if each else "none"

    for name, cubes, ranks in zip(players, state.supply, state.dominion, strict=True):
        yield f"{whose(name)} cubes: {tally(cubes, ' ')}. Ranks: {tally(ranks, ' in ')}."


def _worked(log: Log, round_: Round) -> dict[str, Any]:
    rules, players, played = log.game.rules, log.game.players, round_.steps
    before, after = played[0].before, played[-1].state
    draw = played[0].move
    assert isinstance(draw, Draw)
    picks = [step for step in played if isinstance(step.move, Pick)]
    jotted = "/".join(shorthand(it.move, rules) for it in picks if isinstance(it.move, Pick))
    restores = letters([RESTORE] * draw.cubes.count(RESTORE), rules)
    told_of = [(" ".join(told(step, log) for step in picks), f"{jotted} {restores}".strip())]
    turns = (step for step in played[1:] if step not in picks)
    for passes, group in groupby(turns, lambda step: isinstance(step.move, Pass)):
        said = [
            (told(step, log), _jotted(step, log))
            for step in group
            if isinstance(step.move, Decided)
        ]
        told_of += [(" ".join(text for text, _ in said), "")] if passes else said
    return {
        "number": after.round.number,
        "active": players[after.round.active],
        "drawn": [None if cube == RESTORE else cube for cube in draw.cubes],
        "draw": cubes_in_words(draw.cubes, rules),
        "steps": told_of,
        "restore": after.round.restore,
        "scored": [
            f"{players[seat]} scores {counted(points, 'point')} for {title}."
            for title, seat, points in round_.scored
        ],
        "before": (drawing(before.board), list(_holdings(before, players))),
        "after": (
            drawing(after.board, union(map(tiles_placed, played))),
            list(_holdings(after, players)),
        ),
    }


def _jotted(step: Step, log: Log) -> str:
    """As the form asks for it: with a price only where the cells do not tell it."""
    move, rules = step.move, log.game.rules
    assert isinstance(move, Decided)
    if isinstance(move, Make):
        usual = step.before.prices(move.player, move.terrain).find(None, len(move.at))
        move = replace(move, cubes=None) if usual.cubes == move.cubes else move
    return shorthand(move, rules, log.game.players).removeprefix("mark ")


def _scored(state: State, players: tuple[str, ...]) -> dict[str, Any]:
    marked = [state.rules.cube_title(at) for at, marks in enumerate(state.marks) if marks]
    return {
        "players": players,
        "map": drawing(state.board),
        "holdings": list(_holdings(state, players)),
        "marked": listing(marked) if marked else "",
        "rows": shown_breakdown(state, players),
        "totals": totals(state),
        "result": result(state, players),
    }

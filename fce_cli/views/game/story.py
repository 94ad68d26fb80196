"""Moves in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, assert_never

from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move
from fce_cli.game.play.events import Made, Passed, Picked
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.table import moves
from fce_cli.game.table.kinds import MoveKind, Part, PartType, values_of
from fce_cli.game.table.ledger import Banked
from fce_cli.logs.log import Log
from fce_cli.logs.write import entry_of
from fce_cli.views.formats.text import WIDTH, wrapped
from fce_cli.views.game.findings import as_sentence
from fce_cli.views.game.powers import powers_changed


def cubes_in_words(cubes: Iterable[int], rules: Rules) -> str:
    return listing(
        (f"{count} " if count > 1 else "") + rules.cube_title(cube)
        for cube, count in Counter(cubes).items()
    )


def told(step: Step, log: Log) -> str:
    """What the move did, after anything that it implied."""
    players, entry = log.game.players, log.entries[step.number - 1]
    parts = [*implied(step, log), action(step, log)]
    if isinstance(step.move, moves.Make | Deed):
        parts += (f"({change}.)" for change in powers_changed(step, players))
    if "note" in entry and type(step.move) not in (moves.Note, moves.Award):
        parts.append(f"Note: {entry['note']}")
    return " ".join(parts)


def implied(step: Step, log: Log) -> Iterator[str]:
    """What happened before the move, and has no entry of its own."""
    players = log.game.players
    for event in () if log.game.map_only else step.events:
        if isinstance(event, Picked) and event.implied:
            cubes = cubes_in_words(event.cubes, step.state.rules)
            yield f"({does(players[event.player], 'take')} what is left: {cubes}.)"
        elif isinstance(event, Banked):
            points = ", ".join(
                f"{name} {each}" for name, each in zip(players, event.points, strict=True)
            )
            yield f"({event.title} scores after the Restore: {points}.)"
        elif isinstance(event, Passed) and event.implied:
            yield f"({_passes(players[event.player], event.forced)}.)"


def _passes(name: str, forced: bool) -> str:
    return does(name, "pass") + (", with no legal Make" if forced else "")


def action(step: Step, log: Log) -> str:
    rules, players, event = log.game.rules, log.game.players, step.events[-1:]
    match step.move:
        case moves.Draw(cubes):
            return f"Draw: {cubes_in_words(cubes, rules)}."
        case moves.UnknownDraw():
            return "Draw: unknown."
        case moves.Concede(player):
            return f"{does(players[player], 'concede')}."
        case moves.Pick(player, cubes):
            return f"{does(players[player], 'pick')} {cubes_in_words(cubes, rules)}."
        case moves.Draft(shares):
            taken = zip(players, shares, strict=True)
            return " ".join(
                f"{does(name, 'take')} {cubes_in_words(cubes, rules)}." for name, cubes in taken
            )
        case moves.Make() as make:
            assert isinstance(event[0], Made)
            return _make(make, event[0], step, log)
        case moves.Pass(player):
            forced = isinstance(event[0], Passed) and event[0].forced and not log.game.map_only
            return f"{_passes(players[player], forced)}."
        case moves.Mark(player, terrain):
            return f"{does(players[player], 'mark')} {rules.cube_title(terrain)} for Energy."
        case moves.Award(player, points, reason):
            return f"{does(players[player], 'be')} awarded {counted(points, 'point')}" + (
                f": {reason}" if reason else "."
            )
        case moves.Adjust(supply) as adjust if _is_count(adjust, rules):
            held = (
                [cube for who, cube, n in supply if who == at for _ in range(n)]
                for at in rules.seating.seats
            )
            each = zip(players, held, strict=True)
            counts = (
                f"{does(name, 'have')} {cubes_in_words(cubes, rules)}" for name, cubes in each
            )
            return f"Counted: {'; '.join(counts)}."
        case moves.Adjust() as adjust:
            return f"Adjusted: {'; '.join(_settings(entry_of(adjust, rules, players)['adjust']))}."
        case moves.End(reason):
            return f"The players stop: {reason}" if reason else "The players stop."
        case moves.Missed(text):
            return f"Missed: {text}"
        case moves.Note(text):
            return f"Note: {text}"
        case Deed() as deed:
            return _deed(deed, rules, players)
        case other:
            assert_never(other)


def part_in_words(part: Part, value: Any, rules: Rules, players: Sequence[str]) -> str:
    if part.holds is PartType.PLAYER:
        return str(players[value])
    if part.holds in (PartType.TERRAIN, PartType.CUBES):
        return cubes_in_words([value] if isinstance(value, int) else value, rules)
    return listing(value) if part.holds is PartType.CELLS else str(value)


def _deed(move: Deed, rules: Rules, players: Sequence[str]) -> str:
    given = values_of(move)[1:]
    parts = (
        f"{it.lead} {part_in_words(it, value, rules, players)}".lstrip() for it, value in given
    )
    outcome = move.outcome(rules)
    said = f"{does(players[move.player], move.verb)} {', '.join(parts)}"
    return f"{said}: {outcome}." if outcome else f"{said}."


def _is_count(move: moves.Adjust, rules: Rules) -> bool:
    whole = len(move.supply) == rules.seats * len(rules.terrains) and all(
        n < 100 for _, _, n in move.supply
    )
    return whole and move == moves.Adjust(move.supply, counts_cubes=True)


def _settings(given: object, *path: str) -> Iterator[str]:
    if isinstance(given, dict):
        for key, value in given.items():
            yield from _settings(value, *path, key)
    else:
        joiner = " to " if path == ("range",) else ", "
        yield f"{' '.join(path)} = {joiner.join(given) if isinstance(given, list) else given}"


def _make(move: moves.Make, made: Made, step: Step, log: Log) -> str:
    rules, owners = log.game.rules, bonus_cells.owners
    won = owners(step.state)[move.player] & ~owners(step.before)[move.player]
    text = f"{does(log.game.players[move.player], 'make')} {rules.cube_title(move.terrain)}"
    text += f" at {', '.join(move.at)}" + (f", extra {move.extra}," if move.extra else "")
    price = step.before.price_of(move).cubes
    text += f" for {counted(price, 'cube')}"
    remarks = [
        words
        for happened, words in (
            (made.cubes < price and step.state.follows_cubes(), f"paid only {made.cubes}"),
            (made.cubes > price, f"paid {made.cubes} in all"),
            (made.ranks, f"+{counted(made.ranks, 'rank')}"),
            (made.skips, counted(made.skips, "skip")),
            (made.overwrites, counted(made.overwrites, "overwrite")),
            (move.erased, f"erases {listing(move.erased)}"),
            (made.new_ranges, "new range"),
            (won, f"bonus cell {listing(rules.grid.names(won))}"),
        )
        if happened
    ]
    for kept in step.state.banked.since(step.before.banked):
        remarks.append(f"{kept.points[move.player]:+} for {kept.title}")
    return text + (f": {', '.join(remarks)}." if remarks else ".")


def cells_touched(move: Move) -> set[str]:
    if isinstance(move, MoveKind):
        given = values_of(move)
        single = {value for part, value in given if part.holds is PartType.CELL}
        return single.union(*(value for part, value in given if part.holds is PartType.CELLS))
    if isinstance(move, moves.Adjust):
        return {cell for cell, _ in move.cells} | {cell for _, cell in move.bonus}
    return set()


def last_to_fill(played: Sequence[Step], cell: str) -> Step | None:
    return next((step for step in reversed(played) if cell in cells_touched(step.move)), None)


def numbered(step: Step, log: Log, width: int = WIDTH) -> Iterator[str]:
    """A move and its findings."""
    yield from wrapped(told(step, log), f"{step.number:>4}  ", " " * 6, width)
    for finding in step.findings:
        reason = log.allowance(finding)
        verdict = "" if reason is None else f" Allowed: {reason}"
        yield from wrapped(
            as_sentence(finding, log.game.players) + verdict, "    ! ", " " * 6, width
        )


def round_headings(played: Sequence[Step], log: Log) -> dict[int, str]:
    """Each under the number of its round's first move."""
    # A wrong first pick changes who is Active, so take each round as it finished.
    active = {step.state.round_number(): step.state.round.active for step in played}
    firsts = {step.state.round_number(): step.number for step in reversed(played)}
    return {
        first: f"Round {number}: {does(log.game.players[active[number]], 'be')} Active"
        for number, first in firsts.items()
        if number
    }


def story(played: Sequence[Step], log: Log) -> Iterator[str]:
    """The game round by round."""
    headings = round_headings(played, log)
    for step in played:
        if step.number in headings:
            yield from ("", *wrapped(headings[step.number]))
        yield from numbered(step, log)

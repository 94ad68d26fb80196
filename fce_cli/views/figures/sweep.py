"""A sweep as a document, CSV, JSON and a web page."""

import re
from collections.abc import Iterator
from typing import Any

from fce_cli.analysis.figures import MEAN, Figure, figures_for
from fce_cli.analysis.goals import Goal
from fce_cli.analysis.intervals import Estimate
from fce_cli.bots.studies.sweep import Sweep, SweepRow
from fce_cli.english import counted, sentence
from fce_cli.game.play.endings import STOPPED
from fce_cli.rulesets.mixes import Mix
from fce_cli.rulesets.settings import spoken
from fce_cli.rulesets.versions import label
from fce_cli.views.figures.charts import Measured, chart_row
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, group_json
from fce_cli.views.figures.trust import beyond_bots, duel_json, line_up, plays_badly
from fce_cli.views.figures.verdicts import about_seats
from fce_cli.views.formats.document import Block, Chart, Heading, Items
from fce_cli.views.formats.numbers import number, span
from fce_cli.views.formats.tables import Table, csv_line

_MAIN = ("first_player_wins", "blocked", "rounds", "margin")
_BY_SEATS = ("rounds", "ties", "blocked", "margin")  # a sentence tells of each row's seats
_MOST_CLOSE_NAMED, _MOST_FAILURES_NAMED = 6, 3


def _typed(value: object) -> str:
    return "/".join(str(value).replace(" ", "").split()) if "\n" in str(value) else spoken(value)


def _shown(value: object) -> str:
    return "none" if value is None else _typed(value)


def _in_words(key: str) -> str:
    return re.sub("[._]", " ", key.removeprefix("terrains."))


def _name(mix: Mix) -> str:
    return ", ".join(f"{_in_words(key)} {_shown(value)}" for key, value in mix.settings.items())


def _runs(sweep: Sweep) -> Iterator[tuple[SweepRow, str]]:
    """Each row, and then its second run, with a word on what it is."""
    best = sweep.verdict and sweep.verdict.best.mix
    for row in sweep.rows():
        marks = (
            ("best", row.mix == best),
            ("current", row.group.rules.settings == sweep.base.settings),
        )
        yield row, ", ".join(mark for mark, holds in marks if holds)
        yield from ((again, "again") for again in sweep.finalists if again.mix == row.mix)


def _seats(sweep: Sweep) -> set[int]:
    return {row.group.rules.seats for row in sweep.rows()}


def _columns(sweep: Sweep, goal: Goal | None) -> list[Goal]:
    """The goal first. A main figure is measured as a goal of zero would be."""
    rows = sweep.rows()
    figures = {each.key: each for each in figures_for(rows[0].group.rules)} if rows else {}
    main = [
        Goal(figures[key], 0)
        for key in (_BY_SEATS if len(_seats(sweep)) > 1 else _MAIN)
        if rows and not (goal and goal.figure.key == key)
    ]
    has_two_keys = rows and len(rows[0].mix.settings) > 1
    room = len(_MAIN) - 1 if has_two_keys else len(_MAIN)
    return [goal, *main][:room] if goal else main


def _brief(figure: Figure, estimate: Estimate | None) -> str:
    if estimate is None or estimate.low is None or estimate.high is None:
        return number(figure, estimate.value) if estimate else ""
    value, low, high = (
        f"{end:.1f}" if figure.kind == MEAN else f"{100 * end:.0f}"
        for end in (estimate.value, estimate.low, estimate.high)
    )
    sign = "" if figure.kind == MEAN else "%"
    return f"{value}{sign} ({low}{' to ' if estimate.low < 0 else '-'}{high})"


def _table(sweep: Sweep, goal: Goal | None) -> Table:
    columns, rows = _columns(sweep, goal), sweep.rows()
    keys = list(rows[0].mix.settings) if rows else []
    cells = [
        [
            *map(_shown, row.mix.settings.values()),
            mark,
            *(_brief(column.figure, column.estimate(row.group)) for column in columns),
        ]
        for row, mark in _runs(sweep)
    ]
    headers = [*map(_in_words, keys), "", *(column.figure.label for column in columns)]
    return Table(headers, cells, "l" * (len(keys) + 1) + "r" * len(columns))


def _verdict(sweep: Sweep, goal: Goal | None) -> list[str]:
    if not goal:
        return []
    if not sweep.verdict:
        why = "the sweep was cut short" if sweep.interrupted else "no row's games give that figure"
        return [f"No row is named the best, as {why}."]
    (best, close, rival), figure = sweep.verdict, goal.figure
    estimate = goal.estimate(best.group)
    assert estimate
    aim = number(figure, goal.target or 0)
    found = [
        f'Nearest to the goal of {aim} for "{figure.label}" is {_name(best.mix)}. '
        "Played again on fresh seeds, it gave "
        f"{number(figure, estimate.value)} ({span(figure, estimate)})."
    ]
    if estimate.above((goal.target or 0) + 1e-9) or estimate.below((goal.target or 0) - 1e-9):
        found[0] += " That does not reach the goal."
    if rival:
        witness = rival.series.match.bots[0]
        other = f"with {witness}, {_name(rival.mix)} is clearly nearer"
        return [*found, f"But the best row depends on how one plays: {other}."]
    names = [_name(row.mix) for row in close[:_MOST_CLOSE_NAMED]]
    names += [f"{len(close) - len(names)} more"] if close[len(names) :] else []
    if close:
        return [*found, f"These games cannot tell that row from: {'; '.join(names)}."]
    return [*found, "Every other row is clearly further off."] if len(sweep.rows()) > 1 else found


def _remarks(sweep: Sweep) -> list[str]:
    found = [f"Impossible, {_name(mix)}: {mix.why_not}" for mix in sweep.impossible]
    if max(_seats(sweep), default=2) > 2:
        found += (f"{sentence(_name(row.mix))}. {about_seats(row.group)}" for row in sweep.rows())
    mixes = {id(row.mix.rules): row.mix for row in sweep.rows()}
    failed = sweep.incompetent[:_MOST_FAILURES_NAMED]
    found += (plays_badly(duel, f'the row "{_name(mixes[id(duel.rules)])}"') for duel in failed)
    if more := len(sweep.incompetent) - len(failed):
        found.append(f"So it is in {counted(more, 'more case')}.")
    found += beyond_bots([sweep.base, *(row.group.rules for row in sweep.rows())])
    for mix, series in sweep.rows():
        endings = series.group.tally.endings
        if stopped := endings[STOPPED.key]:
            games = f"{stopped:,} of {counted(endings.total(), 'game')}"
            found.append(f"With {_name(mix)}, {games} went on too long, and did not count.")
        if endings.total() < sweep.games:
            found.append(f"{_name(mix)} was cut short after {counted(endings.total(), 'game')}.")
    return found


def _method(sweep: Sweep) -> list[str]:
    again = ' "again" is the row above, on fresh seeds.' if sweep.finalists else ""
    games = counted(sweep.games, "simulated game")
    return [
        f"Each row is {games}, with 95% intervals in brackets.{again}",
        BOTS_ARE_NOT_PEOPLE,
        f"Seed {sweep.seed}, {line_up(sweep.bots, max(_seats(sweep), default=2))}.",
    ]


def sweep_document(sweep: Sweep, goal: Goal | None) -> Iterator[Block]:
    yield Heading(f"Sweep from {label(sweep.base)}")
    yield _table(sweep, goal)
    yield from sweep_remarks(sweep, goal)


def sweep_remarks(sweep: Sweep, goal: Goal | None) -> Iterator[Block]:
    if said := [*_verdict(sweep, goal), *_remarks(sweep)]:
        yield Items(said)
    yield from _method(sweep)


def sweep_csv(sweep: Sweep) -> Iterator[str]:
    rows, verdict = sweep.rows(), sweep.verdict
    figures = list(dict.fromkeys(each for row in rows for each in figures_for(row.group.rules)))
    ends = [f"{figure.key}{end}" for figure in figures for end in ("", ".low", ".high")]
    keys = rows[0].mix.settings if rows else {}
    yield csv_line(
        ["base_rules", "source", *(f"set.{key}" for key in keys), "games", "goal", *ends]
    )
    close = [row.mix for row in verdict.close] if verdict else []
    for mix, group in ((row.mix, row.group) for row in rows):
        standing = (
            "best" if verdict and verdict.best.mix == mix else "close" if mix in close else ""
        )
        cells: list[object] = [label(sweep.base), group.source]
        cells += (each if isinstance(each, int) else _typed(each) for each in mix.settings.values())
        cells += (group.tally.games, standing)
        for figure in figures:
            sums = group.tally.sums(figure.key)
            estimate = figure.estimate(sums) if sums.n else (None,) * 3
            cells += (None if end is None else round(end, 4) for end in estimate)
        yield csv_line(cells)


def _row_json(row: SweepRow, goal: Goal | None) -> dict[str, Any]:
    whole, estimate = group_json(row.group), goal and goal.estimate(row.group)
    kept = {key: whole[key] for key in ("games", "seats", "seat_wins", "endings", "figures")}
    return {"settings": row.mix.settings, **kept, "goal": estimate._asdict() if estimate else None}


def sweep_json(sweep: Sweep, goal: Goal | None) -> dict[str, Any]:
    verdict = sweep.verdict
    return {
        "rules": label(sweep.base),
        "rows": [_row_json(row, goal) for row in sweep.rows()],
        "best": _row_json(verdict.best, goal) if verdict else None,
        "close": [row.mix.settings for row in verdict.close] if verdict else [],
        "second_runs": [_row_json(row, goal) for row in sweep.finalists],
        "incompetent": [
            duel_json(duel) | {"settings": row.mix.settings}
            for row in sweep.rows()
            for duel in sweep.incompetent
            if duel.rules is row.mix.rules
        ],
        "impossible": [
            {"settings": mix.settings, "message": mix.why_not} for mix in sweep.impossible
        ],
        "summary": [*_verdict(sweep, goal), *_remarks(sweep), BOTS_ARE_NOT_PEOPLE],
        "seed": sweep.seed,
        "bots": sweep.bots,
        "interrupted": sweep.interrupted,
    }


def sweep_chart(sweep: Sweep, goal: Goal | None) -> Iterator[Block]:
    best, rows = sweep.verdict and sweep.verdict.best.mix, []
    for column in _columns(sweep, goal):
        bars = []
        for row, mark in _runs(sweep):
            name = ", ".join(map(_shown, row.mix.settings.values()))
            if estimate := column.estimate(row.group):
                name = f"{name} ({mark})" if mark else name
                bars.append(Measured(name, row.mix == best, estimate, row.group.tally.games))
        if bars:
            rows.append(chart_row(column.figure, column.figure.label, bars, _seats(sweep)))
    yield from (Heading("Row by row"), Chart(rows))

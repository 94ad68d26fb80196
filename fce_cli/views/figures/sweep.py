"""A sweep as a document, CSV, JSON and a web page."""

from collections.abc import Iterator
from typing import Any

from fce_cli.analysis.figures import MEAN, Figure, figures_for
from fce_cli.analysis.goals import Goal
from fce_cli.analysis.intervals import Estimate
from fce_cli.bots.studies.sweep import Row, Sweep
from fce_cli.english import counted
from fce_cli.game.play.endings import STOPPED
from fce_cli.rulesets.mixes import Mix
from fce_cli.rulesets.settings import spoken
from fce_cli.views.figures.charts import Bar, chart_row
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, group_json
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.numbers import number, span
from fce_cli.views.formats.tables import Table, csv_line

_MAIN = ("first_player_wins", "blocked", "rounds", "margin")
_MOST_CLOSE_NAMED = 6


def _shown(value: object) -> str:
    return "/".join(str(value).replace(" ", "").split()) if "\n" in str(value) else spoken(value)


def _name(mix: Mix) -> str:
    return " ".join(f"{key}={_shown(value)}" for key, value in mix.settings.items())


def _columns(sweep: Sweep, goal: Goal | None) -> list[Goal]:
    """The goal first. A main figure is measured as a goal of zero would be."""
    rows = sweep.rows()
    figures = {each.key: each for each in figures_for(rows[0].group.rules)} if rows else {}
    main = [
        Goal(figures[key], 0) for key in _MAIN if rows and not (goal and goal.figure.key == key)
    ]
    return [goal, *main][: len(_MAIN)] if goal else main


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
            *(_brief(column.figure, column.estimate(row.group)) for column in columns),
        ]
        for row in rows
    ]
    headers = [*(key.removeprefix("terrains.").replace(".", " ") for key in keys)]
    headers += (column.figure.label for column in columns)
    return Table(headers, cells, "l" * len(keys) + "r" * len(columns))


def _verdict(sweep: Sweep, goal: Goal | None) -> list[str]:
    if not goal:
        return []
    if not sweep.verdict:
        why = "the sweep was cut short" if sweep.interrupted else "no row's games give that figure"
        return [f"No row is named the best, as {why}."]
    (best, close), figure = sweep.verdict, goal.figure
    estimate = goal.estimate(best.group)
    assert estimate
    aim = number(figure, goal.target or 0)
    found = [
        f'Nearest to the goal of {aim} for "{figure.label}" is {_name(best.mix)}. '
        "Played again on fresh "
        f"seeds, it gave {number(figure, estimate.value)} ({span(figure, estimate)})."
    ]
    if estimate.above((goal.target or 0) + 1e-9) or estimate.below((goal.target or 0) - 1e-9):
        found[0] += " That does not reach the goal."
    names = [_name(row.mix) for row in close[:_MOST_CLOSE_NAMED]]
    names += [f"{len(close) - len(names)} more"] if close[len(names) :] else []
    if close:
        return [*found, f"These games cannot tell it from: {'; '.join(names)}."]
    return [*found, "Every other row is clearly further off."] if len(sweep.rows()) > 1 else found


def _remarks(sweep: Sweep) -> list[str]:
    found = [f"Impossible, {_name(mix)}: {mix.why_not}" for mix in sweep.impossible]
    for mix, series in sweep.rows():
        endings = series.group.tally.endings
        if stopped := endings[STOPPED.key]:
            games = f"{stopped:,} of {counted(endings.total(), 'game')}"
            found.append(f"With {_name(mix)}, {games} went on too long, and did not count.")
        if endings.total() < sweep.games:
            found.append(f"{_name(mix)} was cut short after {counted(endings.total(), 'game')}.")
    return found


def _method(sweep: Sweep) -> list[str]:
    return [
        f"Each row is {counted(sweep.games, 'simulated game')}, with 95% intervals in brackets.",
        BOTS_ARE_NOT_PEOPLE,
        f"Seed {sweep.seed}, {' against '.join(sweep.bots)}.",
    ]


def sweep_document(sweep: Sweep, goal: Goal | None, base: str) -> Iterator[Block]:
    yield Heading(f"Sweep from {base}")
    yield _table(sweep, goal)
    yield from sweep_remarks(sweep, goal)


def sweep_remarks(sweep: Sweep, goal: Goal | None) -> Iterator[Block]:
    if said := [*_verdict(sweep, goal), *_remarks(sweep)]:
        yield Items(said)
    yield from _method(sweep)


def sweep_csv(sweep: Sweep, base: str) -> Iterator[str]:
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
        cells: list[object] = [base, group.source]
        cells += (each if isinstance(each, int) else _shown(each) for each in mix.settings.values())
        cells += (group.tally.games, standing)
        for figure in figures:
            sums = group.tally.sums(figure.key)
            estimate = figure.estimate(sums) if sums.n else (None,) * 3
            cells += (None if end is None else round(end, 4) for end in estimate)
        yield csv_line(cells)


def _row_json(row: Row, goal: Goal | None) -> dict[str, Any]:
    whole, estimate = group_json(row.group), goal and goal.estimate(row.group)
    kept = {key: whole[key] for key in ("games", "endings", "figures")}
    return {"settings": row.mix.settings, **kept, "goal": estimate._asdict() if estimate else None}


def sweep_json(sweep: Sweep, goal: Goal | None, base: str) -> dict[str, Any]:
    verdict = sweep.verdict
    return {
        "rules": base,
        "rows": [_row_json(row, goal) for row in sweep.rows()],
        "best": _row_json(verdict.best, goal) if verdict else None,
        "close": [row.mix.settings for row in verdict.close] if verdict else [],
        "impossible": [
            {"settings": mix.settings, "message": mix.why_not} for mix in sweep.impossible
        ],
        "summary": [*_verdict(sweep, goal), *_remarks(sweep), BOTS_ARE_NOT_PEOPLE],
        "seed": sweep.seed,
        "bots": sweep.bots,
        "interrupted": sweep.interrupted,
    }


def sweep_page(sweep: Sweep, goal: Goal | None, base: str) -> str:
    from fce_cli.views.formats.templating import render  # Jinja is slow to import

    best, rows, charts = sweep.verdict and sweep.verdict.best.mix, sweep.rows(), []
    for column in _columns(sweep, goal):
        bars = [
            Bar(
                ", ".join(map(_shown, mix.settings.values())),
                mix == best,
                estimate,
                group.tally.games,
            )
            for mix, group in ((row.mix, row.group) for row in rows)
            if (estimate := column.estimate(group))
        ]
        charts += [chart_row(column.figure, column.figure.label, bars)] if bars else []
    return render(
        "sweep.html",
        base=base,
        keys=", ".join(rows[0].mix.settings) if rows else "",
        verdict=_verdict(sweep, goal),
        remarks=[*_remarks(sweep), *_method(sweep)],
        table=_table(sweep, goal),
        charts=charts,
    )

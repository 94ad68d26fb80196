"""Figures across games as a web page, with the groups side by side."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any

from fce_cli.analysis.comparison import Difference
from fce_cli.analysis.figures import MEAN, Figure, figures_for
from fce_cli.analysis.groups import Group, Survey
from fce_cli.views import comparison
from fce_cli.views.numbers import number, span
from fce_cli.views.stats import (
    BOTS_ARE_NOT_PEOPLE,
    caveats,
    census,
    findings_table,
    left_out_lines,
    name_hints,
    records_table,
)
from fce_cli.views.templating import render
from fce_cli.views.verdicts import verdicts


def stats_page(survey: Survey) -> str:
    groups = survey.groups()
    remarks = [*name_hints(groups), *left_out_lines(survey, full=True)]
    return _page("What the games show", groups, remarks, None, caveats(survey))


def comparison_page(
    before: Group, after: Group, differences: Sequence[Difference], how_played: str
) -> str:
    compared = {
        "settings": comparison.settings_table(before, after),
        "moved": comparison.what_moved(differences),
        "table": comparison.differences_table(differences),
        "method": comparison.method(differences),
    }
    return _page("What the rule change does", [before, after], [how_played], compared)


def _page(
    title: str,
    groups: Sequence[Group],
    remarks: list[str],
    compared: object,
    warnings: Sequence[str] = (),
) -> str:
    sections: dict[str, list[Figure]] = {}
    for figure in dict.fromkeys(figure for group in groups for figure in figures_for(group.rules)):
        sums = [group.tally.sums(figure.key) for group in groups]
        unused_source = figure.key.startswith(("points.", "share.")) and not any(
            each.squares for each in sums
        )
        if any(each.n for each in sums) and not unused_source:
            sections.setdefault(figure.section, []).append(figure)
    simulated = any(group.source == "simulated" for group in groups)
    return render(
        "stats.html",
        title=title,
        compared=compared,
        caveats=warnings,
        remarks=[*remarks, BOTS_ARE_NOT_PEOPLE] if simulated else remarks,
        groups=[
            {
                "tag": _tag(place),
                "title": group.title(),
                "census": census(group),
                "verdicts": verdicts(group),
                "tables": [
                    table for table in (records_table(group), findings_table(group)) if table.rows
                ],
            }
            for place, group in enumerate(groups)
        ],
        charts=[_chart(name, figures, groups) for name, figures in sections.items()],
    )


def _tag(place: int) -> str:
    return chr(ord("A") + place) if place < 26 else str(place + 1)


def _chart(name: str, figures: list[Figure], groups: Sequence[Group]) -> dict[str, Any]:
    """Each figure's value and interval for each group, as percentages of one shared scale."""
    found = {
        figure: [
            (place, figure.estimate(sums), sums.n)
            for place, group in enumerate(groups)
            if (sums := group.tally.sums(figure.key)).n
        ]
        for figure in figures
    }
    reach = [end for row in found.values() for _, ends, _ in row for end in ends if end is not None]
    is_mean = figures[0].kind == MEAN
    low, high = floor(min(0, *reach)), ceil(max(1, *reach))

    def along(value: float) -> float:
        return round(100 * (value - low) / (high - low), 2)

    rows = [
        {
            "name": figure.name,
            "bars": [
                {
                    "place": place,
                    "tag": _tag(place),
                    "at": along(estimate.value),
                    "start": along(estimate.value if estimate.low is None else estimate.low),
                    "end": along(estimate.value if estimate.high is None else estimate.high),
                    "value": number(figure, estimate.value),
                    "span": "no interval" if estimate.low is None else span(figure, estimate),
                    "n": n,
                }
                for place, estimate, n in bars
            ],
        }
        for figure, bars in found.items()
    ]
    scale = [f"{end}" if is_mean else f"{end:.0%}" for end in (low, high)]
    return {"name": name, "rows": rows, "scale": scale, "half": None if is_mean else along(0.5)}

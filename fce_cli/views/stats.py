"""Figures across games, as a document and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from fce_cli.analysis.figures import RATE, Figure, figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import Sums, rate_interval
from fce_cli.analysis.summary import Remark
from fce_cli.logs.rulesets import house_rules
from fce_cli.views.document import Block, Heading, Items
from fce_cli.views.numbers import number, span, with_span
from fce_cli.views.tables import Table
from fce_cli.views.verdicts import verdicts

BOTS_ARE_NOT_PEOPLE = "Bots are not people: take these figures as leads for the next playtest."
_HEADLINES = ("first_player_wins", "blocked", "rounds", "minutes", "high_score", "margin")
_WIN_RATE = Figure("", "", "", RATE)
_NAMED_IN_BRIEF = 2
_PLAYERS_IN_BRIEF = 4


def census(group: Group) -> str:
    """How all of the games ended, and how many count if some do not."""
    endings = group.tally.endings
    order = ("full", "blocked", "stopped", "unfinished")
    ended = ", ".join(f"{endings[ending]:,} {ending}" for ending in order if endings[ending])
    games, logs = group.tally.games, endings.total()
    share = f"{games:,}" if games == logs else f"{games:,} of {logs:,}"
    return f"{share} counted" + (f" ({ended})" if ended else "")


def figure_table(group: Group, figures: Sequence[Figure], title: str) -> Table:
    rows = []
    for figure in figures:
        if (sums := group.tally.sums(figure.key)).n:
            estimate = figure.estimate(sums)
            rows.append(
                [figure.name, number(figure, estimate.value), span(figure, estimate), sums.n]
            )
    return Table([title, "Value", "95% interval", "n"], rows, "lrrr")


def records_table(group: Group) -> Table:
    rows = [
        [name, won, lost, drawn, with_span(_WIN_RATE, Sums(won + lost, won)) if won + lost else ""]
        for name, won, lost, drawn in group.tally.records()
    ]
    return Table(["Player", "Won", "Lost", "Drawn", "Wins, of decided games"], rows, "lrrrr")


def _records_in_brief(group: Group) -> list[str]:
    records = ["{} {}-{}-{}".format(*record) for record in group.tally.records()]
    more = ", ..." * (len(records) > _PLAYERS_IN_BRIEF)
    return [f"Won-lost-drawn: {', '.join(records[:_PLAYERS_IN_BRIEF])}{more}"] if records else []


def findings_table(group: Group) -> Table:
    return Table(["Rule", "Games", "Broken", "Allowed"], group.tally.rules_broken(), "lrrr")


def left_out_lines(left_out: Mapping[str, list[str]], full: bool) -> list[str]:
    lines = []
    for reason, files in left_out.items():
        named = files if full or len(files) <= _NAMED_IN_BRIEF + 1 else files[:_NAMED_IN_BRIEF]
        more = f" and {len(files) - len(named):,} more" if named != files else ""
        if files:
            hint = " (see --include-stopped)" * (reason == "stopped")
            lines.append(f"Left out, {len(files):,} {reason}{hint}: {', '.join(named)}{more}")
    return lines


def stats_document(
    groups: Sequence[Group], left_out: Mapping[str, list[str]], full: bool
) -> Iterator[Block]:
    if not groups:
        yield "There are no games to count."
    for group in groups:
        yield Heading(f"{group.title()}: {census(group)}")
        yield Items(verdicts(group) + ([] if full else _records_in_brief(group)))
        figures = figures_for(group.rules)
        if full:
            for section, within in groupby(figures, key=lambda figure: figure.section):
                yield figure_table(group, list(within), section)
            yield from (records_table(group), findings_table(group))
        elif len(groups) == 1:
            by_key = {figure.key: figure for figure in figures}
            yield figure_table(group, [by_key[key] for key in _HEADLINES], "")
    yield from left_out_lines(left_out, full)
    if any(group.source == "simulated" for group in groups):
        yield BOTS_ARE_NOT_PEOPLE
    if not full and any(group.tally.games for group in groups):
        yield "Ranges are 95% intervals. Add --full for every figure."


def note_line(file: str, note: Remark) -> str:
    when = [f"round {note.round}"] * bool(note.round) + [f"move {note.move}"] * bool(note.move)
    return f"{file}, {', '.join(when) or 'whole game'}: {note.text}"


def figure_json(figure: Figure, sums: Sums) -> dict[str, Any] | None:
    if not sums.n:
        return None
    count = {"count": int(sums.total)} if figure.kind == RATE else {}
    return {"n": sums.n, **count, **figure.estimate(sums)._asdict()}


def group_json(group: Group) -> dict[str, Any]:
    tally = group.tally
    return {
        "rules": group.name,
        "source": group.source,
        "games": tally.games,
        "moves": tally.moves,
        "first_player_wins": int(tally.sums("first_player_wins").total),
        "draws": int(tally.sums("draws").total),
        "changes": house_rules(group.rules),
        "by": group.labels,
        "endings": {
            end: tally.endings[end] for end in ("full", "blocked", "stopped", "unfinished")
        },
        "summary": verdicts(group),
        "figures": {
            figure.key: figure_json(figure, tally.sums(figure.key))
            for figure in figures_for(group.rules)
        },
        "players": [
            {
                "name": name,
                "won": won,
                "lost": lost,
                "drawn": drawn,
                "win_rate": rate_interval(Sums(won + lost, won))._asdict() if won + lost else None,
            }
            for name, won, lost, drawn in tally.records()
        ],
        "findings": [
            dict(zip(("code", "games", "broken", "allowed"), row, strict=True))
            for row in tally.rules_broken()
        ],
    }

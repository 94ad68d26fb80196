"""Figures across games, as a document and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from fce_cli.analysis.figures import RATE, Figure, figures_for, figures_shown
from fce_cli.analysis.groups import DUPLICATE, Group, Survey
from fce_cli.analysis.intervals import Sums, rate_interval
from fce_cli.analysis.summary import Remark
from fce_cli.analysis.tally import namesakes
from fce_cli.analysis.versions import versions
from fce_cli.english import counted, listing, sentence
from fce_cli.game.play.endings import ENDINGS, STOPPED, UNFINISHED, ending_in_brief
from fce_cli.rulesets.versions import house_rules_in_full
from fce_cli.views.figures.feedback import broken_unless_beside, feedback_document, feedback_json
from fce_cli.views.figures.verdicts import claims, too_few, verdicts
from fce_cli.views.figures.versions import best_rated, side_by_side, story_of, version_json
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.numbers import number, shown_estimate, spread, with_span
from fce_cli.views.formats.tables import Table
from fce_cli.views.formats.text import when

BOTS_ARE_NOT_PEOPLE = "Bots are not people: take these figures as leads for the next playtest."
_HEADLINES = ("first_player_wins", "blocked", "rounds", "minutes", "passed", "high_score", "margin")
_WIN_RATE = Figure("", "", "", RATE)
_NAMED_IN_BRIEF = 2
_PLAYERS_IN_BRIEF = 4


def census(group: Group) -> str:
    """How the games ended: those that count, and any that do not."""
    endings, games = group.tally.endings, group.tally.games
    counting = [key for key, ending in ENDINGS.items() if ending.by_rule]
    if games > sum(endings[key] for key in counting):  # stopped games were asked for
        counting = list(ENDINGS)
    others = [key for key in (*ENDINGS, UNFINISHED) if key not in counting]

    def how(keys: list[str]) -> str:
        return ", ".join(f"{endings[key]:,} {ending_in_brief(key)}" for key in keys if endings[key])

    said = f"{games:,} counted" + (f" ({how(counting)})" if games else "")
    return f"{said}, and {how(others)} left out" if how(others) else said


def versions_in_words(groups: Sequence[Group]) -> str:
    """The same rules at a table of another size are the same version."""
    said = counted(len({group.name for group in groups}), "version")
    return (
        said
        if len({it.name for it in groups}) == len(groups)
        else f"{said}, shown as {len(groups)} groups"
    )


def figure_table(group: Group, figures: Sequence[Figure], title: str) -> Table:
    rows = []
    for figure in figures:
        if (sums := group.tally.sums(figure.key)).n:
            shown = spread(figure, shown_estimate(figure, sums), sums.n)
            rows.append([figure.name, number(figure, sums.mean()), shown, sums.n])
    spreads = "Range, or both values" if any(row[3] == 2 for row in rows) else "95% interval"
    return Table([title, "Value", spreads, "n"], rows, "lrrr")


def records_table(group: Group) -> Table:
    rows = [
        [name, won, lost, drawn, with_span(_WIN_RATE, Sums(won + lost, won)) if won + lost else ""]
        for name, won, lost, drawn in group.tally.records()
    ]
    return Table(["Player", "Won", "Lost", "Drawn", "Wins, of decided games"], rows, "lrrrr")


def _records_in_brief(group: Group) -> list[str]:
    records = ["{} {}-{}-{}".format(*record) for record in group.tally.records()]
    more = ", ..." if len(records) > _PLAYERS_IN_BRIEF else ""
    return [f"Won-lost-drawn: {', '.join(records[:_PLAYERS_IN_BRIEF])}{more}"] if records else []


def findings_table(group: Group) -> Table:
    return Table(["Rule", "Games", "Broken", "Allowed"], group.tally.rules_broken(), "lrrr")


def caveats(survey: Survey) -> list[str]:
    """What makes these results other than all the games, as they were played."""
    found = []
    if survey.as_if:
        found.append(
            f"{sentence(survey.as_if)}: the games are scored again, by rules that the players "
            "may not have played by. Findings are those under each game's own rules."
        )
    if words := survey.selection.filter_words():
        found.append(
            f"Only games where {words}, which leaves out {counted(survey.unmatched, 'log')}."
        )
    if files := survey.uncounted:
        found.append(
            f"The cubes were left uncounted in {_some(files, False)}, so Energy may be wrong "
            "there, and with it the totals and the winner."
        )
    if files := survey.missed:
        found.append(
            f"A move was missed in {_some(files, False)}, so the totals and the winner are in "
            'doubt there. "fce validate" names each one.'
        )
    return found


def _some(files: list[str], full: bool) -> str:
    if full or len(files) <= _NAMED_IN_BRIEF + 1:
        return ", ".join(files)
    return f"{', '.join(files[:_NAMED_IN_BRIEF])} and {len(files) - _NAMED_IN_BRIEF:,} more"


def left_out_lines(survey: Survey, full: bool) -> list[str]:
    lines = []
    for reason, files in survey.left_out.items():
        if files:
            hint = " (see --include-stopped)" if reason == STOPPED.key else ""
            if reason == DUPLICATE:
                files = [
                    f"{file} (a copy of {survey.originals[file]}"
                    + (", but with other totals)" if file in survey.disagreeing else ")")
                    for file in files
                ]
            lines.append(f"Left out, {len(files):,} {reason}{hint}: {_some(files, full)}")
    if files := survey.passed_over:
        lines.append(f"Left out, {len(files):,} not named .yaml: {_some(files, full)}")
    return lines


def name_hints(groups: Sequence[Group]) -> list[str]:
    return [
        f"{listing(names)} may be one player. If so, spell the name one way in the logs."
        for names in namesakes([group.tally for group in groups])
    ]


def survey_document(survey: Survey, full: bool) -> Iterator[Block]:
    told = versions(survey.groups())
    groups = [version.group for version in told]
    yield from caveats(survey)
    if not groups:
        yield "There are no games to count."
    if len(groups) > 1:
        logs = counted(sum(group.tally.endings.total() for group in groups), "game")
        yield Heading(f"Four Corners of the Earth: {logs} in {versions_in_words(groups)}")
        yield side_by_side(groups)
        yield from best_rated(groups)
    for version in told:
        group = version.group
        yield _heading(group)
        yield Items(list(story_of(version, [*_results(group), broken_unless_beside(group)])))
        yield from feedback_document(group, full)
    if len(groups) == 1 and not full:
        yield _main_figures(groups[0])
    for group in groups if full else ():
        yield Heading(f"Every figure: {group.title()}")
        yield from _every_figure(group)
    yield from _closing(groups, [*name_hints(groups), *left_out_lines(survey, full)], full)


def simulation_document(group: Group, full: bool) -> Iterator[Block]:
    yield from (_heading(group), Items(_results(group)))
    yield from _every_figure(group) if full else [_main_figures(group)]
    yield from _closing([group], [], full)


def _heading(group: Group) -> Heading:
    return Heading(f"{group.title()}: {census(group)}")


def _results(group: Group) -> list[str]:
    return [*claims(group), *_records_in_brief(group)]


def _main_figures(group: Group) -> Table:
    by_key = {figure.key: figure for figure in figures_for(group.rules)}
    return figure_table(group, [by_key[key] for key in _HEADLINES], "")


def _every_figure(group: Group) -> Iterator[Table]:
    for section, within in groupby(figures_shown(group.rules), key=lambda figure: figure.section):
        yield figure_table(group, list(within), section)
    yield from (records_table(group), findings_table(group))


def _closing(groups: Sequence[Group], remarks: Sequence[str], full: bool) -> Iterator[Block]:
    yield from (*too_few(groups), *remarks)
    if any(group.has_bots() for group in groups):
        yield BOTS_ARE_NOT_PEOPLE
    if not full and any(group.tally.games for group in groups):
        yield "Ranges are 95% intervals. Add --full for every figure."


def note_line(file: str, note: Remark) -> str:
    return f"{file}, {when(round=note.round, move=note.move) or 'whole game'}: {note.text}"


def figure_json(figure: Figure, sums: Sums) -> dict[str, Any] | None:
    if not sums.n:
        return None
    count = {"count": int(sums.total)} if figure.kind == RATE else {}
    return {"n": sums.n, **count, **figure.estimate(sums)._asdict()}


def survey_json(survey: Survey) -> dict[str, Any]:
    groups = survey.groups()
    return {
        "groups": list(map(group_json, groups)),
        "versions": [version_json(version, groups) for version in versions(groups)],
        "left_out": survey.left_out,
        "copies": survey.originals,
        "passed_over": survey.passed_over,
        "uncounted": survey.uncounted,
        "missed": survey.missed,
        "as_if": survey.as_if,
        "where": list(map(str, survey.selection.where)),
        "hints": name_hints(groups),
    }


def group_json(group: Group) -> dict[str, Any]:
    tally = group.tally
    return {
        "rules": group.name,
        "as_if": group.as_if(),
        "played_under": list(group.played_under) or [group.name],
        "source": group.source,
        "bots": group.bots,
        "winners_changed": tally.winners_changed if group.played_under else None,
        "games": tally.games,
        "moves": tally.moves,
        "first_player_wins": int(tally.sums("first_player_wins").total),
        "seats": group.rules.seats,
        "seat_wins": list(map(tally.seats.wins, group.rules.seating.seats)),
        "draws": int(tally.sums("draws").total),
        "changes": house_rules_in_full(group.rules),
        "by": group.labels,
        "endings": {end: tally.endings[end] for end in (*ENDINGS, UNFINISHED)},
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
        "feedback": feedback_json(group),
    }

"""A group's figures in a few sentences, which claim only what the intervals support."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fce_cli.analysis.figures import Figure, figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import RISK, Estimate
from fce_cli.english import counted, listing, sentence
from fce_cli.game.referee.findings import BREACHES
from fce_cli.game.scoring.sources import sources_of
from fce_cli.views.formats.numbers import number, span, with_span

FEWEST_FOR_A_CLAIM = 5  # two or three equal games would give a mean an interval of no width
SLIGHT_EDGE = 0.05
_MOST_BROKEN = 3


class Unanswered(NamedTuple):
    """A question that more games would answer."""

    question: str


_SEATS = Unanswered("whether going first matters")
_POINTS = Unanswered("where most points come from")
_TERRAINS = Unanswered("which terrain is made least")


def verdicts(group: Group) -> list[str]:
    return [*claims(group), *filter(None, [most_broken(group)]), *too_few([group])]


def most_broken(group: Group) -> str:
    codes = group.tally.most_broken()[:_MOST_BROKEN]
    rules = (f"{BREACHES[code]} ({counted(games, 'game')})" for code, games in codes)
    return f"Most broken rules: {listing(rules)}." if codes else ""


def claims(group: Group) -> list[str]:
    return [each for each in _answers(group) if isinstance(each, str) and each]


def too_few(groups: Sequence[Group]) -> list[str]:
    """One sentence for them all, if it is needed."""
    asked = [each for group in groups for each in _answers(group) if isinstance(each, Unanswered)]
    questions = listing((it.question for it in (_SEATS, _POINTS, _TERRAINS) if it in asked), "or")
    unless = "Unless a version says so, there" if len(groups) > 1 else "There"
    return [f"{unless} are too few games to say {questions}."] if asked else []


def _answers(group: Group) -> list[str | Unanswered]:
    tally = group.tally
    if not tally.games:
        return ["No game here was played to its end, so there are no figures."]
    figures = {figure.key: figure for figure in figures_for(group.rules)}
    found = list(_going_first(group, figures["first_player_wins"]))
    if tally.games < FEWEST_FOR_A_CLAIM:
        found += (_POINTS, _TERRAINS)
    else:
        found += (_points(group, figures), _least_made(group, figures))
    if group.played_under:
        changed = f"{tally.winners_changed:,} of {counted(tally.games, 'game')}"
        if files := group.chronicle and group.chronicle.other_winners:
            changed += (
                f"{', such as' if len(files) < tally.winners_changed else ':'} {listing(files)}"
            )
        sooner = (
            f" They would have ended {tally.ended_sooner:,} sooner, and those are scored there."
        )
        found.insert(
            0,
            f"Under these rules, the winner changes in {changed}."
            + sooner * bool(tally.ended_sooner),
        )
    return found


def _risk(group: Group) -> float:
    """For one kind of claim in one group. The seats take half, and the two others share half."""
    return RISK / 2 / group.among


def _going_first(group: Group, figure: Figure) -> Iterator[str | Unanswered]:
    sums, risk = group.tally.sums(figure.key), _risk(group)
    if not sums.n:
        yield from ("Every game was a draw.", _SEATS)
        return
    seats, claim, why = group.tally.seats.evidence(), "", ""
    record = f"the first player won {int(sums.total):,} of {counted(sums.n, 'decided game')}"
    if not seats.games:
        if sums.n > 1:
            claim = "These games cannot show whether going first matters"
            why = " No pair has a decided game each way round, so strength could explain that."
    elif lean := seats.lean(risk):
        claim = "Going first helps" if lean > 0 else "Going second helps"
    elif seats.uneven():
        claim = "These games cannot show how much going first matters"
        why = " The stronger player won most, from either seat, and that hides the seat's worth."
    elif (rate := seats.rate(risk)).above(0.5 - SLIGHT_EDGE) and rate.below(0.5 + SLIGHT_EDGE):
        claim = "Going first matters little, if at all"
    if 0 < seats.games < sums.n:
        why += (
            " Only pairs who swapped seats show the seat's worth, "
            f"and there it was {seats.first_wins:,} of {seats.games:,}."
        )
    record += f" ({span(figure, figure.estimate(sums))}).{why}"
    yield f"{claim}: {record}" if claim else sentence(record)
    if not claim:
        yield _SEATS


def _estimates(group: Group, figures: list[Figure]) -> list[tuple[Estimate, Figure]]:
    """From the least to the greatest; none unless there are at least two to compare."""
    sums = [group.tally.sums(figure.key) for figure in figures]
    if len(figures) < 2 or min(each.n for each in sums) < FEWEST_FOR_A_CLAIM:
        return []
    level = 1 - _risk(group) / 2
    pairs = [
        (figure.estimate(each, level), figure) for figure, each in zip(figures, sums, strict=True)
    ]
    return sorted(pairs, key=lambda pair: pair[0].value)


def _points(group: Group, figures: dict[str, Figure]) -> str | Unanswered:
    ranked = _estimates(
        group, [figures[f"share.{source.key}"] for source in sources_of(group.rules)]
    )
    if ranked and all(ranked[-1][0].above(other.high) for other, _ in ranked[:-1]):
        top = ranked[-1][1]
        return (
            f"The main source of points is {top.name}: {with_span(top, group.tally.sums(top.key))}."
        )
    return _POINTS


def _least_made(group: Group, figures: dict[str, Figure]) -> str | Unanswered:
    ranked = _estimates(group, [figures[f"makes.{kind.name}"] for kind in group.rules.terrains])
    if not ranked:
        return ""
    (least, figure), most = ranked[0], ranked[-1]
    if all(least.below(other.low) for other, _ in ranked[1:]):
        return (
            f"{figure.name} is made least: {number(figure, least.value)} times a game on average."
        )
    if least.below(most[0].low):
        return f"{figure.name} is made less often than {most[1].name}; no terrain is clearly last."
    return _TERRAINS

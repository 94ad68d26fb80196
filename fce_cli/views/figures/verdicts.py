"""A group's figures in a few sentences, which claim only what the intervals support."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fce_cli.analysis.figures import Figure, figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import RISK, Estimate
from fce_cli.analysis.seats import SeatEvidence
from fce_cli.english import counted, listing, sentence
from fce_cli.game.referee.findings import BREACHES
from fce_cli.game.rules.seating import ORDINALS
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
    found = list(_going_first(group))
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


def about_seats(group: Group) -> str:
    return next((it for it in _going_first(group) if isinstance(it, str)), "")


def _going_first(group: Group) -> Iterator[str | Unanswered]:
    figures = [it for it in figures_for(group.rules) if it.even(2) and not it.of_terrain]
    sums, count = group.tally.sums(figures[0].key), group.rules.seats
    if not sums.n:
        yield from ("Every game was a draw.", _SEATS)
        return
    seats = [group.tally.seats.evidence(place) for place in range(len(figures))]
    claim, why = _seats_claim(seats, count, _risk(group) / len(seats), sums.n)
    if 0 < seats[0].games < sums.n:
        why += (
            " Only tables that changed seats show a seat's worth, "
            f"and there it was {seats[0].wins:,} of {seats[0].games:,} for the first."
        )
    decided = counted(sums.n, "decided game")
    interval = span(figures[0], figures[0].estimate(sums))
    record = f"the first player won {int(sums.total):,} of {decided} ({interval})"
    if figures[1:]:
        wins = listing(f"{group.tally.sums(it.key).mean():.0%}" for it in figures)
        record = f"from the first, the seats won {wins} of {decided}, where {1 / count:.0%} is fair"
    yield f"{claim}: {record}.{why}" if claim else f"{sentence(record)}.{why}"
    if not claim:
        yield _SEATS


def _seats_claim(
    seats: list[SeatEvidence], count: int, risk: float, decided: int
) -> tuple[str, str]:
    """The claim, if there is one, and any reason for it."""
    if not seats[0].games:
        why = " No table has a decided game from every seat, so strength could explain that."
        return (
            ("These games cannot show whether going first matters", why)
            if decided > 1
            else ("", "")
        )
    leans = [seat.lean(risk) for seat in seats]
    if leans == [-1]:
        return "Going second helps", ""
    if any(leans):
        each = (
            f"going {ORDINALS[at]} {'helps' if it > 0 else 'hurts'}"
            for at, it in enumerate(leans)
            if it
        )
        return sentence(listing(each)), ""
    if seats[0].uneven(count):
        why = " The stronger player won most, from any seat, and that hides the seat's worth."
        return "These games cannot show how much going first matters", why
    rates, even = [seat.rate(risk) for seat in seats], 1 / count
    is_slight = all(it.above(even - SLIGHT_EDGE) and it.below(even + SLIGHT_EDGE) for it in rates)
    return (
        f"{'The seat' if seats[1:] else 'Going first'} matters little, if at all"
        if is_slight
        else "",
        "",
    )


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

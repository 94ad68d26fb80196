"""The story of a game's versions: what changed, what it did, and what the players said."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from fce_cli.analysis.chronicle import Comment
from fce_cli.analysis.comparison import (
    FEWEST_FOR_A_GUESS,
    FEWEST_FOR_A_MEAN,
    MOST_GAMES_GUESSED,
    Difference,
)
from fce_cli.analysis.figures import MEAN, PACE, figures_for
from fce_cli.analysis.forced import aimed_at, forced
from fce_cli.analysis.groups import Group, short_titles
from fce_cli.analysis.versions import RATING, Version
from fce_cli.english import counted, listing
from fce_cli.reading.problems import clipped
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.views.figures.differences import at_first_hand
from fce_cli.views.figures.verdicts import FEWEST_FOR_A_CLAIM
from fce_cli.views.formats.numbers import number
from fce_cli.views.formats.tables import Table
from fce_cli.views.formats.text import when

_MOST_MOVED, _MOST_CHANGES, _MOST_QUOTED = 4, 6, 2
_LONGEST_QUOTE = 140
_SIDE_BY_SIDE = ("minutes", "margin", *PACE)
_SHORT = {"blocked": "Blocked", "passed": "Passed"}


def side_by_side(groups: Sequence[Group]) -> Table:
    by_key = {it.key: it for it in figures_for(groups[0].rules)}
    timed = any(group.tally.sums("minutes").n for group in groups)
    figures = [by_key[key] for key in _SIDE_BY_SIDE if timed or key != "minutes"]

    def means(group: Group) -> Iterator[str]:
        assert group.chronicle
        ratings = group.chronicle.ratings
        yield f"{ratings.mean():.1f}" if ratings.n else ""
        for figure in figures:
            sums = group.tally.sums(figure.key)
            yield format(sums.mean(), ".1f" if figure.kind == MEAN else ".0%") if sums.n else ""

    titled = zip(short_titles(groups), groups, strict=True)
    rows = [[title, _games(group), *means(group)] for title, group in titled]
    headers = ["Version", "Games", "Rating of 5", *(_SHORT.get(it.key, it.name) for it in figures)]
    return Table(headers, rows, "l" + "r" * (len(headers) - 1))


def _games(group: Group) -> int | str:
    counted_games, logs = group.tally.games, group.tally.endings.total()
    return counted_games if counted_games == logs else f"{counted_games} of {logs}"


def best_rated(groups: Sequence[Group]) -> list[str]:
    rated = [
        (group.chronicle.ratings.mean(), title)
        for title, group in zip(short_titles(groups), groups, strict=True)
        if group.chronicle and group.chronicle.ratings.n
    ]
    best = [title for rating, title in rated if rating == max(rated)[0]]
    return [f"Rated highest so far: {listing(best)}."] if len(best) < len(rated) else []


def about(group: Group) -> str:
    """When it was played, and how it was rated."""
    assert group.chronicle
    dates, ratings = group.chronicle.dates(), group.chronicle.ratings
    parts = [f"Played {' to '.join(dict.fromkeys(dates))}."] if dates else []
    if ratings.n:
        parts.append(f"Rated {ratings.mean():.1f} out of 5, in {counted(ratings.n, 'game')}.")
    return " ".join(parts)


def changes(version: Version) -> tuple[str, list[str]]:
    """What it is set against, and how it differs."""
    before = version.before
    base = f"Changed from {before.called()}" if before else "Differs from the standard rules"
    changed = changes_in_words(
        before.rules if before else for_seats(built_in(), version.group.rules.seats),
        version.group.rules,
    )
    return base, changed or (["Only its name."] if before else [])


def _rating_then_largest(difference: Difference) -> tuple[bool, float]:
    return difference.figure != RATING, -difference.size()


def _moved(differences: Sequence[Difference]) -> str:
    moved = [
        f"{figure.label} from {number(figure, old.mean())} to {number(figure, new.mean())}"
        for figure, old, new, *_ in sorted(differences, key=_rating_then_largest)
    ]
    more = [counted(len(moved) - _MOST_MOVED, "other figure")] if moved[_MOST_MOVED:] else []
    return "; ".join([*moved[:_MOST_MOVED], *more])


def outcome(version: Version) -> str:
    """What the change did. What it forces needs no test, and is no finding."""
    group, before, differences, _ = version
    if before is None:
        return ""
    by_rule = forced(before, group)
    compared = [each for each in differences if each.change]
    aimed = aimed_at(before, group, differences)
    found = _what_else(version, [each for each in compared if not by_rule.moves(each.figure)])
    return " ".join(
        [found, *at_first_hand(aimed if before.tally.games and group.tally.games else ())]
    )


def _more_games(version: Version, short_of: Difference, needed: int) -> str:
    """Of which version, since the old one may never be played again."""
    assert version.before
    sides = ((version.before, short_of.before.n), (version.group, short_of.after.n))
    return listing(
        f"{counted(needed - n, 'more game')} of {group.called()}"
        for group, n in sides
        if n < needed
    )


def _what_else(version: Version, differences: Sequence[Difference]) -> str:
    if clear := [each for each in differences if each.clear]:
        return f"Clearly moved: {_moved(clear)}."
    # These pass the test, but rest on too few games for it to be trusted.
    early = [
        each
        for each in differences
        if each.stands_out() and min(each.before.n, each.after.n) >= FEWEST_FOR_A_CLAIM
    ]
    if early:
        more = _more_games(version, early[0], FEWEST_FOR_A_MEAN)
        return f"These look to have moved, and {more} would tell: {_moved(early)}."
    if version.nearest:
        (figure, old, new, *_), needed = version.nearest
        return (
            f"Nothing clearly moved yet. If the gap in {figure.label.lower()} is real "
            f"({number(figure, old.mean())}, then {number(figure, new.mean())}), about "
            f"{_more_games(version, version.nearest[0], needed)} would show it."
        )
    assert version.before
    if min(version.before.tally.games, version.group.tally.games) < FEWEST_FOR_A_GUESS:
        return (
            f"It is too soon to tell what that did: that takes {FEWEST_FOR_A_MEAN} games of each."
        )
    return (
        f"Nothing clearly moved. Gaps this small would not show in {MOST_GAMES_GUESSED} games each."
    )


def comments(group: Group) -> list[Comment]:
    """Closing notes first, and of those the latest."""
    assert group.chronicle
    kinds = (group.chronicle.closing, group.chronicle.passing)
    return [
        each for kind in kinds for each in sorted(kind, key=lambda c: c.date or "", reverse=True)
    ]


def source_of(comment: Comment) -> str:
    return ", ".join(filter(None, (PurePath(comment.file).name, when(round=comment.remark.round))))


def story_of(version: Version, results: Sequence[str]) -> Iterator[str]:
    """`results` go before what the players said."""
    group, (base, changed) = version.group, changes(version)
    assert group.chronicle
    rest = [f"({len(changed) - _MOST_CHANGES} more.)"] if changed[_MOST_CHANGES:] else []
    told = " ".join([f"{base}:", *changed[:_MOST_CHANGES], *rest]) if changed else ""
    yield from filter(None, (about(group), told, outcome(version), *results))
    telling = comments(group)[: len(group.chronicle.closing) or None]
    firsts = {each.remark.text: each for each in reversed(telling)}
    quoted = [each for each in telling if each in firsts.values()][:_MOST_QUOTED]
    for comment in quoted:
        unquoted = group.chronicle.comments - len(quoted)
        more = (
            f", and {counted(unquoted, 'other note')}" if unquoted and comment is quoted[-1] else ""
        )
        yield f'"{clipped(comment.remark.text, _LONGEST_QUOTE)}" ({source_of(comment)}){more}'


def version_json(version: Version, groups: Sequence[Group]) -> dict[str, Any]:
    group, before = version.group, version.before
    assert group.chronicle
    ratings = group.chronicle.ratings
    return {
        "group": groups.index(group),
        "after": groups.index(before) if before else None,
        "dates": group.chronicle.dates(),
        "rating": {"n": ratings.n, "value": ratings.mean()} if ratings.n else None,
        "changed": changes(version)[1],
        "moved": [each.figure.key for each in version.differences if each.clear],
        "outcome": outcome(version) or None,
    }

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
from fce_cli.analysis.figures import figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.versions import RATING, Version
from fce_cli.english import counted, listing
from fce_cli.game.referee.findings import BREACHES
from fce_cli.reading.problems import clipped
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.loading import built_in
from fce_cli.views.figures.verdicts import FEWEST_FOR_A_CLAIM
from fce_cli.views.formats.numbers import number
from fce_cli.views.formats.text import when

_MOST_MOVED, _MOST_CHANGES, _MOST_BROKEN, _MOST_QUOTED = 6, 6, 3, 2
_LONGEST_QUOTE = 140


def about(group: Group) -> str:
    """When it was played, and how it was rated."""
    assert group.chronicle
    dates, ratings = group.chronicle.dates, group.chronicle.ratings
    parts = [f"Played {' to '.join(dict.fromkeys(dates))}."] if dates else []
    if ratings.n:
        parts.append(f"Rated {ratings.mean():.1f} on average, in {counted(ratings.n, 'game')}.")
    return " ".join(parts)


def changes(version: Version) -> tuple[str, list[str]]:
    """What it is set against, and how it differs."""
    before = version.before
    base = f"Changed from {before.name}" if before else "Differs from the standard rules"
    return base, changes_in_words(before.rules if before else built_in(), version.group.rules)


def _moved(differences: Sequence[Difference]) -> str:
    moved = [
        f"{figure.label} {number(figure, old.mean())} to {number(figure, new.mean())}"
        for figure, old, new, _, _ in sorted(differences, key=lambda each: each.figure != RATING)
    ]
    more = [counted(len(moved) - _MOST_MOVED, "other figure")] if moved[_MOST_MOVED:] else []
    return "; ".join([*moved[:_MOST_MOVED], *more])


def outcome(version: Version) -> str:
    group, before, differences, nearest = version
    if before is None:
        return ""
    if clear := [each for each in differences if each.clear]:
        return f"Clearly moved: {_moved(clear)}."
    # These pass the test, but rest on too few games for it to be trusted.
    early = [
        each
        for each in differences
        if each.change
        and (each.change.above(1e-9) or each.change.below(-1e-9))
        and min(each.before.n, each.after.n) >= FEWEST_FOR_A_CLAIM
    ]
    if early:
        short = sum(max(0, FEWEST_FOR_A_MEAN - n) for n in (early[0].before.n, early[0].after.n))
        more = counted(short, "more game")
        return f"These look to have moved, and {more} would tell: {_moved(early)}."
    games = (before.tally.games, group.tally.games)
    if nearest:
        (figure, old, new, _, _), needed = nearest
        more_games = max(0, needed - old.n) + max(0, needed - new.n)
        return (
            f"Nothing clearly moved yet. If the gap in {figure.label.lower()} is real "
            f"({number(figure, old.mean())} to {number(figure, new.mean())}), about "
            f"{counted(more_games, 'more game')} would show it, making {needed} of each version."
        )
    if min(games) < FEWEST_FOR_A_GUESS:
        more_games = sum(max(0, FEWEST_FOR_A_MEAN - each) for each in games)
        return (
            f"It is too soon to tell what that did: play at least "
            f"{counted(more_games, 'more game')}, making {FEWEST_FOR_A_MEAN} of each version."
        )
    return (
        f"Nothing clearly moved. Gaps this small would not show in {MOST_GAMES_GUESSED} games each."
    )


def most_broken(group: Group) -> str:
    codes = group.tally.most_broken()[:_MOST_BROKEN]
    rules = (f"{BREACHES[code]} ({counted(games, 'game')})" for code, games in codes)
    return f"Most broken rules: {listing(rules)}." if codes else ""


def comments(group: Group) -> list[Comment]:
    """Closing notes first, and of those the latest."""
    assert group.chronicle
    kinds = (group.chronicle.closing, group.chronicle.passing)
    return [
        each for kind in kinds for each in sorted(kind, key=lambda c: c.date or "", reverse=True)
    ]


def source_of(comment: Comment) -> str:
    return ", ".join(filter(None, (PurePath(comment.file).name, when(round=comment.remark.round))))


def in_brief(group: Group) -> str:
    """What happened in its games, with no claim beyond them."""
    figures, tally = {each.key: each for each in figures_for(group.rules)}, group.tally
    means = [
        words.format(number(figures[key], sums.mean()))
        for key, words in (
            ("rounds", "{} rounds"),
            ("minutes", "{} minutes"),
            ("margin", "a margin of {}"),
        )
        if (sums := tally.sums(key)).n
    ]
    wins = tally.sums("first_player_wins")
    first = f" The first player won {wins.total:.0f} of {wins.n}." if wins.n else ""
    return f"Its games averaged {listing(means)}.{first}" if means else ""


def story_of(version: Version, results: Sequence[str]) -> Iterator[str]:
    """`results` go before what the players said."""
    group, (base, changed) = version.group, changes(version)
    assert group.chronicle
    rest = [f"({len(changed) - _MOST_CHANGES} more.)"] if changed[_MOST_CHANGES:] else []
    told = " ".join([f"{base}:", *changed[:_MOST_CHANGES], *rest]) if changed else ""
    yield from filter(None, (about(group), told, outcome(version), *results))
    firsts = {each.remark.text: each for each in reversed(comments(group))}
    quoted = [each for each in comments(group) if each in firsts.values()][:_MOST_QUOTED]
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
        "dates": group.chronicle.dates,
        "rating": {"n": ratings.n, "value": ratings.mean()} if ratings.n else None,
        "changed": changes(version)[1],
        "moved": [each.figure.key for each in version.differences if each.clear],
        "outcome": outcome(version) or None,
    }

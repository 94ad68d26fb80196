"""Whether one rule set makes a better game than another: decisions, skill and luck side by side."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from fce_cli.analysis.comparison import (
    FEWEST_FOR_A_GUESS,
    FEWEST_FOR_A_MEAN,
    difference,
    games_to_tell,
)
from fce_cli.analysis.figures import DECISIONS, DECISIONS_IN_A_GAME, PACE, Figure, figures_for
from fce_cli.analysis.intervals import RISK, Estimate
from fce_cli.bots.players.careless import MARKING, PLACING
from fce_cli.bots.studies.run import GAMES_FOR_A_FIT
from fce_cli.bots.studies.worth_playing import FEWER_JUDGED, GAMES_FOR_LUCK, LADDER, Trials
from fce_cli.english import listing
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.versions import label
from fce_cli.views.figures.comparison import SAME_RULES
from fce_cli.views.figures.differences import from_to
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE
from fce_cli.views.figures.trust import beyond_bots, share
from fce_cli.views.figures.worth_playing import idea_of, method, outclassed, trials_json, warnings
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.numbers import with_range
from fce_cli.views.formats.tables import Table

_SKILLS = ["Skill: {}'s wins against {}".format(*pair) for pair in LADDER]
_LUCK = "Luck: the draws explain about"
_PLACING, _MARKING = "Win rate lost by placing at random", "Win rate lost by marking at random"
_IDEA = "The best single idea's wins against planner"
_WIDENED = 1.6  # from 95% to about 99% for all of them together
_GAMES_FOR_A_FIT = GAMES_FOR_A_FIT * FEWER_JUDGED  # of --games
_SURE = 0.995  # of a gap in decisions
_PACE = (*PACE, "after_settled")


def _measures(trials: Trials) -> dict[str, Estimate | None]:
    duels = [trials.duel(*pair) for pair in LADDER]
    skills = [duel.rate() if duel.score.n else None for duel in duels]
    return {
        _PLACING: trials.cost(PLACING),
        _MARKING: trials.cost(MARKING),
        **dict(zip(_SKILLS, skills, strict=True)),
        _LUCK: trials.luck(),
        _IDEA: next((duel.rate() for duel in trials.best_ideas()), None),
    }


def decisions_compared(before: Trials, after: Trials) -> Iterator[str]:
    """A shorter game may have more in a round and fewer in all, so both are given."""
    counts = [
        difference(it, before.planners(), after.planners(), _SURE)
        for it in (DECISIONS, DECISIONS_IN_A_GAME)
    ]
    moved = [
        f"{'more' if it.after.mean() > it.before.mean() else 'fewer'} real {it.figure.name.lower()}"
        for it in counts
        if it.stands_out()
    ]
    if moved:
        a_round, in_a_game = map(from_to, counts)
        yield f"B has {listing(moved)}. They go {a_round} a round, and {in_a_game} in a game."


def _games_to_settle(before: Trials, after: Trials) -> str:
    gap = difference(DECISIONS, before.planners(), after.planners(), _SURE)
    if min(gap.before.n, gap.after.n) < FEWEST_FOR_A_GUESS:
        return f"Try --games {FEWEST_FOR_A_MEAN * _GAMES_FOR_A_FIT}."
    if fits := games_to_tell(gap, _SURE):
        return f"If the gap in decisions is real, --games {fits * _GAMES_FOR_A_FIT} would show it."
    return "The gap in decisions is too small for any number of games to be worth it."


def _clear_gap(old: Estimate | None, new: Estimate | None) -> float:
    """Zero if chance could explain it."""
    if not (old and new):
        return 0
    lower, upper = sorted((old, new))
    assert lower.high is not None and upper.low is not None
    doubt = _WIDENED * hypot(lower.high - lower.value, upper.value - upper.low)
    return new.value - old.value if upper.value - lower.value > doubt else 0


def conclusions(before: Trials, after: Trials) -> list[str]:
    if after.interrupted and not after.planners().tally.games:
        return ["This was interrupted before B had any figures, so nothing is compared."]
    old, new = _measures(before), _measures(after)
    # With other numbers of players, win rates differ for that reason alone.
    alike = before.rules.seats == after.rules.seats
    gaps = {name: _clear_gap(old[name], new[name]) if alike or name == _LUCK else 0 for name in old}
    skills = [gaps[name] for name in _SKILLS]
    findings = [
        (gaps[_LUCK], "The draws matter {} in B.", "more", "less"),
        (gaps[_PLACING], "Where tiles go matters {} in B.", "more", "less"),
        (gaps[_MARKING], "The Energy mark matters {} in B.", "more", "less"),
        (gaps[_IDEA], "A single idea gets {} in B.", "further", "less far"),
    ]
    found = ["This was interrupted, so B has fewer games."] if after.interrupted else []
    decisions = list(decisions_compared(before, after))
    found += (*warnings(before, "A"), *warnings(after, "B"), *decisions)
    if min(skills) < 0 < max(skills):
        found.append("Whether skill counts for more in B depends on how one plays.")
    else:
        findings.append((max(skills, key=abs), "Skill counts for {} in B.", "more", "less"))
    findings.sort(key=lambda finding: -abs(finding[0]))
    found += (words.format(up if gap > 0 else down) for gap, words, up, down in findings if gap)
    found += _pace_changes(before, after)
    if before.rules.settings == after.rules.settings:
        found.append(SAME_RULES)
    elif not (decisions or any(gaps.values())):
        unsure = "These games cannot tell A from B in decisions, skill, luck or single ideas."
        found.append(f"{unsure} {_games_to_settle(before, after)}")
    found += (*outclassed(before, "A"), *outclassed(after, "B"))
    if not (old[_LUCK] or new[_LUCK]) and before.games < GAMES_FOR_LUCK:
        found.append(f"To measure luck takes --games {GAMES_FOR_LUCK} or more.")
    return [*found, *beyond_bots([before.rules, after.rules])]


def _pace_changes(before: Trials, after: Trials) -> Iterator[str]:
    for figure in (it for it in figures_for(before.rules) if it.key in _PACE):
        found = difference(figure, before.planners(), after.planners(), 1 - RISK / len(_PACE))
        if found.stands_out() and found.before.n >= FEWEST_FOR_A_GUESS:
            yield f"{found.figure.label} moved {from_to(found)}."


def _table(*sides: Trials) -> Table:
    def row(figure: Figure) -> list[str]:
        sums = (side.figure(figure.key) for side in sides)
        return [figure.label, *(with_range(figure, it) if it.n else "not known" for it in sums)]

    rows, measures = [row(DECISIONS), row(DECISIONS_IN_A_GAME)], list(map(_measures, sides))
    for name in measures[0]:
        found = (side[name] for side in measures)
        rows.append([name, *(share(it) if it else "not known" for it in found)])
    ideas = (next((idea_of(it, duel) for duel in it.best_ideas()), "") for it in sides)
    rows.append(["That idea is", *ideas])
    if any(side.rules.seats > 2 for side in sides):
        rows.append(["A fair share of the wins is", *(f"{1 / it.rules.seats:.0%}" for it in sides)])
    rows += (row(figure) for figure in figures_for(sides[0].rules) if figure.key in _PACE)
    return Table(["", "A", "B"], rows, "lrr")


def better_game_document(before: Trials, after: Trials) -> Iterator[Block]:
    yield Heading(
        f"Is it a better game? From {label(before.rules)} (A) to {label(after.rules)} (B)"
    )
    yield Items(conclusions(before, after))
    yield _table(before, after)
    yield Heading("What changed")
    yield Items(changes_in_words(before.rules, after.rules) or ["No setting differs."])
    yield from method(before)
    yield f"Seed {' and '.join(dict.fromkeys(str(side.seed) for side in (before, after)))}."


def better_game_json(before: Trials, after: Trials) -> dict[str, Any]:
    return {
        "summary": [*conclusions(before, after), BOTS_ARE_NOT_PEOPLE],
        "a": trials_json(before),
        "b": trials_json(after),
        "interrupted": after.interrupted,
    }

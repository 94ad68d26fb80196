"""Whether one rule set makes a better game than another: skill, luck and choices side by side."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from fce_cli.analysis.figures import SHARE, Figure
from fce_cli.analysis.intervals import Estimate
from fce_cli.bots.studies.worth_playing import GAMES_FOR_LUCK, LADDER, Trials
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.loading import label
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE
from fce_cli.views.figures.trust import beyond_bots, share
from fce_cli.views.figures.worth_playing import idea_of, method, trials_json, warnings
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.tables import Table

_SKILLS = ["Skill: {} beats {}".format(*pair) for pair in LADDER]
_LUCK, _CHOICES = "Luck: the draws explain at least", "Turns with a real choice"
_IDEA = "The best single idea beats planner"
_WIDENED = 1.5  # from 95% to about 99% for all five together


def _measures(trials: Trials) -> dict[str, Estimate | None]:
    duels, real = [trials.duel(*pair) for pair in LADDER], trials.real_choices()
    skills = [duel.rate() if duel.score.n else None for duel in duels]
    return dict(zip(_SKILLS, skills, strict=True)) | {
        _LUCK: trials.luck(),
        _CHOICES: Figure("", "", "", SHARE).estimate(real) if real.n > 1 else None,
        _IDEA: next((duel.rate() for duel in trials.best_ideas()), None),
    }


def _clear_gap(old: Estimate | None, new: Estimate | None) -> float:
    """Zero if chance could explain it."""
    if not (old and new):
        return 0
    lower, upper = sorted((old, new))
    assert lower.high is not None and upper.low is not None
    doubt = _WIDENED * hypot(lower.high - lower.value, upper.value - upper.low)
    return new.value - old.value if upper.value - lower.value > doubt else 0


def conclusions(before: Trials, after: Trials) -> list[str]:
    old, new = _measures(before), _measures(after)
    gaps = {name: _clear_gap(old[name], new[name]) for name in old}
    skills = [gaps[name] for name in _SKILLS]
    findings = [
        (gaps[_LUCK], "The draws matter {} in B.", "more", "less"),
        (gaps[_CHOICES], "B has {} real choices.", "more", "fewer"),
        (gaps[_IDEA], "A single idea gets {} in B.", "further", "less far"),
    ]
    found = [*warnings(before, "A"), *warnings(after, "B")]
    if min(skills) < 0 < max(skills):
        found.append("Whether skill counts for more in B depends on how one plays.")
    else:
        findings.append((max(skills, key=abs), "Skill counts for {} in B.", "more", "less"))
    findings.sort(key=lambda finding: -abs(finding[0]))
    found += (words.format(up if gap > 0 else down) for gap, words, up, down in findings if gap)
    if not any(gaps.values()):
        found.append("These games cannot tell A from B in skill, luck, choices or single ideas.")
    if not (old[_LUCK] or new[_LUCK]) and before.games < GAMES_FOR_LUCK:
        found.append(f"To measure luck takes --games {GAMES_FOR_LUCK} or more.")
    return [*found, *beyond_bots([before.rules, after.rules])]


def _table(*sides: Trials) -> Table:
    measures = list(map(_measures, sides))
    rows = [
        [name, *(share(found) if (found := side[name]) else "not known" for side in measures)]
        for name in measures[0]
    ]
    ideas = (next((idea_of(it, duel) for duel in it.best_ideas()), "") for it in sides)
    return Table(["", "A", "B"], [*rows, ["That idea is", *ideas]], "lrr")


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

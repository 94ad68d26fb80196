"""Two rule sets side by side, as a document and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from fce_cli.analysis.comparison import Difference
from fce_cli.analysis.figures import PACE
from fce_cli.analysis.forced import aimed_at
from fce_cli.bots.studies.comparing import Change, Comparison
from fce_cli.english import counted
from fce_cli.rulesets.changes import changes_in_words, settings_changed
from fce_cli.views.figures.differences import at_first_hand, from_to, mean_of, one_then_other
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, census, figure_json, group_json
from fce_cli.views.figures.trust import beyond_bots, duel_json, plays_badly
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.numbers import number, span
from fce_cli.views.formats.tables import Table

SAME_RULES = "A and B are the same rules, so any difference between them is chance."
_MOST_TOLD, _MOST_OF_A_KIND = 6, 2
_OUTCOMES = ("margin", "first_player_wins", "draws", "comeback", "holder_wins")


def _told(change: Change, witness: str) -> str:
    seen, again, stands = change
    moved = "rose" if seen.change and seen.change.value > 0 else "fell"
    if stands:
        return f"{seen.figure.label} clearly {moved}, {from_to(seen)}."
    other = f"it went {from_to(again)}" if again.change else "there is no such figure"
    return (
        f"{seen.figure.label} depends on how one plays: it {moved} {from_to(seen)}, "
        f"but with {witness} {other}."
    )


def _largest(changes: Sequence[Change]) -> list[Change]:
    """Six terrains' Makes would crowd out everything else."""
    kinds: Counter[str] = Counter()
    chosen = []
    for change in changes:
        kinds[kind := change.seen.figure.key.split(".")[0]] += 1
        if kinds[kind] <= _MOST_OF_A_KIND:
            chosen.append(change)
    return chosen[:_MOST_TOLD]


def conclusions(comparison: Comparison) -> list[str]:
    (before, after), changes = comparison.groups(), comparison.changes()
    found = [
        plays_badly(duel, "B" if duel.rules is after.rules else "A")
        for duel in comparison.incompetent
    ]
    told = _largest(changes)
    found += (_told(change, comparison.witness) for change in told)
    if more := len(changes) - len(told):
        found.append(f"{counted(more, 'other figure')} moved less.")
    aimed = aimed_at(before, after, comparison.differences())
    if changes and not any(change.seen.figure.key.startswith(_OUTCOMES) for change in changes):
        found.append("Neither the margins nor who wins clearly moved.")
    found += at_first_hand(aimed)
    if following := comparison.following():
        found.append(f"{counted(following, 'other figure')} moved only because of that.")
    if not changes:
        found.append(
            _nothing_moved(comparison, any(it.stands_out() or not it.change for it in aimed))
        )
    return [*found, *_pace(comparison), *beyond_bots([before.rules, after.rules])]


def _nothing_moved(comparison: Comparison, forced: bool) -> str:
    before, after = comparison.groups()
    if not settings_changed(before.rules, after.rules):
        return f"Nothing clearly moved. {SAME_RULES}"
    if comparison.did_nothing():
        games = counted(before.tally.games, "game")
        return f"The change did nothing: every figure is exactly the same over these {games}."
    nothing = "Nothing else" if forced else "Nothing"
    return (
        f"{nothing} clearly moved: neither the margins, nor who wins, "
        "nor any other figure. A small change may need more games to show."
    )


def _pace(comparison: Comparison) -> Iterator[str]:
    by_key = {it.figure.key: it for it in comparison.differences()}
    if shown := [by_key[key] for key in PACE if key in by_key]:
        each = "; ".join(f"{it.figure.label.lower()} {one_then_other(it)}" for it in shown)
        yield f"In A and then B, whether clear or not: {each}."


def differences_table(differences: Sequence[Difference]) -> Table:
    rows = [
        [
            figure.label,
            mean_of(figure, before),
            mean_of(figure, after),
            number(figure, change.value, "+") if change else "",
            span(figure, change, "+") if change else "",
            "*" if clear else "",
        ]
        for figure, before, after, change, clear, _ in differences
        if before.squares or after.squares
    ]
    return Table(["Figure", "A", "B", "B - A", "Interval", ""], rows, "lrrrrl")


def method(differences: Sequence[Difference]) -> str:
    compared = counted(sum(each.change is not None for each in differences), "figure")
    return (
        f"* marks a clear change. The intervals are widened for the {compared} compared, so that "
        "chance alone gives a * in at most one run in a hundred. Rates and shares differ in "
        "percentage points. Figures that were zero in every game are not shown."
    )


def comparison_document(comparison: Comparison, full: bool) -> Iterator[Block]:
    before, after = comparison.groups()
    yield Heading(f"From {before.called()} (A) to {after.called()} (B)")
    yield Items(conclusions(comparison))
    yield Heading("What changed")
    yield Items(changes_in_words(before.rules, after.rules) or ["No setting differs."])
    yield f"A: {census(before)}"
    yield f"B: {census(after)}"
    if full:
        differences = comparison.differences()
        yield from (Heading("Every figure"), differences_table(differences), method(differences))
    else:
        yield "Add --full for every figure."
    yield BOTS_ARE_NOT_PEOPLE


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    before, after = comparison.groups()
    changed = settings_changed(before.rules, after.rules)
    stands = {change.seen.figure: change.stands for change in comparison.changes()}
    return {
        "settings": [dict(zip(("key", "a", "b"), row, strict=True)) for row in changed],
        "summary": [*conclusions(comparison), BOTS_ARE_NOT_PEOPLE],
        "differences": [
            {
                "figure": figure.key,
                "a": figure_json(figure, old),
                "b": figure_json(figure, new),
                "change": change._asdict() if change else None,
                "clear": clear,
                "stands": stands.get(figure),
            }
            for figure, old, new, change, clear, _ in comparison.differences()
        ],
        "groups": [group_json(before), group_json(after)],
        "incompetent": [
            duel_json(duel) | {"side": "b" if duel.rules is after.rules else "a"}
            for duel in comparison.incompetent
        ],
    }

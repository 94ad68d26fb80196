"""Two rule sets side by side, as a document and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from fce_cli.analysis.comparison import Difference, settings_changed
from fce_cli.analysis.figures import Figure
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import Sums
from fce_cli.english import counted
from fce_cli.rulesets.settings import spoken
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, census, figure_json, group_json
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.numbers import number, span
from fce_cli.views.formats.tables import Table

_MOST_SENTENCES = 8
_OUTCOMES = ("margin", "first_player_wins", "draws", "comeback", "holder_wins")


def _value(figure: Figure, sums: Sums) -> str:
    return number(figure, sums.mean()) if sums.n else ""


def settings_table(before: Group, after: Group) -> Table:
    def shown(key: str, value: Any) -> str:
        return " / ".join(value.replace(" ", "").split()) if key == "map" else spoken(value)

    changed = settings_changed(before.rules, after.rules)
    rows = [[key, shown(key, old), shown(key, new)] for key, old, new in changed]
    return Table(["Setting", "A", "B"], rows, "lll")


def _sureness(difference: Difference) -> float:
    """How many half-intervals the change is from zero."""
    change = difference.change
    assert change and change.high is not None
    return abs(change.value) / max(change.high - change.value, 1e-9)


def what_moved(differences: Sequence[Difference]) -> list[str]:
    clear = sorted((each for each in differences if each.clear), key=_sureness, reverse=True)
    if not clear:
        return [
            "Nothing clearly moved: neither the margins, nor who wins, nor any other figure. "
            "A small change may need more games to show."
        ]
    outcomes = [each for each in clear if each.figure.key.startswith(_OUTCOMES)]
    clear.sort(key=lambda each: each not in outcomes)
    sentences = [
        f"{figure.label} clearly {'rose' if after.mean() > before.mean() else 'fell'}, "
        f"from {_value(figure, before)} to {_value(figure, after)}."
        for figure, before, after, _, _ in clear[:_MOST_SENTENCES]
    ]
    if more := len(clear) - len(sentences):
        sentences.append(
            f"{counted(more, 'other figure')} clearly moved too, marked * in the table."
        )
    return (
        sentences if outcomes else ["Neither the margins nor who wins clearly moved.", *sentences]
    )


def differences_table(differences: Sequence[Difference]) -> Table:
    rows = [
        [
            figure.label,
            _value(figure, before),
            _value(figure, after),
            number(figure, change.value, "+") if change else "",
            span(figure, change, "+") if change else "",
            "*" if clear else "",
        ]
        for figure, before, after, change, clear in differences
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


def comparison_document(
    before: Group, after: Group, differences: Sequence[Difference]
) -> Iterator[Block]:
    yield Heading(f"From {before.name} (A) to {after.name} (B)")
    yield Items(what_moved(differences))
    yield f"A: {census(before)}"
    yield f"B: {census(after)}"
    settings = settings_table(before, after)
    yield settings if settings.rows else "No setting differs."
    yield differences_table(differences)
    yield method(differences)
    yield BOTS_ARE_NOT_PEOPLE


def comparison_json(
    before: Group, after: Group, differences: Sequence[Difference]
) -> dict[str, Any]:
    changed = settings_changed(before.rules, after.rules)
    return {
        "settings": [dict(zip(("key", "a", "b"), row, strict=True)) for row in changed],
        "summary": [*what_moved(differences), BOTS_ARE_NOT_PEOPLE],
        "differences": [
            {
                "figure": figure.key,
                "a": figure_json(figure, old),
                "b": figure_json(figure, new),
                "change": change._asdict() if change else None,
                "clear": clear,
            }
            for figure, old, new, change, clear in differences
        ],
        "groups": [group_json(before), group_json(after)],
    }

"""A figure under two rule sets, in words."""

from collections.abc import Iterator, Sequence

from fce_cli.analysis.comparison import FEWEST_FOR_A_MEAN, Difference
from fce_cli.analysis.figures import Figure
from fce_cli.analysis.intervals import Sums
from fce_cli.views.formats.numbers import number


def mean_of(figure: Figure, sums: Sums) -> str:
    return number(figure, sums.mean()) if sums.n else ""


def from_to(found: Difference) -> str:
    fair = f", while a fair share moves by {100 * found.shift:+.0f} points" if found.shift else ""
    return (
        f"from {mean_of(found.figure, found.before)} to {mean_of(found.figure, found.after)}{fair}"
    )


def at_first_hand(aimed: Sequence[Difference]) -> Iterator[str]:
    """What a rule did to the figure that it sets. If that is nothing, it is news."""
    for found in (it for it in aimed if not it.change):
        sums, label = found.after if found.after.n else found.before, found.figure.label
        if found.after.n and found.never():
            yield f'The new rule did nothing: "{label}" was 0 in every game.'
        else:
            state = "is new, and comes to" if found.after.n else "is gone. It came to"
            yield f'The figure "{label}" {state} {mean_of(found.figure, sums)} a game.'
    if forced := [f"{it.figure.label} {from_to(it)}" for it in aimed if it.stands_out()]:
        yield f"Forced by the rule itself: {'; '.join(forced)}."
    enough = (it for it in aimed if min(it.before.n, it.after.n) >= FEWEST_FOR_A_MEAN)
    if same := [
        f"{it.figure.label} ({one_then_other(it)})" for it in enough if not it.stands_out()
    ]:
        yield f"The rule made no clear difference even to what it sets: {'; '.join(same)}."


def one_then_other(found: Difference) -> str:
    return ", then ".join(mean_of(found.figure, sums) or "none" for sums in found[1:3])

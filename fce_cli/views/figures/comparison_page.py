"""Two rule sets side by side, as a web page."""

from collections.abc import Sequence

from fce_cli.analysis.comparison import Difference
from fce_cli.analysis.groups import Group
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.views.figures import comparison
from fce_cli.views.figures.charts import figure_charts
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, census
from fce_cli.views.figures.verdicts import verdicts
from fce_cli.views.formats.templating import render


def comparison_page(
    before: Group, after: Group, differences: Sequence[Difference], how_played: str
) -> str:
    return render(
        "comparison.html",
        remarks=[how_played, BOTS_ARE_NOT_PEOPLE],
        moved=comparison.what_moved(differences),
        changes=changes_in_words(before.rules, after.rules),
        settings=comparison.settings_table(before, after),
        groups=[(each.title(), census(each), verdicts(each)) for each in (before, after)],
        charts=figure_charts([before, after]),
        differences=comparison.differences_table(differences),
        method=comparison.method(differences),
    )

"""Two rule sets side by side, as a web page."""

from fce_cli.bots.studies.comparing import Comparison
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.views.figures.charts import chart_key, figure_charts
from fce_cli.views.figures.comparison import conclusions, differences_table, method
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, census
from fce_cli.views.figures.verdicts import claims
from fce_cli.views.formats.templating import render


def comparison_page(comparison: Comparison, how_played: str) -> str:
    groups, differences = comparison.groups(), comparison.differences()
    return render(
        "comparison.html",
        remarks=[how_played, BOTS_ARE_NOT_PEOPLE],
        moved=conclusions(comparison),
        changes=changes_in_words(groups[0].rules, groups[1].rules),
        groups=[(each.called(), census(each), claims(each)) for each in groups],
        charts=figure_charts(groups),
        key=chart_key(groups),
        differences=differences_table(differences),
        method=method(differences),
    )

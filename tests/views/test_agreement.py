"""Every view of a game gives the same totals and owners."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli import api
from fce_cli.game.scoring import bonus_cells
from tests.strategies import rule_sets
from tools.drivers.desk import Desk
from tools.drivers.helpers import bot_game, fce, flat


@settings(max_examples=settings().max_examples // 3)
@given(rules=rule_sets(), number=st.integers(1, 99))
def test_score_replay_pages_and_recorder_agree(tmp_path_factory, rules, number):
    folder = tmp_path_factory.mktemp("views")
    desk = Desk(folder / "g.yaml", bot_game(number, rules, ("saver", "novice")))
    (score,) = json.loads(fce("score", desk.path, "--format", "json").stdout)
    players, totals = zip(*score["totals"].items(), strict=True)
    rows = score["breakdown"]
    assert tuple(sum(row["points"][name] for row in rows) for name in players) == totals
    assert api.load(desk.path).replay().score.totals == score["totals"]
    assert re.search(r"\nTotal +{} +{}\n".format(*totals), desk.shown("score"))

    fce("report", desk.path, "-o", folder / "g.html")
    page = flat(re.sub("<[^>]*>", " ", (folder / "g.html").read_text("utf-8")))
    assert "Total {} {}".format(*totals) in page

    # Each move's story says which bonus cells change hands, and to whom.
    owners, told = {}, json.loads(fce("replay", desk.path, "--format", "json").stdout)
    for step in desk.session.recording.steps:
        for name, cells in zip(players, bonus_cells.owners(step.state), strict=True):
            for cell in rules.grid.names(cells):
                if owners.get(cell) != name:
                    assert cell in re.search("bonus cell.*", told[step.number - 1]["text"])[0]
                owners[cell] = name
    for row in (row for row in rows if row["source"] == "bonus_cells"):
        assert all(f"{owners[cell]}:" in row["how"] for cell in row["cells"])

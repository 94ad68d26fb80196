"""Every kind of block is drawn in every form, and its words stay text."""

import html
from typing import get_args

import pytest

from fce_cli.game.table.board import Board
from fce_cli.recorder.web.blocks import as_shapes
from fce_cli.recorder.web.reviewing import Reviewer
from fce_cli.recorder.web.shapes import as_json
from fce_cli.recorder.web.tapping import Tapping
from fce_cli.recorder.web.view import Surroundings, View
from fce_cli.rulesets.loading import built_in
from fce_cli.views.formats import document
from fce_cli.views.formats.tables import Table
from fce_cli.views.rendering import as_markdown, as_page, as_text

WORD = "<b>own"
BAR = document.Bar("A", 0, 50, 40, 60, "7", "6 to 8", 9)
BLOCKS = [
    WORD,
    document.Heading(WORD),
    document.Items([WORD]),
    document.Ranked([WORD]),
    document.Labelled([("label", WORD)]),
    Table(["head"], [[WORD]], "l"),
    document.Lines([WORD]),
    document.Map(Board(built_in(), built_in().start), caption=WORD),
    document.Chart([document.BarRow(WORD, ("0", "10"), None, [BAR])]),
]


def test_these_are_all_the_kinds():
    assert {type(block) for block in BLOCKS} == set(get_args(document.Block))


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: type(block).__name__)
def test_a_block_is_in_every_form(block, desk):
    assert WORD in "".join(as_text([block]))
    assert WORD in html.unescape("".join(as_markdown([block])))
    page = as_page([document.Heading("Title"), block])
    assert (WORD in page, WORD in html.unescape(page)) == (False, True)
    view = View(desk.session, Tapping(), Surroundings(Reviewer()))
    assert WORD in str(as_json(list(as_shapes(view, [block]))))

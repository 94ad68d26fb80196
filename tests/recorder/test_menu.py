"""The live screen's menu shows what may be typed."""

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from fce_cli.logs.log import load_log
from fce_cli.recorder.language.commands import COMMANDS
from fce_cli.recorder.terminal.menu import Menu
from tools.drivers.desk import DRAFTED
from tools.drivers.helpers import fce
from tools.drivers.terminal import Terminal


def offered(desk, typed, asked=True):
    event = CompleteEvent(text_inserted=not asked, completion_requested=asked)
    return [it.text for it in Menu(desk.session).get_completions(Document(typed), event)]


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("und", ["undo"]),
        ("/sw", ["swap"]),
        ("lu", ["luna:"]),
        ("luna: fo", ["forest"]),
        ("award l", ["luna"]),
        ("mark ri", ["river"]),
        ("set sac", ["sacrifice="]),
        ("set sacrifice=m", ["map"]),
        ("f g", ["g4", "g6"]),
        ("fix 6 r c", ["c2", "c3", "c4"]),
        ("note ri", []),
    ],
)
def test_what_it_offers(desk, typed, choices):
    desk.type(DRAFTED, "r c2")
    assert offered(desk, typed) == choices


def test_each_cell_that_it_offers_is_taken(desk):
    desk.type(DRAFTED)
    for cell in offered(desk, "r c2 ") or [None]:
        desk.type(f"r c2 {cell}", "undo")


@pytest.mark.parametrize("typed", ["r", "r c", "r c2", "mrx", "r/pf/r"])
def test_it_keeps_out_of_the_way_of_shorthand(desk, typed):
    assert offered(desk, typed, asked=False) == []


@pytest.mark.slow
def test_it_changes_a_line_only_when_asked_and_leaves_the_map_in_view(desk):
    terminal = Terminal(desk.path)
    screen = terminal.type("\t", "Points from outside").splitlines()
    assert all(any(row.startswith(f"  {number} ") for row in screen) for number in range(1, 10))
    terminal.type("note sw\r", "Note: sw")
    terminal.type("und", "Take back the last line")
    terminal.type("\t", "> undo")
    terminal.type("\r", "Took back")
    assert (terminal.leave("quit\r"), load_log(str(desk.path)).entries) == (0, [])


def test_every_command_is_listed_where_there_is_no_menu(tmp_path):
    listed = fce("record", tmp_path / "g.yaml", "--players", "A", "B", typed="help commands").stdout
    assert {line.split()[0] for line in listed.splitlines() if line.strip()} >= set(COMMANDS)

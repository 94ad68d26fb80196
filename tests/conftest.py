import gc
import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, Phase, settings
from playwright.sync_api import sync_playwright

from fce_cli.bots.players import win_chance
from fce_cli.bots.studies import chances, mistakes
from fce_cli.commands.main import collect_seldom
from fce_cli.recorder.web.reviewing import Reviewer
from tools.drivers.desk import Desk

if sys.platform == "win32":  # these need Unix terminals, signals or limits
    collect_ignore_glob = [
        *("*/test_terminal.py", "*/test_menu.py", "*/test_nothing_is_lost.py", "*/test_bots.py"),
        *("*/test_sweep.py", "*/test_server.py", "*/test_touch.py"),
        *("*/test_output.py", "*/test_systems.py", "*test_install.py"),
    ]

# Seeded, so that a failure can be repeated. For a longer search, which also shrinks one, run
# pytest --hypothesis-profile thorough
common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile(
    "quick", derandomize=True, max_examples=60, phases=[Phase.explicit, Phase.generate], **common
)
settings.register_profile("thorough", derandomize=False, max_examples=1500, **common)
settings.load_profile("quick")

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each fce process would compile it all again
collect_seldom()
HASTY_MODELS = {}


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def hasty_judge(monkeypatch):
    """The same review and model from far fewer games, for tests that are not of their quality."""
    few = ((None, 2, 1, 0), (3, 1, 6, 1))
    monkeypatch.setattr(win_chance, "POSITIONS_FITTED", 200)
    monkeypatch.setattr(win_chance, "MOST_GAMES_FITTED", 20)
    monkeypatch.setattr(win_chance, "_MODELS", HASTY_MODELS)
    monkeypatch.setattr(chances, "PLAYOUTS", 2)
    monkeypatch.setattr(chances, "_MOST_PLAYOUTS", 2)
    monkeypatch.setattr(mistakes, "_SIFTINGS", few)
    monkeypatch.setattr(mistakes, "_LATE_SIFTINGS", few)


@pytest.fixture
def no_review(monkeypatch):
    """The page's review stays half done."""
    monkeypatch.setattr(Reviewer, "review", lambda self, log: 0.5)


@pytest.fixture(autouse=True)
def own_cache_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def desk(tmp_path):
    """A new log of Sol and Luna."""
    return Desk(tmp_path / "game.yaml")

import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

if sys.platform == "win32":  # these need Unix terminals, signals or limits
    collect_ignore_glob = [
        *("*/test_terminal.py", "*/test_nothing_is_lost.py", "*/test_bots.py"),
        *("*/test_sweep.py", "*/test_server.py", "*/test_tapping.py"),
        *("*/test_output.py", "*/test_systems.py", "*test_install.py"),
    ]

# Seeded, so that a failure can be repeated. For a longer search, run
# pytest --hypothesis-profile thorough
common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **common)
settings.register_profile("thorough", derandomize=False, max_examples=1500, **common)
settings.load_profile("quick")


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

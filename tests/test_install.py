"""An installed copy works with no checkout beside it."""

import os
import subprocess
import sys

import pytest

from tools.drivers.helpers import ROOT, SAMPLES

pytestmark = pytest.mark.slow

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_records_validates_and_scores(tmp_path, source):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, source(tmp_path)], check=True)

    def run(*command, typed=""):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.check_output(
            command, input=typed, text=True, cwd=tmp_path, env=environment
        )

    assert str(site) in run(sys.executable, "-c", "import fce_cli; print(fce_cli.__file__)")
    fce, game = site / "bin" / "fce", (SAMPLES / "whole-game.txt").read_text()
    run(fce, "record", "g.yaml", "--players", "Sol", "Luna", typed=game)
    assert "1 ok" in run(fce, "validate", "g.yaml")
    assert "Sol wins, 39 to 35" in run(fce, "score", "g.yaml")
    assert run(fce, "schema", "rules") == (ROOT / "schemas" / "rules.schema.json").read_text()
    run(fce, "report", "g.yaml", "-o", "g.html")
    assert "<svg" in (tmp_path / "g.html").read_text("utf-8")

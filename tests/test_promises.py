"""What a released version wrote still opens, and what it printed is still printed."""

import json

import pytest

from fce_cli.rulesets.loading import built_in, load_rules
from tests.helpers import ROOT, fce

RELEASED = ROOT / "tests" / "released"
RESULTS = json.loads((RELEASED / "results.json").read_text("utf-8"))
# Wording may change, and so may the games of a seed.
WORDS = {"message", "text", "how", "summary", "rulings", "warnings", "scored_by"}


def assert_kept(old, new, values, where=""):
    if isinstance(old, dict):
        for key in old:
            assert key in new, f"{where}.{key}"
            if key in WORDS:
                assert isinstance(new[key], type(old[key]))
            elif values or not (old[key] is None or new[key] is None):
                assert_kept(old[key], new[key], values, f"{where}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old) or not values, where
        for at, pair in enumerate(zip(old, new, strict=False)):
            assert_kept(*pair, values, f"{where}[{at}]")
    elif values and not where.endswith((".low", ".high")):
        assert new == pytest.approx(old), where


@pytest.mark.parametrize("call", RESULTS)
def test_a_call_keeps_its_status_keys_and_values(call, monkeypatch):
    monkeypatch.chdir(RELEASED)
    result = fce(*call.split(), "--format", "json")
    assert result.exit_code == RESULTS[call]["status"]
    assert_kept(RESULTS[call]["printed"], json.loads(result.stdout), "--seed" not in call)


def test_the_standard_rules_mean_what_they_meant():
    assert load_rules(str(RELEASED / "standard-in-full.yaml")).settings == built_in().settings
    assert built_in().settings == RESULTS["rules"]["printed"]["settings"]


@pytest.mark.parametrize("log", sorted((RELEASED / "logs").iterdir()), ids=lambda log: log.name)
def test_a_log_can_be_recorded_in_and_loses_no_line(log, tmp_path):
    copy = tmp_path / log.name
    copy.write_bytes(log.read_bytes())
    assert fce("record", copy, "--append", typed="note more").exit_code == 0
    kept = set(copy.read_text("utf-8").splitlines()) | {"moves: []"}
    assert set(log.read_text("utf-8").splitlines()) <= kept

"""What a released version wrote still opens, and what it printed is still printed."""

import json

import pytest

from fce_cli.logs.folders import find_logs
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import load_rules
from tools.drivers.helpers import ROOT, fce

RELEASED = ROOT / "tests" / "released"
RESULTS = {
    (file.parent.name, call): result
    for file in sorted(RELEASED.glob("*/results.json"))
    for call, result in json.loads(file.read_text("utf-8")).items()
}
# Wording may change, and so may the games of a seed.
WORDS = {
    "message",
    "text",
    "how",
    "summary",
    "rulings",
    "warnings",
    "scored_by",
    "doubts",
    "outcome",
    "caveats",
    "changed",
}
CORRECTED = ("figures.settled",)  # it could be a round that was never played


def assert_kept(old, new, values, where=""):
    if isinstance(old, dict):
        for key in old:
            assert key in new, f"{where}.{key}"
            if key in WORDS:
                assert isinstance(new[key], type(old[key]))
            elif f"{where}.{key}".endswith(CORRECTED):
                assert_kept(old[key], new[key], False)
            elif values or not (old[key] is None or new[key] is None):
                assert_kept(old[key], new[key], values, f"{where}.{key}")
    elif isinstance(old, list):
        if where.endswith(".differences"):  # which figures a few games give depends on the games
            by_figure = {each["figure"]: each for each in new}
            old = [each for each in old if each["figure"] in by_figure]
            new = [by_figure[each["figure"]] for each in old]
        assert len(new) == len(old) or not values, where
        for at, pair in enumerate(zip(old, new, strict=False)):
            assert_kept(*pair, values, f"{where}[{at}]")
    elif values and not where.endswith((".low", ".high")):
        assert new == pytest.approx(old), where


@pytest.mark.parametrize(("version", "call"), RESULTS)
def test_a_call_keeps_its_status_keys_and_values(version, call, monkeypatch, hasty_judge):
    monkeypatch.chdir(RELEASED / version)
    result, was = fce(*call.split(), "--format", "json"), RESULTS[version, call]
    assert result.exit_code == was["status"]
    assert_kept(was["printed"], json.loads(result.stdout), "--seed" not in call)


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*/*-in-full.yaml")), ids=str)
def test_the_built_in_rules_mean_what_they_meant(file):
    name = file.stem.removesuffix("-in-full")
    assert load_rules(str(file)).settings == built_in(name).settings
    call = "rules" if name == "standard" else f"rules {name}"
    printed = json.loads(fce(*call.split(), "--format", "json").stdout)
    assert_kept(RESULTS[file.parent.name, call]["printed"]["settings"], printed["settings"], True)


def test_a_search_skips_every_released_result(tmp_path):
    for number, result in enumerate(RESULTS.values()):
        (tmp_path / f"{number}.json").write_text(json.dumps(result["printed"], indent=2))
    assert find_logs([str(tmp_path)], keep_empty=False) == ([], [], [])


@pytest.mark.parametrize("log", sorted(RELEASED.glob("*/logs/*")), ids=lambda log: log.name)
def test_a_log_can_be_recorded_in_and_loses_no_line(log, tmp_path):
    copy = tmp_path / log.name
    copy.write_bytes(log.read_bytes())
    assert fce("record", copy, "--append", typed="note more").exit_code == 0
    kept = set(copy.read_text("utf-8").splitlines()) | {"moves: []"}
    assert set(log.read_text("utf-8").splitlines()) <= kept

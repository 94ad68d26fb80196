import json

import pytest

from tools.drivers.helpers import CASES, fce

EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
READABLE = [name for name, answer in EXPECTED.items() if "unreadable" not in answer]


@pytest.mark.parametrize("name", READABLE)
def test_findings_and_score(name):
    expected = EXPECTED[name]
    checked = fce("validate", "--format", "json", CASES / name)
    found = [[each["move"], each["code"]] for each in json.loads(checked.stdout)[0]["findings"]]
    assert sorted(found, key=str) == sorted(expected["findings"], key=str)
    assert checked.exit_code == (1 if found else 0)

    (score,) = json.loads(fce("score", "--format", "json", CASES / name).stdout)
    for key in ("finished", "ending", "totals", *expected.keys() & {"winners"}):
        assert score[key] == expected[key]
    totals = expected["totals"]
    leaders = [name for name in totals if totals[name] == max(totals.values())]
    by_totals = leaders[0] if expected["finished"] and len(leaders) == 1 else None
    assert score["winner"] == expected.get("winner", by_totals)


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - READABLE))
def test_unreadable(name):
    expected = EXPECTED[name]["unreadable"]
    result = fce("validate", "--format", "json", CASES / name)
    assert result.exit_code == 2
    assert any(
        expected["line"] in (None, error["line"])
        and all(word.lower() in error["message"].lower() for word in expected["mentions"])
        for error in json.loads(result.stdout)[0]["errors"]
    )


@pytest.mark.parametrize("command", ["validate", "score", "replay"])
def test_text_fits_80_columns(command, monkeypatch):
    monkeypatch.chdir(CASES)
    for name in READABLE:
        assert max(map(len, fce(command, name).output.splitlines())) <= 80, name

"""The README and the manual are true: their commands run, and they leave nothing out."""

import json
import re
import shlex
import shutil
from pathlib import Path
from random import Random

import pytest
import wcwidth

from fce_cli import api
from fce_cli.analysis.figures import figures_for
from fce_cli.bots.players.planner import Planner
from fce_cli.commands.main import COMMANDS, cli
from fce_cli.game.referee.findings import BREACHES
from fce_cli.game.referee.replay import replay
from fce_cli.logs.feedback import QUESTIONS
from fce_cli.logs.log import load_log
from fce_cli.recorder.terminal.keyboard import Keyboard
from fce_cli.recorder.terminal.screen import Window, live_lines
from fce_cli.rulesets.loading import built_in
from fce_cli.views.game.notation import shorthand
from tools.drivers.desk import Desk
from tools.drivers.helpers import CASES, ROOT, SAMPLES, fce

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("hasty_judge")]

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def run(line):
    """A documented command, with fewer games."""
    words = shlex.split(line, comments=True)[1:]
    if words[0] in ("simulate", "compare", "sweep"):
        words += ["--games", "4", "--jobs", "1"]
    if words[0] == "improve":
        words += ["--games", "2", "--jobs", "1", "--set", "end.rounds=2", "--keep", "scoring"]
    redirect, file = words[-2:] if words[-2:-1] in (["<"], [">"]) else (None, None)
    typed = Path(file).read_text() if redirect == "<" else None
    result = fce(*words[: -2 if redirect else None], typed=typed)
    if redirect == ">":
        Path(file).write_text(result.stdout)
    has_findings = words[0] == "validate" and words[1] != "by-hand.yaml"
    assert result.exit_code == has_findings, (line, result.output)
    return result.stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(SAMPLES, tmp_path / "sample_games")
    monkeypatch.chdir(tmp_path)
    for language, block in blocks(page):
        first = block.partition("\n")[0]
        if language == "yaml":
            Path(first.removeprefix("# ")).write_text(block)
        elif language == "csv":
            Path("form.csv").write_text(block)
            run("fce record form.yaml --players Sol Luna --from form.csv")
        elif language == "python":
            exec(block, {})
        elif language == "console":
            for call in block.split("$ ")[1:]:
                line, _, shown = call.partition("\n")
                pattern = "(.*\n)*".join(map(re.escape, shown.split("...\n")))
                assert re.fullmatch(pattern, run(line))
        elif language == "typed":
            assert fce("record", "friday.yaml", "--append", typed=block).exit_code == 0
        elif language == "sh":
            for step in re.split(r"\n| && ", block):
                if step.startswith("fce "):
                    run(step)


def test_the_manual_shows_the_real_screen(tmp_path):
    desk = Desk(tmp_path / "friday.yaml", (SAMPLES / "in-progress.yaml").read_text())
    (shown,) = [block for language, block in blocks("docs/recording.md") if language == "text"]
    *screen, typed = shown.splitlines()
    lines, _ = live_lines(Keyboard(desk.session), typed[2:], Window())
    assert screen == [wcwidth.strip_sequences(line).rstrip() for line in lines]


def test_ci_calls_the_readmes_test_command():
    (line,) = [line for line in text_of("README.md").splitlines() if "&& pytest" in line]
    assert line in text_of(".ci/run")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text_of(page)):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = text_of(page.parent / target).lower().replace("?", "")
            assert f"# {anchor.replace('-', ' ')}\n" in headings, anchor


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_listed(name):
    (row,) = [line for line in text_of("docs/commands.md").splitlines() if f"| `fce {name}" in line]
    options = {option.opts[-1] for option in cli.get_command(None, name).params}
    own = {option for option in options if option.startswith("--")} - {
        "--rules",
        "--set",
        "--format",
        "--output",
    }
    assert set(re.findall(r"--[a-z-]+", row)) == own


def test_every_figure_finding_and_api_name_is_defined():
    for figure in figures_for(built_in()):
        assert re.search(rf"`{figure.key.split('.')[0]}[.`]", text_of("docs/figures.md"))
    for answer in json.loads(text_of(CASES / "expected.json")).values():
        for _, code in answer.get("findings", ()):
            assert f"| `{code}` |" in text_of("docs/rules.md")
            assert code in BREACHES
    assert set(re.findall(r"^\| `(\w+)", text_of("docs/api.md"), re.MULTILINE)) == set(api.__all__)


@pytest.mark.parametrize(
    "command",
    [
        ("validate", SAMPLES / "slips.yaml", "--suggest"),
        ("score", SAMPLES / "slips.yaml"),
        ("rules",),
        ("stats", SAMPLES / "slips.yaml", "--notes", "--include-stopped"),
        ("simulate", "--games", 2),
        ("simulate", "--games", 1, "--strategies", "--set", "end.rounds=1"),
        ("sweep", "turns=0,1", "--games", 2, "--goal", "rounds=1"),
        ("improve", "--games", 2, "--jobs", 1, "--set", "end.rounds=2", "--keep", "scoring"),
        ("review", SAMPLES / "slips.yaml"),
        ("replay", SAMPLES / "slips.yaml"),
        ("compare", "standard", "--games", 2, "--set", "turns=2"),
    ],
    ids=lambda command: command[0],
)
def test_the_json_keys_are_listed(command):
    def keys(entries):
        for entry in entries if isinstance(entries, list) else [entries]:
            for key, value in entry.items() if isinstance(entry, dict) else ():
                yield key
                yield from keys(value if isinstance(value, list) else [])

    printed = set(keys(json.loads(fce(*command, "--format", "json").stdout)))
    assert printed <= set(re.findall(r"`(\w+)`", text_of("docs/commands.md")))


def test_each_idea_is_a_rule_file_that_changes_the_game(tmp_path):
    ideas = text_of("docs/house-rules.md").split("## Ideas to try")[1].split("\n\n")[2]
    files = re.findall(r"\| `(.*)` \|$", ideas, re.MULTILINE)
    assert len(files) == 9
    for text in files:
        (tmp_path / "idea.yaml").write_text(text)
        result = fce("rules", tmp_path / "idea.yaml", "--format", "json")
        assert (result.stderr, bool(json.loads(result.stdout)["changes"])) == ("", True)


def test_the_manual_has_the_feedback_questions():
    for key, question in QUESTIONS.items():
        assert f"| `{key}` | {question.text} |" in text_of("docs/recording.md")


def test_a_game_by_mail_is_the_game_that_one_keyboard_gives(tmp_path):
    start, whole = tmp_path / "start.yaml", tmp_path / "whole.yaml"
    fce("play", start, "--players", "Sol", "Luna", "--seed", 5, "--set", "end.rounds=2", typed="")
    here, mailed, lines = shutil.copy(start, whole), start, []
    while not (state := replay((log := load_log(str(mailed))).game).state).ending:
        bot = Planner(log.game.rules, Random(1))
        lines.append(shorthand(bot.decide(state, state.due()), log.game.rules))
        mailed = shutil.copy(mailed, tmp_path / f"mail-{len(lines)}.yaml")
        assert fce("play", mailed, "--append", typed=lines[-1]).exit_code == 0
    assert fce("play", here, "--append", typed="\n".join(lines)).exit_code == 0
    assert load_log(str(here)).game.moves == log.game.moves

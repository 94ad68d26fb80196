"""Run commands, and make rules, logs and typed lines."""

import signal
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from fce_cli.bots.studies.simulation import Match, log_of, play
from fce_cli.commands.main import cli
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.referee.replay import replay
from fce_cli.game.table import moves
from fce_cli.logs.log import read_log
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import built_in
from fce_cli.views.game.notation import shorthand

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "sample_games"
CASES = ROOT / "tests" / "cases"
FCE = [sys.executable, "-m", "fce_cli"]

# In a shell's background or under nohup, fce would be told to ignore these.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def fce(*arguments, typed=None):
    """Run a command in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, list(map(str, arguments)), typed, catch_exceptions=False)


def fce_process(*arguments, **options):
    return subprocess.run([*FCE, *map(str, arguments)], capture_output=True, **options)


def flat(text):
    """Text without its wrapping."""
    return " ".join(text.split())


def rules_with(*assignments):
    return with_settings(built_in(), assignments)


def log_from(text):
    return read_log(dedent(text), "game.yaml")


def codes(log):
    return [(finding.move, finding.code) for finding in replay(log.game).findings]


def bot_game(number, rules=None, bots=("random", "random")):
    """A simulated game's log, as text."""
    match = Match(rules or built_in(), bots, seed=1)
    return log_of(match, number, play(match, number))


def shorthand_of(played, rules):
    """The lines that a careful typist would enter for these moves."""

    def letters(cubes):
        return "".join("x" if cube < 0 else rules.terrains[cube].letter.lower() for cube in cubes)

    for move in played:
        match move:
            case moves.Draw(cubes):
                yield letters(cubes) or "draw"
            case moves.Pick(_, cubes):
                yield letters(cubes)
            case moves.Make(_, terrain, cubes, at, extra, erased):
                cells = [*at, *([f"+{extra}"] if extra else []), *(f"-{cell}" for cell in erased)]
                yield f"{cubes}{letters([terrain])} {' '.join(cells).lower()}"
            case moves.Pass():
                yield "-"
            case moves.Mark(_, terrain):
                yield f"mark {letters([terrain])}"
            case Deed():
                yield shorthand(move, rules, ("Sol", "Luna"))
            case moves.End(reason):
                yield f"end {reason}"

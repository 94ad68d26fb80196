"""The `fce` command. Each subcommand is imported only when it is asked for."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from fce_cli import __version__
from fce_cli.commands import INTERRUPTED, WRONG
from fce_cli.reading.problems import UnreadableError, did_you_mean

JOBS = {
    "At the table": ("record", "validate", "score", "sheet"),
    "On screen": ("play",),
    "After a game": ("replay", "review", "report", "stats"),
    "Changing the rules": ("rules", "improve", "simulate", "compare", "sweep"),
    "Files": ("tidy", "schema"),
}
COMMANDS = tuple(name for names in JOBS.values() for name in names)


def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"fce_cli.commands.{name}"), name)
    return command


class Fce(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:  # the shell is completing a word
                return None
            ctx.fail(f"No such command {cmd_name!r}. {did_you_mean(cmd_name, COMMANDS)}")
        return _command(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, COMMANDS))
        for job, names in JOBS.items():
            commands = [(name, _command(name)) for name in names]
            with formatter.section(job):
                formatter.write_dl(
                    [(name.ljust(widest), each.get_short_help_str(66)) for name, each in commands]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.NoSuchOption as error:
            if error.option_name in ("--players", "--seats"):
                hint = f"No such option {error.option_name!r}. For three, say --set seats=3."
                raise click.UsageError(hint, error.ctx) from None
            raise
        except UnreadableError as error:
            from fce_cli.commands.console import complain

            complain(error)
            ctx.exit(WRONG)
        except OSError as error:  # the computer's trouble, such as a full disk
            from fce_cli.commands.console import Failure

            raise Failure(f"{error.strerror or error}.") from None
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(INTERRUPTED)


@click.group(cls=Fce, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="fce")
def cli() -> None:
    """Record, referee and analyse playtests of Four Corners of the Earth.

    \b
    To start:
      fce record friday.yaml
      fce validate friday.yaml
      fce score friday.yaml
    """


def collect_seldom() -> None:
    """Logs and games are many short-lived objects, with few cycles."""
    gc.set_threshold(20_000)


def main() -> None:
    collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected, Windows would use a code page that has no room for most names.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    arguments = sys.argv[1:]
    if sys.platform == "win32":
        from fce_cli.system.windows import expanded

        arguments = expanded(arguments)
    try:
        cli(arguments, prog_name="fce")  # given its arguments, click expands none of them
    except Exception as error:  # playtesters can do nothing with a traceback
        click.echo(f"Error: fce has met a fault of its own: {error!r}", err=True)
        click.echo("Please report it, with the command and the file.", err=True)
        sys.exit(WRONG)

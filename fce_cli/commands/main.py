"""The `fce` command. Each subcommand is imported only when it is asked for."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from fce_cli import __version__

COMMANDS = (
    *("record", "validate", "score", "replay", "rules", "sheet"),
    *("stats", "report", "simulate", "compare", "tidy", "schema"),
)


class Fce(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from fce_cli.logs.problems import did_you_mean

            ctx.fail(f"No such command {cmd_name!r}. {did_you_mean(cmd_name, COMMANDS)}")
        command: click.Command = getattr(import_module(f"fce_cli.commands.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from fce_cli.commands.console import WRONG, complain
        from fce_cli.logs.problems import UnreadableError

        try:
            return super().invoke(ctx)
        except UnreadableError as error:
            complain(error)
            ctx.exit(WRONG)
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(130)


@click.group(cls=Fce, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="fce")
def cli() -> None:
    """Record, referee and analyse playtests of Four Corners of the Earth.

    \b
    To start:
      fce record friday.yaml
      fce score friday.yaml
    """


def main() -> None:
    gc.set_threshold(20_000)  # logs and games are many short-lived objects, with few cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # for a console that is not UTF-8
    cli(prog_name="fce")

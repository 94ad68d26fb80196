from pathlib import Path

import click

from fce_cli.commands.console import with_warnings
from fce_cli.commands.guard import save
from fce_cli.logs.log import Log, load_log
from fce_cli.logs.write import log_text
from fce_cli.system.files import Target


@click.command()
@click.argument("file", metavar="LOG")
@click.option("-o", "--output", metavar="FILE", help="The copy. By default, LOG's name with -tidy.")
def tidy(file: str, output: str | None) -> None:
    """Write a copy of a log in the standard layout.

    The copy has one move a line and no comments. The log itself is not changed.

    \b
    Example:
      fce tidy from-phone.json -o friday.yaml
    """
    write_tidied(with_warnings(load_log(file)), output)


def write_tidied(log: Log, output: str | None) -> Target:
    copy = Target.of(output or str(Path(log.file).with_name(f"{Path(log.file).stem}-tidy.yaml")))
    save(copy, [log_text(log.data).encode()], [log.file])
    return copy

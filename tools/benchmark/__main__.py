import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from tabulate import tabulate

PARTS = (
    "speed",
    "recorder",
    "play",
    "web",
    "reading",
    "typing_up",
    "quality",
    "claims",
    "ladder",
    "unseen",
    "exchanges",
    "seats",
    "house_rules",
    "dull",
    "mirror",
    "improve",
    "review",
    "advice",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts):
    """Measure fce against its targets, on Linux. The exit status is 1 if one is missed."""
    rows = []
    with TemporaryDirectory() as folder:
        for part in parts or PARTS:
            for row in import_module(f"tools.benchmark.{part}").measure(Path(folder)):
                click.echo(f"{row.work}: {row.measured}", err=True)
                rows.append(row)
    table = [(*row[:3], "yes" if row.met else "NO") for row in rows]
    click.echo(f"\nPython {platform.python_version()}, {platform.machine()}\n")
    click.echo(tabulate(table, ("Work", "Measured", "Target", "Met"), "github"))
    sys.exit(not all(row.met for row in rows))


main()

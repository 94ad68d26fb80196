import click

from fce_cli.commands.console import show
from fce_cli.logs.schema import schema_text


@click.command()
@click.argument("kind", type=click.Choice(["game", "rules"], case_sensitive=False), default="game")
def schema(kind: str) -> None:
    """Print the JSON Schema of logs or of rule files.

    \b
    Example:
      fce schema game > game.schema.json
    """
    show([schema_text(kind).rstrip()])

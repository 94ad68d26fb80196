import click

from fce_cli.commands.output import Output, result_options
from fce_cli.reading.schema import schema_text


@click.command()
@click.argument("kind", type=click.Choice(["game", "rules"], case_sensitive=False), default="game")
@result_options("json")
def schema(kind: str, output: Output) -> None:
    """Print the JSON Schema of logs or of rule files.

    \b
    Example:
      fce schema game -o game.schema.json
    """
    output.show_text(schema_text(kind))

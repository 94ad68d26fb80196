from itertools import islice

import click

from fce_cli.commands.console import Failure, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.game.english import counted
from fce_cli.game.replay import steps
from fce_cli.logs.log import AsIf, load_log
from fce_cli.views.position import position_lines, tiles_placed
from fce_cli.views.scores import ScoreSheet
from fce_cli.views.story import story, told
from fce_cli.views.text import located, wrapped


@click.command()
@click.argument("file", metavar="LOG")
@click.option("--to", metavar="N", type=click.IntRange(0), help="Show the position after move N.")
@result_options("text", written="svg", help_text="With .svg, draw the position as a picture.")
@rule_options
def replay(file: str, to: int | None, output: Output, as_if: AsIf) -> None:
    """Tell a game move by move, or show one position.

    \b
    Examples:
      fce replay friday.yaml
      fce replay friday.yaml --to 41 -o move-41.svg
    """
    log = with_warnings(load_log(file, as_if))
    game, sheet = log.game, ScoreSheet(log)
    if to is None and output.style == "text":
        output.show(
            [*located(file, None, sheet.title()), *story(log), "", *wrapped(sheet.result())]
        )
        return
    to = len(game.moves) if to is None else to
    if to > len(game.moves):
        raise Failure(f"There is no move {to}. {file} has {counted(len(game.moves), 'move')}.")
    step = next(islice(steps(game), to - 1, None)) if to else None
    state = step.state if step else game.opening
    caption = f"After move {to}: {told(step, log)}" if step else "At the start."
    if output.style == "text":
        output.show(wrapped(f"{sheet.as_if()} {caption}".lstrip()))
        output.show(["", *position_lines(state, game, output.colour, tiles_placed(step))])
        return
    from fce_cli.views.map_svg import position_svg  # Jinja is slow to import

    output.show_text(position_svg(state.board, tiles_placed(step), [sheet.title(), caption]))

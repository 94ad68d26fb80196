from collections.abc import Iterator
from typing import Any

import click

from fce_cli.commands import WRONG
from fce_cli.commands.console import Failure, complain, logs_in, warn, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.english import counted
from fce_cli.game.referee.replay import Step, steps
from fce_cli.logs.doubts import result_doubt
from fce_cli.logs.log import AsIf, Log, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.views.formats.text import located, wrapped
from fce_cli.views.game.move_rows import as_csv, move_rows
from fce_cli.views.game.position import (
    NoSuchRoundError,
    after_move,
    end_of_round,
    round_caption,
    tiles_placed,
)
from fce_cli.views.game.scores import ScoreSheet
from fce_cli.views.game.story import story, told
from fce_cli.views.rendering import as_text


@click.command()
@click.argument("paths", metavar="LOG...", nargs=-1, required=True)
@click.option("--to", metavar="N", type=click.IntRange(0), help="Show the position after move N.")
@click.option(
    "--round", "round_", metavar="N", type=click.IntRange(0), help="Or at the end of round N."
)
@result_options(
    "text", "csv", "json", written="svg", help_text="With .svg, draw the position as a picture."
)
@rule_options
def replay(
    paths: tuple[str, ...], to: int | None, round_: int | None, output: Output, as_if: AsIf
) -> int:
    """Tell a game move by move, or show one position.

    CSV and JSON have a row for each move, and take several logs.

    \b
    Examples:
      fce replay friday.yaml
      fce replay friday.yaml --round 8
      fce replay friday.yaml --to 41 -o move-41.svg
      fce replay games/ -o moves.csv
    """
    if to is not None and round_ is not None:
        raise Failure("Give --to or --round, not both.")
    if output.style in ("csv", "json"):
        return _as_data(logs_in(paths).logs, to, round_, output, as_if)
    if len(paths) > 1:
        raise Failure("Name one log. Several go in one table with --format csv or json.")
    log = with_warnings(load_log(paths[0], as_if))
    game, sheet, played = log.game, ScoreSheet(log), list(steps(log.game))
    if to is None and round_ is None and output.style == "text":
        title = located(log.file, None, sheet.title())
        output.show([*title, *story(played, log), "", *wrapped(sheet.result())])
        return 0
    step, caption = _chosen(played, log, to, round_)
    state = step.state if step else game.opening
    if output.style == "text":
        heading = f"{sheet.as_if()} {caption}".lstrip()
        output.show(as_text([heading, *after_move(step, log)], output.colour))
        return 0
    from fce_cli.views.game.map_svg import position_svg  # Jinja is slow to import

    output.show_text(position_svg(state.board, tiles_placed(step), [sheet.title(), caption]))
    return 0


def _as_data(
    files: list[str], to: int | None, round_: int | None, output: Output, as_if: AsIf
) -> int:
    unreadable = []

    def rows() -> Iterator[dict[str, Any]]:
        for file in files:
            try:
                log = with_warnings(load_log(file, as_if))
            except UnreadableError as error:
                complain(error)
                unreadable.append(file)
                continue
            played = list(steps(log.game))
            if played and (doubt := result_doubt(log, played[-1].state)):
                warn(located(file, None, doubt))
            last, _ = _chosen(played, log, to, round_)
            yield from move_rows(log, played[: last.number if last else 0])

    if output.style == "json":
        output.show_json_list(rows())
    else:
        output.show(as_csv(rows()))
    return WRONG if unreadable else 0


def _chosen(
    played: list[Step], log: Log, to: int | None, round_: int | None
) -> tuple[Step | None, str]:
    if round_:
        try:
            step = end_of_round(played, round_)
        except NoSuchRoundError as error:
            raise Failure(f"{log.file}: {error}") from None
        return step, round_caption(step, played)
    to = next(number for number in (to, round_, len(played)) if number is not None)
    if to > len(played):
        raise Failure(f"There is no move {to}. {log.file} has {counted(len(played), 'move')}.")
    if not to:
        return None, "At the start."
    return played[to - 1], f"After move {to}: {told(played[to - 1], log)}"

from collections import deque
from collections.abc import Iterator
from pathlib import Path

import click

from fce_cli.analysis.summary import Summary
from fce_cli.bots.simulation import Match
from fce_cli.commands.console import Failure, warn
from fce_cli.commands.options import chosen_rules, full_option, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.commands.playing import Run, match_options
from fce_cli.logs.log import AsIf
from fce_cli.logs.store import write_whole
from fce_cli.views.document import rendered
from fce_cli.views.game_rows import game_rows
from fce_cli.views.stats import group_json, stats_document


@click.command()
@match_options
@click.option("--out", metavar="DIR", help="Write each game as a log in this folder.")
@full_option
@rule_options
@result_options("text", "markdown", "csv", "json")
def simulate(
    games: int,
    seed: int,
    bots: tuple[str, str],
    jobs: int,
    out: str | None,
    full: bool,
    as_if: AsIf,
    output: Output,
) -> int:
    """Let bots play, and print the stats of their games.

    Two different bots swap seats each game. Ctrl-C prints the figures so far.

    \b
    Example:
      fce simulate --games 2000 --seed 1 --set sacrifice=cube
    """
    style = output.style
    match = Match(chosen_rules(as_if), bots, seed, out is not None, style == "csv")
    run = Run([match], games, jobs)
    summaries = _played(run, match, out)
    if style == "csv":
        output.show(game_rows(summaries))
        warn([run.heading()])
        return run.status
    deque(summaries, maxlen=0)
    if style == "json":
        output.show_json(run.about() | {"groups": list(map(group_json, run.groups))})
    else:
        document = stats_document(run.groups, [], full or style == "markdown")
        output.show(rendered([*document, run.heading()], style))
    return run.status


def _played(run: Run, match: Match, out: str | None) -> Iterator[Summary]:
    for batch in run.batches():
        for number, text in batch.logs.items():
            _write_log(Path(out or "", match.file_name(number)), text.encode())
        yield from batch.summaries


def _write_log(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not data.startswith(path.read_bytes()):
            raise Failure(f"{path} already holds another game. Choose another folder or seed.")
        write_whole(path, [data], durable=False)
    except OSError as error:
        raise Failure(f"{path} cannot be written: {error.strerror}.") from None

import click

from fce_cli.bots.studies import review as judging
from fce_cli.bots.studies.review import USUAL_SEED
from fce_cli.commands.console import Failure, warn_while_waiting, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.log import AsIf, Log, load_log
from fce_cli.system.pool import cores
from fce_cli.views.game.review import review_document, review_json


@click.command()
@click.argument("file", metavar="LOG")
@click.option(
    "--seed", metavar="S", default=USUAL_SEED, help="Another seed gives a second opinion."
)
@rule_options
@result_options("text", "markdown", "json")
def review(file: str, seed: int, as_if: AsIf, output: Output) -> None:
    """Show where a game turned, and how much was luck.

    A bot gives each player's chance by round, and the costliest moves with
    better ones. It takes a few seconds.

    \b
    Example:
      fce review friday.yaml
    """
    log = with_warnings(as_scored(load_log(file, as_if)))
    found = reviewed(log, seed)
    output.show_document(review_document(found, log, seed), review_json(found, log, seed))


def reviewed(log: Log, seed: int = USUAL_SEED) -> judging.Review:
    warn_while_waiting("Playing out the alternatives. This takes a few seconds.")
    try:
        return judging.review(log.game, seed, processes=cores())
    except judging.UnreviewableError as cause:
        raise Failure(
            f"{log.file} cannot be reviewed. {cause}, and without the players' cubes there is no "
            "telling what else they could have done. Record the draws and picks too."
        ) from None

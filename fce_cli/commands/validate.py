from collections import Counter
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import click

from fce_cli.commands import FINDINGS, WRONG
from fce_cli.commands.console import logs_in, warn_of, with_progress
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.english import counted
from fce_cli.game.referee.replay import replay
from fce_cli.logs.log import AsIf, load_log
from fce_cli.reading.problems import Problem, UnreadableError
from fce_cli.recorder.repair.mistyped_cells import suggestions
from fce_cli.recorder.repair.report import fix_lines, fixes_json
from fce_cli.system.pool import over_files
from fce_cli.views.formats.text import located, wrapped
from fce_cli.views.game.findings import finding_json, finding_lines, problem_lines, problems_json
from fce_cli.views.game.scores import as_if_words


class Checked(NamedTuple):
    data: dict[str, Any]
    lines: list[str]
    warnings: list[Problem]
    missed: int = 0


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--suggest", is_flag=True, help="Look for the mistyped cell behind the findings.")
@rule_options
@result_options("text", "json")
def validate(paths: tuple[str, ...], suggest: bool, as_if: AsIf, output: Output) -> int:
    """Check logs against the schema and the rules.

    A PATH is a log or a folder of logs. The exit status is 1 if there are
    findings, and 2 if a file is unreadable.

    \b
    Example:
      fce validate friday.yaml --suggest
    """
    files, entries, counts = logs_in(paths).logs, [], Counter[str]()
    check = partial(_check, as_if=as_if, suggest=suggest, colour=output.colour)
    quiet = output.style == "json" or not output.is_printed
    with closing(over_files(check, files)) as checked:
        for data, lines, warnings, missed in with_progress(checked, len(files), "Checking", quiet):
            warn_of(data["file"], warnings)
            counts.update({data["status"]: 1, "finding": len(data["findings"])})
            counts.update(allowed=len(data["allowed"]), missed=missed)
            if output.style == "json":
                entries.append(data)
            else:
                output.show(lines)
    if output.style == "json":
        output.show_json(entries)
    else:
        output.show(wrapped(_summary(len(files), counts, as_if)))
    return WRONG if counts["unreadable"] else FINDINGS if counts["findings"] else 0


def _check(file: str, as_if: AsIf, suggest: bool, colour: bool) -> Checked:
    data: dict[str, Any] = {"file": file, "status": "ok"}
    data |= {key: [] for key in ("findings", "allowed", "errors", "warnings")}
    try:
        log = load_log(file, as_if)
    except UnreadableError as error:
        data |= {"status": "unreadable", "errors": problems_json(error.problems)}
        return Checked(data, list(problem_lines(file, error.problems)), [])
    findings = replay(log.game).findings
    for finding in findings:
        data["findings" if log.allowance(finding) is None else "allowed"].append(
            finding_json(log, finding)
        )
    data |= {
        "status": "findings" if data["findings"] else "ok",
        "warnings": problems_json(log.warnings()),
        "as_if": as_if_words(log),
    }
    lines = list(finding_lines(log, findings, colour))
    if lines and log.as_played:
        real = counted(len(log.counting(replay(log.as_played).findings)), "finding")
        lines[:0] = located(file, None, f"judged {as_if_words(log)}. As played, it has {real}.")
    if suggest:
        data["suggestions"] = []
    if suggest and data["findings"]:
        found = suggestions(log)
        data["suggestions"] = fixes_json(log, found)
        lines += fix_lines(log, found)
    return Checked(data, lines, log.warnings(), len(log.missed()))


def _summary(files: int, counts: Counter[str], as_if: AsIf) -> str:
    parts = [f"{counts['ok']:,} ok"]
    if counts["findings"]:
        parts.append(f"{counts['findings']:,} with {counted(counts['finding'], 'finding')}")
    if counts["unreadable"]:
        parts.append(f"{counts['unreadable']:,} unreadable")
    under = f" {as_if.words()}" if as_if.words() else ""
    summary = f"Checked {counted(files, 'file')}{under}: {', '.join(parts)}."
    if counts["allowed"]:
        summary += f" The table allowed {counted(counts['allowed'], 'finding')}."
    if missed := counts["missed"]:
        were = "was" if missed == 1 else "were"
        summary += f" But {counted(missed, 'move')} {were} missed, so a result is in doubt."
    return summary

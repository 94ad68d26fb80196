import sys
from collections import Counter
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import click

from fce_cli.analysis.suggest import suggestions
from fce_cli.analysis.workers import over_files
from fce_cli.commands import FINDINGS, WRONG
from fce_cli.commands.console import (
    show,
    show_json,
    use_colour,
    warn,
    with_progress,
)
from fce_cli.commands.options import format_option, rule_options
from fce_cli.game.replay import replay
from fce_cli.game.words import counted
from fce_cli.logs.folders import find_logs
from fce_cli.logs.log import AsIf, load_log
from fce_cli.logs.problems import UnreadableError
from fce_cli.recorder.fixes import fix_json, fix_lines
from fce_cli.views.findings import finding_json, finding_lines, problem_lines, problems_json
from fce_cli.views.text import wrapped


class Verdict(NamedTuple):
    data: dict[str, Any]
    lines: list[str]
    warnings: list[str]


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--suggest", is_flag=True, help="Look for the mistyped cell behind the findings.")
@rule_options
@format_option("json")
def validate(paths: tuple[str, ...], suggest: bool, as_if: AsIf, style: str) -> None:
    """Check logs against the schema and the rules.

    A PATH is a log or a folder of logs. The exit status is 1 if there are
    findings, and 2 if a file is unreadable.

    \b
    Example:
      fce validate friday.yaml --suggest
    """
    files, entries, counts = list(find_logs(paths)), [], Counter[str]()
    check = partial(_check, as_if=as_if, suggest=suggest, colour=use_colour())
    quiet = style == "json" or not sys.stdout.isatty()
    with closing(over_files(check, files)) as verdicts:
        for data, lines, warnings in with_progress(verdicts, len(files), "Checking", quiet):
            warn(warnings)
            counts.update({data["status"]: 1, "finding": len(data["findings"])})
            counts["allowed"] += len(data["allowed"])
            if style == "json":
                entries.append(data)
            else:
                show(lines)
    if style == "json":
        show_json(entries)
    else:
        show(wrapped(_summary(len(files), counts)))
    sys.exit(WRONG if counts["unreadable"] else FINDINGS if counts["findings"] else 0)


def _check(file: str, as_if: AsIf, suggest: bool, colour: bool) -> Verdict:
    data: dict[str, Any] = {"file": file, "status": "ok"}
    data |= {key: [] for key in ("findings", "allowed", "errors", "warnings")}
    try:
        log = load_log(file, as_if)
    except UnreadableError as error:
        data |= {"status": "unreadable", "errors": problems_json(error.problems)}
        return Verdict(data, list(problem_lines(file, error.problems)), [])
    findings = replay(log.game).findings
    for finding in findings:
        data["findings" if log.allowance(finding) is None else "allowed"].append(
            finding_json(log, finding)
        )
    data |= {
        "status": "findings" if data["findings"] else "ok",
        "warnings": problems_json(log.warnings()),
    }
    lines = list(finding_lines(log, findings, colour))
    if suggest:
        found = suggestions(log) if data["findings"] else []
        data["suggestions"] = [fix_json(log, suggestion) for suggestion in found]
        lines += fix_lines(log, found) if data["findings"] else []
    return Verdict(data, lines, list(problem_lines(file, log.warnings(), "warning")))


def _summary(files: int, counts: Counter[str]) -> str:
    parts = [f"{counts['ok']:,} ok"]
    if counts["findings"]:
        parts.append(f"{counts['findings']:,} with {counted(counts['finding'], 'finding')}")
    if counts["unreadable"]:
        parts.append(f"{counts['unreadable']:,} unreadable")
    allowed = f" The table allowed {counted(counts['allowed'], 'finding')}." * bool(
        counts["allowed"]
    )
    return f"Checked {counted(files, 'file')}: {', '.join(parts)}.{allowed}"

"""`record --from`."""

from fce_cli.commands import FINDINGS
from fce_cli.commands.console import Failure, show, warn, warn_of, with_warnings
from fce_cli.commands.record_start import check_resumable, new_version
from fce_cli.game.english import counted
from fce_cli.logs.log import AsIf
from fce_cli.recorder import typing_up
from fce_cli.recorder.logfile import LogFile, write
from fce_cli.recorder.new_log import is_new
from fce_cli.recorder.pages import score_sheet
from fce_cli.recorder.piped import Entries
from fce_cli.recorder.recording import Recording
from fce_cli.rulesets.loading import built_in
from fce_cli.views.findings import problem_lines
from fce_cli.views.text import wrapped

_MEND = (
    "Found {}, so nothing was saved in {}. A later error may come from an earlier one. "
    "Mend the file and run this again. If the table really played a move, end it with !"
)


def type_up(
    file: str,
    source: str,
    players: tuple[str, str] | None,
    as_if: AsIf,
    track: str | None,
    may_ask: bool,
) -> int:
    lines, warnings = typing_up.read_lines(source)
    saved = None if is_new(file) else LogFile(file)
    if saved:
        log = with_warnings(saved.saved.log)
        check_resumable(log, None if log.entries else players, as_if, track)
        players = players or typing_up.names_in(lines, log.game.rules)
        start = typing_up.head_of(log, players) if log.entries else saved.saved
    else:
        players = players or typing_up.names_in(lines, as_if.applied_to(built_in()))
        names: Entries | None = None if may_ask else iter(())
        start = new_version(file, players, as_if, track, False, names)
    version, errors, cautions = typing_up.type_up(start, lines, source.lower().endswith(".csv"))
    warn_of(source, [*warnings, *cautions])
    if errors:
        for problem, fix in errors:
            warn([*problem_lines(source, [problem]), *(wrapped(fix, "  ") if fix else ()), ""])
        warn(wrapped(_MEND.format(counted(len(errors), "error"), file)))
        return FINDINGS
    before = len(saved.saved.log.entries) if saved else 0
    try:
        version = typing_up.joined(saved.saved, version.log) if saved and before else version
    except typing_up.OtherGameError as error:
        raise Failure(f"{file} is not the start of {source}: {error}. It is unchanged.") from None
    if not saved:
        write(file, version.data)
    elif version.data != saved.saved.data:
        saved.save(version)
    moves, result = len(version.log.entries), score_sheet(Recording(version)).result()
    added = f"{moves - before or 'none'} of them new" if before else "all saved"
    show(wrapped(f"{file} has {counted(moves, 'move')}, {added}. {result}"))
    return 0

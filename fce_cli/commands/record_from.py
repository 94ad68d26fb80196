"""`record --from`."""

from fce_cli.commands import FINDINGS
from fce_cli.commands.console import Failure, show, warn, warn_of, with_warnings
from fce_cli.commands.options import chosen_rules
from fce_cli.commands.record_start import check_resumable, new_file
from fce_cli.english import counted, listing
from fce_cli.logs.log import AS_WRITTEN, AsIf
from fce_cli.logs.logfile import LogFile
from fce_cli.reading.problems import Problems
from fce_cli.recorder.paper import typing_up
from fce_cli.recorder.paper.form_boxes import rules_of_form
from fce_cli.recorder.paper.merging import Merger, OtherGameError
from fce_cli.recorder.terminal.piped import Entries
from fce_cli.rulesets.loading import for_seats
from fce_cli.rulesets.versions import label
from fce_cli.system.files import Target
from fce_cli.views.formats.text import located, wrapped
from fce_cli.views.game.findings import problem_lines
from fce_cli.views.game.scores import ScoreSheet

_MEND = (
    "Found {}, so nothing was saved in {}. Mend the file and run this again. "
    "If the table really played a move, end it with !"
)
_MOST_LINES_NAMED = 12


def type_up(
    target: Target,
    source: str,
    players: tuple[str, ...] | None,
    as_if: AsIf,
    track: str | None,
    may_ask: bool,
) -> int:
    file, problems = target.name, Problems(source)
    if target.is_blank():
        rules = chosen_rules(as_if, target)
        rows = typing_up.rows_in(problems, rules, players)
        if as_if == AS_WRITTEN and (own := rules_of_form(rows, problems)):
            rules = own
            show(wrapped(f"The form's own rules are used: {label(own)}."))
        players = players or typing_up.names_above(rows, rules)
        names: Entries | None = None if may_ask else iter(())
        opened = new_file(target, players, rules, track, False, names)
    else:
        opened = LogFile.open(target)
        log = with_warnings(opened.revision.log)
        check_resumable(log, None if log.entries else players, as_if, track)
        rows = typing_up.rows_in(problems, log.game.rules, players or log.game.players)
        players = players or typing_up.names_above(rows, log.game.rules)
    saved = opened.revision
    used, own_rules = saved.log.game.rules, rules_of_form(rows, problems)
    if own_rules and for_seats(own_rules, used.seats).settings != used.settings:
        both = f"the rules {label(own_rules)}, but {file} has {label(used)}"
        problems.warn(None, f"This form is for {both}, and is scored by those.")
    try:
        typed = typing_up.type_up(typing_up.head_of(saved.log, players), rows, problems)
    except typing_up.NoGameError as cause:
        warn(located(source, None, f"error: {cause} Nothing was saved in {file}."))
        return FINDINGS
    warn_of(source, problems.warnings())
    if typed.errors or typed.following:
        _list_errors(typed, source, file)
        return FINDINGS
    merger = Merger(saved, typed.log)
    try:
        opened.save(merger.merged())
    except OtherGameError as error:
        raise Failure(
            f"{file} is not the start of {source}: {error}. It is unchanged. "
            "Correct one of the two, or type the file up into a new log."
        ) from None
    warn(line for text in merger.warnings for line in located(source, None, f"warning: {text}"))
    log, before = opened.revision.log, len(saved.log.entries)
    added = f"{len(log.entries) - before or 'none'} of them new" if before else "all saved"
    has = f"{file} has {counted(len(log.entries), 'move')}, {added}."
    show(wrapped(f"{has} {ScoreSheet(log).result()}"))
    return 0


def _list_errors(typed: typing_up.TypedUp, source: str, file: str) -> None:
    for problem, fix in typed.errors:
        warn([*problem_lines(source, [problem]), *(wrapped(fix, "  ") if fix else ()), ""])
    if typed.following:
        lines = list(map(str, dict.fromkeys(typed.following)))
        if len(lines) > _MOST_LINES_NAMED:
            lines[_MOST_LINES_NAMED - 1 :] = ["later ones"]
        where = f"{'lines' if len(lines) > 1 else 'line'} {listing(lines)}"
        more = counted(len(typed.following), "more error")
        warn(wrapped(f"The fixes above also clear {more}, on {where}."))
    warn(wrapped(_MEND.format(counted(len(typed.errors), "error"), file)))

"""Read a log: decode, parse, tidy, check against the schema, and bind its names."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from fce_cli.english import listing
from fce_cli.game.referee.findings import Finding
from fce_cli.game.referee.replay import Game
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Missed, Note
from fce_cli.logs import times
from fce_cli.logs.binding import UNKNOWN, Binder
from fce_cli.reading import schema
from fce_cli.reading.decode import decode, read_bytes
from fce_cli.reading.problems import Problem, Problems, UnreadableError, Where, quoted
from fce_cli.reading.spelling import as_date, as_rating, name_key
from fce_cli.reading.tidy import Tidier
from fce_cli.reading.tree import Collection, Node, field, line_of, parse
from fce_cli.rulesets.assignments import lines_lost, with_settings
from fce_cli.rulesets.drafts import unused_drafts
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.loading import built_in, for_seats, read_rules
from fce_cli.rulesets.schema import rules_form
from fce_cli.rulesets.settings import words_for
from fce_cli.rulesets.versions import label

FORMAT = 1


class AsIf(NamedTuple):
    """Other rules to read a log under."""

    rules: Rules | None = None
    assignments: tuple[str, ...] = ()

    def applied_to(self, own: Rules) -> Rules:
        return _with_settings(self.rules or own, self.assignments)

    def words(self) -> str | None:
        changes = ", ".join(self.assignments)
        if self.rules:
            return f"as if under {label(self.rules)}" + (f" with {changes}" if changes else "")
        return f"as if with {changes}" if changes else None


_with_settings = lru_cache(maxsize=8)(with_settings)
AS_WRITTEN = AsIf()


class Log(NamedTuple):
    file: str
    data: dict[str, Any]  # in the schema's form
    game: Game
    tree: Collection
    problems: Problems
    as_played: Game | None = None  # under the log's own rules, if `game` is under others

    @property
    def source(self) -> str:
        return str(self.data.get("source", "table"))

    @property
    def bots(self) -> dict[int, str]:
        """Each seat that a bot plays."""
        named = self.data.get("bots", {})
        return {seat: named[name] for seat, name in enumerate(self.game.players) if name in named}

    def origin(self) -> str:
        """Where the game came from, in words, unless it was a table."""
        if self.source != "screen":
            return "" if self.source == "table" else f"a {self.source} game"
        fork = f", forked after move {self.data['fork']}" if "fork" in self.data else ""
        return f"a game on screen{against(self.bots.values())}{fork}"

    @property
    def entries(self) -> list[dict[str, Any]]:
        """The moves as logged, with their notes and times."""
        entries: list[dict[str, Any]] = self.data.get("moves", [])
        return entries

    def missed(self) -> dict[int, str]:
        """What was entered and could not be taken, by the number of its move."""
        return _missed(self.game)

    def has_play(self) -> bool:
        """Whether any move is more than a note or a missed entry."""
        return not all(isinstance(move, Note) for move in self.game.moves)

    def warnings(self) -> list[Problem]:
        return self.problems.warnings()

    def line(self, finding: Finding) -> int | None:
        if finding.move:
            return self.problems.line_of(("moves", finding.move - 1))
        return self.problems.line_of(("paper", "map" if finding.cells else "scores"))

    def allowance(self, finding: Finding) -> str | None:
        """Why the table agreed to the finding's move, if it did."""
        return self.entries[finding.move - 1].get("allowed") if finding.move else None

    def counting(self, findings: Sequence[Finding]) -> list[Finding]:
        return [finding for finding in findings if self.allowance(finding) is None]

    def seconds(self) -> int:
        """What the clock read at the last move that has a time."""
        return next((seconds for _, seconds in reversed(times.timed(self.entries))), 0)

    def minutes(self) -> float | None:
        if "minutes" in self.data:
            return float(self.data["minutes"])
        seconds = times.playing_seconds(self.entries)
        return None if seconds is None else seconds / 60


def _missed(game: Game) -> dict[int, str]:
    numbered = enumerate(game.moves, 1)
    return {number: move.text for number, move in numbered if type(move) is Missed}


def against(bots: Iterable[str]) -> str:
    match sorted(bots):
        case [bot]:
            return f" against the {bot} bot"
        case [_, *_] as several:
            return f" with the bots {listing(several)}"
    return " between people"


def load_log(file: str, as_if: AsIf = AS_WRITTEN) -> Log:
    return log_from_bytes(read_bytes(Path(file), Problems(file)), file, as_if)


def log_from_bytes(data: bytes, file: str, as_if: AsIf = AS_WRITTEN) -> Log:
    problems = Problems(file)
    return _read(decode(data, problems).text, problems, as_if)


def read_log(text: str, file: str) -> Log:
    return _read(text, Problems(file), AS_WRITTEN)


def _read(text: str, problems: Problems, as_if: AsIf) -> Log:
    root = parse(text, problems)
    problems.lines[()] = line_of(root)
    if not (isinstance(root, Collection) and root.is_mapping):
        message = 'This is not a game log, which starts like "players: [Sol, Luna]".'
        raise problems.fatal(line_of(root), message)
    if not field(root, "players") and any(
        field(root, key) for key in rules_form()["properties"] if key != "name"
    ):
        raise problems.fatal(None, 'This is a rule file, not a game log. Read it with "fce rules".')
    data, own = _tidied(root, problems)
    if own is None or not problems.sound("players") or "players" not in data:
        problems.raise_errors()
    assert own
    own = for_seats(own, len(data["players"]))
    try:
        rules = for_seats(as_if.applied_to(own), own.seats)
    except UnreadableError as error:
        causes = " ".join(problem.message for problem in error.problems)
        raise problems.fatal(
            None, f"{error.file} does not fit this log's rules. {causes}"
        ) from None
    for warning in lines_lost(as_if.rules or own, as_if.assignments):
        problems.warn(None, warning)
    if rules.grid.row_lengths != own.grid.row_lengths:
        raise problems.fatal(
            None, "The log was played on a map of another shape than these rules'."
        )
    players = tuple(data["players"])
    game = Binder(players, own, rules, problems).game(data)
    as_played = None if as_if == AS_WRITTEN else Binder(players, own, own, problems).game(data)
    problems.raise_errors()
    _check_missed(game, problems)
    _check_times(data, problems)
    _check_rating(data, problems)
    own_idle = idle_keys(own, game.map_only)
    for path, message in own_idle.items():
        problems.warn(problems.line_of(("rules", *path)), message)
    for path, message in idle_keys(rules, game.map_only).items():
        if path not in own_idle and (not as_if.rules or path not in idle_keys(as_if.rules)):
            problems.warn(None, message)
    for key, message in unused_drafts(rules).items():
        problems.warn(problems.line_of(("rules", key)), message)
    return Log(problems.file, data, game, root, problems, as_played)


def _check_missed(game: Game, problems: Problems) -> None:
    for number, text in _missed(game).items():
        problems.warn(
            problems.line_of(("moves", number - 1)),
            f"Move {number} was missed: {quoted(text)} was entered, and could not be taken. "
            f'In "fce record", type "fix {number}" and the real move, or "delete {number}".',
        )


def _check_times(data: dict[str, Any], problems: Problems) -> None:
    entries = data.get("moves", [])
    if "minutes" not in data and (index := times.of_day(entries)) is not None:
        known = times.playing_seconds(entries) is not None
        length = "is taken from the first to the last" if known else "is unknown"
        problems.warn(
            problems.line_of(("moves", index, "time")),
            f"These look like times of day, and not the playing time so far. The game's length "
            f'{length}. To give it yourself, add a line such as "minutes: 45".',
        )


def _check_rating(data: dict[str, Any], problems: Problems) -> None:
    written = data.get("meta", {}).get("rating")
    if written is not None and as_rating(written) is None:
        message = f"The rating {quoted(str(written))} is not from 1 to 5, so it is not counted."
        problems.warn(problems.line_of(("meta", "rating")), message)


def _tidied(root: Collection, problems: Problems) -> tuple[dict[str, Any], Rules | None]:
    """The head is read first, because it says how the rest is spelt."""
    form, tidier = schema.game_form(), Tidier(problems)
    fields: dict[str, tuple[Node, schema.Schema]] = {
        key: (node, inner) for key, node, inner in tidier.fields(root, form, ())
    }
    data: dict[str, Any] = {
        key: tidier.tidy(*fields[key], (key,)) for key in ("format", "players") if key in fields
    }
    version = data.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        message = f"This log has format {version}, and this fce reads up to {FORMAT}. Update fce."
        raise problems.fatal(problems.line_of(("format",)), message)
    rules: Rules | None = built_in()
    if "rules" in fields:
        node = fields["rules"][0]
        data["rules"], rules = read_rules(node, ("rules",), problems)
        if not (rules or field(node, "terrains") or field(node, "map")):
            rules = built_in()  # good enough to check the names in the rest

    players = data.get("players")
    names = [name for name in players if isinstance(name, str)] if isinstance(players, list) else []
    keys = list(map(name_key, names))
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        message = f"Two players are called {quoted(twice[-1])}. Give them different names."
        problems.error(("players",), message)
    tidier.learn(names, _words(rules or built_in()))
    data = {
        key: data[key] if key in data else tidier.tidy(node, inner, (key,))
        for key, (node, inner) in fields.items()
    }
    _tidy_date(data, problems)
    if isinstance(data.get("moves"), list) and UNKNOWN not in _words(rules or built_in()):
        for move in data["moves"]:
            if isinstance(move, dict) and move.get("draw") in ([UNKNOWN], ["?"]):
                move["draw"] = UNKNOWN

    head = {key: value for key, value in data.items() if key != "rules"}
    if isinstance(data.get("moves"), list):
        schema.check_moves(head.pop("moves"), problems)
    else:
        data.pop("moves", None)
    schema.check(head, form, (), problems)
    return data, rules


@lru_cache(maxsize=8)
def _words(rules: Rules) -> dict[str, str]:
    return words_for(rules.settings["terrains"])


def _tidy_date(data: dict[str, Any], problems: Problems) -> None:
    where: Where = ("date",)
    if isinstance(typed := data.get("date"), str):
        try:
            data["date"] = as_date(typed)
        except ValueError as cause:
            del data["date"]
            message = f"The date {quoted(typed)} {cause}, so it is ignored. Write it as YYYY-MM-DD."
            problems.warn(problems.line_of(where), message)

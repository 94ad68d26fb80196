"""Sort games into groups that may fairly be pooled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fce_cli.analysis.chronicle import Chronicle
from fce_cli.analysis.labels import BUILT_IN_LABELS, Condition, label_of
from fce_cli.analysis.summary import Summary
from fce_cli.analysis.tally import Tally
from fce_cli.english import listing
from fce_cli.game.play.endings import CONCEDED, ENDINGS, STOPPED, UNFINISHED
from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.log import against
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.rulesets.versions import fingerprint, label, told_apart, version_key, with_seats

COUNTED, DUPLICATE = "counted", "duplicate"
LEFT_OUT = (STOPPED.key, UNFINISHED, "unreadable", DUPLICATE, "fork")


class Group(NamedTuple):
    rules: Rules
    name: str  # of the rules
    source: str
    labels: dict[str, str | None]
    tally: Tally
    played_under: Sequence[str] = ()  # the games' own rules, if `rules` are "as if"
    among: int = 1  # how many groups the run has, each a chance of a false claim
    chronicle: Chronicle | None = None  # if its games come from logs
    bots: tuple[str, ...] = ()  # in its screen games

    def as_if(self) -> str | None:
        return f"as if under {self.name}" if self.played_under else None

    def games(self) -> str:
        return (
            f"screen games{against(self.bots)}"
            if self.source == "screen"
            else f"{self.source} games"
        )

    def has_bots(self) -> bool:
        return self.source == "simulated" or len(self.bots) == self.rules.seats

    def title(self) -> str:
        labels = [f"{key}: {value or 'none'}" for key, value in self.labels.items()]
        if self.played_under:
            games = f"{self.games()} played under {listing(self.played_under)}"
            return ", ".join([with_seats(games, self.rules), *labels, f"scored {self.as_if()}"])
        return ", ".join([self.called(), self.games(), *labels])

    def called(self) -> str:
        return with_seats(self.name, self.rules)


def short_titles(groups: Sequence[Group]) -> list[str]:
    """Just the rules' names, where nothing else tells the groups apart."""
    plain = len({(group.games(), *group.labels.values()) for group in groups}) == 1
    return [
        group.called() if plain and not group.played_under else group.title() for group in groups
    ]


class Selection(NamedTuple):
    by: Sequence[str] = ()
    where: Sequence[Condition] = ()
    include_stopped: bool = False

    def filter_words(self) -> str | None:
        return listing(map(str, self.where)) if self.where else None


class Survey:
    """Takes logs one at a time, and keeps in memory only the names of those left out."""

    def __init__(self, selection: Selection, as_if: str | None = None) -> None:
        self.selection, self.as_if = selection, as_if
        self.left_out: dict[str, list[str]] = {reason: [] for reason in LEFT_OUT}
        self.originals: dict[str, str] = {}  # for each copy, the log that is kept
        self.disagreeing: set[str] = set()  # copies whose totals are not the kept log's
        self.passed_over: list[str] = []
        self.uncounted: list[str] = []  # games that count, although their cubes were not
        self.missed: list[str] = []  # and those that count, although they lack a move
        self.unmatched = 0
        self.labels = set(BUILT_IN_LABELS)
        self._groups: dict[object, Group] = {}
        self._own_rules: dict[object, dict[str, Rules]] = {}

    def take(self, logs: Iterable[Summary | UnreadableError]) -> Iterator[tuple[Summary, str]]:
        """Passes on each chosen game, with "counted" or why it was left out."""
        from fce_cli.analysis.shelf import without_copies  # SQLite is slow to import

        for game, kept in without_copies(self._readable(logs)):
            if not all(condition.holds(kept or game) for condition in self.selection.where):
                self.unmatched += 1
                continue
            if kept:
                self.originals[game.file] = kept.file
                if sorted(game.totals) != sorted(kept.totals) and game.ending == kept.ending:
                    self.disagreeing.add(game.file)
            fate = DUPLICATE if kept else self._count(game)
            chronicle = self.group_of(kept or game).chronicle
            assert chronicle
            if kept:
                chronicle.add_comments(game, kept.file)
            else:
                chronicle.add(game, fate == COUNTED)
            if fate != COUNTED:
                self.left_out[fate].append(game.file)
            if fate == COUNTED and game.is_uncounted:
                self.uncounted.append(game.file)
            if fate == COUNTED and game.has_missed:
                self.missed.append(game.file)
            yield game, fate

    def _readable(self, logs: Iterable[Summary | UnreadableError]) -> Iterator[Summary]:
        for game in logs:
            if isinstance(game, UnreadableError):
                self.left_out["unreadable"].append(game.file)
            elif game.is_fork:  # it shares its first moves with another game
                self.left_out["fork"].append(game.file)
            else:
                self.labels.update(game.meta)
                yield game

    def _count(self, game: Summary) -> str:
        tally = self.group_of(game).tally
        tally.endings[game.ending or UNFINISHED] += 1
        if not game.ending:
            return UNFINISHED
        if not (ENDINGS[game.ending].by_rule or self.selection.include_stopped):
            if game.ending == CONCEDED.key:
                tally.add_result(game.players, game.winners)
            return STOPPED.key
        tally.add(
            game.facts, game.moves, game.players, game.winners, self.group_of(game).has_bots()
        )
        tally.ended_sooner += game.ended_sooner
        tally.winners_changed += game.winner_changed
        tally.add_findings(game.broken, game.allowed)
        return COUNTED

    def group_of(self, game: Summary) -> Group:
        labels = {key: label_of(game, key) for key in self.selection.by}
        values = (name_key(value or "") for value in labels.values())
        version = fingerprint(game.rules) if self.as_if else version_key(game.rules)
        key = (version, game.rules.seats, game.source, game.bots, *values)
        if key not in self._groups:
            about = (game.rules, label(game.rules), game.source, labels)
            self._groups[key] = Group(*about, Tally(), chronicle=Chronicle(), bots=game.bots)
        if self.as_if and (group := self._groups[key]).rules.name not in (None, game.rules.name):
            # Its rules were named after one log's, which is not true of them all.
            self._groups[key] = group._replace(rules=replace(group.rules, name=None))
        if game.played_under:
            own = self._own_rules.setdefault(key, {})
            own.setdefault(version_key(game.played_under), game.played_under)
        return self._groups[key]

    def groups(self) -> list[Group]:
        """Real games first."""
        names = told_apart(group.rules for group in self._groups.values())
        groups = [
            group._replace(
                name=names[version_key(group.rules)],
                played_under=list(told_apart(self._own_rules.get(key, {}).values()).values()),
                among=len(self._groups),
            )
            for key, group in self._groups.items()
        ]
        return sorted(
            groups,
            key=lambda group: (group.source != "table", group.name != "standard", group.title()),
        )

    def unknown_labels(self) -> list[str]:
        asked = [*self.selection.by, *(condition.key for condition in self.selection.where)]
        return [key for key in asked if key.removeprefix("meta.") not in self.labels]

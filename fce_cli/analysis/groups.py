"""Sort games into groups that may fairly be pooled."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.analysis.labels import BUILT_IN_LABELS, Condition, label_of
from fce_cli.analysis.summary import Summary
from fce_cli.analysis.tally import Tally
from fce_cli.game.rules import Rules
from fce_cli.logs.problems import UnreadableError
from fce_cli.logs.rulesets import differences, label
from fce_cli.logs.spelling import name_key

COUNTED = "counted"
LEFT_OUT = ("stopped", "unfinished", "unreadable", "duplicate")


class Group(NamedTuple):
    rules: Rules
    name: str  # of the rules
    source: str
    labels: dict[str, str | None]
    tally: Tally

    def title(self) -> str:
        labels = [f"{key}: {value or 'none'}" for key, value in self.labels.items()]
        return ", ".join([self.name, f"{self.source} games", *labels])


class Selection(NamedTuple):
    by: Sequence[str] = ()
    where: Sequence[Condition] = ()
    include_stopped: bool = False


class Survey:
    """Takes logs one at a time, and keeps no more of each than a hash or a name."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.left_out: dict[str, list[str]] = {reason: [] for reason in LEFT_OUT}
        self.unmatched = 0
        self.labels = set(BUILT_IN_LABELS)
        self._groups: dict[object, Group] = {}
        self._seen: set[bytes] = set()

    def take(self, game: Summary | UnreadableError) -> str | None:
        """Returns "counted", or why the log was left out, or None if it was not asked for."""
        if isinstance(game, UnreadableError):
            return self._leave_out(game.file, "unreadable")
        self.labels.update(game.meta)
        if not all(condition.holds(game) for condition in self.selection.where):
            self.unmatched += 1
            return None
        if game.ending and game.digest in self._seen:
            return self._leave_out(game.file, "duplicate")
        self._seen.add(game.digest)
        tally = self._group(game).tally
        tally.endings[game.ending or "unfinished"] += 1
        if not game.ending or (game.ending == "stopped" and not self.selection.include_stopped):
            return self._leave_out(game.file, game.ending or "unfinished")
        tally.add(game.facts, game.moves, game.players)
        tally.add_findings(game.broken, game.allowed)
        return COUNTED

    def _leave_out(self, file: str, reason: str) -> str:
        self.left_out[reason].append(file)
        return reason

    def _group(self, game: Summary) -> Group:
        labels = {key: label_of(game, key) for key in self.selection.by}
        settings = json.dumps(game.rules.settings, sort_keys=True)
        key = (settings, game.source, *(name_key(value or "") for value in labels.values()))
        if key not in self._groups:
            self._groups[key] = Group(game.rules, label(game.rules), game.source, labels, Tally())
        return self._groups[key]

    def groups(self) -> list[Group]:
        """Real games first. Rule sets that share a name are told apart by their settings."""
        groups = list(self._groups.values())
        told_apart = [
            group._replace(name=f"{group.name} ({differences(group.rules) or 'as standard'})")
            if group.rules.name == group.name
            and any(
                g.name == group.name and g.rules.settings != group.rules.settings for g in groups
            )
            else group
            for group in groups
        ]
        return sorted(
            told_apart,
            key=lambda group: (group.source != "table", group.name != "standard", group.title()),
        )

    def unknown_labels(self) -> list[str]:
        asked = [*self.selection.by, *(condition.key for condition in self.selection.where)]
        return [key for key in asked if key.removeprefix("meta.") not in self.labels]

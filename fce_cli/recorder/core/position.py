"""A position as it is being entered, by answers or by touch, and the steps that it takes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from fce_cli.game.play.state import Count, State
from fce_cli.game.rules.ranges import range_between, range_of
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.sources import scored_along_the_way
from fce_cli.game.table.moves import Adjust, Award, Missed
from fce_cli.logs.log import Log
from fce_cli.logs.write import entry_of
from fce_cli.reading.pictures import tidy_picture
from fce_cli.recorder.requests import Join, Play

_UNFINISHED = "The position that this log starts from is not finished."
STEPS = (
    *("tiles", "ranks", "cubes", "marks", "bonus", "ahead", "points", "over"),
    *("range", "discards", "round"),  # mostly if play goes on
)


class Stage(Enum):
    GOES_ON = "Play goes on"
    PLAYED_OUT = "The last round is over"
    STOPPED = "The game is over"


@dataclass(frozen=True)
class PositionDraft:
    """What has been set. The rest is as the log has it."""

    joining: bool  # or else it makes the log match the table
    tiles: Mapping[str, int | None] = field(default_factory=dict)
    counts: Mapping[tuple[str, int, int], int] = field(default_factory=dict)  # step, seat, terrain
    bonus: Mapping[str, int | None] = field(default_factory=dict)
    ends: tuple[str, ...] = ()  # of the range
    ahead: Mapping[int, int | None] = field(default_factory=dict)  # by terrain
    points: Mapping[tuple[int, str], int] = field(default_factory=dict)  # by seat and source
    stage: Stage = Stage.GOES_ON
    round: int | None = None
    active: int | None = None

    def is_blank(self) -> bool:
        return not (self.tiles or self.counts or self.bonus or self.ends)


class Drafted:
    """What a draft comes to. `now` is the game that it adjusts, unless it is for joining."""

    def __init__(self, draft: PositionDraft, log: Log, now: State) -> None:
        self.draft, self.log, self.rules = draft, log, log.game.rules
        self.grid, self._old = self.rules.grid, log.data.get("position", {})
        self.state = state = (log.game.opening if draft.joining else now).copy()
        state.adjust(self.adjustment())
        if draft.joining:
            state.count = Count.KEPT
        for _, terrain, count in self._counts("marks"):
            state.marks[terrain] = count
        # A sacrifice can erase the tile on a bonus cell, and its points stay.
        erases = any(kind.erases_tiles() for kind in self.rules.terrains)
        self._claimable = self.grid.everywhere if erases and draft.joining else state.board.filled()
        for name, who in draft.bonus.items():
            cell = self.grid.cells[name]
            state.first_on = [own & ~cell for own in state.first_on]
            if who is not None:
                state.first_on[who] |= cell
        state.first_on = [own & self._claimable for own in state.first_on]

    def _counts(self, wanted: str) -> tuple[tuple[int, int, int], ...]:
        found = self.draft.counts.items()
        return tuple((seat, at, count) for (step, seat, at), count in found if step == wanted)

    def count(self, step: str, seat: int, terrain: int) -> int:
        state = self.state
        by_step = {"ranks": state.dominion[seat], "cubes": state.supply[seat], "marks": state.marks}
        return by_step.get(step, state.discard)[terrain]

    def bonus_owners(self) -> dict[str, int | None]:
        """Of the bonus cells that are covered, or may have been."""
        covered = self.grid.names(self.rules.bonus_cells & self._claimable)
        owned = enumerate(bonus_cells.owners(self.state))
        claimed = {name: seat for seat, own in owned for name in self.grid.names(own)}
        return {name: claimed.get(name) for name in covered}

    def tied_terrains(self) -> list[int]:
        """Those in which it matters who was last ahead."""
        kinds = enumerate(self.rules.terrains)
        return [at for at, kind in kinds if kind.tie.remembers and self.state.is_tied(at)]

    def stages(self) -> list[Stage]:
        has_limit = self.rules.last_round and not self.state.map_only
        return [stage for stage in Stage if has_limit or stage is not Stage.PLAYED_OUT]

    def steps(self) -> list[str]:
        """Those that this position needs."""
        board, joining = self.state.board, self.draft.joining
        is_new = joining and not self.log.has_play()
        goes_on = bool(board.empty) and self.draft.stage is Stage.GOES_ON
        # If nothing else has a cell left, the range decides whether a stopped game was blocked.
        is_hemmed_in = board.empty and board.blocked(apart_from=self.rules.line_terrain)
        range_matters = goes_on or (is_hemmed_in and not self.rules.when_blocked.opens)
        tiles = board.line_tiles()
        needs = {
            "marks": joining,  # a mark is a move, so it is not adjusted
            "bonus": self.bonus_owners(),
            "ahead": joining and self.tied_terrains(),
            "points": is_new and scored_along_the_way(self.rules),
            "over": is_new and board.empty,
            "range": range_matters and tiles and not (joining and range_of(self.grid, tiles)),
            "discards": goes_on and not self.state.map_only,
            "round": joining and goes_on and not self.state.map_only,
        }
        return [step for step in STEPS if needs.get(step, True)]

    def adjustment(self) -> Adjust:
        draft, ends = self.draft, [self.grid.cells[name] for name in self.draft.ends]
        return Adjust(
            supply=self._counts("cubes"),
            dominion=self._counts("ranks"),
            discard=tuple((at, count) for _, at, count in self._counts("discards")),
            cells=tuple(draft.tiles.items()),
            range=range_between(self.grid, ends[0], ends[-1]) if ends else None,
            bonus=tuple((who, name) for name, who in draft.bonus.items() if who is not None),
        )

    def join(self) -> Join:
        draft, steps = self.draft, self.steps()
        scored = [Award(seat, points, title) for (seat, title), points in draft.points.items()]
        stopped = "over" in steps and draft.stage is Stage.STOPPED
        return Join(self._position(steps), stopped, scored)

    def so_far(self, answers: int = 0) -> tuple[Join, Play]:
        """What a log holds of a position until it is finished."""
        players, scored = self.log.game.players, self.draft.points.items()
        said = [f"{players[seat]} has {points} for {title}." for (seat, title), points in scored]
        note = " ".join([*said, f"Answers so far: {answers}"]) if answers else ""
        return Join(self._position(self.steps())), Play([Missed(_UNFINISHED)], note=note)

    def _position(self, steps: Sequence[str]) -> dict[str, Any]:
        state, draft, players = self.state, self.draft, self.log.game.players
        owners = self.bonus_owners().items()
        given = Adjust(
            supply=tuple(_nonzero(state.supply)),
            dominion=tuple(_nonzero(state.dominion)),
            discard=tuple((at, count) for _, at, count in _nonzero([state.discard])),
            range=self.adjustment().range if "range" in steps else None,
            bonus=tuple((seat, name) for name, seat in owners if seat is not None),
        )
        position = {key: self._old[key] for key in ("round", "active") if key in self._old}
        if "map" in self._old or draft.tiles or not self._old:
            position = {"map": self._picture()} | position
        if "range" in self._old and not (draft.tiles or draft.ends):
            position["range"] = self._old["range"]
        position |= entry_of(given, self.rules, players)["adjust"]
        names = [kind.name for kind in self.rules.terrains]
        if marks := [names[at] for at, count in enumerate(state.marks) for _ in range(count)]:
            position["energy"] = marks
        leaders = {at: draft.ahead.get(at, state.leaders[at]) for at in self.tied_terrains()}
        if ahead := {names[at]: players[who] for at, who in leaders.items() if who is not None}:
            position["ahead"] = ahead
        if draft.stage is Stage.PLAYED_OUT and self.rules.last_round:
            position["round"] = self.rules.last_round + 1
        elif "round" in steps and draft.round:
            position["round"] = draft.round
        if "round" in steps and draft.active is not None:
            position["active"] = players[draft.active]
        return position

    def _picture(self) -> str:
        def sign(cell: int) -> str:
            if (terrain := self.state.board.terrain_at(cell)) is not None:
                return self.rules.terrains[terrain].letter
            return "*" if cell & self.rules.bonus_cells else "."

        return tidy_picture("\n".join("".join(map(sign, row)) for row in self.grid.rows))


def unfinished_position(log: Log) -> int | None:
    """The number of the missed entry that says so."""
    return next((number for number, text in log.missed().items() if text == _UNFINISHED), None)


def answers_so_far(log: Log, number: int) -> int:
    answers = log.entries[number - 1].get("note", "").rpartition(" ")[2]
    return int(answers) if answers.isdecimal() else 0


def _nonzero(counts: Sequence[Sequence[int]]) -> Iterator[tuple[int, int, int]]:
    for seat, own in enumerate(counts):
        yield from ((seat, terrain, count) for terrain, count in enumerate(own) if count)

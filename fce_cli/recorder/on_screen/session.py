"""A session that draws the cubes, plays the bots' seats, and takes only legal moves."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import takewhile
from random import Random

from fce_cli.bots.players.roster import bot_named
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Decided, Move
from fce_cli.game.play.actions import only_move, turn_options
from fce_cli.game.play.endings import by_agreement
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Step
from fce_cli.game.table import moves
from fce_cli.logs.edit import Edit
from fce_cli.logs.revision import NotSavedError
from fce_cli.logs.write import entry_of
from fce_cli.recorder import requests
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.corrections import retrace, take_back, too_few_to
from fce_cli.recorder.core.header import change_rules, other_rules
from fce_cli.recorder.core.judging import IllegalError, RefusedError
from fce_cli.recorder.core.recording import Change, Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.on_screen.unasked import unasked_move
from fce_cli.recorder.requests import Correction, Play, Request
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.views.game.position import due_in_words


class ScreenSession(Session):
    """When only bots play and they are `paced`, they move only as `tick` is called."""

    def __init__(
        self, recording: Recording, timed: bool, locks: ExitStack | None, paced: bool = False
    ) -> None:
        super().__init__(recording, timed, locks)
        self._paced = paced
        self._passing: list[Step] = []  # each pass with which a person gave up the round's turns

    def is_watched(self) -> bool:
        running = not (self.recording.state.ending or (self.clock and self.clock.paused))
        return self._paced and self.only_bots() and running

    def begin(self) -> list[int]:
        log = self.recording.log
        for name in log.bots.values():  # a slow bot gets ready now, and not at its first move
            bot_named(name, log.game.rules, Random())
        with self.recording.saving(None):
            return self._play_on()

    def reload(self, seen: bool = False) -> bool:
        if reloaded := super().reload(seen):
            self.begin()
        return reloaded

    def tick(self) -> Answer:
        try:
            self.reload()
            with self.recording.saving(None):
                return Answer(Outcome.DONE, written=self._play_on(most=1))
        except NotSavedError as error:
            return Answer(Outcome.NOT_SAVED, [f"NOT SAVED. {error}"])

    def moment(self) -> Moment:
        since = takewhile(lambda step: not self.was_chosen(step), reversed(self.recording.steps))
        picks = (step.move for step in since if isinstance(step.move, moves.Pick))
        filled_in = next((pick for pick in picks if self._is_person(pick.player)), None)
        return replace(
            super().moment(), is_playing=True, bots=self.recording.log.bots, filled_in=filled_in
        )

    def _is_person(self, player: int) -> bool:
        return player not in self.recording.log.bots

    def was_chosen(self, step: Step) -> bool:
        """Whether it is a move that a person chose."""
        move = step.move
        if not isinstance(move, Decided | moves.Draft) or not self._is_person(
            getattr(move, "player", 0)
        ):
            return False
        due = step.before.due()
        is_due = due.task in (Task.PICK, Task.TURN, Task.MARK) and self._is_person(due.player)
        return not (is_due and only_move(step.before) == move)

    def _is_passing(self, state: State) -> bool:
        """Whether the player who is due has said so in this round, and has not undone that."""
        due, played = state.due(), self.recording.steps
        said_so = any(
            step.move == moves.Pass(due.player)
            and step.state.round.number == state.round.number
            and any(it is step for it in played[step.number - 1 : step.number])
            for step in self._passing
        )
        return said_so and due.task is Task.TURN and turn_options(state, due.player)[1]

    def _play_on(self, most: int | None = None) -> list[int]:
        """To a person's next choice."""
        recording = self.recording
        if most is None and self._paced and self.only_bots():
            return []
        log, referee = recording.log, recording.trial().referee.copy()
        played: list[Move] = []
        state = referee.state
        count = sum(not isinstance(move, moves.Note) for move in log.game.moves)
        while len(played) != most:
            move = unasked_move(log, state, count + len(played))
            if not move and self._is_passing(state):
                move = moves.Pass(state.due().player)
            if not move:
                break
            referee.play(move)
            played.append(move)
        entries = [entry_of(move, log.game.rules, log.game.players) for move in played]
        stamp = {"time": self.clock.shown()} if self.clock else {}
        return list(recording.append([it | stamp for it in entries]).written) if played else []

    def _illegal(self, request: Request, error: IllegalError) -> Answer:
        """Nothing can be forced here, and only a slip in the move itself can be mended."""
        answer = super()._illegal(request, error)
        repair = answer.repair
        if not (repair and [type(each) for each in repair.requests] == [Play]):
            repair = None
        tip = [] if repair or not self.is_typed_at else ['"options" lists what is legal.']
        remarks = [*answer.remarks, *tip]
        return Answer(Outcome.REFUSED, remarks, repair=repair, error=error)

    def _taken(self, request: Request, label: str) -> Answer:
        recording = self.recording
        if isinstance(request, Correction):
            raise RefusedError(
                'On screen, earlier moves stand. "undo" goes back to your last choice.',
                code="moves-stand",
            )
        if not isinstance(request, (requests.LogChange, requests.PassTheRest)):
            return super()._taken(request, label)
        with recording.saving(label):
            if isinstance(request, (requests.ChangeRules, requests.Start)):
                answer = self._set_up(request, label)
            else:
                answer = super()._taken(self._checked(request), label)
            if request == requests.PassTheRest():
                self._passing.append(recording.steps[-1])
            written = [*answer.written, *self._play_on()]
        return answer._replace(written=written, remarks=[*answer.remarks, *self._news(written)])

    def _checked(self, request: Request) -> Request:
        state, players = self.recording.state, self.recording.log.game.players
        if isinstance(request, requests.PassTheRest):
            if state.due().task is not Task.TURN:
                raise RefusedError("It is not time for a turn.")
            request = Play([moves.Pass(state.due().player)])
        if not isinstance(request, Play):
            return request
        for move in request.moves:
            if isinstance(move, (moves.Draw, moves.UnknownDraw)):
                raise RefusedError(
                    'On screen, the cubes are drawn for you. "options" lists what is due.',
                    code="drawn-for-you",
                )
            if isinstance(move, moves.Adjust):
                raise RefusedError(
                    "On screen, the position cannot be adjusted.", code="no-adjusting"
                )
            movers = (
                state.rules.seating.seats
                if isinstance(move, moves.Draft)
                else (getattr(move, "player", None),)
            )
            bot = next((at for at in self.recording.log.bots if at in movers), None)
            if bot is not None and not isinstance(move, moves.Award):
                due = due_in_words(state, self.recording.log.game)
                raise RefusedError(
                    f"That would be {players[bot]}'s move, and it is a bot. {due}", code="bots-move"
                )
        return replace(request, forced=False)

    def _set_up(self, request: requests.ChangeRules | requests.Start, label: str) -> Answer:
        """Under rules that would have drawn otherwise, the game starts again."""
        recording, kept = self.recording, self.recording.log.data.get("fork", 0)
        if any(isinstance(move, moves.Make | Deed) for move in recording.log.game.moves):
            raise RefusedError(
                "A tile has been placed, so the set-up stands. Start another game.",
                code="set-up-stands",
            )
        changed = tried(recording, [request])
        if isinstance(request, requests.Start) or (changed and _fits(changed, kept)):
            return super()._taken(request, label)
        rules = other_rules(recording, request)
        dealt = [step for step in recording.steps[kept:] if not isinstance(step.move, moves.Note)]
        recording.change([Edit(step.number - 1, True, []) for step in dealt])
        return Answer(Outcome.DONE, [change_rules(recording, rules), "The game starts again."])

    def _news(self, written: list[int]) -> list[str]:
        state = self.recording.state
        if not (written and self.is_typed_at) or state.ending or not by_agreement(state).by_rule:
            return []
        was_blocked = self.recording.steps[written[0] - 1].before.board.blocked()
        return [] if was_blocked else ['The map is blocked. Play on to open it, or type "end".']

    def _amend(self, request: Request, label: str) -> Change:
        if not isinstance(request, requests.Undo):
            return super()._amend(request, label)
        recording, remarks = self.recording, list[str]()
        with recording.saving(None):
            for done in range(request.times):
                if recording.done:
                    remarks += retrace(recording, requests.Undo()).remarks
                elif numbers := self._since_last_entry():
                    remarks += take_back(recording, numbers)
                else:
                    raise too_few_to(request, done, "choice")
        return Change(remarks=remarks)

    def _since_last_entry(self) -> range:
        """In a game that was resumed: the last move that a person typed, and all that followed."""
        played = self.recording.steps
        for step in reversed(played[self.recording.log.data.get("fork", 0) :]):
            is_aside = isinstance(step.move, (moves.Note, moves.Award, moves.Concede))
            is_stop = isinstance(step.move, moves.End) and not self.only_bots()
            if is_aside or is_stop or self.was_chosen(step):
                return range(step.number, len(played) + 1)
        return range(0)


def _fits(recording: Recording, kept: int) -> bool:
    """Whether the moves after the first so many are legal, and the draws are the seed's."""
    return all(
        not step.findings
        and (
            not isinstance(step.move, moves.Draw)
            or step.move == unasked_move(recording.log, step.before, 0)
        )
        for step in recording.steps[kept:]
    )

"""The live screen."""

from itertools import groupby

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.named_commands import get_by_name
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth

from fce_cli.recorder.screen import live_lines, score_sheet
from fce_cli.recorder.session import Answer, Outcome, Session

_WITH_OPTION = {
    **dict.fromkeys(("b", "left"), "backward-word"),
    **dict.fromkeys(("f", "right"), "forward-word"),
    "c-h": "backward-kill-word",
}
_KEEPS_LINE = (Outcome.REFUSED, Outcome.ILLEGAL, Outcome.NOT_SAVED)


class LiveScreen:
    def __init__(self, session: Session, colour: bool) -> None:
        self._session, self._colour = session, colour
        self._answer = Answer(Outcome.SCORE if session.recording.state.ending else Outcome.DONE)
        self._refused = ""
        self._line = Buffer(history=InMemoryHistory(), multiline=False, accept_handler=self._accept)
        typing = Window(BufferControl(self._line, [BeforeInput("> ")]), height=1)
        self._app: Application[None] = Application(
            Layout(HSplit([Window(FormattedTextControl(self._text)), typing]), typing),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=ColorDepth.DEPTH_8_BIT if colour else ColorDepth.DEPTH_1_BIT,
            refresh_interval=1 if session.clock else None,
        )

    def run(self) -> None:
        self._app.run()

    def _text(self) -> StyleAndTextTuples:
        rows = self._app.output.get_size().rows
        lines = live_lines(self._session, self._answer, self._line.text, rows, self._colour)
        # ANSI gives each character a fragment of its own, which is slow to draw.
        runs = groupby(to_formatted_text(ANSI("\n".join(lines))), lambda fragment: fragment[0])
        return [(style, "".join(fragment[1] for fragment in run)) for style, run in runs]

    def _accept(self, line: Buffer) -> bool:
        """Returns whether the line stays for editing."""
        recording = self._session.recording
        if not line.text.strip():
            self._answer = Answer(Outcome.DONE)
            return False
        was_over = recording.state.ending
        self._answer, self._refused = self._session.answer(line.text), line.text
        if self._answer.outcome is Outcome.QUIT:
            self._app.exit()
        elif recording.state.ending and not was_over:
            remark = f'{score_sheet(recording).result()} "score" shows each point.'
            self._answer = self._answer._replace(remarks=[*self._answer.remarks, remark])
        return self._answer.outcome in _KEEPS_LINE

    def _keys(self) -> KeyBindings:
        keys, line = KeyBindings(), self._line

        @Condition
        def just_refused() -> bool:
            return self._answer.outcome is Outcome.ILLEGAL and line.text == self._refused

        @keys.add("!", filter=just_refused)
        def record_as_played(event: KeyPressEvent) -> None:
            line.text += " !"
            line.validate_and_handle()

        @keys.add("escape", eager=True)
        def clear(event: KeyPressEvent) -> None:
            # A Mac sends Option-Left as Esc and b, which arrive together.
            queue = event.key_processor.input_queue
            if queue and (name := _WITH_OPTION.get(queue[0].key)):
                queue.popleft()
                get_by_name(name).call(event)
                return
            line.reset()
            self._answer = Answer(Outcome.DONE)

        @keys.add("<bracketed-paste>")
        def paste(event: KeyPressEvent) -> None:
            """Pasted lines are entered in turn, as far as the first that is refused."""
            *whole, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            for text in whole:
                line.insert_text("" if text.lstrip().startswith("#") else text)
                line.validate_and_handle()
                if line.text or self._app.is_done:
                    return
            line.insert_text(rest)

        @keys.add("c-c")
        @keys.add("<sigint>")
        def interrupt(event: KeyPressEvent) -> None:
            self._app.exit(exception=KeyboardInterrupt)

        @keys.add("c-d", filter=Condition(lambda: not line.text or line.text == self._refused))
        def leave(event: KeyPressEvent) -> None:
            self._app.exit()

        return keys

"""The live screen, and its keys."""

import asyncio
from collections.abc import Iterable, Iterator
from itertools import groupby

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import ConditionalCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.named_commands import get_by_name
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    Float,
    FloatContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    VSplit,
    Window,
)
from prompt_toolkit.output import ColorDepth

from fce_cli.recorder.language.parsing import UnfinishedError
from fce_cli.recorder.lookups import review_advice, score_sheet
from fce_cli.recorder.requests import Show
from fce_cli.recorder.session import Answer, Outcome
from fce_cli.recorder.terminal import screen
from fce_cli.recorder.terminal.keyboard import Keyboard
from fce_cli.recorder.terminal.menu import Menu
from fce_cli.views.rendering import as_text

_WITH_OPTION = {
    **dict.fromkeys(("b", "left"), "backward-word"),
    **dict.fromkeys(("f", "right"), "forward-word"),
    "c-h": "backward-kill-word",
}
_ENTER = (Keys.ControlM, Keys.ControlJ)
_ESC_ALONE = 0.03  # seconds, after which Esc is not the start of an arrow key's code
_MENU_ROWS = 8  # which the smallest screen has below its map
_SCROLL_STEP = 5
_TO_THE_END = 10**6


def _lists_moves(answer: Answer) -> bool:
    asked = answer.request
    return isinstance(asked, Show) and asked.page == "moves" and not asked.topic


class LiveScreen:
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard, session = keyboard, keyboard.session
        if session.recording.state.ending:
            keyboard.page = list(as_text(session.look_up("score")))
        self._scrolled = 0
        self._untouched = False  # the line is a refused one, which typing afresh replaces
        self._line = Buffer(
            ConditionalCompleter(Menu(session), Condition(lambda: not keyboard.asking)),
            history=InMemoryHistory(),
            multiline=False,
            complete_while_typing=Condition(lambda: self._line.text != keyboard.held),
        )
        self._line.on_text_changed += self._touch
        self._line.on_cursor_position_changed += self._touch
        typing = Window(
            BufferControl(self._line),
            height=1,
            style=lambda: "underline" if self._untouched else "",
        )
        prompt = VSplit([Window(FormattedTextControl("> "), width=2), typing], height=1)
        menu = Float(CompletionsMenu(_MENU_ROWS), left=2, bottom=2)  # it leaves the prompt in view
        whole = FloatContainer(HSplit([Window(FormattedTextControl(self._text)), prompt]), [menu])
        self._app: Application[None] = Application(
            Layout(whole, typing),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=ColorDepth.DEPTH_8_BIT if keyboard.colour else ColorDepth.DEPTH_1_BIT,
            refresh_interval=1 if session.clock else None,
        )
        self._app.ttimeoutlen = _ESC_ALONE

    def run(self) -> None:
        self._app.run(pre_run=self._start_watching)

    def _start_watching(self) -> None:
        self._app.create_background_task(self._watch())

    async def _watch(self) -> None:
        keyboard = self._keyboard
        while True:
            await asyncio.sleep(1)
            if keyboard.session.is_watched() and not (self._line.text or keyboard.page):
                self._take(keyboard.tick())
                self._app.invalidate()

    def _touch(self, line: Buffer) -> None:
        self._untouched = False

    def _text(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        window = screen.Window(size.rows, size.columns, self._scrolled)
        lines, self._scrolled = screen.live_lines(self._keyboard, self._line.text, window)
        # ANSI gives each character a fragment of its own, which is slow to draw.
        runs = groupby(to_formatted_text(ANSI("\n".join(lines))), lambda fragment: fragment[0])
        return [(style, "".join(fragment[1] for fragment in run)) for style, run in runs]

    def _take(self, answers: Iterator[Answer], unfinished: str = "") -> None:
        """Work through the answers, and leave on the line what is still to be dealt with."""
        keyboard, line = self._keyboard, self._line
        recording = keyboard.session.recording
        was_over = recording.state.ending
        line.reset(append_to_history=True)
        remarks: list[str] = []
        for answer in answers:
            remarks = [*([] if answer.refused else remarks[-2:]), *answer.remarks]
            if answer.outcome is Outcome.QUIT:
                self._app.exit()
                return
        answer, recording = keyboard.answer, keyboard.session.recording
        if recording.state.ending and not was_over:
            remarks.append(f'{score_sheet(recording).result()} "score" shows each point.')
            remarks += review_advice(recording)
            if keyboard.session.moment().is_playing:
                score = keyboard.session.look_up("score")
                keyboard.page = list(as_text([*score, *review_advice(recording)]))
        keyboard.answer = answer._replace(remarks=remarks)
        self._scrolled = _TO_THE_END if _lists_moves(answer) else 0
        if keyboard.held and unfinished.strip():
            keyboard.waiting.append(unfinished)
        if isinstance(answer.error, UnfinishedError):
            line.insert_text(answer.error.line)
            keyboard.answer = Answer(Outcome.DONE, ["Change what is wrong, then press Enter."])
        else:
            line.insert_text(keyboard.held or unfinished)
            self._untouched = bool(keyboard.held)

    def _enter(self, more: str) -> None:
        """The line, and whatever came in with it."""
        text = self._line.text + more
        *whole, unfinished = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._line.text = whole[0]
        self._take(self._keyboard.enter(whole[0], whole[1:]), unfinished)

    def _typed_ahead(self) -> str:
        """Some terminals send a paste as keys. Those are taken as far as their last Enter."""
        queue = self._app.key_processor.input_queue
        while queue and (keys := self._app.input.read_keys()):
            queue.extend(keys)
        text = taken = ""
        for press in queue:
            if press.key not in (*_ENTER, Keys.Tab) and isinstance(press.key, Keys):
                break
            text += press.data
            taken = text if press.key in _ENTER else taken
        for _ in taken:
            queue.popleft()
        return taken

    def _keys(self) -> KeyBindings:
        keys, line, keyboard = KeyBindings(), self._line, self._keyboard
        untouched = Condition(lambda: self._untouched)
        illegal = Condition(
            lambda: keyboard.answer.outcome is Outcome.ILLEGAL and line.text == keyboard.held
        )

        @keys.add("enter")
        def enter(event: KeyPressEvent) -> None:
            self._enter("\r" + self._typed_ahead())

        @keys.add("<bracketed-paste>")
        def paste(event: KeyPressEvent) -> None:
            if self._untouched:
                line.reset()
            if "\n" in event.data or "\r" in event.data:
                self._enter(event.data)
            else:
                line.insert_text(event.data)

        @keys.add("<any>", filter=untouched)
        def type_afresh(event: KeyPressEvent) -> None:
            if event.data.isprintable():
                # A space goes on with the line, as in " +b5" or " !".
                line.text = line.text if event.data == " " else ""
                line.insert_text(event.data)

        @keys.add("!", filter=illegal)
        def record_as_played(event: KeyPressEvent) -> None:
            self._take(keyboard.force())

        @keys.add("tab")
        def accept_or_complete(event: KeyPressEvent) -> None:
            if keyboard.has_repair() and line.text == keyboard.held:
                self._take(keyboard.accept())
            elif line.complete_state:
                line.complete_next()
            else:
                line.start_completion(insert_common_part=True)

        @keys.add("escape", eager=True)
        def clear(event: KeyPressEvent) -> None:
            # A Mac sends Option-Left as Esc and b, which arrive together.
            queue = event.key_processor.input_queue
            if queue and (name := _WITH_OPTION.get(queue[0].key)):
                queue.popleft()
                get_by_name(name).call(event)
            elif line.complete_state and line.complete_state.completions:
                line.cancel_completion()
            else:
                if keyboard.held or not (line.text or keyboard.page):
                    keyboard.drop()
                else:
                    keyboard.dismiss()
                line.reset()
                self._scrolled, self._untouched = 0, False

        @keys.add("c-c")
        @keys.add("<sigint>")
        def interrupt(event: KeyPressEvent) -> None:
            self._app.exit(exception=KeyboardInterrupt)

        @keys.add("c-d", filter=Condition(lambda: line.text in ("", keyboard.held)))
        def leave(event: KeyPressEvent) -> None:
            self._app.exit()

        self._add_scrolling(keys)
        return keys

    def _add_scrolling(self, keys: KeyBindings) -> None:
        on_page = Condition(lambda: bool(self._keyboard.page) and not self._line.text)

        def bind(names: Iterable[str], lines_up: int, only: Condition | bool = True) -> None:
            def scroll(event: KeyPressEvent) -> None:
                self._scrolled = max(0, self._scrolled + (-lines_up if on_page() else lines_up))

            for name in names:
                keys.add(name, filter=only)(scroll)

        bind(("pageup", "s-up"), _SCROLL_STEP)
        bind(("pagedown", "s-down"), -_SCROLL_STEP)
        bind(("up",), 1, on_page)
        bind(("down",), -1, on_page)

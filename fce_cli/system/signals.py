"""Ctrl-C, and a window that is being closed."""

import ctypes
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

_WINDOW_CLOSING = (2, 5, 6)  # Windows' events for the close button, logging off and shutting down
_handlers: list[object] = []  # Windows keeps no reference to one


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """Ctrl-C waits until the work inside is whole."""
    pressed = []
    previous = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if pressed:
        raise KeyboardInterrupt


@contextmanager
def children_ignore_interrupt() -> Iterator[None]:
    """A process that starts within hears no Ctrl-C, even before it has run any code of ours."""
    if sys.platform == "win32":
        ignore = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        start, stop = partial(ignore, True), partial(ignore, False)
    else:
        start = partial(signal.pthread_sigmask, signal.SIG_BLOCK, [signal.SIGINT])
        stop = partial(signal.pthread_sigmask, signal.SIG_UNBLOCK, [signal.SIGINT])
    start()
    try:
        yield
    finally:
        stop()


def on_closing(finish: Callable[[], None]) -> None:
    """On Windows, which ends the process next, call `finish`. Elsewhere, leave as by Ctrl-C."""
    if sys.platform == "win32":

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)
        def handler(event: int) -> int:
            if event in _WINDOW_CLOSING:
                finish()
            return 0

        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    else:
        for number in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))

"""What Windows needs that other systems give unasked."""

import ctypes
import glob
import os
import re
import sys
from collections.abc import Sequence

_ESCAPES_ON = 0x4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
_FILE_NAME_INFO = 2


def shows_colour() -> bool:
    """The classic console prints escapes as they are, until it is asked not to."""
    if sys.platform == "win32":
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        known = kernel.GetConsoleMode(console, ctypes.byref(mode))
        return bool(known and kernel.SetConsoleMode(console, mode.value | _ESCAPES_ON))
    return True


def typing_in_git_bash() -> bool:
    """Its terminal reaches a Windows program as a pipe, which only its name gives away."""
    name = ""
    if sys.platform == "win32":
        import msvcrt

        info = ctypes.create_string_buffer(1024)
        pipe = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        if ctypes.windll.kernel32.GetFileInformationByHandleEx(pipe, _FILE_NAME_INFO, info, 1024):
            name = info.raw[4:].decode("utf-16-le", "ignore")
    return bool(re.search(r"(msys|cygwin)-\w+-pty\d+-from-master", name))


def expanded(arguments: Sequence[str]) -> list[str]:
    """Wildcards and `~/`, which Windows shells leave to the program. Names stay as typed."""
    result: list[str] = []
    for at, argument in enumerate(arguments):
        if "--players" in arguments[max(0, at - 2) : at] or os.path.exists(argument):
            result.append(argument)
            continue
        path = os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument
        wild = "*" in path or "?" in path
        result += (wild and sorted(glob.glob(path.replace("[", "[[]"), recursive=True))) or [path]
    return result

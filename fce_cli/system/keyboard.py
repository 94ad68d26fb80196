"""What has been typed but not yet read."""

import select
import sys


def typed_ahead() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return bool(msvcrt.kbhit())
    return sys.stdin.isatty() and bool(select.select([sys.stdin], [], [], 0)[0])

"""The playing time. It runs only while the recorder does, so breaks do not count."""

import time


class Clock:
    def __init__(self, seconds: int) -> None:
        self._banked = float(seconds)
        self._since: float | None = time.monotonic()

    @property
    def paused(self) -> bool:
        return self._since is None

    def _seconds(self) -> float:
        return self._banked + (0 if self._since is None else time.monotonic() - self._since)

    def pause(self) -> None:
        self._banked, self._since = self._seconds(), None

    def resume(self) -> None:
        self._banked, self._since = self._seconds(), time.monotonic()

    def leave_out(self, seconds: float) -> None:
        """Windows keeps counting while the computer sleeps."""
        if self._since is not None:
            self._since = min(self._since + seconds, time.monotonic())

    def shown(self) -> str:
        minutes, seconds = divmod(int(self._seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"

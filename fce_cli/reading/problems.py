"""Why a file cannot be read."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import NamedTuple

from fce_cli.english import listing

# The keys and list places that lead to a value.
Where = tuple[str | int, ...]


class Problem(NamedTuple):
    line: int | None
    message: str
    text: str = ""  # of that line


class UnreadableError(Exception):
    """A log or rule file whose meaning is unknown."""

    def __init__(self, file: str, problems: list[Problem]) -> None:
        super().__init__(file, problems)
        self.file = file
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(
            f"{place(self.file, problem.line)}: {problem.message}" for problem in self.problems
        )


class Problems:
    """The errors and warnings of one file, collected so that one run shows them all."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.text = ""
        self.lines: dict[Where, int] = {}  # a value that is left out is on its parent's line
        # Where a faulty value comes from, if not from this file.
        self.inherit: Callable[[Where], str] = lambda where: ""
        self.reports = 0  # of errors and warnings, with repeats
        self._errors: dict[tuple[int | None, str], None] = {}
        self._warnings: dict[tuple[int | None, str], None] = {}
        self._faulty: set[Where] = set()

    def line_of(self, where: Where) -> int | None:
        while where and where not in self.lines:
            where = where[:-1]
        return self.lines.get(where)

    def error(self, where: Where, message: str, line: int | None = None) -> None:
        self.reports += 1
        if origin := self.inherit(where):
            message, line = f"{message} {origin}", self.line_of(("extends",))
        self._errors[line or self.line_of(where), message] = None
        self._faulty.update(where[:length] for length in range(len(where) + 1))

    def warn(self, line: int | None, message: str) -> None:
        self.reports += 1
        self._warnings[line, message] = None

    def sound(self, *where: str | int) -> bool:
        """Whether this value, and all that it holds, is free of errors."""
        return where not in self._faulty

    def fatal(self, line: int | None, message: str) -> UnreadableError:
        """An error after which nothing more of the file can be understood."""
        return UnreadableError(self.file, self._problems([(line, message)]))

    def raise_errors(self) -> None:
        if self._errors:
            raise UnreadableError(self.file, self._problems(self._errors))

    def warnings(self) -> list[Problem]:
        return self._problems(self._warnings) if self._warnings else []

    def _problems(self, found: Iterable[tuple[int | None, str]]) -> list[Problem]:
        lines = dict(enumerate(self.text.split("\n"), 1))  # a workbook has none
        places: dict[str, list[int | None]] = {}
        for line, message in sorted(found, key=lambda problem: problem[0] or 0):
            places.setdefault(message, []).append(line)
        return [
            Problem(line, message + _also(others), clipped(lines.get(line, "").strip(), 200))
            if line
            else Problem(None, message)
            for message, (line, *others) in places.items()
        ]


def _also(lines: list[int | None]) -> str:
    """One cause is one problem, however many lines it touches."""
    if len(lines) > 5:
        return f" The same goes for {len(lines):,} more lines, up to line {lines[-1]}."
    noun = "lines" if len(lines) > 1 else "line"
    return f" The same goes for {noun} {listing(map(str, lines))}." if lines else ""


def place(file: str, line: int | None) -> str:
    return f"{file}:{line}" if line else file


def clipped(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def quoted(word: object) -> str:
    return f'"{clipped(str(word))}"'


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    known = {choice.casefold(): choice for choice in choices}
    found = get_close_matches(word[:60].casefold(), known, 1, likeness)
    return known[found[0]] if found else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence with the nearest valid word, or else with all of them."""
    choices = list(choices)
    if near := nearest(word, choices):
        return f"Did you mean {quoted(near)}?"
    return f"Use {listing(map(clipped, choices), 'or')}."

"""Where a command's result goes, and in what format."""

import codecs
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from tempfile import SpooledTemporaryFile
from textwrap import indent
from typing import Any

import click

from fce_cli.commands import WRONG, console
from fce_cli.commands.console import Failure
from fce_cli.commands.guard import check_replaceable, save
from fce_cli.commands.options import Command
from fce_cli.english import listing
from fce_cli.system.files import Target
from fce_cli.views.formats.document import Block
from fce_cli.views.rendering import as_page, rendered

# The first ending of each format is the one to suggest.
_ENDINGS = {
    "text": (".txt",),
    "markdown": (".md", ".markdown"),
    "csv": (".csv",),
    "json": (".json",),
    "html": (".html", ".htm"),
    "svg": (".svg",),
    "yaml": (".yaml", ".yml"),
    "xlsx": (".xlsx",),
    "other": (".pdf", ".png", ".jpg", ".docx"),
}


class Output:
    def __init__(self, file: Target | None, style: str, asked: str | None = None) -> None:
        self.file, self.style = file, style
        self.asked = asked  # with --format
        self._waiting: SpooledTemporaryFile[bytes] = SpooledTemporaryFile(2**20)  # noqa: SIM115

    @property
    def colour(self) -> bool:
        return self.file is None and console.use_colour()

    @property
    def is_printed(self) -> bool:
        return self.file is None and sys.stdout.isatty()

    def show(self, lines: Iterable[str]) -> None:
        if self.file is None:
            console.show(lines)
            return
        for line in lines:
            if self.style == "csv" and not self._waiting.tell():
                self.write(codecs.BOM_UTF8)  # without it, Excel takes UTF-8 for a code page
            self.write(f"{line}\n".encode(errors="replace"))

    def write(self, data: bytes) -> None:
        try:
            self._waiting.write(data)
        except OSError as error:
            with suppress(OSError):  # closing tries the write again
                self._waiting.close()
            cause = f"the folder for temporary files cannot hold it ({error.strerror})"
            raise Failure(f"The result cannot be written: {cause}.") from None

    def show_text(self, text: str) -> None:
        self.show([text.removesuffix("\n")])

    def show_json(self, data: object) -> None:
        self.show([json.dumps(data, indent=2)])

    def printed(self) -> "Output":
        """Where the result goes. A web page is written as well, and not in its place."""
        return Output(None, self.asked or "text") if self.style == "html" else self

    def show_document(self, document: Iterable[Block], data: object) -> None:
        """Or else the `data`, if JSON is asked for."""
        printed = self.printed()
        if printed.style == "json":
            printed.show_json(data)
        else:
            printed.show(rendered(document, printed.style, printed.colour))

    def write_page(self, document: Iterable[Block]) -> None:
        """If one is asked for."""
        if self.style == "html":
            self.show_text(as_page(document))

    def show_all(self, document: Sequence[Block], data: object) -> None:
        self.show_document(document, data)
        self.write_page(document)

    def show_json_list(self, entries: Iterable[object]) -> None:
        """The same text as for a whole list, with one entry in memory at a time."""
        last = None
        for entry in entries:
            self.show(["[" if last is None else f"{last},"])
            last = indent(json.dumps(entry, indent=2), "  ")
        self.show(["[]"] if last is None else [last, "]"])

    def finish(self, status: int, inputs: Sequence[str]) -> None:
        with self._waiting as waiting:
            if self.file is not None and (waiting.tell() or status != WRONG):
                waiting.seek(0)
                save(self.file, iter(partial(waiting.read, 2**16), b""), inputs)


def result_options(
    *printed: str,
    written: str | None = None,
    also_written: str | None = None,
    default_written: bool = True,
    help_text: str | None = None,
) -> Callable[[Command], Command]:
    """Adds -o and --format, which reach the command as `output`. It returns its exit status.

    `printed` are the formats for standard output, the default first. `written` is one that only
    goes to a file, and as a rule is the default there. `also_written` is a second such.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_output(target: str | None, asked: str | None = None, **others: Any) -> None:
            file = None if target is None else Target.of(target)
            for_files = list(filter(None, (written, also_written)))
            style, inputs = _style(file, asked, printed, for_files, default_written), _inputs()
            if file:
                check_replaceable(file, inputs)
                _check_folder(file, others.get("out"))
            output = Output(file, style, asked)
            status = command(output=output, **others) or 0
            output.finish(status, inputs)
            sys.exit(status)

        decorated: Command = with_output
        if len(printed) > 1:
            choices = click.Choice(printed, case_sensitive=False)
            about = "The result's form. With -o, the name's ending is enough."
            decorated = click.option("--format", "asked", type=choices, help=about)(decorated)
        return click.option(
            "-o",
            "--output",
            "target",
            metavar="FILE",
            required=not printed,
            help=help_text or "Write the result to a file.",
        )(decorated)

    return decorate


def _check_folder(file: Target, to_be_made: str | None) -> None:
    """Before the work, which a mistyped name would waste."""
    folder = file.path.parent
    if not os.path.isdir(folder) and not (to_be_made and Target.of(to_be_made).path == folder):
        raise Failure(f"{file.name} cannot be written: its folder does not exist.")


def _style(
    file: Target | None,
    asked: str | None,
    printed: Sequence[str],
    written: Sequence[str],
    default_written: bool,
) -> str:
    offered = [*written, *printed]
    if file is None:
        return asked or printed[0]
    ending = Path(file.name).suffix.lower()
    named = next((style for style, endings in _ENDINGS.items() if ending in endings), None)
    if named and named in written:
        return named
    if named is None or named in offered or (asked and named in ("text", "csv", "markdown")):
        return asked or named or (offered if default_written else printed)[0]
    endings = listing((_ENDINGS[style][0] for style in offered), "or")
    hint = " For a PDF, print a page from a browser." if ending == ".pdf" else ""
    raise Failure(f"This command does not write {ending} files. End the name in {endings}.{hint}")


def _inputs() -> list[str]:
    """Every file or folder that the call names."""
    context = click.get_current_context()
    named: list[str] = []
    for parameter in context.command.params:
        value = context.params.get(parameter.name or "")
        if value and (
            isinstance(parameter, click.Argument) or parameter.name in ("source", "intro")
        ):
            named += [value] if isinstance(value, str) else value
    return named

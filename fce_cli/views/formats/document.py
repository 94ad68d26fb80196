"""A short document of headings, lists, tables and sentences, as text or Markdown."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fce_cli.views.formats.tables import Table, markdown
from fce_cli.views.formats.text import located, printable, wrapped


class Heading(NamedTuple):
    text: str
    file: str = ""  # that it is about


class Items(NamedTuple):
    texts: list[str]


class Ranked(NamedTuple):
    """Numbered sentences, each perhaps with a command to copy."""

    pairs: list[tuple[str, str]]


class Labelled(NamedTuple):
    """Sentences, each behind a short label."""

    pairs: list[tuple[str, str]]


class Picture(NamedTuple):
    lines: list[str]


Block = Heading | Items | Ranked | Labelled | Table | Picture | str


def _shown(blocks: Iterable[Block]) -> Iterator[Block]:
    return (block for block in blocks if not isinstance(block, Table) or block.rows)


def as_text(blocks: Iterable[Block]) -> Iterator[str]:
    previous: Block | None = None
    for block in _shown(blocks):
        follows_heading = isinstance(previous, Heading) and not previous.file
        joined = follows_heading or (isinstance(previous, str) and isinstance(block, str))
        if previous is not None and not joined:
            yield ""
        if isinstance(block, Table):
            yield from block.text()
        elif isinstance(block, Picture):
            yield from block.lines
        elif isinstance(block, Items):
            yield from (line for text in block.texts for line in wrapped(text, "- ", "  "))
        elif isinstance(block, Ranked):
            for number, (text, command) in enumerate(block.pairs, 1):
                yield from wrapped(text, f"{number}. ", "   ")
                yield from [f"   {printable(command)}"] * bool(command)
        elif isinstance(block, Labelled):
            width = max(8, *(len(label) for label, _ in block.pairs)) + 2
            for label, text in block.pairs:
                yield from wrapped(text, f"  {label:{width}}", " " * (width + 2))
        elif isinstance(block, Heading) and block.file:
            yield from located(block.file, None, block.text)
        else:
            yield from wrapped(block.text if isinstance(block, Heading) else block, "", "  ")
        previous = block


def as_markdown(blocks: Iterable[Block]) -> Iterator[str]:
    for block in _shown(blocks):
        if isinstance(block, Table):
            yield from block.markdown()
        elif isinstance(block, Picture):
            yield from ("```", *block.lines, "```")
        elif isinstance(block, Items):
            yield from (f"- {markdown(text)}" for text in block.texts)
        elif isinstance(block, Ranked):
            for number, (text, command) in enumerate(block.pairs, 1):
                yield f"{number}. {markdown(text)}"
                yield from ["", f"       {printable(command)}", ""] * bool(command)
        elif isinstance(block, Labelled):
            yield from (f"- **{markdown(label)}** {markdown(text)}" for label, text in block.pairs)
        elif isinstance(block, Heading):
            yield f"## {markdown(': '.join(filter(None, (block.file, block.text))))}"
        else:
            yield markdown(block)
        yield ""


def as_page(blocks: Iterable[Block]) -> str:
    """The first block is its title, and each later heading starts a card."""
    from fce_cli.views.formats.templating import render  # Jinja is slow to import

    title, *rest = _shown(blocks)
    assert isinstance(title, Heading)
    sections: list[tuple[str, list[tuple[str, Block]]]] = [("", [])]
    for block in rest:
        if isinstance(block, Heading):
            sections.append((block.text, []))
        else:
            sections[-1][1].append((type(block).__name__, block))
    return render("document.html", title=title.text, sections=[it for it in sections if it[1]])


def rendered(blocks: Iterable[Block], style: str) -> Iterator[str]:
    return as_markdown(blocks) if style == "markdown" else as_text(blocks)

"""A document as text, as Markdown, or as a web page."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from fce_cli.views.formats.document import (
    Block,
    Chart,
    Heading,
    Items,
    Labelled,
    Lines,
    Map,
    Ranked,
)
from fce_cli.views.formats.tables import Table, markdown
from fce_cli.views.formats.text import located, wrapped
from fce_cli.views.game.maps import Highlights, counted_map, map_lines
from fce_cli.views.game.position import table_top


def _shown(blocks: Iterable[Block]) -> Iterator[Block]:
    return (block for block in blocks if not isinstance(block, Table) or block.rows)


def as_text(blocks: Iterable[Block], colour: bool = False) -> Iterator[str]:
    previous: Block | None = None
    for block in _shown(blocks):
        follows_heading = isinstance(previous, Heading) and not previous.file
        goes_on = isinstance(previous, str) and isinstance(block, str)
        if previous is not None and not (follows_heading or goes_on):
            yield ""
        yield from _text(block, colour)
        previous = block


def _text(block: Block, colour: bool) -> Iterator[str]:
    match block:
        case str():
            yield from wrapped(block, "", "  ")
        case Heading(text, file):
            yield from located(file, None, text) if file else wrapped(text, "", "  ")
        case Items(texts):
            yield from (line for text in texts for line in wrapped(text, "- ", "  "))
        case Ranked(texts):
            for number, text in enumerate(texts, 1):
                yield from wrapped(text, f"{number}. ", "   ")
        case Labelled(pairs):
            width = max(8, *(len(label) for label, _ in pairs)) + 2
            for label, text in pairs:
                yield from wrapped(text, f"  {label:{width}}", " " * (width + 2))
        case Table():
            yield from block.text()
        case Lines(lines):
            yield from lines
        case Map(board, lit, caption, shows_worth, holdings):
            yield from wrapped(caption) if caption else ()
            if holdings:
                yield from table_top(*holdings, colour, Highlights(boxed=lit), [])
            elif shows_worth:
                yield from counted_map(board, colour)
            else:
                yield from map_lines(board, colour, Highlights(boxed=lit))
        case Chart():
            yield from block.table().text()
        case _:
            assert_never(block)


def as_markdown(blocks: Iterable[Block]) -> Iterator[str]:
    for block in _shown(blocks):
        match block:
            case str():
                yield markdown(block)
            case Heading(text, file):
                yield f"## {markdown(f'{file}: {text}' if file else text)}"
            case Items(texts):
                yield from (f"- {markdown(text)}" for text in texts)
            case Ranked(texts):
                yield from (f"{at}. {markdown(text)}" for at, text in enumerate(texts, 1))
            case Labelled(pairs):
                yield from (f"- **{markdown(label)}** {markdown(text)}" for label, text in pairs)
            case Table():
                yield from block.markdown()
            case Lines() | Map():
                yield from ("```", *_text(block, colour=False), "```")
            case Chart():
                yield from block.table().markdown()
            case _:
                assert_never(block)
        yield ""


def as_page(blocks: Iterable[Block]) -> str:
    """The first block is its title, and each later heading starts a card."""
    from fce_cli.views.formats.templating import render  # Jinja is slow to import
    from fce_cli.views.game.map_svg import drawing

    title, *rest = _shown(blocks)
    assert isinstance(title, Heading)
    return render("document.html", title=title.text, blocks=rest, drawing=drawing)


def rendered(blocks: Iterable[Block], style: str, colour: bool = False) -> Iterator[str]:
    return as_markdown(blocks) if style == "markdown" else as_text(blocks, colour)

"""A page of the manual, laid out for a terminal."""

import re
from collections.abc import Iterator

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.text import Text

from gmcalc.cli.topics import TOPICS

# A block is fenced code, a heading, or a table.
BLOCK = r"(?ms)(^```.*?^```$|^#+ [^\n]*|(?:^\|[^\n]*\n)+)"
LINK = r"\[([^]]+)\]\(([^)#]*)[^)]*\)"


def manual_page(markdown: str) -> Iterator[RenderableType]:
    for block in filter(str.strip, re.split(BLOCK, markdown)):
        if block.startswith("```"):
            # Wrapping would spoil a command for copying.
            code = Text("\n".join(f"  {line}" for line in block.splitlines()[1:-1]))
            code.no_wrap, code.overflow = True, "ignore"
            code.highlight_regex(r"(?m)^  (\$|>+) .*$", "green")
            yield code
        elif block.startswith("#"):
            yield Text(block.lstrip("# ").replace("`", ""), "bold underline")
        elif block.startswith("|"):
            yield from _table(block)
        else:
            yield _prose(block)
        yield Text()


def _table(block: str) -> Iterator[RenderableType]:
    """Each row is a term with the rest under it, since long cells don't fit side by side."""
    rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in block.splitlines()]
    headings, _, *body = [[cell.strip().replace("\\|", "|") for cell in row] for row in rows]
    for term, *cells in body:
        yield Padding(_prose(term, "bold"), (0, 0, 0, 2))
        for heading, cell in zip(headings[1:], cells, strict=True):
            if cell:
                yield Padding(_prose(f"{heading}: {cell}" if cells[1:] else cell), (0, 0, 0, 6))


def _prose(markdown: str, style: str = "none") -> Markdown:
    names = {f"{topic.page}.md": name for name, topic in TOPICS.items()}

    def with_command(link: re.Match[str]) -> str:
        return f"{link[1]} (`gmcalc help {names[link[2]]}`)" if link[2] in names else link[1]

    return Markdown(re.sub(LINK, with_command, markdown), style=style)

"""The command reference and the man page."""

from gmcalc import __version__
from gmcalc.cli.options import BATCH, OUTPUT, calculator
from gmcalc.cli.pages import BATCHES, STATUSES, TAGLINE, VALUES, option_rows, page_of, topics
from gmcalc.cli.tools import TOOLS

ROFF = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "^": r"\(ha"})


def _pages_by_topic():
    pages = {
        topic: [page_of(calculator(command)) for command in commands]
        for topic, commands in topics(with_headline=True).items()
    }
    return pages | {"Tools": [page_of(tool) for tool in TOOLS.values()]}


def reference():
    topic_pages = _pages_by_topic()
    lines = [
        "<!-- Written by `make generate`. -->",
        "# Commands",
        "",
        "| Topic | Commands |",
        "|---|---|",
    ]
    for topic, pages in topic_pages.items():
        lines.append(f"| {topic} | {', '.join(f'[{page.name}](#{page.name})' for page in pages)} |")
    lines += [
        "",
        "## Options of every calculation",
        *_table("Option", option_rows([*OUTPUT, *BATCH])),
    ]
    for topic, pages in topic_pages.items():
        lines += ["", f"## {topic}"]
        for page in pages:
            lines += ["", f"### {page.name}", "", f"`gmcalc {page.usage}`", ""]
            lines.append(_markdown(f"{page.summary} {page.details}"))
            lines += _table("Operand or option", [*page.operands, *page.options])
            lines += _table("Field", page.fields)
            if page.also:
                lines += ["", f"Also found as: {_markdown(', '.join(page.also))}."]
            lines += _table("Under another name", page.differs)
            if examples := [f"$ {line}\n{output}" for line, output in page.examples if output]:
                lines += ["", "```console", *examples, "```"]
    return "\n".join(lines) + "\n"


def _table(heading, rows):
    cells = [f"| `{name}` | {_markdown(text)} |" for name, text in rows]
    return ["", f"| {heading} | Meaning |", "|---|---|", *cells] if rows else []


def _markdown(text):
    return text.translate({ord(char): f"\\{char}" for char in "|*<$"})


def man_page():
    lines = [
        r".\" Written by make generate.",
        f'.TH GMCALC 1 "" "gmcalc {__version__}" "User Commands"',
        ".ad l",
        ".SH NAME",
        r"gmcalc \- the game-maths calculator",
        ".SH SYNOPSIS",
        r".B gmcalc",
        "COMMAND OPERAND... [OPTION...]",
        ".SH DESCRIPTION",
        _roff(TAGLINE),
        ".SH VALUES",
        *_entries(VALUES),
        ".SH BATCHES",
        *_entries(BATCHES),
        ".SH OPTIONS",
        *_entries(option_rows([*OUTPUT, *BATCH])),
        ".SH EXIT STATUS",
        _roff(STATUSES),
    ]
    for topic, pages in _pages_by_topic().items():
        lines.append(f".SH {topic.upper()}")
        for page in pages:
            lines += [f".SS {_roff(page.usage)}", _roff(f"{page.summary} {page.details}")]
            fields = [(f"-f {name}", text) for name, text in page.fields]
            lines += _entries([*page.operands, *page.options, *fields])
            examples = [text for line, output in page.examples for text in (f"$ {line}", output)]
            lines += [".PP", ".EX", *map(_roff, filter(None, examples)), ".EE"]
    return "\n".join(lines) + "\n"


def _entries(rows):
    return [line for name, text in rows for line in (".TP", rf"\fB{_roff(name)}\fR", _roff(text))]


def _roff(text):
    return (r"\&" if text.startswith(".") else "") + text.translate(ROFF)

"""Escaping and unique names for tables and JSON."""

from collections.abc import Iterable

JSON_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def distinct(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Return the names, adding `_2`, `_3` and so on to any that is taken."""
    used = {name.strip().casefold() for name in taken}
    last_tried: dict[str, int] = {}
    result = []
    for name in names:
        candidate = name
        while candidate.casefold() in used:
            last_tried[name] = last_tried.get(name, 1) + 1
            candidate = f"{name}_{last_tried[name]}"
        used.add(candidate.casefold())
        result.append(candidate)
    return result


def json_escaped(text: str) -> str:
    """Return the text escaped for a JSON string. Unprintable characters become escapes too."""
    if text.isprintable() and '"' not in text and "\\" not in text:
        return text
    return "".join(
        JSON_ESCAPES.get(char)
        or (char if char.isprintable() or char > "\uffff" else f"\\u{ord(char):04x}")
        for char in text
    )


def cell_escaped(text: str, separator: str) -> str:
    """Return the text as a cell, in quotes if it would not read back without them."""
    plain = separator not in text and '"' not in text and "\n" not in text and "\r" not in text
    if separator == " ":  # A space stands for any white space.
        plain = plain and not any(char in text for char in "\t\v\f")
    return text if plain and text == text.strip(" ") else '"' + text.replace('"', '""') + '"'

"""The names that a worksheet has defined, and what `@NAME` refers to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.language.context import HEX_OR_INDEX
from gmcalc.language.scope import Symbol, facts_of_constant
from gmcalc.language.typed import BITS, NUMERIC, PLAIN, TEXT, Facts
from gmcalc.plan.plan import Constant
from gmcalc.types.colours import ColourType
from gmcalc.types.numerals import CIRCLE_CONSTANTS, is_number
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, Long, Meaning, Spelling, Type
from gmcalc.values.trig import degrees_of

# A name may stand only where a whole value does, so that it can't join its neighbours.
BARE_NAME = r"(?:^|(?<=[,=(\[ ])|(?<=\.\.))[^\W\d]\w*(?=$|[,:)\] ]|\.\.)"
BEFORE_A_NAME, AFTER_A_NAME = ",.=([{< ", ",.:)]}> "


class Definition:
    """A value as it was written. Whatever uses it reads it, so `pi/2` is still an angle."""

    is_made_from_hex = False  # It was calculated from a hex colour, so it may not be an index.

    def __init__(self, text: str, is_text: bool = False) -> None:
        self._text = text
        self.is_text = is_text
        # Text that is a number, such as "1.10", still serves as one.
        words = text.strip("()[] ").replace(",", " ").split() or [""]
        is_word = is_text and not all(map(is_number, words))
        facts = facts_of_constant(text)
        type_ = (
            facts.type
            if facts.type is BITS or (isinstance(facts.type, TruthType) and not is_text)
            else NUMERIC
        )
        self.facts = facts._replace(type=TEXT if is_word else type_, angle=PLAIN)

    def symbol(self) -> Symbol:
        has_hex_colour = self.facts.has_hex_colour or self.is_made_from_hex
        return Symbol(self.facts._replace(has_hex_colour=has_hex_colour))

    def value_as(self, type_: Type, spelling: Spelling) -> Any:
        """Return the value as this type, or None if it has to be read from its text."""
        return None

    def text(self, as_angle: bool) -> str:
        return self._text


class Numbers(Definition):
    """A number or a vector that a line calculated."""

    def __init__(self, numbers: Sequence[float], angle_unit: str, type_: Type) -> None:
        """An `angle_unit` is deg or rad, for a line that uses the angle in the other."""
        self.is_text = False
        self.facts = Facts(
            BITS if type_.meaning is Meaning.BITS else NUMERIC, is_constant=True, is_noisy=True
        )
        self._numbers = [number + 0 for number in numbers]  # Adding 0 turns -0.0 into 0.0.
        self._angle_unit = angle_unit
        self._keeps_point = type_.parsing.keeps_point

    def value_as(self, type_: Type, spelling: Spelling) -> Any:
        count = len(self._numbers)
        # Some types go by how a number is written, and any type's error shows its text.
        if (
            type_.parsing.keeps_point
            or type_.parsing.long is Long.INTEGER
            or not (count in type_.sizes or type_.takes_number)
        ):
            return None
        in_radians = self._angle_unit == "rad" or (spelling.radians and not self._angle_unit)
        part = type_.part(count)
        numbers: Sequence[Any] = self._numbers
        if part.unit == DEGREES and in_radians:
            numbers = [degrees_of(number, part.periodic) for number in numbers]
        if count in type_.sizes:
            return type_.assemble(numbers)
        return type_.from_number(numbers[0], 1.0) if count == 1 else None

    def text(self, as_angle: bool) -> str:
        """Return the shortest digits that read back as the same numbers."""
        texts = [repr(number) for number in self._numbers]
        if not self._keeps_point:
            texts = [text.removesuffix(".0") for text in texts]
        return ",".join(text + self._angle_unit if as_angle else text for text in texts)


class Definitions:
    """All names are in upper case."""

    def __init__(self) -> None:
        self.declared: set[str] = set()
        self.values: dict[str, Definition] = {}
        self.unreadable: dict[str, str] = {}  # This says why a name has no single value.

    def find(self, name: str) -> Definition | None:
        """Return the value of a name, which may also be written `@NAME` or `@{NAME}`."""
        if name.lower() in CIRCLE_CONSTANTS:
            return None
        return self.values.get(name.removeprefix("@").strip("{}").upper())

    def with_at_signs(self, word: str, type_: Type, spelling: Spelling) -> str:
        """Put an `@` before each name in an operand, unless the word is a valid value as it is."""
        marked = re.sub(BARE_NAME, lambda name: "@" * bool(self.find(name[0])) + name[0], word)
        return word if marked == word or type_.reads(word, spelling) else marked

    def claim(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self.declared:
                raise InputError(f"{name} is already defined")
            self.declared.add(name)

    def resolved(
        self, words: Sequence[str], type_: Type, spelling: Spelling
    ) -> Constant | list[str]:
        """Return the value of a lone `@NAME`, or else the words with their names replaced."""
        if len(words) == 1 and words[0].startswith("@"):
            name, rest = _name_and_rest(words[0][1:])
            definition = None if rest else self.values.get(name.upper())
            is_colour = isinstance(type_, ColourType) and not spelling.colour_form
            if definition and definition.is_made_from_hex and is_colour:
                raise InputError(HEX_OR_INDEX)
            if definition and (value := definition.value_as(type_, spelling)) is not None:
                return Constant(value, is_computed=True)
        return [self.spelled_out(word, type_.unit == DEGREES) for word in words]

    def spelled_out(self, word: str, as_angle: bool = False) -> str:
        """Replace the names inside a word, such as `Vector2(@X, 0)` or `0..1:n=@FRAMES`."""
        if "@" not in word or word.startswith("@@"):
            return word
        first, *references = word.split("@")
        pieces, last_character = [first], first[-1:]
        for name, rest in map(_name_and_rest, references):
            joins_a_fraction = rest.startswith(".") and not rest.startswith("..")
            stands_apart = last_character in BEFORE_A_NAME and rest[:1] in AFTER_A_NAME
            if not stands_apart or joins_a_fraction:
                raise InputError(f"{quoted(word)} does more than name a value; for a sum, use calc")
            pieces.append(self._definition(name.upper()).text(as_angle) + rest)
            last_character = pieces[-1][-1:] or last_character
        text = "".join(pieces)
        return "@" + text if text.startswith("@") else text

    def names_text(self, word: str) -> bool:
        """Return whether the word refers to a value that is text."""
        return any(each.is_text for each in self._named_in(word))

    def is_condition(self, word: str) -> bool:
        """Return whether the word joins a truth to more by `and` or `or`, as a condition does."""
        is_joined = not {"and", "or"}.isdisjoint(word.split())
        return is_joined and any(
            isinstance(each.facts.type, TruthType) for each in self._named_in(word)
        )

    def _named_in(self, word: str) -> list[Definition]:
        names = [_name_and_rest(reference)[0].upper() for reference in word.split("@")[1:]]
        return [self.values[name] for name in names if name in self.values]

    def _definition(self, name: str) -> Definition:
        if name in self.values:
            return self.values[name]
        undefined = f"is not defined above.{suggestion(name, self.values)}"
        raise InputError(f"{quoted('@' + name)} {self.unreadable.get(name, undefined)}")


def _name_and_rest(text: str) -> tuple[str, str]:
    if text.startswith("{") and "}" in text:
        name, _, rest = text[1:].partition("}")
        return name, rest
    end = len(re.split(r"\W", text)[0])
    return text[:end], text[end:]

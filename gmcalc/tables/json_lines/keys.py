"""Finding the value that `@name` means in the lines of one shape."""

import json
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypeAlias

from gmcalc.blocks.json_lines import LineShape, Place
from gmcalc.blocks.records import decoded
from gmcalc.core import limits
from gmcalc.core.errors import InputError, quoted
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.types.type import Type

# An object is a tuple of its keys and values, an array is a list, and a scalar is its index.
Node: TypeAlias = "int | list[Node] | tuple[tuple[str, Node], ...]"
Members: TypeAlias = Sequence[tuple[str, Node]]

LABELLINGS = ("xyzw", "rgba", ("pitch", "yaw", "roll"), ("red", "green", "blue", "alpha"), "pyr")
OUTLINE_DECODER = json.JSONDecoder(object_pairs_hook=tuple)  # A dict would hide a repeated key.


class KeyedShape(LineShape):
    def __init__(self, gaps: Sequence[bytes]) -> None:
        super().__init__(gaps)
        numbered = [b"%s%d" % (gap, index) for index, gap in enumerate(gaps[:-1])]
        self._members: Members = OUTLINE_DECODER.decode(decoded(b"".join([*numbered, gaps[-1]])))
        self._places: dict[tuple[str, Type], Place | None] = {}
        self.keys = {key for key, _ in self._members}

    def find(self, name: str, type_: Type) -> Place | None:
        if (name, type_) not in self._places:
            try:
                place = _place_in(self._members, name, type_)
            except InputError as error:
                place = Place(fault=str(error))
            self._places[name, type_] = place
        return self._places[name, type_]

    def text_for(self, name: str, type_: Type, scalars: Sequence[bytes]) -> str:
        try:
            _, values, _ = _look_up(self._members, name, type_)
        except InputError:
            return ""
        return _json_text(values[0], scalars) if values else ""

    def names(self) -> list[str]:
        return list(_names_in(self._members))


def _names_in(members: Members) -> Iterator[str]:
    for key, value in members:
        yield key
        if isinstance(value, tuple):
            yield from (f"{key}.{name}" for name in _names_in(value))


def _place_in(members: Members, name: str, type_: Type) -> Place | None:
    key, values, axes = _look_up(members, name, type_)
    if axes:
        return _vector(values, type_)._replace(axes=tuple(axes), are_siblings=True, key=key)
    return _place_of(values[0], type_)._replace(key=key) if values else None


def _look_up(members: Members, name: str, type_: Type) -> tuple[str, list[Node], Sequence[str]]:
    """Return the key as it is written, and its value or one value for each of some axes.

    A key with a dot in it wins over a nested one. There are no values if there is no such key.
    """
    keys, axes = _keys_named(members, name, type_)
    if keys:
        return " ".join(keys), [_value_of(members, key) for key in keys], axes
    for dot in reversed([at for at, character in enumerate(name) if character == "."]):
        for outer in _keys_named(members, name[:dot], Type())[0]:
            inner = _members_of(_value_of(members, outer))
            key, values, axes = _look_up(inner, name[dot + 1 :], type_)
            if values:
                return f"{outer}.{key}", values, axes
    return "", [], ()


def _json_text(value: Node, scalars: Sequence[bytes]) -> str:
    if isinstance(value, int):
        return decoded(scalars[value])
    if isinstance(value, list):
        return "[" + ",".join(_json_text(item, scalars) for item in value) + "]"
    pairs = (f"{json.dumps(key)}:{_json_text(item, scalars)}" for key, item in value)
    return "{" + ",".join(pairs) + "}"


def _keys_named(members: Members, name: str, type_: Type) -> tuple[list[str], Sequence[str]]:
    """Return one key, or one for each of some axes. Keys are matched as a table's headings are."""
    by_key = dict(members)
    if isinstance(by_key.get(name), (list, tuple)):  # It is not a mere label beside `pos_x`.
        return [name], ()
    header, wanted = Header(list(by_key)), Wanted(name, type_)
    wanted.number = 0  # Keys have no order.
    if not header.has(wanted):
        return [], ()
    indexes, axes = header.find(wanted)
    return [header.names[index] for index in indexes], axes


def _value_of(members: Members, key: str) -> Node:
    value, *others = [value for each, value in members if each == key]
    if others:
        raise InputError(f"the line has the key {quoted(key)} more than once")
    return value


def _members_of(value: Node) -> Members:
    """Return a value's members.

    An array's are numbered from 0, and a short one's also have axes.
    """
    if isinstance(value, list):
        by_axis = zip("xyzw", value if len(value) <= limits.MOST_COMPONENTS else [], strict=False)
        return [*[(str(index), item) for index, item in enumerate(value)], *by_axis]
    return value if isinstance(value, tuple) else ()


def _place_of(value: Node, type_: Type) -> Place:
    if isinstance(value, int):
        return Place(indexes=(value,))
    if type_.is_compound and isinstance(value, list):
        return _vector(value, type_)
    if type_.is_compound and isinstance(value, tuple) and (place := _labelled(value, type_)):
        return place
    found = "an array" if isinstance(value, list) else "an object"
    lacking = f" without the keys {', '.join(type_.axes[:2])}" if type_.is_compound else ""
    raise InputError(f"expected {type_.describe()}, but found {found}{lacking}")


def _labelled(members: Members, type_: Type) -> Place | None:
    """Return the place of a vector whose keys are axes, if the object is one.

    Other keys are ignored, such as Unity's `magnitude` or a rectangle's `w`.
    """
    members = [(key.casefold(), value) for key, value in members]
    keys = dict(members)
    for labelling in LABELLINGS:
        if len(axes := list(takewhile(keys.__contains__, labelling))) >= 2:
            return _vector([_value_of(members, axis) for axis in axes], type_)._replace(
                axes=tuple(axes)
            )
    return None


def _vector(parts: Sequence[Node], type_: Type) -> Place:
    indexes = tuple(part for part in parts if isinstance(part, int))
    if len(indexes) < len(parts):
        raise InputError(f"expected {type_.describe()}, but a component is an array or an object")
    if len(parts) not in type_.sizes:
        count = "1 component" if len(parts) == 1 else f"{len(parts)} components"
        raise InputError(f"expected {type_.describe()}, but found {count}")
    return Place(indexes=indexes, is_vector=True)

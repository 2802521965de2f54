"""The base of a formula's result that has several fields."""

from __future__ import annotations

from functools import cached_property
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(kw_only_default=True)
class Record:
    """A result whose fields are its annotated attributes, then its `cached_property` ones.

    `main` names the fields that are printed by default, and `traced` those that exist only with
    `--trace`. A name that starts with `_` is not a field.
    """

    main_fields: ClassVar[tuple[str, ...]] = ()
    traced_fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, main: str = "", traced: str = "") -> None:
        cls.main_fields = tuple(main.split()) or cls.main_fields
        cls.traced_fields = tuple(traced.split())

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    @classmethod
    def field_annotations(cls) -> dict[str, str]:
        found: dict[str, str] = {}
        for ancestor in reversed(cls.__mro__[:-2]):
            found |= ancestor.__annotations__
            for name, member in vars(ancestor).items():
                if isinstance(member, cached_property):
                    found[name] = member.func.__annotations__.get("return", "")
        return {name: annotation for name, annotation in found.items() if name[0] != "_"}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

"""The error for vectors of different sizes in one call."""

from __future__ import annotations

from gmcalc.core.checks import shown
from gmcalc.core.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from gmcalc.commands import Parameter


class SizeClash(InputError):  # noqa: N818 - named for how it reads at a `raise`
    def __init__(self, vectors: Mapping[Parameter, Any], typed: Mapping[Parameter, str]) -> None:
        def message(texts: Mapping[Parameter, str]) -> str:
            second, first = (
                f"{parameter.label} ({texts.get(parameter) or shown(value)}) has {len(value)}"
                for parameter, value in vectors.items()
            )
            return f"{second} components, but {first}: vectors must be of one size"

        super().__init__(message({}))
        self.as_typed = message(typed)  # for when the values were only examples

"""The many ways in which engines, logs and source code write a vector."""

from __future__ import annotations

from gmcalc.core.checks import warn_if
from gmcalc.core.errors import InputError, quoted
from gmcalc.core.values.space import TURNS
from gmcalc.core.values.vec import Vec
from gmcalc.parsing import Misspelled, angle_unit

BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}
WHOLE_TYPES = ("fintvector", "ivec", "int")
VECTOR_TYPES = ("vector", "fvector", "vec", "dvec", "float", "double", "half", *WHOLE_TYPES)
QUATERNION_TYPES = ("quaternion", "quat", "fquat", "dquat", "quaternionf", "quaterniond")
SIZE_OF_TYPE = {"fvector": 3, "fintvector": 3, "fintpoint": 2}
ROTATION_SIZES = {"frotator": 3, "euler": 3}
# The libraries whose quaternions start with w, and whose Euler angles have another unit and order.
W_FIRST = ("glm", "eigen", "mathutils", "np", "numpy")
OTHER_EULER = {"three": "zyx", "mathutils": "xyz"}
# Unreal's compact forms, which leave out what is 0.
COMPACT = {"V": ("fvector", "xyz"), "R": ("frotator", "pyr")}
ROTATOR_LABELLINGS = (("p", "y", "r"), TURNS)
LABELLINGS = (
    ("x", "y", "z", "w"),
    ("r", "g", "b", "a"),
    *ROTATOR_LABELLINGS,
)


class UnrealVec(Vec):
    """A vector in Unreal's own spelling."""

    __slots__ = ()
    spelled_for = "unreal"


class BlenderVec(Vec):
    """A vector in Blender's own spelling."""

    __slots__ = ()
    spelled_for = "blender"


class Components:
    """A vector's text, taken apart."""

    def __init__(self, text: str, decimal_comma: bool = False) -> None:
        self.text = text
        scope, name, inside = _unwrapped(text.strip())
        self.scope, self.name, self.type = scope, name, name.lower()
        self.has_equals = "=" in inside
        inside = inside.replace(":", "=")
        labelled = "=" in inside
        if labelled:
            inside = "=".join(piece.strip() for piece in inside.split("="))
        self.parts = self._split(inside, decimal_comma, labelled)
        if name in COMPACT and (labelled or inside == "0"):
            self.type, labels = COMPACT[name]
            given = self.parts if labelled else []
            lacking = [each for each in labels if f"{each}=" not in inside.lower()]
            self.parts, labelled = [*given, *[f"{each}=0" for each in lacking]], True
        self.labels = self._sort_by_label() if labelled else ()
        if self.type in QUATERNION_TYPES and scope.lower() in W_FIRST and not labelled:
            self.parts = [*self.parts[1:], *self.parts[:1]]

    @property
    def is_in_degrees(self) -> bool:
        """Whether its type says so, whatever --rad does."""
        return self.is_rotator or (self.scope, self.type) == ("Quaternion", "euler")

    @property
    def is_rotator(self) -> bool:
        return self.type == "frotator" or self.labels in ROTATOR_LABELLINGS

    @property
    def vector_type(self) -> type[Vec]:
        """That which remembers whose spelling this is, if only one engine has it."""
        if len(self.parts) != 3:
            return Vec
        if self.type in ("fvector", "fintvector") or all(f"{a}=" in self.text for a in "XYZ"):
            return UnrealVec
        return BlenderVec if self.scope == "mathutils" else Vec

    @property
    def has_known_order(self) -> bool:
        """Whether, as a quaternion, its parts are x, y, z and w in any engine."""
        return bool(self.labels or self.scope or self.type not in ("", "quaternion"))

    def check_type(self) -> None:
        """A type's name, if there is one, must be a vector's and agree on the size."""
        if not self.type or (self.scope, self.type) == ("mathutils", "vector"):
            return
        size = 4 if self.type in QUATERNION_TYPES else size_of_type(self.type)
        if not (size := size or ROTATION_SIZES.get(self.type, 0)):
            raise Misspelled
        if self.type == "euler":
            self._check_euler()
        if size != len(self.parts):
            raise InputError(f"{quoted(self.text)} should have {size} components")
        # Unity.Mathematics prints an f after each number, and numpy-quaternion prints w first.
        is_numpys = (self.scope, self.name, self.labels) == ("", "quaternion", ())
        message = (
            "{} was read as x,y,z,w: write Quaternion(…) for that, or np.quaternion(…) for w first"
        )
        warn_if(is_numpys and not self.parts[0].endswith("f"), message, quoted(self.text))
        if self.type.startswith((*WHOLE_TYPES, "fintpoint")) or self.type.endswith(("i", "int")):
            message = "{} keeps its fractions here, though its type would drop them: change either"
            has_fraction = any(part.partition(".")[2].strip("0f") for part in self.parts)
            warn_if(has_fraction, message, quoted(self.text))

    def _check_euler(self) -> None:
        if order := OTHER_EULER.get(self.scope.lower()):
            raise InputError(
                f"{quoted(self.text)} is in radians, and in another order than Unity's: give its "
                f"three numbers to `gmcalc quat --rad --order {order}`"
            )
        message = (
            "{} follows --rad here, but in Unity.Mathematics it is always radians: write "
            "Quaternion.Euler for degrees, or give each angle its unit"
        )
        has_units = all(angle_unit(part)[1] for part in self.parts)
        warn_if(self.scope == "quaternion" and not has_units, message, quoted(self.text))

    def _split(self, inside: str, decimal_comma: bool, labelled: bool) -> list[str]:
        if "," not in inside:
            return inside.replace(";", " ").split()
        if has_decimal_commas(inside) and (decimal_comma or not (self.type or labelled)):
            if not decimal_comma:
                raise InputError(
                    f"{quoted(self.text)} mixes its separators, so a comma may be a decimal mark: "
                    "write 1.5,2.5, or for a table say --decimal , or --decimal ."
                )
            return [word.rstrip(",").replace(",", ".") for word in inside.replace(";", " ").split()]
        return [part.strip() for part in inside.split(",")]

    def _sort_by_label(self) -> tuple[str, ...]:
        pairs = [part.partition("=") for part in self.parts]
        values = {label.strip("'\"").lower(): value for label, _, value in pairs}
        for labelling in LABELLINGS:
            labels = labelling[: len(pairs)]
            if len(values) == len(pairs) and set(labels) == set(values):
                self.parts = [values[label] for label in labels]
                return labels
        raise Misspelled


def size_of_type(name: str) -> int:
    """That of a vector type, whose name is in lower case; 0 for any other."""
    family = name.removesuffix("int").rstrip("fdi") if name[-1:].isalpha() else name
    if family[-1:] in ("2", "3", "4") and family[:-1] in VECTOR_TYPES:
        return int(family[-1])
    return SIZE_OF_TYPE.get(name, 0)


def has_decimal_commas(text: str) -> bool:
    """Whether some commas stand between digits while others part the numbers: `1,5, 2,5`."""
    words = [word.strip(",") for word in text.replace(";", " ").split() if word != ","]
    return len(words) > 1 and any("," in word for word in words)


def _unwrapped(text: str) -> tuple[str, str, str]:
    """The type's class or namespace and its name, if it has them, and what is in the brackets."""
    if text.startswith(("<Vector (", "<Quaternion (")) and text.endswith(">"):  # Blender's
        return "mathutils", *_unwrapped(text[1:-1])[1:]
    if text and BRACKETS.get(text[0]) == text[-1]:
        return "", "", text[1:-1]
    name, bracket, inside = text.partition("(")
    if not bracket:
        return "", "", _named_vector(text) if text[:6].lower() == "vector" else text
    if not inside.endswith(")"):
        raise Misspelled
    name = name[4:] if name[:4].lower() == "new " else name
    *scopes, name = "", *name.strip().replace("::", ".").split(".")
    inside = inside[:-1]
    if name in ("Vector", "Quaternion") and inside[:1] + inside[-1:] == "()":  # Blender's again
        return "mathutils", name, inside[1:-1]
    return scopes[-1], name, inside


def _named_vector(text: str) -> str:
    """The components of a constant such as `Vector3.up`, if Unity and Godot agree on them."""
    family, _, name = text.lower().partition(".")
    size = {"vector2": 2, "vector3": 3, "vector4": 4}.get(family.removesuffix("int").rstrip("i"))
    agreed = {"zero": "0000", "one": "1111"}
    agreed |= {"right": "100", "left": "100"} if size != 4 else {}
    agreed |= {"up": "010", "down": "010"} if size == 3 else {}
    if size and name in agreed:
        minus = "-" if name in ("left", "down") else ""
        return ",".join(minus + digit if digit == "1" else digit for digit in agreed[name][:size])
    if (size, name) in ((2, "up"), (2, "down"), (3, "forward"), (3, "back")):
        raise InputError(f"Unity and Godot have {quoted(text)} in opposite ways: give its numbers")
    return text


def split_outside_brackets(text: str, separator: str | None = None) -> list[str]:
    """`text.split(separator)`, but what is in brackets stays whole. None splits at white space."""
    pieces = text.split(separator)
    if BRACKETS.keys().isdisjoint(text):
        return pieces
    joined: list[list[str]] = []
    depth = 0
    for piece in pieces:
        if depth <= 0 and joined[-1:] != [["new"]]:
            joined.append([])
        joined[-1].append(piece)
        depth += sum(piece.count(left) - piece.count(right) for left, right in BRACKETS.items())
    return [(separator or " ").join(group) for group in joined]

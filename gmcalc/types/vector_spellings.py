"""Parsing vectors as engines, logs and source code write them."""

import re

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.numerals import Misspelled
from gmcalc.values.checks import shown
from gmcalc.values.space import DIRECTIONS, SPACES, TURNS
from gmcalc.values.vec import Vec

BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}
WHOLE_TYPES = ("fintvector", "ivec", "int", "uvec", "uint")
VECTOR_TYPES = ("vector", "fvector", "vec", "dvec", "float", "double", "half", *WHOLE_TYPES)
UNREAL_QUATERNIONS = ("fquat", "fquat4f", "fquat4d")
UNREAL_ROTATORS = ("frotator", "frotator3f", "frotator3d")
QUATERNION_TYPES = (
    "quaternion",
    "quat",
    "dquat",
    "quaternionf",
    "quaterniond",
    *UNREAL_QUATERNIONS,
)
SIZE_OF_TYPE = {"fvector": 3, "fintvector": 3, "fintpoint": 2}
ROTATION_SIZES = dict.fromkeys(("euler", *UNREAL_ROTATORS), 3)
W_FIRST = ("glm", "eigen", "mathutils", "np", "numpy")  # These libraries put w first.
# Without its library's name, each of these is w first in one library and w last in another.
EITHER_ORDER = ("quaternion", "quat", "dquat", "fquat", "Quaternionf", "Quaterniond")
BLENDER_TYPES = ("Vector", "Quaternion", "Color", "Euler")
EULER_ORDER = re.compile(r""",\s*(order=)?['"](?P<axes>[XYZ]{3})['"]\s*(?=[)>]$)""")
SHADER_SUFFIX = re.compile(r"(?<=[0-9.])(u|l|lf)$", re.IGNORECASE)
# Unreal's compact forms leave out components that are 0.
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
    """A vector's text, split into its scope, type name, labels and parts."""

    def __init__(self, text: str, decimal_comma: bool = False, engine: str | None = None) -> None:
        self.text = text
        unordered, self.order = _without_order(text.strip())
        scope, name, inside = _unwrapped(unordered, engine)
        self.scope, self.name, self.type = scope, name, name.lower()
        self.has_equals = "=" in inside
        inside = inside.replace(":", "=")
        labelled = "=" in inside
        if labelled:
            inside = "=".join(piece.strip() for piece in inside.split("="))
        self.parts = self._split(inside, decimal_comma, labelled)
        if name:
            self.parts = [SHADER_SUFFIX.sub("", part) for part in self.parts]
        if name in COMPACT and (labelled or inside == "0"):
            self.type, labels = COMPACT[name]
            given = self.parts if labelled else []
            lacking = [each for each in labels if f"{each}=" not in inside.lower()]
            self.parts, labelled = [*given, *[f"{each}=0" for each in lacking]], True
        self.labels = self._sort_by_label() if labelled else ()
        if self.type in QUATERNION_TYPES and scope.lower() in W_FIRST and not labelled:
            self.parts = [*self.parts[1:], *self.parts[:1]]

    @property
    def angle_unit(self) -> str:
        """Return "deg" or "rad" if the type fixes the unit of its angles. This overrides --rad."""
        if self.is_rotator or (self.scope, self.type) == ("Quaternion", "euler"):
            return "deg"
        return "rad" if self.type == "euler" else ""

    @property
    def is_rotator(self) -> bool:
        return self.type in UNREAL_ROTATORS or self.labels in ROTATOR_LABELLINGS

    @property
    def vector_type(self) -> type[Vec]:
        """Return the Vec class that records which engine's spelling this is, if it is unique."""
        by_engine = {"unreal": UnrealVec, "blender": BlenderVec}
        return by_engine.get(self.spelled_for, Vec) if len(self.parts) == 3 else Vec

    @property
    def spelled_for(self) -> str:
        """Return "unreal" or "blender" if only that engine has this spelling, and otherwise ""."""
        if self.scope == "mathutils":
            return "blender"
        has_type = vector_class(self.type) is UnrealVec or self.name.startswith("FQuat")
        return "unreal" if has_type or all(f"{axis}=" in self.text for axis in "XYZ") else ""

    @property
    def has_either_order(self) -> bool:
        """Return whether the spelling leaves it open if w comes first or last."""
        # Unity.Mathematics prints an f after each number, and has w last.
        is_unitys = self.name == "quaternion" and self.parts[0].endswith("f")
        return self.name in EITHER_ORDER and not (self.scope or self.labels or is_unitys)

    @property
    def has_known_order(self) -> bool:
        """Return whether a quaternion's parts are x, y, z and w, whichever engine is chosen."""
        return bool(self.labels or self.scope or self.type not in ("", "quaternion"))

    def check_type(self) -> None:
        """Check that the type name, if there is one, is a vector's and matches the size."""
        if not self.type or (self.scope, self.type) == ("mathutils", "vector"):
            return
        size = 4 if self.type in QUATERNION_TYPES else size_of_type(self.type)
        if not (size := size or ROTATION_SIZES.get(self.type, 0)):
            raise Misspelled
        if self.type == "euler":
            self._check_euler()
        if size != len(self.parts):
            raise InputError(f"{quoted(self.text)} should have {size} components")
        if self.type.startswith((*WHOLE_TYPES, "fintpoint")) or self.type.endswith(("i", "int")):
            self._check_whole()

    def _check_whole(self) -> None:
        if any(part.partition(".")[2].strip("0f") for part in self.parts):
            raise InputError(
                f"{quoted(self.text)} has fractions, which its type would drop: write whole "
                "numbers, or a type that keeps them"
            )

    def _check_euler(self) -> None:
        if self.scope in ("Quaternion", "quaternion", "mathutils"):
            return
        raise InputError(
            f"{quoted(self.text)} may be three.js's, in radians and in another order: give its "
            "three numbers to `gmcalc quat --rad --order zyx`. For Unity's, write Quaternion.Euler"
        )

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
    """Return the size of the vector type with this lower-case name, or 0 for any other name."""
    family = name.removesuffix("int").rstrip("fdi") if name[-1:].isalpha() else name
    if family[-1:] in ("2", "3", "4") and family[:-1] in VECTOR_TYPES:
        return int(family[-1])
    return SIZE_OF_TYPE.get(name, 0)


def vector_class(type_name: str) -> type[Vec]:
    """Return the class of a vector whose type has this name."""
    name = type_name.lower()
    is_unreals = name.startswith(("fvector", "fintvector")) and size_of_type(name) == 3
    return UnrealVec if is_unreals else Vec


def has_decimal_commas(text: str) -> bool:
    """Return whether commas inside numbers are mixed with other separators, as in `1,5, 2,5`."""
    words = [word.strip(",") for word in text.replace(";", " ").split() if word != ","]
    return len(words) > 1 and any("," in word for word in words)


def _without_order(text: str) -> tuple[str, str]:
    """Return the text without the order that ends Blender's Euler angles, and that order."""
    found = EULER_ORDER.search(text) if "Euler" in text else None
    if not found or len(set(found["axes"])) < 3:
        return text, "xyz"
    return text[: found.start()] + text[found.end() :], found["axes"].lower()


def _unwrapped(text: str, engine: str | None) -> tuple[str, str, str]:
    """Return the type's scope, its name, and the text in the brackets. The first two may be ""."""
    if text.startswith(tuple(f"<{name} (" for name in BLENDER_TYPES)) and text.endswith(">"):
        return "mathutils", *_unwrapped(text[1:-1], engine)[1:]
    if text and BRACKETS.get(text[0]) == text[-1]:
        return "", "", text[1:-1]
    name, bracket, inside = text.partition("(")
    if not bracket:
        return "", "", _named_vector(text, engine) if text[:6].lower() == "vector" else text
    if not inside.endswith(")"):
        raise Misspelled
    name = name[4:] if name[:4].lower() == "new " else name
    *scopes, name = "", *name.strip().replace("::", ".").split(".")
    inside = inside[:-1]
    if name in BLENDER_TYPES and inside[:1] + inside[-1:] == "()":
        return "mathutils", name, inside[1:-1]
    return scopes[-1], name, inside


def _named_vector(text: str, engine: str | None) -> str:
    """Return the components of a constant of Unity or Godot, such as `Vector3.up`."""
    family, _, name = text.lower().partition(".")
    size = {"vector2": 2, "vector3": 3, "vector4": 4}.get(family.removesuffix("int").rstrip("i"))
    if size and name in ("zero", "one"):
        return ",".join(["1" if name == "one" else "0"] * size)
    if size not in (2, 3) or name not in DIRECTIONS or any(DIRECTIONS[name][size:]):
        return text
    if engine not in (None, "unity", "godot"):
        raise InputError(f"{quoted(text)} is Unity's or Godot's, not {engine}'s: give its numbers")
    spaces = [SPACES[each] for each in ([engine] if engine else ["unity", "godot"])]
    vector, *others = {space.vector(*DIRECTIONS[name][:size]) for space in spaces}
    if others:
        raise InputError(
            f"Unity and Godot have {quoted(text)} in opposite ways: say --engine unity or "
            "--engine godot, or give its numbers"
        )
    return shown(vector)


def split_outside_brackets(text: str, separator: str | None = None) -> list[str]:
    """Split as `text.split(separator)` does, but keep whatever is in brackets whole."""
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

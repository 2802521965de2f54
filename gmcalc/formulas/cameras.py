"""Cameras."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from gmcalc.commands.formula import formula
from gmcalc.core.errors import InputError
from gmcalc.core.record import Record
from gmcalc.types.annotations import Arc, NonNegative, Positive
from gmcalc.types.numbers import ABOVE_ZERO, NumberType
from gmcalc.types.type import Spelling
from gmcalc.values.checks import require
from gmcalc.values.numbers import Number, hypot
from gmcalc.values.space import ASSUMED, Space
from gmcalc.values.trig import atan2, sin_cos

Extent = Literal["vertical", "horizontal", "diagonal"]


NOT_ALWAYS_VERTICAL = {
    "unreal": "Unreal's field of view is horizontal, where gmcalc's is vertical",
    "blender": "Blender's field of view depends on the camera's sensor",
}


class RatioType(NumberType):
    """A number that may also be written `16:9`."""

    def describe(self) -> str:
        return "a ratio (such as 16:9 or 1.78)"

    def parse(self, text: str, spelling: Spelling) -> Any:
        return super().parse(text.replace(":", "/"), spelling)


Aspect = Annotated[Number, RatioType(bounds=(ABOVE_ZERO,))]


class FieldOfView(Record, main="horizontal vertical"):
    """A camera's field of view.

    Attributes:
        horizontal: The angle from side to side, which Unreal uses.
        vertical: The angle from top to bottom, which Unity and Godot use.
        diagonal: The angle from corner to corner.
    """

    horizontal: Arc
    vertical: Arc
    diagonal: Arc


@formula(
    also=[
        "VerticalToHorizontalFieldOfView",
        "HorizontalToVerticalFieldOfView",
        "field of view",
        "hfov",
        "vfov",
        "aspect ratio",
    ],
    differs={"HorizontalToVerticalFieldOfView": "Use fov --from horizontal -f vertical."},
    examples={"60 16:9 -p 2": "91.49 60.00", "90 1 --from horizontal -f vertical": "90"},
)
def fov(
    angle: Arc, aspect: Aspect, *, from_: Extent | None = None, engine: Space = ASSUMED
) -> FieldOfView:
    """Convert a field of view between vertical, horizontal and diagonal.

    The tangents of the half angles are proportional to the screen's height, width and diagonal.

    Args:
        angle: The field of view to convert, between 0 and 180 degrees.
        aspect: The aspect ratio (width over height), such as 16:9.
        from_: Which field of view ANGLE is. The default is vertical, but with --engine unreal or
            blender you must give this option.
    """
    require((angle > 0) & (angle < 180), "ANGLE must be between 0 and 180 degrees, not {}", angle)
    sine, cosine = sin_cos(angle / 2)
    extent, lengths = _extent(from_, engine), _lengths(aspect)
    angles = {
        name: angle if name == extent else 2 * atan2(sine * length, cosine * lengths[extent])
        for name, length in lengths.items()
    }
    return FieldOfView(**angles)


def _extent(given: Extent | None, engine: Space) -> Extent:
    if not given and (reason := NOT_ALWAYS_VERTICAL.get(engine.name)):
        raise InputError(f"{reason}: say --from horizontal or --from vertical")
    return given or "vertical"


def _lengths(aspect: Number) -> dict[str, Number]:
    """Return the screen's width, height and diagonal, with its height as the unit."""
    return {"horizontal": aspect, "vertical": 1.0, "diagonal": hypot(aspect, 1.0)}


@formula(also=["ScreenSizeAtDistance", "frustum", "camera"], examples={"10 --fov 90": "20"})
def screen_size(
    distance: NonNegative,
    *,
    fov: Arc = 60.0,
    from_: Extent | None = None,
    aspect: Aspect | None = None,
    ortho_size: Positive | None = None,
    engine: Space = ASSUMED,
) -> Number:
    """The full height of a camera's view at a distance.

    The height is in world units. For a vertical field of view, it is 2·distance·tan(fov/2).

    Args:
        distance: The distance from the camera.
        fov: The field of view, between 0 and 180 degrees.
        from_: Which field of view --fov is. The default is vertical, but with --engine unreal or
            blender you must give this option.
        aspect: The aspect ratio, such as 16:9. It is needed if the field of view is not vertical.
        ortho_size: Use an orthographic camera of this size, which is half the height of its view.
    """
    require((fov > 0) & (fov < 180), "--fov must be between 0 and 180 degrees, not {}", fov)
    if ortho_size is not None:
        return 2 * ortho_size
    extent = _extent(from_, engine)
    require(extent == "vertical" or aspect is not None, "--from {} needs --aspect", extent)
    sine, cosine = sin_cos(fov / 2)
    return 2 * distance * (sine / cosine) / _lengths(1.0 if aspect is None else aspect)[extent]


@formula(also=["ScalarByDistance", "camera"], examples={"10 25": "2.5"})
def scale_by_distance(
    natural: NonNegative, test: NonNegative, *, orthographic: bool = False
) -> Number:
    """The scale that keeps an object the same size on screen.

    The result is TEST/NATURAL.

    Args:
        natural: The distance from the camera at which the object's scale is 1.
        test: The object's actual distance from the camera.
        orthographic: Use an orthographic camera, for which the scale is always 1.
    """
    if orthographic:
        return 1.0
    require(natural > 0, "NATURAL must be above 0, not {}", natural)
    return test / natural

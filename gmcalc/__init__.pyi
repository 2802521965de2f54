"""Written by `make generate`."""

# `min` and `max` are commands.
# ruff: noqa: A001

# Floats come first and arrays last, so the overloads overlap on purpose.
# mypy: disable-error-code="overload-overlap"

import builtins
from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from gmcalc.core.errors import CheckError as CheckError
from gmcalc.core.errors import InputError as InputError
from gmcalc.library.functions import InputWarning as InputWarning
from gmcalc.library.seeking import seek as seek
from gmcalc.library.vec import PlainVec
from gmcalc.library.worksheets import WorksheetValues as WorksheetValues
from gmcalc.library.worksheets import worksheet as worksheet

__version__: str

Vec = PlainVec

_Float: TypeAlias = builtins.float
_Int: TypeAlias = builtins.int
_Vector: TypeAlias = Sequence[_Float] | str
_Floats: TypeAlias = NDArray[np.float64]
_Array: TypeAlias = NDArray[Any]

class Results:
    def __getattr__(self, name: str) -> Any: ...

class _Rotation(Protocol):
    @property
    def quaternion(self) -> Vec | _Floats: ...

def calc(
    expression: str,
    *assignments: str,
    int: bool = ...,
    rad: bool = ...,
    **values: _Float | _Vector | _Array | None,
) -> Any: ...

class Launch:
    velocity: Vec
    time: _Float
    angle: _Float
    apex: _Float

class LaunchArrays:
    velocity: _Floats
    time: _Floats
    angle: _Floats
    apex: _Floats

class Jump:
    gravity: _Float
    velocity: _Float

class JumpArrays:
    gravity: _Floats
    velocity: _Floats

class FieldOfView:
    horizontal: _Float
    vertical: _Float
    diagonal: _Float

class FieldOfViewArrays:
    horizontal: _Floats
    vertical: _Floats
    diagonal: _Floats

class ColourForms:
    hex: str
    rgb: Vec
    index: _Int
    int: _Int
    alpha: _Int
    float: Vec
    linear: Vec
    hsv: Vec

class ColourFormsArrays:
    hex: NDArray[np.str_]
    rgb: _Floats
    index: _Floats
    int: _Floats
    alpha: _Floats
    float: _Floats
    linear: _Floats
    hsv: _Floats

class Mixture:
    hex: str
    rgb: Vec
    index: _Int
    int: _Int
    alpha: _Int
    float: Vec
    linear: Vec
    hsv: Vec

class MixtureArrays:
    hex: NDArray[np.str_]
    rgb: _Floats
    index: _Floats
    int: _Floats
    alpha: _Floats
    float: _Floats
    linear: _Floats
    hsv: _Floats

class CurvePoint:
    point: Any
    tangent: Any

class CurvePointArrays:
    point: _Floats
    tangent: _Floats

class SpringState:
    position: Any
    velocity: Any

class SpringStateArrays:
    position: _Floats
    velocity: _Floats

class Roll:
    mean: _Float
    min: _Int
    max: _Int
    stddev: _Float

class RollArrays:
    mean: _Floats
    min: _Floats
    max: _Floats
    stddev: _Floats

class TargetOdds:
    at_least: _Float
    exactly: _Float
    at_most: _Float

class TargetOddsArrays:
    at_least: _Floats
    exactly: _Floats
    at_most: _Floats

class TimeForms:
    clock: str
    days: _Int
    hours: _Int
    minutes: _Int
    seconds: _Int
    day_clock: str
    total: _Float
    frames: _Float

class TimeFormsArrays:
    clock: NDArray[np.str_]
    days: _Floats
    hours: _Floats
    minutes: _Floats
    seconds: _Floats
    day_clock: NDArray[np.str_]
    total: _Floats
    frames: _Floats

class EngineRotation:
    euler: Vec
    quaternion: Vec

class EngineRotationArrays:
    euler: _Floats
    quaternion: _Floats

class Fit:
    formula: str
    a: _Float
    b: _Float
    c: _Float | None
    r2: _Float
    max_error: _Float

class FitArrays:
    formula: NDArray[np.str_]
    a: _Floats
    b: _Floats
    c: _Floats
    r2: _Floats
    max_error: _Floats

class Nearest:
    point: Vec
    distance: _Float

class NearestArrays:
    point: _Floats
    distance: _Floats

class Circle:
    area: _Float
    circumference: _Float

class CircleArrays:
    area: _Floats
    circumference: _Floats

class Interception:
    point: Vec
    time: _Float
    direction: Vec
    distance: _Float

class InterceptionArrays:
    point: _Floats
    time: _Floats
    direction: _Floats
    distance: _Floats

class Thrust:
    position: Vec
    velocity: Vec

class ThrustArrays:
    position: _Floats
    velocity: _Floats

class Orbit:
    position: Vec
    angle: _Float

class OrbitArrays:
    position: _Floats
    angle: _Floats

class Motion:
    speed: _Float
    velocity: Vec
    heading: _Float | None

class MotionArrays:
    speed: _Floats
    velocity: _Floats
    heading: _Floats

class PixelSpeed:
    per_second: _Float
    per_frame: _Float

class PixelSpeedArrays:
    per_second: _Floats
    per_frame: _Floats

class Roots:
    roots: tuple[_Float, ...]
    count: _Int
    multiplicities: tuple[_Int, ...]

class RootsArrays:
    roots: _Floats
    count: _Floats
    multiplicities: _Floats

class Hit:
    point: Vec
    distance: _Float
    normal: Vec

class HitArrays:
    point: _Floats
    distance: _Floats
    normal: _Floats

class Approach:
    time: _Float
    distance: _Float

class ApproachArrays:
    time: _Floats
    distance: _Floats

class RotationForms:
    quaternion: Vec
    euler: Vec
    axis: Vec
    angle: _Float

class RotationFormsArrays:
    quaternion: _Floats
    euler: _Floats
    axis: _Floats
    angle: _Floats

class ShortestArc:
    quaternion: Vec
    euler: Vec
    axis: Vec
    angle: _Float
    vector: Vec

class ShortestArcArrays:
    quaternion: _Floats
    euler: _Floats
    axis: _Floats
    angle: _Floats
    vector: _Floats

class Tensor:
    row1: Vec
    row2: Vec
    row3: Vec

class TensorArrays:
    row1: _Floats
    row2: _Floats
    row3: _Floats

class VerletStep:
    step: _Int
    time: _Float
    value: Any

class VerletStepArrays:
    step: _Floats
    time: _Floats
    value: _Floats

@overload
def angle_diff(from_: _Float, to: _Float, *, abs: bool = ...) -> _Float:
    """The shortest turn from one angle to another."""

@overload
def angle_diff(from_: _Float | _Array, to: _Float | _Array, *, abs: bool = ...) -> _Floats: ...
@overload
def angle(
    from_: _Vector, to: _Vector, *, angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...
) -> _Float:
    """The direction from one point to another."""

@overload
def angle(
    from_: _Vector | _Array,
    to: _Vector | _Array,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> _Floats: ...
@overload
def lerp_angle(from_: _Float, to: _Float, t: _Float) -> _Float:
    """Blend two angles the short way round."""

@overload
def lerp_angle(from_: _Float | _Array, to: _Float | _Array, t: _Float | _Array) -> _Floats: ...
@overload
def turn_toward(from_: _Float, to: _Float, step: _Float) -> _Float:
    """Turn toward an angle by at most a step."""

@overload
def turn_toward(from_: _Float | _Array, to: _Float | _Array, step: _Float | _Array) -> _Floats: ...
@overload
def lob(
    from_: _Vector,
    to: _Vector,
    speed: _Float,
    *,
    gravity: _Float | None = ...,
    high: bool = ...,
    target_velocity: _Vector | None = ...,
    fps: _Float | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Launch | None:
    """The launch velocity that hits a target under gravity."""

@overload
def lob(
    from_: _Vector | _Array,
    to: _Vector | _Array,
    speed: _Float | _Array,
    *,
    gravity: _Float | _Array | None = ...,
    high: bool = ...,
    target_velocity: _Vector | _Array | None = ...,
    fps: _Float | _Array | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> LaunchArrays: ...
@overload
def jump(height: _Float, time: _Float, *, fps: _Float | None = ...) -> Jump:
    """The gravity and take-off velocity of a jump."""

@overload
def jump(
    height: _Float | _Array, time: _Float | _Array, *, fps: _Float | _Array | None = ...
) -> JumpArrays: ...
@overload
def fov(
    angle: _Float,
    aspect: _Float,
    *,
    from_: Literal["vertical", "horizontal", "diagonal"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> FieldOfView:
    """Convert a field of view between vertical, horizontal and diagonal."""

@overload
def fov(
    angle: _Float | _Array,
    aspect: _Float | _Array,
    *,
    from_: Literal["vertical", "horizontal", "diagonal"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> FieldOfViewArrays: ...
@overload
def screen_size(
    distance: _Float,
    *,
    fov: _Float = ...,
    from_: Literal["vertical", "horizontal", "diagonal"] | None = ...,
    aspect: _Float | None = ...,
    ortho_size: _Float | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Float:
    """The full height of a camera's view at a distance."""

@overload
def screen_size(
    distance: _Float | _Array,
    *,
    fov: _Float | _Array = ...,
    from_: Literal["vertical", "horizontal", "diagonal"] | None = ...,
    aspect: _Float | _Array | None = ...,
    ortho_size: _Float | _Array | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def scale_by_distance(natural: _Float, test: _Float, *, orthographic: bool = ...) -> _Float:
    """The scale that keeps an object the same size on screen."""

@overload
def scale_by_distance(
    natural: _Float | _Array, test: _Float | _Array, *, orthographic: bool = ...
) -> _Floats: ...
@overload
def random(min: _Float, max: _Float, *, float: bool = ..., seed: _Float | None = ...) -> _Float:
    """A random number in a range."""

@overload
def random(
    min: _Float, max: _Float, *, float: bool = ..., seed: _Float | None = ..., count: _Int
) -> list[_Float]: ...
@overload
def random(
    min: _Float | _Array,
    max: _Float | _Array,
    *,
    float: bool = ...,
    seed: _Float | _Array | None = ...,
) -> _Floats: ...
@overload
def random(
    min: _Float | _Array,
    max: _Float | _Array,
    *,
    float: bool = ...,
    seed: _Float | _Array | None = ...,
    count: _Int,
) -> list[_Floats]: ...
@overload
def random_in_zone(
    min: _Vector, max: _Vector, *, float: bool = ..., seed: _Float | None = ...
) -> Vec:
    """A random point in a rectangle or a box."""

@overload
def random_in_zone(
    min: _Vector, max: _Vector, *, float: bool = ..., seed: _Float | None = ..., count: _Int
) -> list[Vec]: ...
@overload
def random_in_zone(
    min: _Vector | _Array,
    max: _Vector | _Array,
    *,
    float: bool = ...,
    seed: _Float | _Array | None = ...,
) -> _Floats: ...
@overload
def random_in_zone(
    min: _Vector | _Array,
    max: _Vector | _Array,
    *,
    float: bool = ...,
    seed: _Float | _Array | None = ...,
    count: _Int,
) -> list[_Floats]: ...
@overload
def random_in_circle(
    center: _Vector, radius: _Float, *, clustered: bool = ..., seed: _Float | None = ...
) -> Vec:
    """A random point in a disc."""

@overload
def random_in_circle(
    center: _Vector,
    radius: _Float,
    *,
    clustered: bool = ...,
    seed: _Float | None = ...,
    count: _Int,
) -> list[Vec]: ...
@overload
def random_in_circle(
    center: _Vector | _Array,
    radius: _Float | _Array,
    *,
    clustered: bool = ...,
    seed: _Float | _Array | None = ...,
) -> _Floats: ...
@overload
def random_in_circle(
    center: _Vector | _Array,
    radius: _Float | _Array,
    *,
    clustered: bool = ...,
    seed: _Float | _Array | None = ...,
    count: _Int,
) -> list[_Floats]: ...
@overload
def rgb(
    colour: _Int | _Vector,
    *,
    from_: Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> ColourForms:
    """Convert a colour between hex, channels and index."""

@overload
def rgb(
    colour: _Int | _Vector | _Array,
    *,
    from_: Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> ColourFormsArrays: ...
@overload
def mix(
    a: _Int | _Vector,
    b: _Int | _Vector,
    t: _Float,
    *,
    in_: Literal["srgb", "linear", "oklab"] = ...,
    from_: Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Mixture:
    """Blend two colours."""

@overload
def mix(
    a: _Int | _Vector | _Array,
    b: _Int | _Vector | _Array,
    t: _Float | _Array,
    *,
    in_: Literal["srgb", "linear", "oklab"] = ...,
    from_: Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> MixtureArrays: ...
@overload
def contrast(
    a: _Int | _Vector,
    b: _Int | _Vector,
    *,
    from_: Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Float:
    """The contrast ratio of two colours, from 1 to 21."""

@overload
def contrast(
    a: _Int | _Vector | _Array,
    b: _Int | _Vector | _Array,
    *,
    from_: Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"] | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def curve(x: _Float, *point: _Vector, smooth: bool = ...) -> _Float:
    """The value at X of a curve through some points."""

@overload
def curve(x: _Float | _Array, *point: _Vector | _Array, smooth: bool = ...) -> _Floats: ...
@overload
def bezier(t: _Float, p0: _Float, p1: _Float, p2: _Float, p3: _Float | None = ...) -> CurvePoint:
    """A point on a quadratic or a cubic Bézier curve."""

@overload
def bezier(
    t: _Float,
    p0: _Float | _Vector,
    p1: _Float | _Vector,
    p2: _Float | _Vector,
    p3: _Float | _Vector | None = ...,
) -> CurvePoint: ...
@overload
def bezier(
    t: _Float | _Array,
    p0: _Float | _Vector | _Array,
    p1: _Float | _Vector | _Array,
    p2: _Float | _Vector | _Array,
    p3: _Float | _Vector | _Array | None = ...,
) -> CurvePointArrays: ...
@overload
def catmull_rom(t: _Float, p0: _Float, p1: _Float, p2: _Float, p3: _Float) -> CurvePoint:
    """A point on a uniform Catmull-Rom spline."""

@overload
def catmull_rom(
    t: _Float,
    p0: _Float | _Vector,
    p1: _Float | _Vector,
    p2: _Float | _Vector,
    p3: _Float | _Vector,
) -> CurvePoint: ...
@overload
def catmull_rom(
    t: _Float | _Array,
    p0: _Float | _Vector | _Array,
    p1: _Float | _Vector | _Array,
    p2: _Float | _Vector | _Array,
    p3: _Float | _Vector | _Array,
) -> CurvePointArrays: ...
@overload
def spring_step(
    position: _Float,
    velocity: _Float,
    target: _Float,
    frequency: _Float,
    damping: _Float,
    dt: _Float,
) -> SpringState:
    """Step a damped spring toward a target."""

@overload
def spring_step(
    position: _Float | _Vector,
    velocity: _Float | _Vector,
    target: _Float | _Vector,
    frequency: _Float,
    damping: _Float,
    dt: _Float,
) -> SpringState: ...
@overload
def spring_step(
    position: _Float | _Vector | _Array,
    velocity: _Float | _Vector | _Array,
    target: _Float | _Vector | _Array,
    frequency: _Float | _Array,
    damping: _Float | _Array,
    dt: _Float | _Array,
) -> SpringStateArrays: ...
@overload
def dice(dice: str | _Float) -> Roll:
    """The average total of some dice, and its spread."""

@overload
def dice(dice: str | _Float | _Array) -> RollArrays: ...
@overload
def dice_odds(dice: str | _Float, target: _Float) -> TargetOdds:
    """The chance that dice total at least a target."""

@overload
def dice_odds(dice: str | _Float | _Array, target: _Float | _Array) -> TargetOddsArrays: ...
@overload
def draw_odds(deck: _Float, copies: _Float, draws: _Float, *, at_least: _Float = ...) -> _Float:
    """The chance of drawing a card from a shuffled deck."""

@overload
def draw_odds(
    deck: _Float | _Array,
    copies: _Float | _Array,
    draws: _Float | _Array,
    *,
    at_least: _Float | _Array = ...,
) -> _Floats: ...
@overload
def time(
    duration: _Float | str, *, fps: _Float | None = ..., precision: _Int | None = ...
) -> TimeForms:
    """Convert a duration between seconds, a clock and frames."""

@overload
def time(
    duration: _Float | str | _Array,
    *,
    fps: _Float | _Array | None = ...,
    precision: _Int | None = ...,
) -> TimeFormsArrays: ...
@overload
def convert_point(
    point: _Vector,
    from_: Literal["unity", "godot", "unreal", "blender"],
    to: Literal["unity", "godot", "unreal", "blender"],
    *,
    direction: bool = ...,
) -> Vec:
    """Move a point from one engine's space to another's."""

@overload
def convert_point(
    point: _Vector | _Array,
    from_: Literal["unity", "godot", "unreal", "blender"],
    to: Literal["unity", "godot", "unreal", "blender"],
    *,
    direction: bool = ...,
) -> _Floats: ...
@overload
def convert_rotation(
    rotation: _Vector | _Rotation,
    from_: Literal["unity", "godot", "unreal", "blender"],
    to: Literal["unity", "godot", "unreal", "blender"],
) -> EngineRotation:
    """Move a rotation from one engine's space to another's."""

@overload
def convert_rotation(
    rotation: _Vector | _Rotation | _Array,
    from_: Literal["unity", "godot", "unreal", "blender"],
    to: Literal["unity", "godot", "unreal", "blender"],
) -> EngineRotationArrays: ...
@overload
def fit(
    *point: _Vector, model: Literal["linear", "quadratic", "power", "exponential"] = ...
) -> Fit | None:
    """Fit the formula that comes nearest to some points."""

@overload
def fit(
    *point: _Vector | _Array, model: Literal["linear", "quadratic", "power", "exponential"] = ...
) -> FitArrays: ...
@overload
def drag(coefficient: _Float, density: _Float, flow: _Float, area: _Float) -> _Float:
    """The drag force of a fluid on an object."""

@overload
def drag(coefficient: _Float, density: _Float, flow: _Float | _Vector, area: _Float) -> Vec: ...
@overload
def drag(
    coefficient: _Float | _Array,
    density: _Float | _Array,
    flow: _Float | _Vector | _Array,
    area: _Float | _Array,
) -> _Floats: ...
@overload
def wind(
    main: _Float,
    frequency: _Float,
    magnitude: _Float,
    turbulence: _Float,
    direction: _Vector,
    time: _Float,
) -> Vec:
    """A wind force that gusts and wanders in direction."""

@overload
def wind(
    main: _Float | _Array,
    frequency: _Float | _Array,
    magnitude: _Float | _Array,
    turbulence: _Float | _Array,
    direction: _Vector | _Array,
    time: _Float | _Array,
) -> _Floats: ...
@overload
def fall(gravity: _Float, time: _Float) -> _Float:
    """The distance fallen from rest."""

@overload
def fall(gravity: _Float | _Array, time: _Float | _Array) -> _Floats: ...
@overload
def acceleration(mass: _Float, force: _Float) -> _Float:
    """The acceleration that a force gives a mass."""

@overload
def acceleration(mass: _Float, force: _Float | _Vector) -> Vec: ...
@overload
def acceleration(mass: _Float | _Array, force: _Float | _Vector | _Array) -> _Floats: ...
@overload
def spring(mass: _Float, displacement: _Float, elasticity: _Float) -> _Float:
    """The acceleration of a mass on a spring."""

@overload
def spring(mass: _Float, displacement: _Float | _Vector, elasticity: _Float) -> Vec: ...
@overload
def spring(
    mass: _Float | _Array, displacement: _Float | _Vector | _Array, elasticity: _Float | _Array
) -> _Floats: ...
@overload
def force_to_velocity(
    mass: _Float,
    velocity: _Float,
    target: _Float,
    *,
    dt: _Float = ...,
    acceleration: _Float | None = ...,
) -> _Float:
    """The force needed to reach a velocity in one physics step."""

@overload
def force_to_velocity(
    mass: _Float,
    velocity: _Float | _Vector,
    target: _Float | _Vector,
    *,
    dt: _Float = ...,
    acceleration: _Float | None = ...,
) -> Vec: ...
@overload
def force_to_velocity(
    mass: _Float | _Array,
    velocity: _Float | _Vector | _Array,
    target: _Float | _Vector | _Array,
    *,
    dt: _Float | _Array = ...,
    acceleration: _Float | _Array | None = ...,
) -> _Floats: ...
@overload
def nearest_on_segment(start: _Vector, end: _Vector, point: _Vector) -> Nearest:
    """The nearest point on a segment."""

@overload
def nearest_on_segment(
    start: _Vector | _Array, end: _Vector | _Array, point: _Vector | _Array
) -> NearestArrays: ...
@overload
def nearest_on_line(start: _Vector, direction: _Vector, point: _Vector) -> Nearest:
    """The nearest point on an infinite line."""

@overload
def nearest_on_line(
    start: _Vector | _Array, direction: _Vector | _Array, point: _Vector | _Array
) -> NearestArrays: ...
@overload
def contains(center: _Vector, radius: _Float, point: _Vector) -> bool:
    """Whether a point is in a circle, sphere, ellipse or ellipsoid."""

@overload
def contains(center: _Vector, radius: _Float | _Vector, point: _Vector) -> bool: ...
@overload
def contains(
    center: _Vector | _Array, radius: _Float | _Vector | _Array, point: _Vector | _Array
) -> NDArray[np.bool_]: ...
@overload
def point_on_circle(
    center: _Vector,
    radius: _Float,
    angle: _Float,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> Vec:
    """The point on a circle or an ellipse at an angle."""

@overload
def point_on_circle(
    center: _Vector,
    radius: _Float | _Vector,
    angle: _Float,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> Vec: ...
@overload
def point_on_circle(
    center: _Vector | _Array,
    radius: _Float | _Vector | _Array,
    angle: _Float | _Array,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> _Floats: ...
@overload
def circle(radius: _Float) -> Circle:
    """The area and circumference of a circle."""

@overload
def circle(radius: _Float | _Array) -> CircleArrays: ...
@overload
def snap(
    point: _Float, cell: _Float, *, mode: Literal["floor", "nearest", "ceil", "trunc"] = ...
) -> _Float:
    """Move a point onto a grid."""

@overload
def snap(
    point: _Float | _Vector,
    cell: _Float | _Vector,
    *,
    mode: Literal["floor", "nearest", "ceil", "trunc"] = ...,
) -> Vec: ...
@overload
def snap(
    point: _Float | _Vector | _Array,
    cell: _Float | _Vector | _Array,
    *,
    mode: Literal["floor", "nearest", "ceil", "trunc"] = ...,
) -> _Floats: ...
@overload
def to_grid(
    point: _Float, cell: _Float, *, shape: Literal["square", "pointy", "flat", "iso"] = ...
) -> _Int:
    """The grid cell that a point lies in."""

@overload
def to_grid(
    point: _Float | _Vector,
    cell: _Float | _Vector,
    *,
    shape: Literal["square", "pointy", "flat", "iso"] = ...,
) -> Vec: ...
@overload
def to_grid(
    point: _Float | _Vector | _Array,
    cell: _Float | _Vector | _Array,
    *,
    shape: Literal["square", "pointy", "flat", "iso"] = ...,
) -> _Floats: ...
@overload
def to_screen(
    index: _Float, cell: _Float, *, shape: Literal["square", "pointy", "flat", "iso"] = ...
) -> _Float:
    """The position of a cell's corner, or of a hex's centre."""

@overload
def to_screen(
    index: _Float | _Vector,
    cell: _Float | _Vector,
    *,
    shape: Literal["square", "pointy", "flat", "iso"] = ...,
) -> Vec: ...
@overload
def to_screen(
    index: _Float | _Vector | _Array,
    cell: _Float | _Vector | _Array,
    *,
    shape: Literal["square", "pointy", "flat", "iso"] = ...,
) -> _Floats: ...
@overload
def intercept(
    position: _Vector,
    speed: _Float,
    target: _Vector,
    velocity: _Vector,
    *,
    fast: bool = ...,
    target_speed: _Float | None = ...,
) -> Interception | None:
    """Where to aim to hit a moving target."""

@overload
def intercept(
    position: _Vector | _Array,
    speed: _Float | _Array,
    target: _Vector | _Array,
    velocity: _Vector | _Array,
    *,
    fast: bool = ...,
    target_speed: _Float | _Array | None = ...,
) -> InterceptionArrays: ...
@overload
def intercept_time(speed: _Float, relative: _Vector, velocity: _Vector) -> _Float | None:
    """How long it takes to hit a moving target."""

@overload
def intercept_time(
    speed: _Float | _Array, relative: _Vector | _Array, velocity: _Vector | _Array
) -> _Floats: ...
@overload
def lerp(a: _Float, b: _Float, t: _Float, *, clamp: bool = ...) -> _Float:
    """Blend two values in a straight line."""

@overload
def lerp(a: _Float | _Vector, b: _Float | _Vector, t: _Float, *, clamp: bool = ...) -> Vec: ...
@overload
def lerp(
    a: _Float | _Vector | _Array,
    b: _Float | _Vector | _Array,
    t: _Float | _Array,
    *,
    clamp: bool = ...,
) -> _Floats: ...
@overload
def smoothstep(edge0: _Float, edge1: _Float, value: _Float) -> _Float:
    """A weight that eases from 0 to 1 between two edges."""

@overload
def smoothstep(
    edge0: _Float | _Array, edge1: _Float | _Array, value: _Float | _Array
) -> _Floats: ...
@overload
def damp(current: _Float, target: _Float, half_life: _Float, dt: _Float) -> _Float:
    """Smooth a value toward a target, independent of frame rate."""

@overload
def damp(
    current: _Float | _Vector, target: _Float | _Vector, half_life: _Float, dt: _Float
) -> Vec: ...
@overload
def damp(
    current: _Float | _Vector | _Array,
    target: _Float | _Vector | _Array,
    half_life: _Float | _Array,
    dt: _Float | _Array,
) -> _Floats: ...
@overload
def ease(
    curve: Literal[
        "linear",
        "sine-in",
        "sine-out",
        "sine-in-out",
        "quad-in",
        "quad-out",
        "quad-in-out",
        "cubic-in",
        "cubic-out",
        "cubic-in-out",
        "quart-in",
        "quart-out",
        "quart-in-out",
        "quint-in",
        "quint-out",
        "quint-in-out",
        "expo-in",
        "expo-out",
        "expo-in-out",
        "circ-in",
        "circ-out",
        "circ-in-out",
        "back-in",
        "back-out",
        "back-in-out",
        "elastic-in",
        "elastic-out",
        "elastic-in-out",
        "bounce-in",
        "bounce-out",
        "bounce-in-out",
    ],
    t: _Float,
    *,
    from_: _Float = ...,
    to: _Float = ...,
) -> _Float:
    """A point on an easing curve."""

@overload
def ease(
    curve: Literal[
        "linear",
        "sine-in",
        "sine-out",
        "sine-in-out",
        "quad-in",
        "quad-out",
        "quad-in-out",
        "cubic-in",
        "cubic-out",
        "cubic-in-out",
        "quart-in",
        "quart-out",
        "quart-in-out",
        "quint-in",
        "quint-out",
        "quint-in-out",
        "expo-in",
        "expo-out",
        "expo-in-out",
        "circ-in",
        "circ-out",
        "circ-in-out",
        "back-in",
        "back-out",
        "back-in-out",
        "elastic-in",
        "elastic-out",
        "elastic-in-out",
        "bounce-in",
        "bounce-out",
        "bounce-in-out",
    ],
    t: _Float,
    *,
    from_: _Float | _Vector = ...,
    to: _Float | _Vector = ...,
) -> Vec: ...
@overload
def ease(
    curve: Literal[
        "linear",
        "sine-in",
        "sine-out",
        "sine-in-out",
        "quad-in",
        "quad-out",
        "quad-in-out",
        "cubic-in",
        "cubic-out",
        "cubic-in-out",
        "quart-in",
        "quart-out",
        "quart-in-out",
        "quint-in",
        "quint-out",
        "quint-in-out",
        "expo-in",
        "expo-out",
        "expo-in-out",
        "circ-in",
        "circ-out",
        "circ-in-out",
        "back-in",
        "back-out",
        "back-in-out",
        "elastic-in",
        "elastic-out",
        "elastic-in-out",
        "bounce-in",
        "bounce-out",
        "bounce-in-out",
    ],
    t: _Float | _Array,
    *,
    from_: _Float | _Vector | _Array = ...,
    to: _Float | _Vector | _Array = ...,
) -> _Floats: ...
@overload
def move(
    position: _Vector,
    angle: _Float,
    speed: _Float,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> Vec:
    """Take one step at an angle."""

@overload
def move(
    position: _Vector | _Array,
    angle: _Float | _Array,
    speed: _Float | _Array,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> _Floats: ...
@overload
def thrust(
    position: _Vector,
    velocity: _Vector,
    angle: _Float,
    acceleration: _Float,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> Thrust:
    """One frame of a ship that thrusts and drifts."""

@overload
def thrust(
    position: _Vector | _Array,
    velocity: _Vector | _Array,
    angle: _Float | _Array,
    acceleration: _Float | _Array,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> ThrustArrays: ...
@overload
def orbit(
    center: _Vector,
    radius: _Float,
    angle: _Float,
    speed: _Float,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> Orbit:
    """Take one step round a circle."""

@overload
def orbit(
    center: _Vector | _Array,
    radius: _Float | _Array,
    angle: _Float | _Array,
    speed: _Float | _Array,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
) -> OrbitArrays: ...
@overload
def move_toward(from_: _Float, to: _Float, speed: _Float, dt: _Float) -> _Float:
    """Step straight toward a point at a speed."""

@overload
def move_toward(
    from_: _Float | _Vector, to: _Float | _Vector, speed: _Float, dt: _Float
) -> Vec: ...
@overload
def move_toward(
    from_: _Float | _Vector | _Array,
    to: _Float | _Vector | _Array,
    speed: _Float | _Array,
    dt: _Float | _Array,
) -> _Floats: ...
@overload
def motion(
    displacement: _Vector,
    dt: _Float,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Motion | None:
    """Speed, velocity and heading from two samples of a log."""

@overload
def motion(
    displacement: _Vector | _Array,
    dt: _Float | _Array,
    *,
    angles: Literal["unity", "godot", "fusion", "gamemaker"] = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> MotionArrays: ...
@overload
def fusion_speed(speed: _Float, *, fps: _Float = ...) -> PixelSpeed:
    """Convert a Clickteam Fusion movement speed to pixels."""

@overload
def fusion_speed(speed: _Float | _Array, *, fps: _Float | _Array = ...) -> PixelSpeedArrays: ...
@overload
def fusion_direction(direction: _Float) -> _Float:
    """Convert a Clickteam Fusion direction to an angle."""

@overload
def fusion_direction(direction: _Float | _Array) -> _Floats: ...
@overload
def odds(chance: _Float, tries: _Float, *, at_least: _Float = ...) -> _Float:
    """The chance of at least one success in some tries."""

@overload
def odds(
    chance: _Float | _Array, tries: _Float | _Array, *, at_least: _Float | _Array = ...
) -> _Floats: ...
@overload
def solve(*coefficient: _Float | str) -> Roots:
    """The real roots of a polynomial, up to degree 4."""

@overload
def solve(*coefficient: _Float | _Array | str) -> RootsArrays: ...
@overload
def remap(
    value: _Float,
    from_min: _Float,
    from_max: _Float,
    to_min: _Float,
    to_max: _Float,
    *,
    clamp: bool = ...,
    int: bool = ...,
    allow_inverted: bool = ...,
) -> _Float:
    """Map a value from one range onto another."""

@overload
def remap(
    value: _Float | _Vector,
    from_min: _Float | _Vector,
    from_max: _Float | _Vector,
    to_min: _Float | _Vector,
    to_max: _Float | _Vector,
    *,
    clamp: bool = ...,
    int: bool = ...,
    allow_inverted: bool = ...,
) -> Vec: ...
@overload
def remap(
    value: _Float | _Vector | _Array,
    from_min: _Float | _Vector | _Array,
    from_max: _Float | _Vector | _Array,
    to_min: _Float | _Vector | _Array,
    to_max: _Float | _Vector | _Array,
    *,
    clamp: bool = ...,
    int: bool = ...,
    allow_inverted: bool = ...,
) -> _Floats: ...
@overload
def ratio(value: _Float, min: _Float, max: _Float, *, allow_inverted: bool = ...) -> _Float:
    """How far a value is through a range, from 0 to 1."""

@overload
def ratio(
    value: _Float | _Vector,
    min: _Float | _Vector,
    max: _Float | _Vector,
    *,
    allow_inverted: bool = ...,
) -> Vec: ...
@overload
def ratio(
    value: _Float | _Vector | _Array,
    min: _Float | _Vector | _Array,
    max: _Float | _Vector | _Array,
    *,
    allow_inverted: bool = ...,
) -> _Floats: ...
@overload
def percent(value: _Float, min: _Float, max: _Float, *, allow_inverted: bool = ...) -> _Float:
    """How far a value is through a range, as a percentage."""

@overload
def percent(
    value: _Float | _Vector,
    min: _Float | _Vector,
    max: _Float | _Vector,
    *,
    allow_inverted: bool = ...,
) -> Vec: ...
@overload
def percent(
    value: _Float | _Vector | _Array,
    min: _Float | _Vector | _Array,
    max: _Float | _Vector | _Array,
    *,
    allow_inverted: bool = ...,
) -> _Floats: ...
@overload
def inverse_lerp(a: _Float, b: _Float, value: _Float, *, clamp: bool = ...) -> _Float | None:
    """The weight at which lerp gives a value."""

@overload
def inverse_lerp(
    a: _Float | _Array, b: _Float | _Array, value: _Float | _Array, *, clamp: bool = ...
) -> _Floats: ...
@overload
def clamp(value: _Float, min: _Float, max: _Float) -> _Float:
    """Keep a value within a range."""

@overload
def clamp(value: _Float | _Vector, min: _Float | _Vector, max: _Float | _Vector) -> Vec: ...
@overload
def clamp(
    value: _Float | _Vector | _Array, min: _Float | _Vector | _Array, max: _Float | _Vector | _Array
) -> _Floats: ...
@overload
def wrap(value: _Float, min: _Float, max: _Float) -> _Float:
    """Wrap a value round into a range."""

@overload
def wrap(value: _Float | _Vector, min: _Float | _Vector, max: _Float | _Vector) -> Vec: ...
@overload
def wrap(
    value: _Float | _Vector | _Array, min: _Float | _Vector | _Array, max: _Float | _Vector | _Array
) -> _Floats: ...
@overload
def pingpong(value: _Float, length: _Float) -> _Float:
    """Go back and forth between 0 and a length."""

@overload
def pingpong(value: _Float | _Array, length: _Float | _Array) -> _Floats: ...
@overload
def ray_plane(origin: _Vector, direction: _Vector, point: _Vector, normal: _Vector) -> Hit | None:
    """Where a ray hits a plane, or a line in 2D."""

@overload
def ray_plane(
    origin: _Vector | _Array,
    direction: _Vector | _Array,
    point: _Vector | _Array,
    normal: _Vector | _Array,
) -> HitArrays: ...
@overload
def ray_sphere(origin: _Vector, direction: _Vector, center: _Vector, radius: _Float) -> Hit | None:
    """Where a ray hits a sphere, or a circle in 2D."""

@overload
def ray_sphere(
    origin: _Vector | _Array,
    direction: _Vector | _Array,
    center: _Vector | _Array,
    radius: _Float | _Array,
) -> HitArrays: ...
@overload
def ray_box(origin: _Vector, direction: _Vector, min: _Vector, max: _Vector) -> Hit | None:
    """Where a ray hits an axis-aligned box."""

@overload
def ray_box(
    origin: _Vector | _Array,
    direction: _Vector | _Array,
    min: _Vector | _Array,
    max: _Vector | _Array,
) -> HitArrays: ...
@overload
def closest_approach(
    position: _Vector, velocity: _Vector, other: _Vector, other_velocity: _Vector
) -> Approach:
    """When two moving things come nearest, and how near."""

@overload
def closest_approach(
    position: _Vector | _Array,
    velocity: _Vector | _Array,
    other: _Vector | _Array,
    other_velocity: _Vector | _Array,
) -> ApproachArrays: ...
@overload
def quat(
    rotation: _Vector | _Rotation,
    *,
    order: Literal[
        "xyz", "xzy", "yxz", "yzx", "zxy", "zyx", "XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"
    ]
    | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """A rotation as a quaternion, Euler angles, and an axis and angle."""

@overload
def quat(
    rotation: _Vector | _Rotation | _Array,
    *,
    order: Literal[
        "xyz", "xzy", "yxz", "yzx", "zxy", "zyx", "XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"
    ]
    | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def quat_diff(
    from_: _Vector | _Rotation,
    to: _Vector | _Rotation,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """The rotation that takes one rotation to another."""

@overload
def quat_diff(
    from_: _Vector | _Rotation | _Array,
    to: _Vector | _Rotation | _Array,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def quat_sum(
    from_: _Vector | _Rotation,
    quantity: _Vector | _Rotation,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """One rotation followed by another."""

@overload
def quat_sum(
    from_: _Vector | _Rotation | _Array,
    quantity: _Vector | _Rotation | _Array,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def look_rotation(
    direction: _Vector,
    *,
    up: _Vector | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """The rotation that looks along a direction."""

@overload
def look_rotation(
    direction: _Vector | _Array,
    *,
    up: _Vector | _Array | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def rotation_between(
    from_: _Vector,
    to: _Vector,
    *,
    fallback_axis: _Vector | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> ShortestArc:
    """The shortest rotation from one direction to another."""

@overload
def rotation_between(
    from_: _Vector | _Array,
    to: _Vector | _Array,
    *,
    fallback_axis: _Vector | _Array | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> ShortestArcArrays: ...
@overload
def direction(
    rotation: _Vector | _Rotation,
    *,
    axis: Literal["forward", "back", "right", "left", "up", "down"] = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec:
    """Where an axis points after a rotation."""

@overload
def direction(
    rotation: _Vector | _Rotation | _Array,
    *,
    axis: Literal["forward", "back", "right", "left", "up", "down"] = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def slerp(
    from_: _Vector | _Rotation,
    to: _Vector | _Rotation,
    t: _Float,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """Blend two rotations along the shortest arc."""

@overload
def slerp(
    from_: _Vector | _Rotation | _Array,
    to: _Vector | _Rotation | _Array,
    t: _Float | _Array,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def rotate_toward(
    from_: _Vector | _Rotation,
    to: _Vector | _Rotation,
    speed: _Float,
    dt: _Float,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """Turn toward a rotation at a speed."""

@overload
def rotate_toward(
    from_: _Vector | _Rotation | _Array,
    to: _Vector | _Rotation | _Array,
    speed: _Float | _Array,
    dt: _Float | _Array,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def axis_angle(
    axis: _Vector,
    angle: _Float,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms | None:
    """The rotation about an axis by an angle."""

@overload
def axis_angle(
    axis: _Vector | _Array,
    angle: _Float | _Array,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def quat_inverse(
    rotation: _Vector | _Rotation,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationForms:
    """The rotation that undoes another."""

@overload
def quat_inverse(
    rotation: _Vector | _Rotation | _Array,
    *,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> RotationFormsArrays: ...
@overload
def approx(a: _Float, b: _Float, *, epsilon: _Float | None = ...) -> bool:
    """Whether two values are nearly equal."""

@overload
def approx(a: _Float | _Vector, b: _Float | _Vector, *, epsilon: _Float | None = ...) -> bool: ...
@overload
def approx(
    a: _Float | _Vector | _Array,
    b: _Float | _Vector | _Array,
    *,
    epsilon: _Float | _Array | None = ...,
) -> NDArray[np.bool_]: ...
@overload
def min(*value: _Float) -> _Float:
    """The lowest of several values."""

@overload
def min(*value: _Float | _Array) -> _Floats: ...
@overload
def max(*value: _Float) -> _Float:
    """The highest of several values."""

@overload
def max(*value: _Float | _Array) -> _Floats: ...
@overload
def trunc(value: _Float) -> _Float:
    """Drop the fraction of a number, rounding toward zero."""

@overload
def trunc(value: _Float | _Vector) -> Vec: ...
@overload
def trunc(value: _Float | _Vector | _Array) -> _Floats: ...
@overload
def parity(n: _Float) -> str:
    """Whether a whole number is even or odd."""

@overload
def parity(n: _Float | _Array) -> NDArray[np.str_]: ...
@overload
def nan_to_zero(value: _Float) -> _Float:
    """Replace NaN with 0."""

@overload
def nan_to_zero(value: _Float | _Vector) -> Vec: ...
@overload
def nan_to_zero(value: _Float | _Vector | _Array) -> _Floats: ...
@overload
def text_left(text: str, count: _Float) -> str:
    """The first characters of a text."""

@overload
def text_left(text: str | _Array, count: _Float | _Array) -> NDArray[np.str_]: ...
@overload
def text_right(text: str, count: _Float) -> str:
    """The last characters of a text."""

@overload
def text_right(text: str | _Array, count: _Float | _Array) -> NDArray[np.str_]: ...
@overload
def torque(force: _Vector, position: _Vector, pivot: _Vector) -> Any:
    """The torque of a force about a pivot."""

@overload
def torque(
    force: _Vector | _Array, position: _Vector | _Array, pivot: _Vector | _Array
) -> _Floats: ...
@overload
def inertia(
    inertia: _Vector,
    rotation: _Vector | _Rotation,
    *,
    inertia_rotation: _Vector | _Rotation = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Tensor:
    """A body's inertia tensor in world space."""

@overload
def inertia(
    inertia: _Vector | _Array,
    rotation: _Vector | _Rotation | _Array,
    *,
    inertia_rotation: _Vector | _Rotation | _Array = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> TensorArrays: ...
@overload
def torque_to_angular_velocity(
    inertia: _Vector,
    current: _Vector,
    target: _Vector,
    *,
    rotation: _Vector | _Rotation = ...,
    inertia_rotation: _Vector | _Rotation = ...,
    dt: _Float = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec:
    """The torque needed to reach an angular velocity in one physics step."""

@overload
def torque_to_angular_velocity(
    inertia: _Vector | _Array,
    current: _Vector | _Array,
    target: _Vector | _Array,
    *,
    rotation: _Vector | _Rotation | _Array = ...,
    inertia_rotation: _Vector | _Rotation | _Array = ...,
    dt: _Float | _Array = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def torque_to_direction(
    inertia: _Vector,
    rotation: _Vector | _Rotation,
    direction: _Vector,
    *,
    angular_velocity: _Vector = ...,
    inertia_rotation: _Vector | _Rotation = ...,
    dt: _Float = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec:
    """The torque that turns a body to face a direction in one physics step."""

@overload
def torque_to_direction(
    inertia: _Vector | _Array,
    rotation: _Vector | _Rotation | _Array,
    direction: _Vector | _Array,
    *,
    angular_velocity: _Vector | _Array = ...,
    inertia_rotation: _Vector | _Rotation | _Array = ...,
    dt: _Float | _Array = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def torque_to_direction_2d(
    inertia: _Float,
    angle: _Float,
    direction: _Vector,
    *,
    angular_velocity: _Float = ...,
    dt: _Float = ...,
) -> _Float:
    """The torque that turns a 2D body to face a direction in one physics step."""

@overload
def torque_to_direction_2d(
    inertia: _Float | _Array,
    angle: _Float | _Array,
    direction: _Vector | _Array,
    *,
    angular_velocity: _Float | _Array = ...,
    dt: _Float | _Array = ...,
) -> _Floats: ...
@overload
def torque_to_rotation(
    inertia: _Vector,
    rotation: _Vector | _Rotation,
    target: _Vector | _Rotation,
    *,
    speed: _Float | None = ...,
    angular_velocity: _Vector = ...,
    inertia_rotation: _Vector | _Rotation = ...,
    dt: _Float = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec:
    """The torque that turns a body to face the way a rotation does, in one step."""

@overload
def torque_to_rotation(
    inertia: _Vector | _Array,
    rotation: _Vector | _Rotation | _Array,
    target: _Vector | _Rotation | _Array,
    *,
    speed: _Float | _Array | None = ...,
    angular_velocity: _Vector | _Array = ...,
    inertia_rotation: _Vector | _Rotation | _Array = ...,
    dt: _Float | _Array = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def rotate(
    point: _Vector,
    rotation: _Float | _Vector | _Rotation,
    *,
    pivot: _Vector | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec:
    """Turn a point about a pivot."""

@overload
def rotate(
    point: _Vector | _Array,
    rotation: _Float | _Vector | _Rotation | _Array,
    *,
    pivot: _Vector | _Array | None = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def to_world(
    point: _Vector,
    position: _Vector,
    rotation: _Float | _Vector | _Rotation,
    *,
    scale: _Float = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec:
    """Move a point from a body's local space into world space."""

@overload
def to_world(
    point: _Vector,
    position: _Vector,
    rotation: _Float | _Vector | _Rotation,
    *,
    scale: _Float | _Vector = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec: ...
@overload
def to_world(
    point: _Vector | _Array,
    position: _Vector | _Array,
    rotation: _Float | _Vector | _Rotation | _Array,
    *,
    scale: _Float | _Vector | _Array = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def to_local(
    point: _Vector,
    position: _Vector,
    rotation: _Float | _Vector | _Rotation,
    *,
    scale: _Float = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec | None:
    """Move a point from world space into a body's local space."""

@overload
def to_local(
    point: _Vector,
    position: _Vector,
    rotation: _Float | _Vector | _Rotation,
    *,
    scale: _Float | _Vector = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> Vec | None: ...
@overload
def to_local(
    point: _Vector | _Array,
    position: _Vector | _Array,
    rotation: _Float | _Vector | _Rotation | _Array,
    *,
    scale: _Float | _Vector | _Array = ...,
    engine: Literal["unity", "godot", "unreal", "blender"] | None = ...,
) -> _Floats: ...
@overload
def distance(
    a: _Vector,
    b: _Vector,
    *,
    metric: Literal["euclidean", "squared", "manhattan", "chebyshev", "approx", "hex"] = ...,
) -> _Float:
    """The distance between two points."""

@overload
def distance(
    a: _Vector | _Array,
    b: _Vector | _Array,
    *,
    metric: Literal["euclidean", "squared", "manhattan", "chebyshev", "approx", "hex"] = ...,
) -> _Floats: ...
@overload
def length(v: _Vector) -> _Float:
    """The length of a vector."""

@overload
def length(v: _Vector | _Array) -> _Floats: ...
@overload
def normalize(v: _Vector) -> Vec | None:
    """Scale a vector to length 1, keeping its direction."""

@overload
def normalize(v: _Vector | _Array) -> _Floats: ...
@overload
def dot(a: _Vector, b: _Vector) -> _Float:
    """The dot product."""

@overload
def dot(a: _Vector | _Array, b: _Vector | _Array) -> _Floats: ...
@overload
def cross(a: _Vector, b: _Vector) -> Any:
    """The cross product."""

@overload
def cross(a: _Vector | _Array, b: _Vector | _Array) -> _Floats: ...
@overload
def project(v: _Vector, onto: _Vector) -> Vec | None:
    """The part of a vector that lies along another."""

@overload
def project(v: _Vector | _Array, onto: _Vector | _Array) -> _Floats: ...
@overload
def reflect(v: _Vector, normal: _Vector) -> Vec | None:
    """Bounce a vector off a surface."""

@overload
def reflect(v: _Vector | _Array, normal: _Vector | _Array) -> _Floats: ...
@overload
def vector_angle(a: _Vector, b: _Vector) -> _Float | None:
    """The angle between two vectors, from 0 to 180."""

@overload
def vector_angle(a: _Vector | _Array, b: _Vector | _Array) -> _Floats: ...
@overload
def signed_angle(from_: _Vector, to: _Vector, *, axis: _Vector | None = ...) -> _Float:
    """The turn from one direction to another."""

@overload
def signed_angle(
    from_: _Vector | _Array, to: _Vector | _Array, *, axis: _Vector | _Array | None = ...
) -> _Floats: ...
@overload
def verlet(
    current: _Float,
    prior: _Float,
    acceleration: _Float,
    dt: _Float,
    *,
    prior_dt: _Float | None = ...,
    inertia: _Float = ...,
    scale: _Float = ...,
    from_velocity: bool = ...,
    steps: _Float = ...,
) -> _Float:
    """Advance a particle by Verlet integration."""

@overload
def verlet(
    current: _Float,
    prior: _Float,
    acceleration: _Float,
    dt: _Float,
    *,
    prior_dt: _Float | None = ...,
    inertia: _Float = ...,
    scale: _Float = ...,
    from_velocity: bool = ...,
    steps: _Float = ...,
    trace: Literal[True],
) -> list[VerletStep]: ...
@overload
def verlet(
    current: _Float | _Vector,
    prior: _Float | _Vector,
    acceleration: _Float | _Vector,
    dt: _Float,
    *,
    prior_dt: _Float | None = ...,
    inertia: _Float = ...,
    scale: _Float = ...,
    from_velocity: bool = ...,
    steps: _Float = ...,
) -> Vec: ...
@overload
def verlet(
    current: _Float | _Vector,
    prior: _Float | _Vector,
    acceleration: _Float | _Vector,
    dt: _Float,
    *,
    prior_dt: _Float | None = ...,
    inertia: _Float = ...,
    scale: _Float = ...,
    from_velocity: bool = ...,
    steps: _Float = ...,
    trace: Literal[True],
) -> list[VerletStep]: ...
@overload
def verlet(
    current: _Float | _Vector | _Array,
    prior: _Float | _Vector | _Array,
    acceleration: _Float | _Vector | _Array,
    dt: _Float | _Array,
    *,
    prior_dt: _Float | _Array | None = ...,
    inertia: _Float | _Array = ...,
    scale: _Float | _Array = ...,
    from_velocity: bool = ...,
    steps: _Float | _Array = ...,
) -> _Floats: ...
@overload
def verlet(
    current: _Float | _Vector | _Array,
    prior: _Float | _Vector | _Array,
    acceleration: _Float | _Vector | _Array,
    dt: _Float | _Array,
    *,
    prior_dt: _Float | _Array | None = ...,
    inertia: _Float | _Array = ...,
    scale: _Float | _Array = ...,
    from_velocity: bool = ...,
    steps: _Float | _Array = ...,
    trace: Literal[True],
) -> list[VerletStepArrays]: ...

"""Between engines.

Unity is left-handed with Y up, Godot right-handed with Y up, Unreal left-handed with Z up, and
Blender right-handed with Z up. Unreal is in centimetres. glTF has Godot's axes. Unity's importers
mirror x where gmcalc mirrors z, so an imported model is a further half turn about Y.
"""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import Vec3
from gmcalc.types.rotations import AnyRotation, Euler
from gmcalc.values.quat import Quat
from gmcalc.values.space import SPACES, Space

Engine = Literal["unity", "godot", "unreal", "blender"]


@formula(
    also=["coordinate system", "handedness", "Unity", "Godot", "Unreal", "Blender", "glTF"],
    examples={"1,2,3 unity godot": "1,2,-3", "1,2,3 unity unreal": "300,100,200"},
)
def convert_point(point: Vec3, from_: Engine, to: Engine, *, direction: bool = False) -> Vec3:
    """Move a point from one engine's space to another's.

    Unity's (x, y, z) is Godot's (x, y, −z), Unreal's 100·(z, x, y) and Blender's (x, z, y). glTF
    uses Godot's axes. Unity's importers mirror x, but gmcalc mirrors z, so an imported model
    differs from this result by a half turn about Y.

    Args:
        point: The point to convert.
        from_: The engine to convert from.
        to: The engine to convert to.
        direction: Treat POINT as a direction: convert its axes, but keep its length.
    """
    source, target = SPACES[from_], SPACES[to]
    moved = target.vector(*source.in_unity_axes(point))
    if direction or source.units_per_metre == target.units_per_metre:
        return moved
    return moved * target.units_per_metre / source.units_per_metre


class EngineRotation(Record, main="euler quaternion"):
    """A rotation in an engine's own conventions.

    Attributes:
        euler: The Euler angles about x, y and z. For Unreal, they are pitch, yaw and roll.
        quaternion: The quaternion, as x,y,z,w. If you type blender for TO, it is w,x,y,z.
    """

    _quaternion: Quat
    _space: Space

    @cached_property
    def euler(self) -> Euler:
        return self._quaternion.euler(self._space)

    @cached_property
    def quaternion(self) -> Quat:
        return self._quaternion


@formula(
    also=["FRotator", "pitch yaw roll", "Unity", "Godot", "Unreal", "Blender", "glTF"],
    examples={
        "10,20,30 unity godot -f euler": "-10,-20,30",
        "'P=-10 Y=20 R=-30' unreal unity -f euler": "10,20,30",
    },
    target_engine="to",
)
def convert_rotation(rotation: AnyRotation, from_: Engine, to: Engine) -> EngineRotation:
    """Move a rotation from one engine's space to another's.

    Unity's quaternion (x, y, z, w) is Godot's (−x, −y, z, w), Unreal's (z, x, y, w) and Blender's
    (w, −x, −z, −y). Godot applies Euler angles in the same order as Unity, and Blender applies x,
    then y, then z. Unreal's angles are pitch,yaw,roll, where q = qz(yaw)·qy(−pitch)·qx(−roll). If
    they are labelled X, Y and Z, then X is roll, Y is pitch and Z is yaw. Godot and Blender scripts
    use radians, so add --rad for those. glTF uses Godot's axes. Unity's importers mirror x, but
    gmcalc mirrors z, so an imported model differs from this result by a half turn.

    Args:
        rotation: The rotation, written as in the FROM engine.
        from_: The engine to convert from.
        to: The engine to convert to.
    """
    source, target = SPACES[from_], SPACES[to]
    turn = Quat.from_written(rotation, source)
    axis = target.vector(*source.in_unity_axes(turn.xyz))
    is_mirrored = source.handedness != target.handedness  # Mirroring reverses the sense of a turn.
    moved = Quat(*(-axis if is_mirrored else axis), turn.w)
    return EngineRotation(_quaternion=moved.canonical(), _space=target)

"""Each engine's own types."""

from gmcalc.output.declarations.constants import EULER, EULER_RADIANS, LINEAR, QUATERNION, SRGB
from gmcalc.output.declarations.native import NativeTypes

# Unity and Godot take a Color for sRGB, so linear channels are left to be a vector.
UNITY = NativeTypes(
    "unity",
    "using UnityEngine;",
    {
        2: {"float": "Vector2", "int32": "Vector2Int"},
        3: {"float": "Vector3", "int32": "Vector3Int"},
        4: {"float": "Vector4"},
        QUATERNION: {"float": "Quaternion"},
        EULER: {"float": "Vector3"},
        EULER_RADIANS: {"float": "Vector3"},
        SRGB: {"float": "Color", "uint8": "Color32"},
    },
)


def _godot(preamble: str, whole_ending: str) -> NativeTypes:
    return NativeTypes(
        "godot",
        preamble,
        {
            2: {"float": "Vector2", "int32": "Vector2" + whole_ending},
            3: {"float": "Vector3", "int32": "Vector3" + whole_ending},
            4: {"float": "Vector4", "int32": "Vector4" + whole_ending},
            QUATERNION: {"float": "Quaternion"},
            EULER: {"float": "Vector3"},
            EULER_RADIANS: {"float": "Vector3"},
            SRGB: {"float": "Color"},
        },
    )


GODOT_CSHARP = _godot("using Godot;", "I")
GODOT_SCRIPT = _godot("", "i")

# A rotator is always in degrees, so there is no type for one in radians.
UNREAL = NativeTypes(
    "unreal",
    '#include "CoreMinimal.h"',
    {
        2: {"double": "FVector2D", "float": "FVector2f", "int32": "FIntPoint"},
        3: {"double": "FVector", "float": "FVector3f", "int32": "FIntVector"},
        4: {"double": "FVector4", "float": "FVector4f", "int32": "FIntVector4"},
        QUATERNION: {"double": "FQuat", "float": "FQuat4f"},
        EULER: {"double": "FRotator", "float": "FRotator3f"},
        SRGB: {"uint8": "FColor"},
        LINEAR: {"float": "FLinearColor"},
    },
)

# These come from CoreMinimal.h's includes, chiefly UnrealMathUtility.h and Platform.h.
UNREAL_MACROS = """
    BIG_NUMBER DELTA DOUBLE_BIG_NUMBER DOUBLE_DELTA DOUBLE_EULERS_NUMBER DOUBLE_HALF_PI
    DOUBLE_INV_PI DOUBLE_KINDA_SMALL_NUMBER DOUBLE_PI DOUBLE_SMALL_NUMBER DOUBLE_THRESH_*
    DOUBLE_TWO_PI EULERS_NUMBER FLOAT_NON_FRACTIONAL FLOAT_NORMAL_THRESH HALF_PI INDEX_NONE INV_PI
    KINDA_SMALL_NUMBER MAX_FLT PI PI_SQUARED SMALL_NUMBER TWO_PI ZERO_ANIMWEIGHT_THRESH
    THRESH_NORMALS_ARE_* THRESH_POINTS_ARE_* THRESH_POINT_ON_* THRESH_QUAT_NORMALIZED
    THRESH_SPLIT_POLY_* THRESH_UVS_ARE_SAME THRESH_VECTORS_ARE_* THRESH_VECTOR_NORMALIZED
    THRESH_ZERO_NORM_SQUARED UE_* TEXT LIKELY UNLIKELY FORCEINLINE FORCENOINLINE RESTRICT
    WITH_EDITOR PLATFORM_ANDROID PLATFORM_DESKTOP PLATFORM_IOS PLATFORM_LINUX PLATFORM_MAC
    PLATFORM_WINDOWS
"""
# These come from Macros.hlsl, which Unity's render pipelines include in every shader.
UNITY_SHADER_MACROS = """
    PI TWO_PI FOUR_PI INV_PI INV_TWO_PI INV_FOUR_PI HALF_PI INV_HALF_PI PI_DIV_FOUR LOG2_E INV_SQRT2
    MILLIMETERS_PER_METER METERS_PER_MILLIMETER CENTIMETERS_PER_METER METERS_PER_CENTIMETER FLT_INF
    FLT_NAN FLT_EPS FLT_MIN FLT_MAX HALF_EPS HALF_MIN HALF_MIN_SQRT HALF_MAX UINT_MAX INT_MAX
"""

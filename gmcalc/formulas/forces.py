"""Forces."""

from __future__ import annotations

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import (
    Each,
    NonNegative,
    Positive,
    PositiveTime,
    Seconds,
    Spread,
    Vec3,
)
from gmcalc.values.checks import require
from gmcalc.values.decimals import difference
from gmcalc.values.numbers import Number, floor, invert
from gmcalc.values.space import FIXED_STEP
from gmcalc.values.trig import sin_cos
from gmcalc.values.vec import Vec

GOLDEN_RATIO = (1 + 5**0.5) / 2
WIDEST_WANDER = 30.0


@formula(
    also=["QuadraticDrag", "air resistance"],
    examples={"0.5 1.2 10 2": "60", "0.5 1.2 -6,0,8 2": "-36,0,48"},
)
def drag(coefficient: Number, density: NonNegative, flow: Spread, area: NonNegative) -> Spread:
    """The drag force of a fluid on an object.

    If FLOW is a velocity v, the force is ½·Cd·ρ·A·|v|·v, which points along the flow. If FLOW is a
    speed, the force is ½·Cd·ρ·A·v².

    Args:
        coefficient: The drag coefficient, Cd.
        density: The fluid's density, ρ.
        flow: The fluid's velocity minus the object's velocity, or a speed.
        area: The area that faces the flow, A.
    """
    along = flow if len(flow) > 1 else flow.each(abs)
    return along * (0.5 * coefficient * density * area * flow.length())


@formula(also=["SimulateWindForce", "gust"], examples={"5 1 2 0 0,0,3 0.25": "0,0,7"})
def wind(
    main: Number,
    frequency: Number,
    magnitude: Number,
    turbulence: Number,
    direction: Vec3,
    time: Seconds,
) -> Vec3:
    """A wind force that gusts and wanders in direction.

    The strength is main + magnitude·sin(2π·frequency·time). The direction turns about +Y by
    30°·(2·sin 2πu + sin 2πφu)/3, where u = turbulence·time and φ is the golden ratio. That curve is
    specific to gmcalc, so an engine's wind will wander differently.

    Args:
        main: The wind's base strength.
        frequency: The number of gusts per second.
        magnitude: The most that a gust adds to the strength or takes from it.
        turbulence: The rate at which the direction wanders. 0 keeps the direction fixed.
        direction: The direction that the wind blows toward, of any length except 0.
        time: The game time, in seconds.
    """
    require(invert(direction.is_zero()), "DIRECTION is zero, so the wind has nowhere to blow")
    u = turbulence * time
    sine, cosine = sin_cos(WIDEST_WANDER * (2 * _wave(u) + _wave(GOLDEN_RATIO * u)) / 3)
    x, y, z = direction.unit()
    wandered = Vec(x * cosine, y, z * cosine).plus(Vec(z * sine, 0.0, -x * sine))
    return wandered * (main + magnitude * _wave(frequency * time))


def _wave(cycles: Number) -> Number:
    return sin_cos(360 * (cycles - floor(cycles)))[0]


@formula(also=["FallDistance", "free fall", "gravity"], examples={"9.81 2": "19.62"})
def fall(gravity: Number, time: Seconds) -> Number:
    """The distance fallen from rest.

    The result is ½·gravity·time².

    Args:
        gravity: The acceleration of gravity, in units per second squared.
        time: The time spent falling, in seconds.
    """
    return 0.5 * gravity * time * time


@formula(also=["Acceleration", "Acceleration2D", "Newton"], examples={"2 4,-6": "2,-3"})
def acceleration(mass: Positive, force: Each) -> Each:
    """The acceleration that a force gives a mass.

    The result is force/mass.

    Args:
        mass: The body's mass.
        force: The force on the body.
    """
    return force / mass


@formula(
    also=["ElasticityAcceleration", "ElasticityAcceleration2D", "Hooke"],
    examples={"2 1,0,-2 10": "-5,0,10"},
)
def spring(mass: Positive, displacement: Each, elasticity: Number) -> Each:
    """The acceleration of a mass on a spring.

    The result is −elasticity·displacement/mass, by Hooke's law.

    Args:
        mass: The body's mass.
        displacement: The body's offset from its rest position.
        elasticity: The spring's stiffness.
    """
    return -elasticity * displacement / mass


@formula(
    also=["ForceToReachLinearVelocity", "LerpTo"],
    differs={"LerpTo": "Heathen's LerpTo for forces is force-to-velocity --acceleration A."},
    examples={"2 1,0,0 3,0,0": "200,0,0", "2 1,0,0 3,0,0 --acceleration 5": "10,0,0"},
)
def force_to_velocity(
    mass: Positive,
    velocity: Spread,
    target: Spread,
    *,
    dt: PositiveTime = FIXED_STEP,
    acceleration: NonNegative | None = None,
) -> Spread:
    """The force needed to reach a velocity in one physics step.

    The result is mass·(target − velocity)/dt.

    Args:
        mass: The body's mass.
        velocity: The body's current velocity.
        target: The velocity to reach.
        dt: The fixed time step, in seconds.
        acceleration: The largest acceleration allowed, in units per second squared.
    """
    needed = target.each(difference, velocity) / dt
    if acceleration is not None:
        needed = needed.unless(needed.length() > acceleration, needed.unit() * acceleration)
    return needed * mass

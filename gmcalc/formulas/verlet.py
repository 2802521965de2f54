"""Verlet integration."""

from __future__ import annotations

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import (
    Count,
    Each,
    NonNegative,
    NonNegativeTime,
    PositiveTime,
    Seconds,
    Steps,
)
from gmcalc.values.checks import require, warn_if
from gmcalc.values.decimals import clean_sum, difference
from gmcalc.values.numbers import Number, anywhere, equal, floor, invert, is_zero, where

MOST_STEPS = 100_000_000


class VerletStep(Record, main="value", traced="step time"):
    """A particle after some steps.

    Attributes:
        step: The step number, counting from 1.
        time: The time since the start.
        value: The particle's position.
    """

    step: Count
    time: Seconds
    value: Each


@formula(
    headline=9,
    also=[
        "SimpleVerletIntegration",
        "TimeCorrectedVerletIntegration",
        "TimeCorrectedVerletIntegration2D",
    ],
    examples={"0,10 0,10 0,-10 0.1": "0,9.9", "0 0 -10 0.1 --from-velocity --steps 10": "-5"},
)
def verlet(
    current: Each,
    prior: Each,
    acceleration: Each,
    dt: NonNegativeTime,
    *,
    prior_dt: PositiveTime | None = None,
    inertia: NonNegative = 1.0,
    scale: Number = 1.0,
    from_velocity: bool = False,
    steps: Steps = 1.0,
) -> VerletStep:
    """Advance a particle by Verlet integration.

    The next position is x + inertia·(x − xₚ)·dt/dtₚ + scale·a·dt·(dt + dtₚ)/2. With the default
    options, this is plain Verlet integration. After the first step, dtₚ is DT.

    Args:
        current: The current position, x.
        prior: The position one step ago, xₚ.
        acceleration: The acceleration, a, in units per second squared.
        dt: The time step, in seconds.
        prior_dt: The previous time step, dtₚ. The default is DT.
        inertia: The fraction of its velocity that the particle keeps each step. Values above 1 are
            unstable.
        scale: A multiplier for the acceleration.
        from_velocity: Read PRIOR as the starting velocity.
        steps: The number of steps to take, from 1 to 100,000,000.
    """
    within = (steps >= 1) & (steps <= MOST_STEPS)
    require(within, "--steps must be from 1 to 100,000,000, not {}", steps)
    warn_if(inertia > 1, "--inertia {} is above 1, so every step gains energy", inertia)
    if prior_dt is None and not from_velocity:
        require(dt > 0, "DT must be above 0, not {}, unless --prior-dt gives the last step", dt)
    prior_dt = dt if prior_dt is None else prior_dt
    push = scale * acceleration
    if from_velocity:
        coast = (prior - push * prior_dt / 2) * dt
    else:
        coast = difference(current, prior) * (dt / prior_dt)
    first_move = clean_sum(inertia * coast, push * dt * (dt + prior_dt) / 2)
    # Each later move is inertia times the one before, plus push·dt².
    moves, pushes = _geometric_sums(inertia, steps)
    position = clean_sum(current, _times(first_move, moves), _times(push * dt * dt, pushes))
    return VerletStep(step=steps, time=steps * dt, value=position)


def _geometric_sums(ratio: Number, count: Number) -> tuple[Number, Number]:
    """Return G(n) = 1 + r + … + rⁿ⁻¹ and H(n) = G(0) + … + G(n − 1).

    They are built by doubling, which takes a few dozen operations for any count and avoids the
    cancellation that the closed forms have near r = 1.
    """
    if not anywhere(invert(equal(ratio, 1.0))):
        return count, count * (count - 1) / 2
    g: Number = 0.0
    h: Number = 0.0
    power: Number = 1.0
    for bit in reversed(range(MOST_STEPS.bit_length())):
        if not anywhere(count >= 2**bit):
            continue
        done = floor(count / 2 ** (bit + 1))
        g, h, power = g + power * g, h + done * g + power * h, power * power
        odd = floor(count / 2**bit) > 2 * done
        g, h, power = (
            where(odd, g + power, g),
            where(odd, h + g, h),
            where(odd, power * ratio, power),
        )
    return g, h


def _times(amount: Number, factor: Number) -> Number:
    """Multiply, but keep 0 at 0 even where an unstable factor has overflowed."""
    return where(is_zero(amount), 0.0, amount * factor)

"""Blends and contrast are held to the definitions of sRGB, Oklab and WCAG 2, written in NumPy."""

import numpy as np
import pytest
from running import answer, refusal

import gmcalc

DRAW = np.random.default_rng(5)
FIRST, LAST = DRAW.integers(0, 256, (2, 60, 3)).astype(float)
FIRST[:8] = np.indices((2, 2, 2)).reshape(3, 8).T * 255  # the corners, whose blends leave sRGB
WEIGHTS = DRAW.uniform(-0.2, 1.2, 60)
SPACES = ["srgb", "linear", "oklab"]
TO_LMS = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
]


def light(channels):
    c = channels / 255
    return np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4)


def stored(light):
    c = light.clip(0, 1)
    return 255 * np.where(c <= 0.0031308, c * 12.92, 1.055 * c ** (1 / 2.4) - 0.055)


@pytest.mark.parametrize("space", SPACES)
def test_mix(space):
    # Oklab's last step is linear, and so makes no difference to a blend.
    into, back = {
        "srgb": (np.array, np.array),
        "linear": (light, stored),
        "oklab": (
            lambda c: np.cbrt(np.inner(light(c), TO_LMS)),
            lambda roots: stored(np.linalg.solve(TO_LMS, roots.T**3).T),
        ),
    }[space]
    t = WEIGHTS.clip(0, 1)[:, None]
    expected = back(into(FIRST) * (1 - t) + into(LAST) * t)
    whole = gmcalc.mix(FIRST, LAST, WEIGHTS, in_=space)
    assert whole.float * 255 == pytest.approx(expected, abs=1e-5)
    codes = ["#" + bytes(row).hex() for row in expected.round().astype(int).tolist()]
    rows = zip(FIRST.tolist(), LAST.tolist(), WEIGHTS.tolist(), strict=True)
    assert [gmcalc.mix(*row, in_=space).hex for row in rows] == list(whole.hex) == codes


@pytest.mark.parametrize("space", SPACES)
def test_mix_keeps_its_ends_and_greys_and_blends_alpha_plainly(space):
    assert answer(f"mix ff8001 02fe7f - --in {space}", "-1\n0\n1\n2\n").split() == (
        ["#ff8001"] * 2 + ["#02fe7f"] * 2
    )
    greys = gmcalc.mix("#000", "#fff", np.linspace(0, 1, 50), in_=space)
    assert not greys.hsv[:, :2].any()
    assert answer(f"mix '#ff000000' '#ff0000ff' 0.5 --in {space}") == "#ff000080"


def test_contrast():
    a, b = (light(each) @ [0.2126, 0.7152, 0.0722] + 0.05 for each in (FIRST, LAST))
    singly = list(map(gmcalc.contrast, LAST.tolist(), FIRST.tolist()))
    for found in singly, gmcalc.contrast(FIRST, LAST):
        assert found == pytest.approx(np.maximum(a / b, b / a), rel=1e-13)
    assert (gmcalc.contrast("#000", "#fff"), gmcalc.contrast("#c81", "#c81")) == (21, 1)


def test_a_translucent_colour_has_no_contrast():
    assert "mix it with what is behind it" in refusal("contrast '#00000080' '#fff'")
    assert answer("contrast '#000000ff' '#fff'") == "21"

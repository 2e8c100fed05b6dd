"""A traced curve against the function that it was taken from."""

import numpy as np
import pytest

from solver.trace import Trace

CURVES = {
    "polynomial": (lambda x: np.polyval([3, -7, 1, 0.5, 2], x), (0, 1)),
    "decay at timestamps": (lambda x: 5 * np.exp(-(x - 1.7e9) / 20), (1.7e9, 1.7e9 + 100)),
    "dose response": (lambda x: 100 / (1 + (np.abs(x) / 1e-7) ** 1.3), (1e-10, 1e-3)),
    "broken line": (lambda x: 1 + np.maximum(x - 0.37, 0), (0, 1)),
    "fifty cycles": (lambda x: np.sin(100 * np.pi * x), (0, 1)),
    "narrow peak": (lambda x: 1 + np.exp(-(((x - 0.3137) / 0.0005) ** 2)), (0, 1)),
    "logarithm": (np.log, (1e-6, 10)),
    "tiny": (lambda x: 1e-200 * np.cos(x * 1e9), (0, 1e-8)),
    "zero": (lambda x: 0 * x, (3, 3)),
}


@pytest.mark.parametrize("name", CURVES)
def test_it_gives_the_curve_among_the_points(name):
    curve, (low, high) = CURVES[name]
    shares = np.r_[0, np.geomspace(1e-9, 1, 300), np.random.default_rng(0).random(5000)]
    x = np.minimum(low + (high - low) * shares, high)
    traced = Trace(Trace.of(curve, (low, high)).packed)
    assert np.abs(traced(x) - curve(x)).max() <= 1e-10 * np.abs(curve(x)).max()


def test_beyond_the_points_it_is_right_or_absent():
    x = np.linspace(-2000, 2000, 40_001)
    for curve in (np.log, np.sin, lambda x: x**9):
        with np.errstate(all="ignore"):
            y, true = Trace.of(curve, (1, 2))(x), curve(x)
        drawn = np.isfinite(y)
        assert drawn[(x > 0.1) & (x < 20)].all() and not drawn[0]
        assert y[drawn] == pytest.approx(true[drawn], rel=1e-6, abs=1e-4)


@pytest.mark.parametrize("packed", [b"", b"abc", np.arange(34.0)[::-1].tobytes()])
def test_damage_is_refused(packed):
    with pytest.raises(ValueError):
        Trace(packed)

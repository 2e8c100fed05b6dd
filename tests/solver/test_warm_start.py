"""A refit from a warm start must be the fit itself, where the points have not moved."""

from dataclasses import replace

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document
from app.core.model import Model
from solver import Dataset, Spline, fit

LAYOUTS = {
    "even": lambda u: u,
    "decades": lambda u: 10 ** (6 * u),
    "ties": lambda u: u.round(2),
    "clusters": lambda u: u.round() + 1e-5 * u,
    "timestamps": lambda u: 1.7e9 + 100 * u,
}
SHAPES = {"line": lambda u: u, "wave": lambda u: np.sin(30 * u), "stairs": lambda u: (5 * u) // 1}


def points(layout="even", shape="wave", count=400):
    rng = np.random.default_rng(0)
    u, sigma = rng.random(count), rng.uniform(0.05, 0.15, count)
    return Dataset(LAYOUTS[layout](u), SHAPES[shape](u) + sigma * rng.normal(size=count), sigma)


@pytest.mark.parametrize("monotone", [False, True])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_spline_at_one_smoothness_is_the_decomposed_one(layout, shape, monotone):
    data = points(layout, shape)
    whole = fit(data, Spline(monotone=monotone))
    quick = fit(data, whole.model, near=whole.warm_start)
    expected, found = whole.predict(data.x), quick.predict(data.x)
    assert found.mean == pytest.approx(expected.mean, abs=1e-4)
    assert found.curve_sd == pytest.approx(expected.curve_sd, rel=1e-3)
    assert quick.effective_parameters == pytest.approx(whole.effective_parameters, rel=1e-3)


@pytest.mark.parametrize(
    ("basis", "method", "key"),
    [("spline", "least-squares", "smoothness"), ("gaussian-process", "posterior", "length")],
)
def test_auto_is_held_from_a_warm_start_and_chooses_again_without(basis, method, key):
    document = Document(points(count=100), Model(basis=basis, method=method))
    before = analyse(document)
    moved = replace(document, data=document.data.with_point(0.5, 1.5, 0.1))
    held = analyse(moved, before.fit.warm_start)
    assert held.rough and held.model[key] == before.model[key] != analyse(moved).model[key]
    assert held.fit(0.5) > before.fit(0.5)

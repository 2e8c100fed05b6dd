"""Formulas on more points than the search sees, where each step of the polish is a pass."""

import numpy as np
import pytest
from scipy.optimize import curve_fit

from solver import Dataset, Formula, fit
from solver.formula.library import library
from tests.formula_problems import curve


def decay(count):
    rng = np.random.default_rng(0)
    x = rng.uniform(1, 50, count)
    truth = 3 + 9 * np.exp(-x / 11)
    t = truth * (1 + 0.02 * rng.normal(size=count))
    return x, t + 5 * rng.normal(size=count) * (rng.random(count) < 0.01), truth


@pytest.mark.parametrize("name", ["boltzmann", "gaussian-peaks-4", "pseudo-voigt-peaks-3"])
def test_spare_parameters_take_few_passes_and_do_no_harm(name, monkeypatch):
    x, t, truth = decay(100_000)
    passes, blocks = [], Dataset.blocks
    monkeypatch.setattr(Dataset, "blocks", lambda *given: passes.append(1) or blocks(*given))
    result = fit(Dataset(x, t), library()[name].formula)
    assert len(passes) <= 15
    assert np.sum((t - result(x)) ** 2) == pytest.approx(result.sse, rel=1e-8)
    assert result.sse < 1.001 * np.sum((t - truth) ** 2)


@pytest.mark.parametrize("width", [0.05, 3e-4])
def test_many_parameters_keep_their_digits_even_with_a_peak_narrower_than_a_bin(width):
    text = "a*exp(-((x-m)/s)^2)+b*exp(-((x-n)/r)^2)+c*exp(-((x-k)/q)^2)+d"
    true = dict(zip("amsbnrckqd", [3, 0.2, 0.04, 2, 0.5, 0.06, 5, 0.8, width, 1], strict=True))
    x = np.linspace(0, 1, 40_000)
    t = curve(text, x, true) + np.random.default_rng(0).normal(0, 0.05, len(x))
    values, covariance = curve_fit(
        lambda x, *each: curve(text, x, dict(zip(true, each, strict=True))),
        x,
        t,
        list(true.values()),
        ftol=1e-14,
    )
    result, errors = fit(Dataset(x, t), Formula(text)), np.sqrt(covariance.diagonal())
    assert (result.coefficients - values) / errors == pytest.approx(0, abs=2e-3)
    assert result.std_errors == pytest.approx(errors, rel=2e-3)

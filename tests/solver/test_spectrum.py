import numpy as np
import pytest
from flint import arb, arb_mat

from solver import Polynomial, Ridge, fit
from solver.data.synthetic import Sampler
from solver.linear.selection.penalties import sweep_penalties
from solver.linear.selection.spectrum import Spectrum
from solver.numerics.jacobi import graded_svd
from solver.numerics.precision import from_floats, precision


@pytest.mark.parametrize("count", [5, 25, 31, 40])
@pytest.mark.parametrize("spread", [30, 200, 900])
def test_every_value_is_right_beside_its_own_size(count, spread):
    """Against ln |XXᵀ + λI| in long arithmetic, with λ at each squared value in turn."""
    rng = np.random.default_rng(count + spread)
    vectors = np.eye(count) + np.triu(rng.uniform(-0.5, 0.5, (count, count)), 1)
    log_sizes = np.sort(rng.uniform(-spread, 0, count))[::-1]
    logs, rotation = graded_svd(vectors, log_sizes)
    assert rotation @ rotation.T == pytest.approx(np.eye(count), abs=1e-13)
    with precision(512 + 3 * spread):
        sizes = arb_mat(np.diag([arb(each).exp() for each in log_sizes.tolist()]).tolist())
        rows = sizes * from_floats(vectors)
        for ln_lambda in (2 * logs[:: count // 5]).tolist():
            shifted = rows * rows.transpose() / arb(ln_lambda).exp() + from_floats(np.eye(count))
            expected = float(shifted.det().log())
            found = np.logaddexp(2 * logs - ln_lambda, 0).sum()
            assert found == pytest.approx(expected, rel=1e-13, abs=1e-11)


@pytest.mark.parametrize("span", [(0.0, 1.0), (-3e-4, 1e-4), (300.0, 400.0), (1.7e9, 1.73e9)])
@pytest.mark.parametrize(("count", "degree"), [(8, 12), (60, 5), (60, 28)])
def test_the_ridge_path_has_the_digits_of_single_fits(span, count, degree):
    data, basis = Sampler(span=span, count=count, even=False).dataset(), Polynomial(degree)
    grid = np.linspace(*Spectrum.of(data, basis, Ridge(1)).search_range, 7)
    path = sweep_penalties(data, basis, Ridge(1), grid).coefficients
    for lam, found in zip(np.exp(grid).tolist(), path.T, strict=True):
        expected = fit(data, basis, Ridge(lam)).coefficients
        assert found == pytest.approx(expected, rel=1e-13, abs=0)

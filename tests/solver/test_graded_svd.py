import numpy as np
import pytest
from flint import arb, arb_mat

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

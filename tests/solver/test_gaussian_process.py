import numpy as np
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel

from solver import Dataset, GaussianProcess, InputError, fit
from solver.expression import evaluate
from solver.forms import READABLE
from solver.intervals import forwards
from solver.program import inlined


def sine(count, seed=0, cycles=1):
    random = np.random.default_rng(seed)
    x = random.random(count)
    return x, np.sin(2 * np.pi * cycles * x) + random.normal(0, 0.3, count)


def peer_of(x, t, length, signal, variances):
    kernel = ConstantKernel(signal**2) * RBF(length)
    return GaussianProcessRegressor(kernel, alpha=variances, optimizer=None).fit(x[:, None], t)


@pytest.mark.parametrize("length", [0.002, 0.2, 5.0])
@pytest.mark.parametrize(("count", "weighted"), [(1, False), (12, True), (150, False), (150, True)])
def test_mean_variance_and_evidence_are_scikit_learns(count, weighted, length):
    (x, t), at = sine(count), np.linspace(-2, 3, 301)
    sigma = 0.5 + x if weighted else np.ones(count)
    model = GaussianProcess(length, 1.5, 0.3, zero_mean=True)
    found = fit(Dataset(x, t, sigma if weighted else None), model)
    peer = peer_of(x, t, length, 1.5, (0.3 * sigma) ** 2)
    mean, sd = peer.predict(at[:, None], return_std=True)
    assert found(at) == pytest.approx(mean, abs=1e-10)
    assert found.predict(at).curve_sd == pytest.approx(sd, rel=1e-10)
    assert found.log_evidence == pytest.approx(peer.log_marginal_likelihood_value_, rel=1e-11)


def test_samples_have_the_covariance_of_the_prior_and_the_posterior():
    (x, t), at, model = sine(8), np.linspace(-3, 3, 40), GaussianProcess(0.2, 1.5, 0.3)
    posterior = peer_of(x, t, 0.2, 1.5, 0.09).predict(at[:, None], return_cov=True)[1]
    for data, wanted in (
        (Dataset([], []), 2.25 * RBF(0.2)(at[:, None])),
        (Dataset(x, t), posterior),
    ):
        found = fit(data, model)
        root = found.sample_curves(at, np.eye(found.draws_needed)) - found(at)[:, None]
        assert root @ root.T == pytest.approx(wanted, abs=1e-12)


@pytest.mark.parametrize(("count", "cycles"), [(25, 1), (200, 12)])
def test_auto_reaches_the_peak_that_scikit_learn_is_started_beside(count, cycles):
    x, t = sine(count, cycles=cycles)
    kernel = ConstantKernel() * RBF(0.25 / cycles) + WhiteKernel(0.09)
    peer = GaussianProcessRegressor(kernel, alpha=0).fit(x[:, None], t - t.mean())
    found = fit(Dataset(x, t), GaussianProcess())
    assert found.log_evidence == pytest.approx(peer.log_marginal_likelihood_value_, abs=1e-3)


def test_auto_does_not_depend_on_the_units():
    x, t = sine(40)
    plain = fit(Dataset(x, t), GaussianProcess())
    stamps = 1.7e9 + 86400 * x
    real = fit(Dataset(stamps, 101325 + 1e-3 * t, np.full(40, 7.0)), GaussianProcess())
    assert (real(stamps) - 101325) * 1e3 == pytest.approx(plain(x), abs=1e-5)
    assert real.model.noise_sd * 7e3 == pytest.approx(plain.model.noise_sd, rel=1e-5)


def test_intervals_cover_the_curve_and_new_readings():
    curves, readings = [], []
    for seed in range(100):
        found, (at, fresh) = fit(Dataset(*sine(40, seed)), GaussianProcess()), sine(50, 999 + seed)
        band = forwards(found, at, 0.95)
        curves.append(np.abs(np.sin(2 * np.pi * at) - band.mean) < band.curve)
        readings.append(np.abs(fresh - band.mean) < band.new_point)
    assert 0.92 < np.mean(curves) < 0.985 and 0.935 < np.mean(readings) < 0.965


def test_too_many_points_are_refused():
    with pytest.raises(InputError, match="at most 2,000 points"):
        fit(Dataset(*sine(2001)), GaussianProcess())


@pytest.mark.parametrize("length", [0.003, 0.2])
def test_its_program_is_the_curve(length):
    found, at = fit(Dataset(*sine(80)), GaussianProcess(length)), np.linspace(-1, 2, 200)
    assert evaluate(inlined(found.program(READABLE)), at) == pytest.approx(found(at), abs=1e-12)

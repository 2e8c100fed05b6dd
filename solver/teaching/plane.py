"""The prior, likelihood and posterior of two coefficients (PRML figures 3.4 and 3.7)."""

import math
from dataclasses import dataclass

import numpy as np
from flint import arb_mat

from solver.data.synthetic import Sampler
from solver.linear.fit import LinearFit, fit_linear
from solver.linear.selection.penalties import ridge_path
from solver.linear.selection.spectrum import Spectrum, within_floats
from solver.methods import Ridge
from solver.numerics.arrays import Floats
from solver.numerics.precision import inner, precision, submatrix, to_floats
from solver.teaching.ellipse import Ellipse

_PATH_STEPS = 160
_NEGLIGIBLE = 40.0  # This far below the least ln eigenvalue, ln λ changes no digit of the fit.
_FLAT = 1e9  # A flat prior is drawn as one this many times wider than anything else.


@dataclass(frozen=True, eq=False)
class Plane:
    """The other coefficients are integrated out, which for a Gaussian is to keep them at their best.

    The coefficients are those that the prior covers: of the scaled x, where it is scaled.
    """

    fit: LinearFit
    prior: Ellipse
    likelihood: Ellipse | None  # None without points.
    posterior: Ellipse
    path: Floats  # The ridge solution from λ = 0 to ∞, a row for each of the two.
    directions: Floats  # The standard normal draws that move w one sd along each axis of the root.

    @classmethod
    def of(cls, result: LinearFit, pair: tuple[int, int]) -> "Plane":
        """`result` is by a method with a prior, and `pair` holds two positions among its weights."""
        assert result.alpha and result.noise_sd
        posterior, directions = marginal(result, pair, result.noise_sd)
        likelihood, path = None, np.zeros((2, 1))
        if len(result.data):
            key = "ridge path", result.basis, result.problem.unpenalised
            unpenalised, paths = result.data.memo(key, lambda: _unpenalised_and_path(result))
            likelihood, path = marginal(unpenalised, pair, result.noise_sd)[0], paths[list(pair)]
        sd = result.alpha**-0.5
        flat = _FLAT * max(sd, float(np.abs(path).max()), float(posterior.sd.max()))
        widths = [flat if j == result.problem.unpenalised else sd for j in pair]
        prior = Ellipse(np.zeros(2), np.diag(widths))
        return cls(result, prior, likelihood, posterior, path, directions)

    @property
    def least_energy(self) -> float:
        """E(w) = ½ SSE + ½ λ‖w‖² at the posterior's peak (PRML 1.4)."""
        return (self.fit.sse + self.fit.problem.penalty * self.fit.squared_norm) / 2

    def energy(self, place: Floats) -> float:
        """E(w) with the two coefficients at `place`, since −ln p(w|t) = βE(w) + const (PRML 3.55)."""
        distance = math.hypot(*self.posterior.standardised(place)) * (self.fit.noise_sd or 0.0)
        return self.least_energy + distance * distance / 2

    def curve(self, place: Floats, x: Floats) -> Floats:
        with np.errstate(all="ignore"):
            draws = self.directions @ self.posterior.standardised(place)
        if not np.isfinite(draws).all():
            return np.full(len(x), np.nan)
        return self.fit.sample_curves(x, draws[:, None])[:, 0]


def marginal(result: LinearFit, pair: tuple[int, int], noise: float) -> tuple[Ellipse, Floats]:
    """Gram–Schmidt on two rows of F, where the covariance is noise² FFᵀ (PRML 2.98)."""
    factor, everything = result.factor, range(result.problem.unknowns)
    first, second = (submatrix(factor.whitening, [j], everything).transpose() for j in pair)
    with precision(factor.bits):
        length = inner(first, first).sqrt()
        first = first / length
        overlap = inner(first, second)
        second = (second - first * overlap).mid()
        rest = inner(second, second).sqrt()
        root = to_floats(arb_mat([[length, 0], [overlap, rest]]) * noise)
        directions = np.hstack([to_floats(first), to_floats(second / rest)])
    centre = to_floats(submatrix(result.solution.weights, pair, [0]))[:, 0]
    return Ellipse(centre, root), directions


def point_likelihood(fit: LinearFit, x: float, t: float, sd: float) -> Ellipse | None:
    """N(t | wᵀφ(x), sd²) over the two weights of `fit`: a strip, as a very long ellipse.

    None where φ(x) = 0, since the point then says nothing of w.
    """
    values = to_floats(fit.basis.exact_values(np.array([x]), fit.solution.bits))[0]
    if not (length := math.hypot(*values)):
        return None
    normal, width = values / length, sd / length
    size = np.abs(to_floats(fit.solution.weights)).max() + abs(t) / length + width
    along = 1e6 * size
    rows = np.column_stack([along * np.array([-normal[1], normal[0]]), width * normal])
    first = math.hypot(*rows[0])
    root = np.array([[first, 0], [rows[0] / first @ rows[1], along / first * width]])
    return Ellipse(normal * t / length, root)


def true_weights(fit: LinearFit, truth: Sampler) -> Floats | None:
    """Those that give the true curve, if any do."""
    x = np.linspace(*truth.span, 19)[1:-1]
    t = truth.truth(x)
    if not (np.isfinite(t).all() and np.isfinite(fit.basis.values(x)).all()):
        return None
    design = to_floats(fit.basis.exact_values(x, fit.solution.bits))
    weights = np.asarray(np.linalg.lstsq(design, t)[0], np.float64)
    return weights if np.abs(design @ weights - t).max() <= 1e-9 * np.abs(t).max() else None


def _unpenalised_and_path(result: LinearFit) -> tuple[LinearFit, Floats]:
    """A vanishing λ, unlike none, keeps the prior's variable and copes with too few points."""
    spectrum = Spectrum.of(result.data, result.basis, result.method)
    sizes = spectrum.log_eigenvalues if len(spectrum.log_eigenvalues) else np.zeros(1)
    low, high = within_floats(sizes.min() - 7), within_floats(sizes.max() + 7)
    vanishing = Ridge(
        math.exp(within_floats(sizes.min() - _NEGLIGIBLE)),
        scale_x=result.basis.scaled,
        free_intercept=result.problem.unpenalised is not None,
    )
    grid = np.r_[math.log(vanishing.lam), np.linspace(low, high, _PATH_STEPS)]
    weights, _ = ridge_path(spectrum, spectrum.problem.summary.system, grid)
    return fit_linear(result.data, result.basis, vanishing), to_floats(weights)

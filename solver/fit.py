"""Fit a basis to data by a method. The result works out each statistic on first use."""

import math

import numpy as np
from flint import arb, arb_mat
from numpy.typing import ArrayLike

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.fitted import Noise, largest_residual, places
from solver.linear.basis import Basis
from solver.linear.leverage import Influence, influence
from solver.linear.problem import Problem
from solver.linear.sums.values import Solution
from solver.messages import InputError, Message
from solver.methods import Bayesian, LeastSquares, MaximumLikelihood, Method, WithPrior
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy
from solver.numerics.cholesky import Factor
from solver.numerics.precision import cleaned, from_floats, precision, rising, settled, to_floats
from solver.prediction import Prediction

DRAWING = 1e-9  # A tolerance far below a pixel.


def fit(data: Dataset, basis: Basis, method: Method) -> "Fit":
    """Solve (A + λI) w = T. The data's sums are kept, so a refit does not pass over the points."""
    if not basis.free:
        raise InputError(Message("Without w₀ this model has no coefficients. Raise M."))
    problem = Problem.of(data, basis, method)
    if not len(data) and not (isinstance(method, Bayesian) and problem.unpenalised is None):
        raise InputError(Message("There are no points to fit."))
    return Fit(method, *problem.solved())


class Fit:
    """A quantity that is undefined, or that the method does not give, is None."""

    def __init__(self, method: Method, problem: Problem, solution: Solution) -> None:
        self.method, self.problem, self.solution = method, problem, solution
        self.data, self.basis = problem.data, problem.basis
        self.coefficients: Floats = np.array(
            [float(cleaned(w)) for w in solution.reported.entries()]
        )
        self.coefficients.flags.writeable = False

    def __repr__(self) -> str:
        return f"<Fit of {len(self.data)} points by {self.method}: {self.coefficients}>"

    # The curve

    def predict(self, x: ArrayLike, tolerance: float | None = None) -> Prediction:
        return Prediction(self, *places(x, tolerance))

    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        """y(x), right to `tolerance` times its own size or that of t. Zero asks for every digit."""
        floor = max(map(abs, self.data.t_span)) if len(self.data) else 0.0
        weights, bits = self.solution.weights.mid(), self.solution.bits
        return self.basis.combine(weights, x, bits, tolerance, floor)[:, 0]

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        """A row z(x) for each x, with z(x)·z(x′) = φ(x)ᵀ(A + λI)⁻¹φ(x′): the equivalent kernel."""
        return self.basis.combine(self.factor.whitening, x, self.factor.bits, tolerance)

    def sample_curves(self, x: Floats, draws: Floats) -> Floats:
        """A column for each column of standard normal `draws`: curves from the distribution of w."""
        factor, noise = self.factor, self.noise_sd or 0.0
        with precision(factor.bits):
            weights = factor.whitening * from_floats(draws[: self.problem.unknowns] * noise)
        spread = self.basis.combine(weights, x, factor.bits, DRAWING)
        with np.errstate(invalid="ignore"):
            return self.curve(x, DRAWING)[:, None] + spread

    def influence(self, points: Points) -> Influence:
        """Residuals and leverage, in one column, of points among those fitted."""
        cross = self.problem.summary.system(self.factor.bits).cross
        return influence(points, self.basis, self.factor, cross, [self.problem.unknowns])

    # Uncertainty

    @lazy
    def factor(self) -> Factor:
        return self.problem.factor(self.solution.bits)

    @lazy
    def _variance(self) -> arb | None:
        if not self.problem.unique:
            return None
        sse, count = self._sse, len(self.data)
        with precision(128):
            return self.method.variance(
                sse, count, count - self.problem.unknowns, self.data.has_sigma
            )

    @property
    def noise_sd(self) -> float | None:
        """The sd of the noise that the method assumes, for a point with σ = 1."""
        return _root(self._variance)

    @lazy
    def noise(self) -> Noise | None:
        """The noise that intervals allow for. An estimate is SSE/(N − γ), whatever the band shows."""
        if self.noise_sd is None:
            return None
        if self.method.knows_noise(self.data.has_sigma):
            return Noise(self.noise_sd, math.inf)
        sd, freedom = self.residual_sd, self.degrees_of_freedom
        return None if sd is None or freedom < 1 else Noise(sd / self.typical_sigma, freedom)

    @property
    def error_bar_scale(self) -> float:
        """The factor that turns a point's σ into its sd under this fit: 1 where σ is absolute."""
        return self.noise.sd if self.noise and self.data.has_sigma else 1.0

    @lazy
    def covariance_root(self) -> arb_mat | None:
        """R with covariance = RRᵀ, for the reported coefficients."""
        variance = self._variance
        if variance is None:
            return None
        factor = self.factor
        to_reported = self.basis.to_reported(factor.bits)
        with precision(factor.bits):
            return (to_reported * factor.whitening * variance.sqrt()).mid()

    @lazy
    def std_errors(self) -> Floats | None:
        root = self.covariance_root
        if root is None:
            return None
        with precision(96):
            rows = [arb_mat(1, len(row), row) for row in root.tolist()]
            return np.array([_root((row * row.transpose())[0, 0]) for row in rows])

    @lazy
    def covariance(self) -> Floats | None:
        root = self.covariance_root
        if root is None:
            return None
        with precision(self.factor.bits):
            return to_floats(root * root.transpose())

    # Goodness of fit

    @lazy
    def _squares(self) -> tuple[arb, arb]:
        """SSE, and the same sum about the mean (about zero for a fit through the origin)."""
        interpolates = not self.problem.penalty and self.problem.rank == len(self.data)
        solution = self.solution
        for bits in rising(solution.bits):
            if bits > solution.bits:
                solution = self.problem.solution_at(bits)
            system = solution.system
            with precision(solution.bits):
                sse = arb(0) if interpolates else system.sse(solution.weights)[0]
                spread = system.squares
                if self.centred and len(self.data):
                    low, high = self.data.t_span  # Rounded sums would leave a trace of equal t.
                    spread = spread - system.total**2 / system.weight if low < high else arb(0)
                if settled(sse) and settled(spread):
                    break
        return max(cleaned(sse), arb(0)), max(cleaned(spread), arb(0))

    @property
    def _sse(self) -> arb:
        return self._squares[0]

    @property
    def centred(self) -> bool:
        """Whether the model has a constant, so that R² compares it with the mean."""
        return self.basis.intercept and self.basis.constant is not None

    @property
    def sse(self) -> float:
        return float(self._sse)

    @property
    def chi_squared(self) -> float | None:
        return self.sse if self.data.has_sigma and len(self.data) else None

    @property
    def e_rms(self) -> float | None:
        sse = self._sse
        with precision(128):
            return _root(sse / self.solution.system.weight) if len(self.data) else None

    @lazy
    def _freedom(self) -> arb:
        """N − γ."""
        problem, count = self.problem, len(self.data)
        if not problem.penalty:
            return arb(count - problem.rank)
        factor = self.factor
        with precision(factor.bits):
            held = sum((factor.inverse_diagonal[j] for j in problem.penalised), arb(0))
            freedom = (count - problem.unknowns + held * problem.penalty).mid()
            return freedom if freedom > arb((1, -factor.bits // 2 - 10)) else arb(0)

    @property
    def degrees_of_freedom(self) -> float:
        return float(self._freedom)

    @property
    def effective_parameters(self) -> float:
        """γ = tr(A (A + λI)⁻¹) (PRML 3.91)."""
        freedom = self._freedom
        with precision(128):
            return float(len(self.data) - freedom)

    @property
    def residual_sd(self) -> float | None:
        sse, freedom = self._sse, self._freedom
        if not freedom > 0:
            return None
        with precision(128):
            return _root(sse / self.solution.system.weight * len(self.data) / freedom)

    @property
    def r_squared(self) -> float | None:
        sse, spread = self._squares
        if not spread > 0:
            return None
        with precision(128):
            share = (1 - sse / spread).mid()
            return float(share) if abs(share) > 2.0**-60 else 0.0

    @lazy
    def loo_rms(self) -> float | None:
        """The leave-one-out error. Unlike the other statistics, it takes a pass over the points."""
        total, unit = 0.0, self.e_rms or 1.0
        for points in self.data.blocks(2 * BLOCK):
            held_out = self.influence(points).held_out[:, 0]
            if points.sigma is not None:
                held_out *= self.typical_sigma / points.sigma
            with np.errstate(over="ignore"):
                held_out /= unit
                total += float(np.square(held_out).sum())
        defined = len(self.data) and math.isfinite(total)
        return unit * math.sqrt(total / len(self.data)) if defined else None

    @lazy
    def max_residual(self) -> float | None:
        """The largest |t − y|, whatever the point's weight. It takes a pass over the points."""
        return largest_residual(self)

    @lazy
    def typical_sigma(self) -> float:
        """The one σ that would give the points the same total weight."""
        with precision(64):
            return _root(len(self.data) / self.solution.system.weight) or 1.0

    @lazy
    def _squared_norm(self) -> arb:
        weights = self.solution.weights.entries()
        with precision(128):
            return sum((weights[j].mid() ** 2 for j in self.problem.penalised), arb(0))

    @property
    def squared_norm(self) -> float:
        """‖w‖² as the penalty sees it."""
        return float(self._squared_norm)

    @property
    def lam(self) -> float | None:
        return (
            None
            if isinstance(self.method, LeastSquares | MaximumLikelihood)
            else self.method.penalty
        )

    @property
    def alpha(self) -> float | None:
        return float(self.method.alpha) if isinstance(self.method, WithPrior) else None

    @property
    def beta(self) -> float | None:
        if isinstance(self.method, WithPrior):
            return float(self.method.beta)
        sse = self._sse
        with precision(128):
            estimated = isinstance(self.method, MaximumLikelihood) and sse > 0
            return float(len(self.data) / sse) if estimated else None

    @lazy
    def log_evidence(self) -> float | None:
        """ln p(t | α, β) (PRML 3.86)."""
        if not isinstance(self.method, WithPrior) or not len(self.data):
            return None
        sse, norm, pivots = self._sse, self._squared_norm, self.factor.pivots
        with precision(128):
            energy = (sse + norm * self.method.penalty) / 2
        return log_evidence(self.problem, self.method, energy, pivots)

    @lazy
    def log_likelihood(self) -> float | None:
        """At the best noise level; at the given σ where least squares takes those as absolute."""
        sse, count = self._sse, len(self.data)
        if self.data.has_sigma and self.method == LeastSquares():
            misfit = float(sse)
        elif sse > 0:
            with precision(128):
                misfit = count * (1 + float((sse / count).log()))
        else:
            return None
        return -(misfit + count * math.log(math.tau)) / 2 - self.data.log_sigma

    @property
    def aic(self) -> float | None:
        return self._criterion(2.0)

    @property
    def bic(self) -> float | None:
        return self._criterion(math.log(max(1, len(self.data))))

    def _criterion(self, price: float) -> float | None:
        likelihood = self.log_likelihood
        return None if likelihood is None else price * self.effective_parameters - 2 * likelihood


def log_evidence(problem: Problem, method: WithPrior, energy: arb, pivots: list[arb]) -> float:
    """From E(w) and the pivots of A + λI, using |αI + βA| = βᴾ |A + λI|."""
    spared = problem.unpenalised is not None
    count, log_sigma = len(problem.data) - spared, problem.data.log_sigma
    with precision(128):
        beta = arb(float(method.beta))
        log_determinant = sum((pivot.log() for pivot in pivots), arb(0))
        doubled = (
            (len(pivots) - spared) * arb(method.penalty).log()
            + count * (beta / (2 * arb.pi())).log()
            - log_determinant
        )
        return float(doubled / 2 - beta * energy - log_sigma)


def _root(value: arb | None) -> float | None:
    if value is None or not value.is_finite():
        return None
    with precision(96):
        return float(abs(value.mid()).sqrt())

"""The fit of a basis, with every figure worked out from the sums to its last digit."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.equation import Equation
from solver.fit import DRAWING, PRIOR_NOTE, Fit, Squares, Statistic
from solver.formatting import coefficient_name
from solver.forms import READABLE, Form, Parameter, Series, Style, series_form, series_on
from solver.linear.basis import Basis
from solver.linear.equation import linear_equation
from solver.linear.leverage import Influence, influence
from solver.linear.problem import Problem
from solver.linear.sums.values import Solution
from solver.messages import InputError, Message
from solver.methods import Bayesian, MaximumLikelihood, Method, Penalised, WithPrior
from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.numerics.cholesky import Factor
from solver.numerics.precision import (
    cleaned,
    from_floats,
    precision,
    rising,
    settled,
    square_root,
    to_floats,
)
from solver.program import Program


def fit_linear(data: Dataset, basis: Basis, method: Method) -> "LinearFit":
    """Solve (A + λI) w = T. The data's sums are kept, so a refit does not pass over the points."""
    return LinearFit(method, *solvable_problem(data, basis, method).solved())


def solvable_problem(data: Dataset, basis: Basis, method: Method) -> Problem:
    """Or InputError, where there is nothing to fit."""
    if not basis.free:
        raise InputError(Message("Without w₀ this model has no coefficients. Raise M."))
    problem = Problem.of(data, basis, method)
    if not len(data) and not (isinstance(method, Bayesian) and problem.unpenalised is None):
        raise InputError(Message("There are no points to fit."))
    return problem


class LinearFit(Fit):
    """y = Σ wⱼ φⱼ(x), with (A + λI) w = T."""

    def __init__(self, method: Method, problem: Problem, solution: Solution) -> None:
        super().__init__(problem.data, problem.basis, method)
        self.problem, self.solution, self.basis = problem, solution, problem.basis

    @lazy
    def coefficients(self) -> Floats:
        """w₀ first, in the user's own x."""
        values = np.array([float(cleaned(w)) for w in self.solution.reported.entries()])
        values.flags.writeable = False
        return values

    def list_parameters(self) -> list[Parameter]:
        basis, free = self.basis, self.basis.free
        errors = [None] * basis.size if self.std_errors is None else self.std_errors.tolist()
        columns = self.coefficients.tolist(), errors, basis.written_terms, basis.term_labels
        return [
            Parameter(f"w{j}", value, error, term, coefficient_name(j), label, absent=j not in free)
            for j, (value, error, term, label) in enumerate(zip(*columns, strict=True))
        ]

    # The curve

    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        floor = max(map(abs, self.data.t_span)) if len(self.data) else 0.0
        weights, bits = self.solution.weights.mid(), self.solution.bits
        return self.basis.combine(weights, x, bits, tolerance, floor)[:, 0]

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        """A row z(x) for each x, with z(x)·z(x′) = φ(x)ᵀ(A + λI)⁻¹φ(x′): the equivalent kernel."""
        return self.basis.combine(self.factor.whitening, x, self.factor.bits, tolerance)

    @property
    def draws_needed(self) -> int:
        return self.problem.unknowns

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

    def blocks(self, length: int) -> Iterator[Points]:
        return self.basis.arranged(self.data).blocks(length)

    def held_out(self, points: Points) -> Floats:
        return self.influence(points).held_out[:, 0]

    # The curve written out

    def program(self, style: Style) -> Program:
        return self.basis.program(self.coefficients.tolist(), style)

    @property
    def form_names(self) -> list[str]:
        return ["powers", "centred", "chebyshev"] if self.basis.powers else super().form_names

    def form(self, name: str, span: Span, style: Style) -> Form:
        if name == "powers" or not self.basis.powers:
            return super().form(name, span, style)
        return series_form(name, self._series(span, style, name == "chebyshev"), style)

    def equation(self) -> Equation | None:
        centred = partial(self._series, self.data.x_span, READABLE, False)
        return linear_equation(
            self.basis, self.coefficients, self.written, self.data, self.residual_sd, centred
        )

    @property
    def written(self) -> list[int]:
        """The coefficients that the shown equation has."""
        return self.basis.free

    def _series(self, span: Span, style: Style, chebyshev: bool) -> Series:
        weights, bits = self.solution.weights.mid(), self.solution.bits
        expand = partial(self.basis.expansion, weights, bits, span, chebyshev=chebyshev)
        return series_on(span, style, expand, margin=chebyshev)

    # Uncertainty

    @lazy
    def factor(self) -> Factor:
        return self.problem.factor(self.solution.bits)

    @property
    def unique(self) -> bool:
        return self.problem.unique

    @lazy
    def covariance_root(self) -> arb_mat | None:
        """R with covariance = RRᵀ, for the reported coefficients."""
        variance = self.variance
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
            return np.array([square_root((row * row.transpose())[0, 0]) for row in rows])

    @lazy
    def covariance(self) -> Floats | None:
        root = self.covariance_root
        if root is None:
            return None
        with precision(self.factor.bits):
            return to_floats(root * root.transpose())

    # Goodness of fit

    @lazy
    def squares(self) -> Squares:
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
        return Squares(
            max(cleaned(sse), arb(0)), max(cleaned(spread), arb(0)), self.solution.system.weight
        )

    @property
    def centred(self) -> bool:
        return self.basis.has_constant

    @lazy
    def freedom(self) -> arb:
        """N − γ, with γ = tr(A (A + λI)⁻¹)."""
        problem, count = self.problem, len(self.data)
        if not problem.penalty:
            return arb(count - problem.rank)
        factor = self.factor
        with precision(factor.bits):
            held = sum((factor.inverse_diagonal[j] for j in problem.penalised), arb(0))
            freedom = (count - problem.unknowns + held * problem.penalty).mid()
            return freedom if freedom > arb((1, -factor.bits // 2 - 10)) else arb(0)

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
        return self.method.penalty if isinstance(self.method, Penalised) else None

    @property
    def alpha(self) -> float | None:
        return float(self.method.alpha) if isinstance(self.method, WithPrior) else None

    @property
    def beta(self) -> float | None:
        if isinstance(self.method, WithPrior):
            return float(self.method.beta)
        sse = self.squares.sse
        with precision(128):
            estimated = isinstance(self.method, MaximumLikelihood) and sse > 0
            return float(len(self.data) / sse) if estimated else None

    @lazy
    def log_evidence(self) -> float | None:
        """ln p(t | α, β) (PRML 3.86)."""
        if not isinstance(self.method, WithPrior) or not len(self.data):
            return None
        sse, norm, pivots = self.squares.sse, self._squared_norm, self.factor.pivots
        with precision(128):
            energy = (sse + norm * self.method.penalty) / 2
        return log_evidence(self.problem, self.method, energy, pivots)

    def own_statistics(self) -> Iterator[Statistic]:
        if isinstance(self.method, MaximumLikelihood):
            yield Statistic(
                "beta",
                Message("β (ML)"),
                Message("The most likely noise precision: 1/β is the mean squared residual"),
                self.beta,
            )
        if isinstance(self.method, WithPrior):
            yield Statistic(
                "log_evidence",
                Message("ln evidence"),
                Message("How probable the data is under this model, α and β; higher is better"),
                self.log_evidence,
            )
        if isinstance(self.method, Penalised):
            yield self.effective_count()

    def notes(self) -> Iterator[Message]:
        problem, count = self.problem, len(self.data)
        if not count:
            yield PRIOR_NOTE
            return
        # With a penalty it is costly to find, and of interest only in terms that the user chose.
        wanted = not problem.penalty or not (self.basis.nested or self.basis.local)
        if wanted and problem.dependent and (note := self._on_dependence()):
            yield note
        if not problem.penalty and problem.unique and count == problem.unknowns:
            yield Message(
                "As many coefficients as points: the curve hits every point, and says nothing of the noise."
            )
        if not np.isfinite(self.coefficients).all():
            yield Message(
                "Some coefficients are too large for a float. The curve is still right; rescale x or lower M."
            )
        yield from super().notes()

    def _on_dependence(self) -> Message | None:
        problem = self.problem
        found = problem.rank if self.basis.powers else len(self.data.distinct_x(problem.unknowns))
        if found >= problem.unknowns:
            return self.basis.on_dependence(problem.dependent, problem.unique)
        if problem.unique:
            return None
        return Message(
            "Not unique: {needed} distinct x are needed, and the data has {found}. "
            "This is the fit with the smallest coefficients.",
            needed=problem.unknowns,
            found=found,
        )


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

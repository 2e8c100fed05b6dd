"""The derivation of each method: the argument on the left, and the numbers it leads to on the right."""

from collections.abc import Iterator

import numpy as np

from app.ui.panels.equations.numbers import Equations
from app.ui.panels.equations.symbols import Symbols
from app.ui.panels.equations.tables import matrix_of, side_by_side, vector_of
from app.ui.translation import tr
from app.ui.typeset.boxes import words
from app.ui.typeset.notation import number
from app.ui.typeset.page import Columns, Line, Prose
from solver import Bayesian, LeastSquares, MaximumLikelihood
from solver.methods import Penalised, WithPrior

Lines = Iterator[Line]


def derivation(equations: Equations) -> Columns:
    steps, method = _Steps(equations), equations.fit.method
    left, right = [steps.error(), steps.minimum()], [steps.system()]
    if isinstance(method, WithPrior):
        left.insert(0, steps.posterior())
        right.insert(0, steps.same_as_ridge())
        if isinstance(method, Bayesian):
            right.insert(0, steps.whole_posterior())
    elif isinstance(method, MaximumLikelihood):
        left.insert(0, steps.likelihood())
    elif isinstance(method, LeastSquares):
        right.append(steps.covariance(method))
    if isinstance(method, Penalised):
        right.append(steps.effective_parameters())
    left.append(steps.set.definitions())
    return [[line for step in column for line in step] for column in (left, right)]


def _heading(text: str) -> Prose:
    return Prose(text, heading=True)


class _Steps:
    def __init__(self, equations: Equations) -> None:
        self.equations, self.fit = equations, equations.fit
        self.set = Symbols(equations.problem)
        self.penalised = isinstance(self.fit.method, Penalised)
        self.matrix = self.set(r"@A + \prior{λ}$eye" if self.penalised else "@A")

    def error(self) -> Lines:
        """PRML 1.2 and 1.4."""
        equations, total = self.equations, number(self.equations.energy)
        if not self.penalised:
            yield _heading(tr("The error to minimise"))
            yield self.set(r"E($vector) = \frac{1}{2} $squares = \fit{$total}", total=total)
            return
        yield _heading(tr("The error has two parts"))
        yield self.set(
            r"E($vector) = \under{\frac{1}{2} $squares}{$data $misfit}"
            r" + \under{\prior{\frac{λ}{2} $norm}}{\prior{$penalty $size}} = \fit{$total}",
            data=words(tr("data")),
            misfit=number(equations.data_part),
            penalty=words(tr("penalty")),
            size=number(equations.penalty_part),
            total=total,
        )

    def minimum(self) -> Lines:
        yield _heading(tr("At the minimum its slope is zero"))
        slope = r"@A$vector − @T + \prior{λ}$eye$vector" if self.penalised else "@A$vector − @T"
        yield self.set(
            r"\frac{∂E}{∂$vector} = $slope = @0    ⇒    $matrix$vector = @T",
            slope=self.set(slope),
            matrix=self.set("($matrix)", matrix=self.matrix) if self.penalised else self.matrix,
        )

    def system(self) -> Lines:
        equations = self.equations
        yield _heading(tr("The equations for these points"))
        yield self.set(
            r"\under{$entries}{$matrix} \under{\fit{$weights}}{$vector} = \under{$cross}{@T}",
            entries=matrix_of(equations, self.penalised),
            matrix=self.matrix,
            weights=vector_of(equations.weights),
            cross=vector_of(equations.cross),
        )
        yield self.set(
            (r"\prior{λ = $lam},    " if self.penalised else "") + "cond($matrix) = $condition",
            lam=number(self.fit.lam),
            matrix=self.matrix,
            condition="∞" if equations.condition is None else number(equations.condition, 3),
        )
        if equations.condition is None:
            yield Prose(tr("A is singular: of all the solutions, this is the smallest."))
        else:
            yield Prose(
                tr(
                    "Each power of ten in the condition number can cost ordinary arithmetic "
                    "one of its 16 digits. Curvewise works with as many as it needs."
                )
            )

    def covariance(self, method: LeastSquares) -> Lines:
        yield _heading(tr("The uncertainty of the coefficients"))
        if self.fit.data.has_sigma and not method.relative_sigma:
            yield self.set(
                "cov($vector) = @A^{−1},    χ^{2} = 2E = $chi", chi=number(self.fit.chi_squared)
            )
            return
        yield self.set(
            r"cov($vector) = s^{2}@A^{−1},    s^{2} = \frac{2E}{N − $unknowns} = $variance",
            unknowns=str(self.fit.problem.unknowns),
            variance=number(_squared(self.fit.noise_sd)),
        )

    def effective_parameters(self) -> Lines:
        """PRML 3.91."""
        yield _heading(tr("Effective parameters"))
        yield self.set(
            "γ = tr(@A($matrix)^{−1}) = $gamma",
            matrix=self.matrix,
            gamma=number(self.fit.effective_parameters),
        )

    def likelihood(self) -> Lines:
        """PRML 1.62 and 1.63."""
        yield _heading(tr("With Gaussian noise, likeliest means least E"))
        yield self.set(r"−ln p(@t | $vector, β) = β E($vector) − \frac{N}{2} ln β + const")
        yield _heading(tr("Zero slope in β gives the noise"))
        yield self.set(
            r"\frac{1}{β_{ML}} = \frac{2E}{N} = \fit{$variance},    {β_{ML}}^{−1/2} = \fit{$sd}",
            variance=number(_squared(self.fit.noise_sd)),
            sd=number(self.fit.noise_sd),
        )

    def posterior(self) -> Lines:
        """PRML 1.65 to 1.67."""
        yield _heading(tr("Prior × likelihood gives the error of ridge"))
        yield self.set(
            r"p($vector | @t) ∝ \under{\prior{exp\paren{−\frac{α}{2} $norm}}}{\prior{$prior}}"
            r" × \under{exp\paren{−\frac{β}{2} $squares}}{$likelihood}",
            prior=words(tr("prior")),
            likelihood=words(tr("likelihood")),
        )
        yield self.set(
            r"−ln p($vector | @t) = β E($vector) + const = \fit{$scaled} + const",
            scaled=number((self.fit.beta or 0.0) * self.equations.energy),
        )
        yield self.set(
            r"$where  \prior{λ = \frac{α}{β} = \frac{$alpha}{$beta} = $lam}",
            where=words(tr("where E has")),
            alpha=number(self.fit.alpha),
            beta=number(self.fit.beta),
            lam=number(self.fit.lam),
        )

    def same_as_ridge(self) -> Lines:
        if ridge := self.equations.ridge:
            yield _heading(tr("A separate ridge fit with λ = α/β"))
            yield side_by_side(ridge, self.fit)
            differing = ridge.coefficients != self.fit.coefficients
            gaps = np.abs(ridge.coefficients[differing] - self.fit.coefficients[differing])
            yield self.set(
                r"$label  \fit{$gap}",
                label=words(tr("Largest difference:")),
                gap=number(gaps.max(initial=0.0)),
            )

    def whole_posterior(self) -> Lines:
        """PRML 3.53, 3.54, 3.59 and 3.86."""
        fit = self.fit
        yield _heading(tr("The whole posterior is Gaussian"))
        yield self.set(
            r"p($vector | @t) ∝ exp\paren{−\frac{1}{2} ($vector − @m)^\top @S^{−1}($vector − @m)}"
        )
        yield self.set(
            r"@S^{−1} = \prior{α}$eye + β@A,    @m = β@S@T = ($matrix)^{−1}@T", matrix=self.matrix
        )
        low, high = fit.data.x_span if len(fit.data) else fit.basis.span or (0.0, 1.0)
        middle = low / 2 + high / 2
        with np.errstate(all="ignore"):
            curve = float(np.square(fit.orthonormal(np.array([middle]))).sum()) / (fit.beta or 1.0)
        noise = _squared(fit.noise_sd) or 0.0
        yield _heading(tr("The variance of a prediction"))
        # A new point's σ is unknown, so with σ there is only the variance of the curve.
        yield self.set(
            r"var y($x) = @φ^\top@S@φ = \fit{$curve}"
            if fit.data.has_sigma
            else r"s^{2}($x) = \frac{1}{β} + @φ^\top@S@φ = $noise + $curve = \fit{$total}",
            x=number(middle),
            noise=number(noise, 3),
            curve=number(curve, 3),
            total=number(noise + curve, 3),
        )
        if fit.log_evidence is not None:
            yield self.set("ln p(@t | α, β) = $evidence", evidence=number(fit.log_evidence))


def _squared(value: float | None) -> float | None:
    return None if value is None else value * value

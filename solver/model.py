"""What a model of the curve provides, and the two calls that serve every model and method."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from solver.data.dataset import Dataset
from solver.fit import Fit
from solver.messages import InputError, Message
from solver.methods import RELATIVE_SIGMA, LeastSquares, Method
from solver.numerics.arrays import Span
from solver.rules import rule_named
from solver.settings import Auto, Configurable
from solver.weighting import first_weighted, fit_by_rule, weighted_by

Curve = TypeVar("Curve", bound="CurveModel")
Near = Mapping[str, float] | None
"""The parameters of an earlier fit to much the same points, for a search to start from."""


@dataclass(frozen=True)
class Choice(Generic[Curve]):
    """A model and a method with their automatic settings filled in, and remarks on the choice."""

    basis: Curve
    method: Method
    notes: tuple[Message, ...] = ()


class CurveModel(Configurable, ABC):
    """A family of curves: a frozen dataclass with a field for each of its `settings`."""

    methods: ClassVar[tuple[type[Method], ...]] = (LeastSquares,)  # Those that `fit` takes.
    linear: ClassVar[bool] = False  # Whether it is a basis, which the teaching views need.

    @abstractmethod
    def fit(self, data: Dataset, method: Method, near: Near = None) -> Fit:
        """Raises InputError where there is no fit."""

    def choose(self, data: Dataset, method: Method, auto: Auto) -> Choice[Self]:
        """Fill in the automatic settings, those of the method too."""
        return Choice(self, method)

    def laid_out(self, span: Span) -> Self:
        """For a model that is spread over a range of x, which is otherwise that of the points."""
        return self

    def measured_from(self, first: float) -> Self:
        """For an x whose zero means nothing, as on dates: the same curves, described at `first`."""
        return self

    def prepare(self, data: Dataset) -> None:
        """Work that makes later changes of the settings instant. It runs when nothing else does."""
        return


@dataclass(frozen=True)
class Estimator(Method, ABC):
    """A method that fits models by itself, so that they need not list it."""

    @classmethod
    @abstractmethod
    def suits(cls, model: type[CurveModel]) -> bool: ...

    @abstractmethod
    def fit(self, data: Dataset, model: Any, near: Near = None) -> Fit:
        """Fit a model that it suits."""

    def choose(self, data: Dataset, model: Curve, auto: Auto) -> Choice[Curve]:
        return Choice(model, self)


def combines(model: type[CurveModel], method: type[Method]) -> bool:
    return method.suits(model) if issubclass(method, Estimator) else method in model.methods


def fit(
    data: Dataset,
    model: CurveModel,
    method: Method | None = None,
    *,
    weights: str | None = None,
    near: Near = None,
    rough: bool = False,
) -> Fit:
    """Fit a curve to points.

    Args:
        data: The points (xₙ, tₙ), perhaps each with its σₙ.
        model: The family of curves y(x), such as `Polynomial(3)`.
        method: How one is picked. By default it is least squares, which minimises
            SSE = Σ ((y(xₙ) − tₙ)/σₙ)².
        weights: "1/x", "1/x^2", "1/y" or "1/y^2": relative weights, in place of any σ.
            y is the fitted value.
        near: Parameters by name. A model that searches then only refines them.
        rough: Whether weights by the fitted y may settle to a few digits only, as in a drag.

    Returns:
        The fit, which can be called, and has the parameters and statistics.

    Raises:
        InputError: The message says why there is no fit.
    """
    method = method or model.methods[0]()
    check_combination(type(model), type(method))
    if weights:
        relative = _relative(method)

        def refit(weighted: Dataset, before: Fit | None) -> Fit:
            start = near
            if before and not model.linear:
                start = {**(near or {}), **before.parameter_values}
            return fit(weighted, model, relative, near=start)

        # A share of each σ, which moves the parameters by about that share of their errors.
        tolerance = 2e-4 if rough or isinstance(method, Estimator) else 1e-9
        return fit_by_rule(data, rule_named(weights), refit, tolerance)
    if isinstance(method, Estimator):
        return method.fit(data, model, near)
    return model.fit(data, method, near)


def _relative(method: Method) -> Method:
    changes: dict[str, Any] = {RELATIVE_SIGMA.key: True}
    return replace(method, **changes) if RELATIVE_SIGMA in method.settings else method


def choose(
    data: Dataset, model: Curve, method: Method, auto: Auto, *, weights: str | None = None
) -> Choice[Curve]:
    """Choose settings from the data: M by the expected error, λ by validation, α and β by evidence.

    Args:
        data: The points.
        model: The model, with every setting that is not automatic.
        method: The method, likewise.
        auto: Which settings to choose. The values given for those are ignored.
        weights: As for `fit`.

    Returns:
        The `basis` and `method` to pass to `fit`, and `notes` on the choice.
    """
    check_combination(type(model), type(method))
    if weights and any(setting.key in auto for setting in (*model.settings, *method.settings)):
        return _chosen_under(weights, data, model, _relative(method), auto)
    if isinstance(method, Estimator):
        return method.choose(data, model, auto)
    return model.choose(data, method, auto)


def _chosen_under(
    weights: str, data: Dataset, model: Curve, method: Method, auto: Auto
) -> Choice[Curve]:
    """A rule on y needs a fit for its weights, which a first choice gives."""
    rule = rule_named(weights)
    choice = choose(first_weighted(data, rule), model, method, auto)
    if rule.variable == "x" or not len(data):
        return choice
    first = fit(first_weighted(data, rule), choice.basis, choice.method)
    return choose(weighted_by(data, rule, first), model, method, auto)


def check_combination(model: type[CurveModel], method: type[Method]) -> None:
    if not combines(model, method):
        raise InputError(
            Message(
                "The method “{method}” cannot fit the model “{model}”.",
                method=method.title,
                model=model.title,
            )
        )

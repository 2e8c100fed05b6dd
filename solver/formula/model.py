"""A formula with what the user says of its parameters."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from solver.data.dataset import Dataset
from solver.expression import Expression, X, compute, substituted, variables
from solver.formula.task import Task
from solver.messages import InputError, Message
from solver.methods import LeastSquares, MaximumLikelihood, Method
from solver.model import CurveModel, Near
from solver.numerics.arrays import Span
from solver.numerics.cache import lazy
from solver.parsing import parse_derived, parse_formula, standard_name, unknown_parameter
from solver.settings import Entries, Number, Text

if TYPE_CHECKING:
    from solver.formula.result import FormulaFit

MAX_PARAMETERS = 40
Listed = Iterable[str] | Mapping[str, Any]


@dataclass(frozen=True)
class Formula(CurveModel):
    """y = f(x; θ), fitted by least SSE with no need of starting values.

    `start`, `fix`, `bound` and `derive` each take a dict, or texts as on the command line.

    Args:
        formula: Such as "a*exp(-x/tau)+c". Every name but x and pi is a parameter.
        start: {"tau": 2} or ["tau=2"]. It picks the minimum, unless that explains next to nothing.
        fix: {"c": 0} or ["c=0"].
        bound: {"tau": (0, 5)} or ["tau=0:5"]. An end may be None, or empty.
        derive: {"half": "tau*log(2)"} or ["half=tau*log(2)"]: values to report with their errors.
        same_sign: Parameters that are all positive or all negative, such as the heights of peaks.
        origin: What x is measured from. By default that is 0, unless timestamps need another.

    Raises:
        FormulaError: An InputError with the `position` and `length` of a mistake in a formula.
    """

    name = "formula"
    title = Message("Formula")
    methods = (LeastSquares, MaximumLikelihood)
    settings = (
        Text(
            "formula",
            Message("Formula"),
            Message("y as a formula of x. Every other name is a parameter"),
            "a*exp(-x/tau)+c",
        ),
        Entries(
            "start",
            Message("Start"),
            Message("Where the search for a parameter begins, as in a=1"),
            (),
        ),
        Entries("fix", Message("Fixed"), Message("A parameter that is given, as in c=0"), ()),
        Entries(
            "bound",
            Message("Bounds"),
            Message("The range of a parameter, as in b=0:5. Either end may be empty"),
            (),
        ),
        Entries(
            "derive",
            Message("Derived"),
            Message("A value to report with its error, as in half=tau*log(2)"),
            (),
        ),
        Entries(
            "same_sign",
            Message("Same sign"),
            Message(
                "Parameters that are all positive or all negative, such as the heights of peaks"
            ),
            (),
        ),
        Number(
            "origin",
            Message("Origin of x"),
            Message("What x is measured from. By default it is 0, unless timestamps need another"),
            blank=Message("Auto"),
        ),
    )

    formula: str
    _: KW_ONLY
    start: Listed = ()
    fix: Listed = ()
    bound: Listed = ()
    derive: Listed = ()
    same_sign: Iterable[str] = ()
    origin: float | None = None

    def __post_init__(self) -> None:
        for key in ("start", "fix", "bound", "derive", "same_sign"):
            object.__setattr__(self, key, _entries(getattr(self, key)))
        _ = self.task  # A mistake is reported where it is made.

    def fit(self, data: Dataset, method: Method, near: Near = None) -> "FormulaFit":
        # The search is loaded on first use, since a launch does not need it.
        from solver.formula.result import FormulaFit
        from solver.formula.solve import refine, solve

        solution = refine(self.task, data, near) if near else solve(self.task, data)
        return FormulaFit(data, self, method, self.task, solution)

    def measured_from(self, first: float) -> Self:
        """What is fixed plays no part, so that a parameter keeps its meaning when it is fixed."""
        from solver.formula.origin import origin_is_immaterial, shifted

        if self.origin is not None or not first or not shifted(self.tree, first)[1]:
            return self
        same_curves = origin_is_immaterial(self.tree, frozenset())
        return replace(self, origin=first) if same_curves else self

    @lazy
    def tree(self) -> Expression:
        return parse_formula(self.formula)

    @lazy
    def names(self) -> list[str]:
        """Of the parameters, in the order of first appearance."""
        return [name for name in variables(self.tree) if name != X.name]

    def _derived(self) -> dict[str, Expression]:
        """Each derived value as an expression of the parameters. One may use those before it."""
        found: dict[str, Expression] = {}
        for entry in self.derive:
            name, equals, text = entry.partition("=")
            name = standard_name(name)
            if not equals or not name.isidentifier():
                raise _unlike(entry, "half=tau*log(2)")
            tree = parse_derived(text, [*self.names, *found])
            if name in self.names:
                raise InputError(
                    Message(
                        "“{name}” is a parameter. Give the derived value another name.", name=name
                    )
                )
            found[name] = substituted(tree, found)
        return found

    @lazy
    def task(self) -> Task:
        if len(self.names) > MAX_PARAMETERS:
            raise InputError(
                Message("A formula may have at most {most} parameters.", most=MAX_PARAMETERS)
            )
        if self.origin is not None and not math.isfinite(self.origin):
            raise InputError(Message("“{text}” is not a finite number.", text=self.origin))
        bounds = {name: _span(name, text) for name, text in self._pairs(self.bound, "b=0:5")}
        fixed = {name: _number(text) for name, text in self._pairs(self.fix, "c=0")}
        start = {name: _number(text) for name, text in self._pairs(self.start, "a=1")}
        for name, value in start.items():
            low, high = bounds.get(name, (value, value))
            if not low <= value <= high:
                raise InputError(
                    Message(
                        "The start of {name}, {value:g}, is outside its bounds.",
                        name=name,
                        value=value,
                    )
                )
        fixed = {name: low for name, (low, high) in bounds.items() if low == high} | fixed
        start = {name: value for name, value in start.items() if name not in fixed}
        signed = tuple(map(self._known, self.same_sign))
        origin = None if self.origin is None else float(self.origin)
        return Task(self.formula, self.tree, self._derived(), fixed, bounds, start, origin, signed)

    def _pairs(self, entries: Iterable[str], example: str) -> Iterable[tuple[str, str]]:
        for entry in entries:
            name, equals, text = entry.partition("=")
            if not equals:
                raise _unlike(entry, example)
            yield self._known(name), text

    def _known(self, name: str) -> str:
        if standard_name(name) not in self.names:
            raise InputError(unknown_parameter(name.strip(), self.names))
        return standard_name(name)


def _entries(given: Listed) -> tuple[str, ...]:
    def text(value: Any) -> str:
        if isinstance(value, tuple | list):
            return ":".join("" if end is None or math.isinf(end) else text(end) for end in value)
        return value if isinstance(value, str) else repr(float(value)).removesuffix(".0")

    if isinstance(given, Mapping):
        return tuple(f"{name}={text(value)}" for name, value in given.items())
    return (given,) if isinstance(given, str) else tuple(given)


def _unlike(entry: str, example: str) -> InputError:
    return InputError(Message("Write “{entry}” like {example}.", entry=entry, example=example))


def _number(text: str) -> float:
    """Arithmetic is allowed, as in pi/2."""
    try:
        value = float(compute(parse_derived(text, ()), {}))
    except InputError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError(Message("“{text}” is not a finite number.", text=text.strip()))
    return value


def _span(name: str, text: str) -> Span:
    first, colon, second = (part.strip() for part in text.partition(":"))
    if not colon:
        raise _unlike(f"{name}={text}", "b=0:5")
    low = -math.inf if first in ("", "-inf") else _number(first)
    high = math.inf if second in ("", "inf") else _number(second)
    if low > high:
        raise InputError(Message("The lower bound of {name} is above its upper bound.", name=name))
    return low, high

"""What a format writes from: the fit, its checked form, and the notes on both."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from app.core.analysis import Analysis
from app.core.display import shown
from app.files.exports.code.check import Check, choose_form
from app.files.exports.code.targets import Target
from app.files.exports.settings import valid_range
from solver import Fit
from solver.memo import lazy
from solver.messages import InputError, Message


@dataclass(frozen=True)
class ExportOptions:
    function: str = "curve"
    variable: str | None = None  # None is the format's default: x, or a cell for Excel.
    form: str = "auto"  # A key of FORMS.
    decimal_comma: bool = False
    at: tuple[float, ...] = ()  # x to predict at.


@dataclass(frozen=True)
class Export:
    text: str
    verdict: Message  # The worst error of what was written, beside the residual sd.
    worst_error: float | None  # None where what was written overflows.
    within_bar: bool
    form: str
    notes: tuple[Message, ...]


class Predicted(NamedTuple):
    x: float
    mean: float | None
    sd: float | None


@dataclass(frozen=True)
class CheckedFit:
    analysis: Analysis
    target: Target
    options: ExportOptions
    check: Check
    first_tried: Check

    @classmethod
    def of(cls, analysis: Analysis, target: Target, options: ExportOptions) -> Self:
        analysis.require_fit()
        checked = cls(analysis, target, options, *choose_form(analysis, target, options.form))
        if not target.lists_coefficients:
            if options.form == "auto" and not checked.check.within_bar:
                raise InputError(checked._refusal())
            if not checked.check.writable:
                raise InputError(
                    Message("This form has numbers too large for {target}.", target=target.title)
                )
        return checked

    @property
    def fit(self) -> Fit:
        return self.analysis.require_fit()

    @property
    def verdict(self) -> Message:
        values = {
            "target": self.target.title,
            "error": _amount(self.check.error),
            "bar": shown(self.check.bar, 2),
            "sd": shown(self.fit.residual_sd, 2),
        }
        if self.check.within_bar:
            return Message(
                "Checked in {target}: the worst error is {error}, beside a residual sd of {sd}.",
                **values,
            )
        return Message(
            "Warning: this does not reproduce the curve in {target}: the worst error is {error} "
            "where {bar} is allowed, beside a residual sd of {sd}.",
            **values,
        )

    @lazy
    def notes(self) -> tuple[Message, ...]:
        return (*self.notes_on_form(), *self._notes_on_predictions())

    @property
    def all_notes(self) -> tuple[Message, ...]:
        return (*notes_of(self.analysis), *self.notes)

    @lazy
    def predictions(self) -> list[Predicted]:
        return self.predicted(self.options.at)

    def predicted(self, xs: Iterable[float]) -> list[Predicted]:
        found = self.fit.predict(list(xs))
        if not found.x.size:
            return []
        sds = [None] * found.x.size if found.sd is None else found.sd.tolist()
        rows = zip(found.x.tolist(), found.mean.tolist(), sds, strict=True)
        return [Predicted(x, finite(mean), finite(sd)) for x, mean, sd in rows]

    def notes_on_form(self) -> Iterator[Message]:
        check, first = self.check, self.first_tried
        if check.form.name != first.form.name:
            yield Message(
                "The raw coefficients would be off by up to {error} in {target}, "
                "so the curve is written in another form: {form}.",
                error=_amount(first.error),
                target=self.target.title,
                form=check.form.title,
            )
        if check.within_bar and not check.holds_points:
            yield Message(
                "Warning: the curve swings so far between the points that rounding moves it "
                "by up to {error} at the points themselves. A lower M would help.",
                error=_amount(check.error_at_points),
            )
        if check.form.only_in_range:
            yield Message("This Chebyshev series gives the curve only within the valid range.")

    def _notes_on_predictions(self) -> Iterator[Message]:
        low, high = valid_range(self.analysis)
        for x, mean, _ in self.predictions:
            if mean is None:
                yield Message("The curve has no finite value at x = {x:.15g}.", x=x)
            elif not low <= x <= high:
                yield Message("x = {x:.15g} is outside the data: this is extrapolation.", x=x)

    def _refusal(self) -> Message:
        advice = Message("Lower M, or choose functions that differ more over the data.")
        if self.target.share > Target.share:
            advice = Message("Export in double, or fit again with x nearer zero or a lower M.")
        if self._angle_too_large():
            advice = Message(
                "Excel's SIN, COS and TAN give #NUM! from 2^27 on. Measure x from a nearer origin."
            )
        return Message(
            "No form can hold this curve in {target}: the best is off by {error} "
            "where {bar} is allowed. {advice}",
            target=self.target.title,
            error=_amount(self.check.error),
            bar=shown(self.check.bar, 2),
            advice=advice,
        )

    def _angle_too_large(self) -> bool:
        program, ends = self.first_tried.program, np.array(valid_range(self.analysis))
        unlimited = replace(self.target, largest_angle=math.inf)
        fails = np.isnan(self.target.run(program, ends)) & ~np.isnan(unlimited.run(program, ends))
        return bool(fails.any())


@dataclass(frozen=True)
class Format:
    name: str
    title: Message
    suffix: str
    target: Target
    write: Callable[[CheckedFit], str]
    uses: tuple[str, ...] = ()  # The fields of ExportOptions that it reads, beside `form` and `at`.
    advise: Callable[[CheckedFit], Iterable[Message]] = lambda checked: ()  # Notes of its own.
    encoding: str = "utf-8"  # Of a saved file.


def notes_of(analysis: Analysis) -> tuple[Message, ...]:
    """The notes on reading the data and on the fit."""
    source = analysis.document.source
    return (*(source.notes if source else ()), *analysis.notes)


def finite(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None


def _amount(error: float) -> str:
    return shown(error, 2) if math.isfinite(error) else "∞"

"""What a format writes from: the fit, its checked form, and the notes on both."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from app.core.analysis import Analysis
from app.core.results.answers import Answer, all_answers
from app.files.exports.code.check import Check, choose_form
from app.files.exports.code.targets import Target
from app.files.exports.options import ExportOptions as ExportOptions
from app.files.exports.settings import has_named_parameters, valid_range
from solver import Fit
from solver.formatting import UNDEFINED, exact, shown
from solver.intervals import Crossing, backwards, forwards
from solver.messages import InputError, Message
from solver.numerics.cache import lazy


@dataclass(frozen=True)
class Export:
    text: str
    verdict: Message  # The worst error of what was written, beside the residual sd.
    worst_error: float | None  # None where what was written overflows.
    within_bar: bool
    form: str
    notes: tuple[Message, ...]
    findings: tuple[Message, ...]  # The diagnosis of the fit.
    trusted: bool  # Whether it is the curve, and the curve keeps to the points: only then a tick.


class Predicted(NamedTuple):
    x: float
    mean: float | None
    sd: float | None
    low: float | None  # The interval for a new reading.
    high: float | None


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
    def trusted(self) -> bool:
        swings = self.analysis.diagnosis.swing or not self.check.holds_points
        return self.check.within_bar and not swings

    @property
    def verdict(self) -> Message:
        values = {
            "target": self.target.title,
            "error": _amount(self.check.error),
            "bar": shown(self.check.bar, 2),
            "sd": shown(self.fit.residual_sd, 2),
        }
        if self.trusted:
            return Message(
                "Checked in {target}: the worst error is {error}, beside a residual sd of {sd}.",
                **values,
            )
        if self.check.within_bar:
            return Message(
                "Not to be trusted between the points, where the curve swings. Rounding in "
                "{target} adds up to {error}, beside a residual sd of {sd}.",
                **values,
            )
        return Message(
            "Warning: this does not reproduce the curve in {target}: the worst error is {error} "
            "where {bar} is allowed, beside a residual sd of {sd}.",
            **values,
        )

    @lazy
    def notes(self) -> tuple[Message, ...]:
        return (
            *self.notes_on_form(),
            *self._notes_on_predictions(),
            *self._notes_on_solutions(),
            *(note for table in self.answers for note in table.notes),
        )

    @lazy
    def answers(self) -> list[Answer]:
        """The tables of Predict. Code and formulas have no place for them."""
        return [*all_answers(self.analysis)] if self.target.lists_coefficients else []

    @property
    def all_notes(self) -> tuple[Message, ...]:
        return (*notes_of(self.analysis), *self.notes)

    @lazy
    def predictions(self) -> list[Predicted]:
        if not self.options.at:
            return []
        x = np.array(self.options.at, dtype=float)
        found, band = self.fit.predict(x), forwards(self.fit, x, self.options.level)
        columns = found.mean, found.sd, band.low, band.high
        return [
            Predicted(place, *(None if each is None else finite(each[k]) for each in columns))
            for k, place in enumerate(x.tolist())
        ]

    @lazy
    def solutions(self) -> list[Crossing]:
        """Every x within the data at which the curve takes each y."""
        return backwards(self.fit, np.array(self.options.solve, dtype=float), self.options.level)

    @property
    def percent(self) -> str:
        return f"{100 * self.options.level:.12g}%"

    def notes_on_form(self) -> Iterator[Message]:
        check, first = self.check, self.first_tried
        if check.form.name != first.form.name and has_named_parameters(self.analysis):
            yield Message(
                "The formula itself would be off by up to {error} in {target}, "
                "so the curve is written in another form: {form}.",
                error=_amount(first.error),
                target=self.target.title,
                form=check.form.title,
            )
        elif check.form.name != first.form.name:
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
        for x, mean, *_ in self.predictions:
            if mean is None:
                yield Message("The curve has no finite value at x = {x:.15g}.", x=x)
            elif not low <= x <= high:
                yield Message("x = {x:.15g} is outside the data: this is extrapolation.", x=x)

    def _notes_on_solutions(self) -> Iterator[Message]:
        for y in dict.fromkeys(self.options.solve):
            found = {each.x for each in self.solutions if each.y == y}
            if not found:
                yield Message("No x within the data is found for y = {y:.15g}.", y=y)
            elif len(found) > 1:
                yield Message(
                    "The curve takes y = {y:.15g} at {count} places.", y=y, count=len(found)
                )
        if self.target.lists_coefficients:
            return
        for each in self.solutions:  # Code and formulas have no place for them.
            yield Message(
                "y = {y} at x = {x}; {percent} interval {low} to {high}.",
                y=exact(each.y),
                x=exact(each.x),
                percent=self.percent,
                low=exact(each.low) or UNDEFINED,
                high=exact(each.high) or UNDEFINED,
            )

    def _refusal(self) -> Message:
        advice = Message("Lower M, or choose functions that differ more over the data.")
        if self.target.share > Target.share:
            advice = Message("Export in double, or fit again with x nearer zero or a lower M.")
        if self.check.form.table:
            return self._no_form(Message("Export in double, or measure x from a nearer origin."))
        if has_named_parameters(self.analysis):
            advice = Message(
                "A step of the formula overflows or loses digits there. "
                "Measure x from a nearer origin, or write the formula another way."
            )
        if self._angle_too_large():
            advice = Message(
                "Excel's SIN, COS and TAN give #NUM! from 2^27 on. Measure x from a nearer origin."
            )
        return self._no_form(advice)

    def _no_form(self, advice: Message) -> Message:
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
    write: Callable[[CheckedFit], str] | None = None
    uses: tuple[str, ...] = ()  # The fields of ExportOptions that it reads, beside `form` and `at`.
    advise: Callable[[CheckedFit], Iterable[Message]] = lambda checked: ()  # Notes of its own.
    encoding: str = "utf-8"  # Of a saved file.
    # For a format that is no form of the curve, and so has its own check in place of `write`.
    export: Callable[[Analysis, ExportOptions], Export] | None = None


def notes_of(analysis: Analysis) -> tuple[Message, ...]:
    """The notes on reading the data, the diagnosis, and the notes on the fit."""
    source = analysis.document.source
    return (*(source.notes if source else ()), *analysis.remarks)


def finite(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None


def _amount(error: float) -> str:
    return shown(error, 2) if math.isfinite(error) else "∞"

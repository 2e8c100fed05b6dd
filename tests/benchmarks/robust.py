"""Robust and the weighting rules: speed beside their peers, and their promises by simulation."""

import time
import tracemalloc

import numpy as np
from sklearn.linear_model import HuberRegressor
from statsmodels.api import RLM
from statsmodels.robust.norms import TukeyBiweight

from solver import Dataset, Formula, Polynomial, Robust, choose, fit
from solver.diagnosis import diagnose, first_look
from solver.rules import RULES
from tests import spoilt
from tests.benchmarks.timing import ms, ratio, table
from tests.spoilt import CURVES, PEAKS


def cpu(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def speed():
    x, t, _ = spoilt.readings("M = 5", 10**6, "scattered", np.random.default_rng(0))

    def ours():
        return fit(Dataset(x, t), Polynomial(5), Robust()).std_errors

    def design():
        return np.polynomial.chebyshev.chebvander(2 * x - 1, 5)

    own = min(cpu(ours) for _ in range(3))
    peers = {
        "scikit-learn HuberRegressor": lambda: HuberRegressor(fit_intercept=False).fit(design(), t),
        "statsmodels RLM": lambda: RLM(t, design(), TukeyBiweight()).fit(),
    }
    times = {name: cpu(work) for name, work in peers.items()}
    data = Dataset(x, t)
    tracemalloc.start()
    fit(data, Polynomial(5), Robust())
    peak = tracemalloc.get_traced_memory()[1] / (x.nbytes + t.nbytes)
    tracemalloc.stop()
    table(
        f"Robust at 10⁶ points, M = 5: {ms(own)} ms of CPU, and {peak:.1f}× the data's memory",
        ["Peer", "ms", "Ratio"],
        ([name, ms(each), ratio(each, own)] for name, each in times.items()),
    )


def drag():
    def frame(name, method, weights):
        x, t, _ = spoilt.readings(
            name, 1000, "scattered" if method else "clean", np.random.default_rng(0)
        )
        (_, model, auto), data, last = CURVES[name], Dataset(x, t), [None]
        method = method or model.methods[0]()

        def step(height):
            moved = data.with_point(0.5, height)
            choice = choose(moved, model, method, auto, weights=weights)
            result = fit(
                moved, choice.basis, choice.method, weights=weights, near=last[0], rough=True
            )
            last[0] = result.parameter_values
            first_look(result)

        return ms(np.median([cpu(lambda k=k: step(3 + k / 10)) for k in range(9)]))

    ways = (Robust(), None), (None, "1/y^2"), (Robust(), "1/y^2")
    table(
        "A step of a drag at 1,000 points, with the diagnosis, in ms",
        ["Model", "Robust", "1/y²", "Both"],
        ([name, *(frame(name, *way) for way in ways)] for name in CURVES),
    )


def accuracy():
    cases = [(count, fault) for count in (30, 200) for fault in ("scattered", "one-sided", "stuck")]
    table(
        "Median error over that of least squares on the good points",
        ["Model", *(f"{fault}, N = {count}" for count, fault in cases)],
        (
            [name, *(f"{np.median(spoilt.error_ratios(name, *case, 15)):.2f}" for case in cases)]
            for name in CURVES
        ),
    )


def clean():
    cases = {(10, "clean"): 200, (30, "clean"): 100, (200, "clean"): 30, (30, "quantised"): 30}
    table(
        "% of sets without outliers that lose no point",
        ["Model", *(f"{fault}, N = {count}" for count, fault in cases)],
        (
            [
                name,
                *(f"{100 * spoilt.share_whole(name, *c, sets):.0f}" for c, sets in cases.items()),
            ]
            for name in CURVES | PEAKS
        ),
    )


def coverage():
    def cell(name, fault):
        shares = spoilt.robust_coverage(name, 30, fault, 150)
        return " / ".join(f"{100 * each:.1f}" for each in shares)

    table(
        "% covered by Robust at N = 30: the curve / a new reading",
        ["Model", "Clean", "30% outliers"],
        ([name, cell(name, "clean"), cell(name, "scattered")] for name in CURVES),
    )


def weights():
    def cells(rule):
        for case in (
            (spoilt.proportional, Polynomial(1), 100),
            (spoilt.standard, Formula(spoilt.FOUR_PL), 40),
        ):
            shares = (spoilt.rule_coverage(rule, *case, inverse=each) for each in (False, True))
            yield " / ".join(f"{100 * each:.1f}" for each in shares)
        for count in (24, 60):
            rng = np.random.default_rng(0)
            sets = (spoilt.standards(rule, spoilt.proportional, count, rng) for _ in range(200))
            found = [diagnose(fit(data, Polynomial(1))) for data in sets]
            shares = (
                [bool(each.growth) for each in found],
                [len(each.outliers) > 0 for each in found],
            )
            yield " / ".join(f"{100 * np.mean(each):.0f}" for each in shares)

    table(
        "Under each rule: % covered, y / x, at N = 30; unweighted, % called unequal noise / outliers",
        ["Rule", "Line", "4PL", "N = 24", "N = 60"],
        ([rule.title, *cells(name)] for name, rule in RULES.items()),
    )


def main():
    for part in (speed, drag, accuracy, clean, coverage, weights):
        part()

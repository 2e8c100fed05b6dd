"""Formulas with no starting values, beside SciPy's curve_fit with and without them."""

import statistics
import tracemalloc
import warnings

import numpy as np
from scipy.optimize import curve_fit

from solver import Dataset, Formula, InputError, fit
from solver.data.columns import Point
from solver.formula.library import library
from solver.formula.ranking import rank
from solver.intervals import forwards
from tests import formula_problems as problems
from tests.benchmarks.accuracy import FOLDER
from tests.benchmarks.timing import in_turns, ms, once, power, ratio, table

SEEDS = 20
TIMED = ["exponential-decay", "michaelis-menten", "4pl", "sine", "gaussian-peaks-2"]


def ours(formula, x, y, start):
    result = fit(Dataset(x, y), Formula(formula))
    return [each.value for each in result.parameters.values()], result.sse


def scipy_from(formula, x, y, start):
    def curve(x, *values):
        return problems.curve(formula, x, dict(zip(start, values, strict=True)))

    with warnings.catch_warnings(action="ignore"):
        values = curve_fit(curve, x, y, list(start.values()), maxfev=10000)[0]
        return values, np.sum((curve(x, *values) - y) ** 2)


def scipy_blind(formula, x, y, start):
    return scipy_from(formula, x, y, dict.fromkeys(start, 1.0))


CONTESTANTS = {
    "Curvewise, no start": ours,
    "`curve_fit`, no start": scipy_blind,
    "`curve_fit`, given a start": scipy_from,
}


def attempt(solver, *problem):
    """The values, the SSE and the seconds taken."""
    outcome = []

    def work():
        try:
            outcome.extend(solver(*problem))
        except (InputError, RuntimeError):
            outcome.extend([None, np.inf])

    seconds = once(work)
    return *outcome, seconds


def nist_rows():
    sets = [problems.nist(FOLDER, name) for name in problems.NIST_SETS]
    for title, solver in CONTESTANTS.items():
        runs = [attempt(solver, each.formula, each.x, each.y, each.starts) for each in sets]
        digits = [
            problems.digits(values, each.values.values())
            for (values, sse, _), each in zip(runs, sets, strict=True)
            if sse < each.sse * 1.0001 + 1e-20
        ]
        yield (
            title,
            str(len(digits)),
            f"{min(digits):.1f}",
            ms(statistics.median(r[2] for r in runs)),
        )


def bank_rows():
    cases = [problems.problem(entry, seed) for entry in problems.BANK for seed in range(SEEDS)]
    goals = [problems.sse_from_truth(case) * (1 + 1e-6) for case in cases]
    for title, solver in CONTESTANTS.items():
        # The start is the truth, for which x has to be measured from its origin.
        runs = [
            attempt(solver, c.formula, c.x - c.origin * (solver is scipy_from), c.y, c.truth)
            for c in cases
        ]
        solved = sum(run[1] <= goal for run, goal in zip(runs, goals, strict=True))
        yield title, f"{solved} of {len(cases)}", ms(statistics.median(run[2] for run in runs))


def speed_row(name, count):
    model = library()[name]
    x, y, _ = problems.library_sample(model, count, 0).points
    near = {
        key: 1.02 * each.value for key, each in fit(Dataset(x, y), model.formula).parameters.items()
    }
    own, peer = in_turns(
        lambda: fit(Dataset(x, y), model.formula),
        lambda: scipy_from(model.text, x, y, near),
        rounds=1,
    )
    tracemalloc.start()
    fit(Dataset(x, y), model.formula)
    memory = tracemalloc.get_traced_memory()[1] / (x.nbytes + y.nbytes)
    tracemalloc.stop()
    return (
        name,
        power(count),
        ms(own),
        ms(peer),
        ratio(peer, own),
        f"{memory:.1f}×" if count > 1e5 else "–",
    )


def drag_row(name):
    data = problems.library_sample(library()[name], 1000, 0)
    fits, times = [fit(data, library()[name].formula)], []
    for rise in np.linspace(0, np.ptp(data.t), 100):
        moved = data.with_row(300, Point(data.x[300], data.t[300] + rise))
        times.append(
            once(lambda moved=moved: fits.append(fit(moved, fits[0].model, near=fits[-1].values)))
        )
    return name, ms(np.percentile(times, 95))


def ranking_row(count, models, seeds):
    places, times = [], []
    for model in models:
        for seed in range(seeds):
            data = problems.library_sample(model, count, seed)
            times.append(once(lambda data=data: rank(data)))
            places.append(model.name in [each.name for each in rank(data)[:3]])
    return (
        power(count),
        f"{sum(places)} of {len(places)}",
        ms(statistics.median(times)),
        ms(max(times)),
    )


def coverage_row(name):
    model, random, held = library()[name], np.random.default_rng([*name.encode()]), []
    x, y = model.picture(30)
    for _ in range(400):
        readings = y + 0.02 * np.ptp(y) * random.standard_normal((2, 30))
        found = forwards(fit(Dataset(x, readings[0]), model.formula), x, 0.95)
        held.append(
            [abs(y - found.mean) <= found.curve, abs(readings[1] - found.mean) <= found.new_point]
        )
    return name, *(f"{share:.1%}" for share in np.mean(held, axis=(0, 2)))


def main():
    if FOLDER.is_dir():
        table("NIST's 26 nonlinear sets", ["", "Solved", "Fewest digits", "Median ms"], nist_rows())
    table("Seeded problems", ["", "Reach the SSE from the truth", "Median ms"], bank_rows())
    table(
        "A fit, against `curve_fit` started 2% from the answer",
        ["Model", "N", "ms", "`curve_fit` ms", "Speed-up", "Memory over the data's"],
        (speed_row(name, count) for count in (30, 10**6) for name in TIMED),
    )
    table("A warm refit of 1,000 points", ["Model", "p95 ms"], map(drag_row, TIMED))
    small = [model for model in library().values() if len(model.formula.names) <= 10]
    table(
        "Suggestions",
        ["N", "True model in the top three", "Median ms", "Longest ms"],
        (ranking_row(*each) for each in [(30, small, 2), (10**6, [*library().values()][::4], 1)]),
    )
    table(
        "Cover of 95% intervals at N = 30",
        ["Model", "Curve", "New reading"],
        map(coverage_row, TIMED),
    )

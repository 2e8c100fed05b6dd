"""How often intervals cover, and how often the diagnosis speaks. Takes about a minute.

Run it as `python -m tests.benchmarks.promises [coverage] [quiet] [power]`.
"""

import sys

import numpy as np

from solver.diagnosis import diagnose
from tests.simulated import (
    INTERVAL_METHODS,
    SOUND_FITS,
    WRONG_MODELS,
    coverage,
    speaks,
    spoilt_fit,
    wrong_fit,
)


def table(titles, rows):
    print("\n| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|")
    for cells in rows:
        print("| " + " | ".join(cells) + " |", flush=True)


def percent(outcomes):
    return f"{100 * np.mean(outcomes):.0f}"


def coverages():
    def cells(name):
        for count, inverse, sets in ((10, False, 300), (30, False, 120), (30, True, 40)):
            shares = [coverage(name, count, each, sets, inverse=inverse) for each in (False, True)]
            yield " / ".join(f"{100 * share:.1f}" for share in shares)

    table(
        ["% covered, without / with σ", "y, N = 10", "y, N = 30", "x, N = 30"],
        ([name, *cells(name)] for name in INTERVAL_METHODS),
    )


def quiet():
    rng, sets = np.random.default_rng(0), {5: 150, 10: 150, 30: 150, 1000: 60, 100_000: 20}
    shares = {
        name: [
            np.mean([not speaks(diagnose(make(count, rng))) for _ in range(repeats)])
            for count, repeats in sets.items()
        ]
        for name, make in SOUND_FITS.items()
    }
    shares["all"] = np.mean([*shares.values()], axis=0)
    table(
        ["% quiet", *(f"N = {count:,}" for count in sets)],
        ([name, *map(percent, each)] for name, each in shares.items()),
    )


def power():
    rng = np.random.default_rng(0)
    cases = (10, 0.5), (20, 0.5), (30, 1), (300, 3)

    def blame(name, count, noise):
        found = [diagnose(wrong_fit(name, count, rng, noise)) for _ in range(200)]
        ringed = [len(each.outliers) > 0 for each in found]
        return f"{percent([each.pattern for each in found])} / {percent(ringed)}"

    table(
        [
            "% pattern / outliers",
            *(f"N = {count}, noise {noise} × misfit" for count, noise in cases),
        ],
        ([name, *(blame(name, *case) for case in cases)] for name in WRONG_MODELS),
    )

    def strays(count, number, size):
        sets = [spoilt_fit(count, number, size, rng) for _ in range(200)]
        found = [(diagnose(each), rows) for each, rows in sets]
        exactly = percent([np.array_equal(each.outliers, rows) for each, rows in found])
        return (
            f"{number} of {count:,}, {size} sds off",
            exactly,
            percent([each.pattern for each, _ in found]),
        )

    table(
        ["Outliers", "% found exactly", "% called a pattern"],
        (
            strays(*case)
            for case in ((10, 1, 10), (20, 1, 6), (20, 3, 10), (100, 10, 10), (10_000, 5, 8))
        ),
    )


if __name__ == "__main__":
    PARTS = {"coverage": coverages, "quiet": quiet, "power": power}
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()

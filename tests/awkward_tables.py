"""Small tables with two y columns, a σ and a label, in shapes that trouble one model or another."""

from datetime import datetime, timedelta

import numpy as np

# For each shape, x and y from u, which runs from 0 to 1, and from standard noise.
SHAPES = {
    "decay": lambda u, e: (0.5 + 10 * u, 1 + 5 * np.exp(-3 * u) + 0.05 * e),
    "doses": lambda u, e: (10 ** (5 * u - 9), 100 / (1 + np.exp(5 - 10 * u)) + e),
    "signs": lambda u, e: (4 * u - 2, np.sin(6 * u) + 0.1 * e),
    "counts": lambda u, e: (np.round(4000 * u), 50 * u**2 - 10 + 0.1 * e),
    "outliers": lambda u, e: (1 + u, 2 + u + 0.02 * e + 5 * (e > 1.2)),
    "exact": lambda u, e: (1 + 8 * u, 2 + 16 * u),
    "flat": lambda u, e: (1 + u, 3 + 0 * u),
    "zero": lambda u, e: (1 + u, 0 * u),
    "one x": lambda u, e: (2 + 0 * u, 3 + e),
    "replicates": lambda u, e: (1 + np.round(2 * u), 1 + np.round(2 * u) + 0.1 * e),
    "timestamps": lambda u, e: (1.7e9 + 600 * u, 1e-12 * (2 + np.exp(-3 * u) + 0.01 * e)),
    "dates": lambda u, e: (np.round(90 * u, 1), 20 + 5 * np.exp(-3 * u) + 0.1 * e),
}


def table_text(shape, size, seed):
    """Tables of one shape share a header, and those of one size share their x."""
    u, noise = np.linspace(0, 1, size), np.random.default_rng(seed).normal(size=(2, size))
    (x, a), (_, b) = (SHAPES[shape](u, each) for each in noise)
    sd = 0.05 * (1 + u) * (np.abs(a).max(initial=0) or 1)
    x = x.tolist()
    if shape == "dates":
        x = [f"{datetime(2024, 1, 1) + timedelta(days):%Y-%m-%d %H:%M}" for days in x]
    rows = enumerate(zip(x, a, 1.2 * b, sd, strict=True))
    lines = [f"{x},{a:.7g},{b:.7g},{sd:.3g},{'PQ'[k % 2]}\n" for k, (x, a, b, sd) in rows]
    return f"{shape} in,A,B,sd,lot\n" + "".join(lines)

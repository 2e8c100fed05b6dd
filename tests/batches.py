"""Tables of several series, for tests and benchmarks."""

import numpy as np

X = np.linspace(0, 10, 30)
DECAY = "a*exp(-x/tau)+c"


def decays(count, seed=0):
    """A column for each sensor, whose τ is 2 + k/count."""
    taus = 2 + np.arange(count) / count
    noise = np.random.default_rng(seed).normal(0, 0.01, (len(X), count))
    return (4 + taus / 3) * np.exp(-X[:, None] / taus) + 0.3 + noise


def wide_rows(count, seed=0):
    return [["time", *(f"S{k + 1}" for k in range(count))], *np.c_[X, decays(count, seed)].tolist()]


def as_text(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def workbook(path, sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path

"""Columns that only say a date again in another way, and so make a poor default for y."""

from collections.abc import Iterator

import numpy as np

from app.files.tables.dates import DAY, HOUR, SECOND
from solver.numerics.arrays import Floats

_YEAR = 365.25 * DAY
_UNITS = (1, 1000, SECOND, 60 * SECOND, HOUR, DAY, 7 * DAY, _YEAR / 12, _YEAR)


def restates(moments: Floats, values: Floats) -> bool:
    """Whether the values are a part of each date, or count time in some unit, as a decimal year does.

    A drift is a straight line in time too, but not one of exactly 1 per second, day or year.
    """
    known = np.isfinite(moments) & np.isfinite(values)
    moments, values = moments[known], values[known]
    if len(values) < 4 or not np.ptp(moments):
        return False
    slack = 0.01 * np.ptp(values)
    return any(np.ptp(values - moments / unit) <= slack for unit in _UNITS) or any(
        np.array_equal(values, part) for part in _parts(moments)
    )


def _parts(moments: Floats) -> Iterator[Floats]:
    """Year, month, day of the month and of the year, hour, minute, and the digits of yyyymmdd."""
    times = moments.astype(np.int64).astype("datetime64[us]")

    def count(unit: str, within: str) -> Floats:
        since = times.astype(f"datetime64[{unit}]") - times.astype(f"datetime64[{within}]")
        return np.asarray(since, np.float64)

    year = times.astype("datetime64[Y]").astype(np.float64) + 1970
    month, day = count("M", "Y") + 1, count("D", "M") + 1
    yield from (year, month, day, count("D", "Y") + 1, count("h", "D"), count("m", "h"))
    yield from (100 * year + month, 10_000 * year + 100 * month + day)

"""Names for the NumPy arrays and ranges that cross module borders, and small helpers on them."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.int64]
Mask = NDArray[np.bool_]
Span = tuple[float, float]


def run_starts(ordered: Floats) -> Rows:
    """Where each run of equal values starts."""
    return np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1]))

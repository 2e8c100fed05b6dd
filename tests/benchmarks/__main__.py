"""Times Curvewise and its peers in one run, and prints the figures of docs/performance.md.

python -m tests.benchmarks [SECTION ...], with any of the names below
"""

import os
import sys
from importlib import import_module

from threadpoolctl import threadpool_limits

SECTIONS = [
    "accuracy",
    "degree",
    "formulas",
    "solver",
    "spline",
    "series",
    "robust",
    "window",
    "process",
    "files",
    "sweep",
    "slowest",
]
# The other sections have one BLAS thread, as the window and the command do.
ON_ALL_CORES = {"solver", "formulas", "spline", "files"}

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
for name in sys.argv[1:] or SECTIONS:
    if name not in SECTIONS:
        sys.exit(f"Choose from: {' '.join(SECTIONS)}")
    section = import_module(f"tests.benchmarks.{name}")
    with threadpool_limits(None if name in ON_ALL_CORES else 1):
        section.main()

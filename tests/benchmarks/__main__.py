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

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
for name in sys.argv[1:] or SECTIONS:
    if name not in SECTIONS:
        sys.exit(f"Choose from: {' '.join(SECTIONS)}")
    section = import_module(f"tests.benchmarks.{name}")
    # The window has one BLAS thread, as when the command opens it. The API and its peers have all.
    with threadpool_limits(1 if name in ("window", "sweep", "slowest") else None):
        section.main()

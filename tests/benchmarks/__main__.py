"""Times Curvewise and its peers in one run, and prints the figures of docs/performance.md.

python -m tests.benchmarks [SECTION ...], with any of the names below
"""

import os
import sys
from importlib import import_module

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
]

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
for name in sys.argv[1:] or SECTIONS:
    if name not in SECTIONS:
        sys.exit(f"Choose from: {' '.join(SECTIONS)}")
    import_module(f"tests.benchmarks.{name}").main()

"""A random walk through the window, over every model, method, series, panel and export.

After each step, what is shown must equal a fresh fit, and nothing that the user made may be lost.
It restarts, fills the disk and opens a second window.

python -m tests.ui.endurance STEPS [SEED]
"""

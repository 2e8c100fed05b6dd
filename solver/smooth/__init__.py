"""Smooth curves that follow the points without a formula."""

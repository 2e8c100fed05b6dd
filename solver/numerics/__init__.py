"""Arithmetic that knows nothing of fits: high precision, factors, series and caches."""

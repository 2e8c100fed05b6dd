"""Fits that outliers do not move."""

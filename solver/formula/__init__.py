"""Curves that are not linear in their parameters, fitted from the formula alone."""

"""Models that are linear in their coefficients, solved exactly from sums over the points."""

"""Choosing M, λ, α and β: cross-validation, the evidence, and the automatic choices built on them."""

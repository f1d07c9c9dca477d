"""Add up the shares that the children of a requirement with `budget` take of its limits."""

from reqlint.analysis.numbers.budgets.allocation import budgets, budgets_of, shares_of

__all__ = ["budgets", "budgets_of", "shares_of"]

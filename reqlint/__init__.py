"""Lint, analyse and publish requirements that are kept in git."""

__version__ = "0.1.0"

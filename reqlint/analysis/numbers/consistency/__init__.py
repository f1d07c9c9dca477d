"""Unlinked requirements that cannot both hold, and those that are written twice."""

from reqlint.analysis.numbers.consistency.search import clash_relations, clashes

__all__ = ["clash_relations", "clashes"]

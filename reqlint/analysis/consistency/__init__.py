"""Unlinked requirements that cannot both hold, and those that are written twice."""

from reqlint.analysis.consistency.keys import index_keys
from reqlint.analysis.consistency.search import clash_relations, clashes, clashes_among

__all__ = ["clash_relations", "clashes", "clashes_among", "index_keys"]

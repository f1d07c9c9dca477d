from enum import StrEnum
from typing import NamedTuple


class Retrieval(StrEnum):
    PLAIN = "plain"  # by the similarity of the texts
    GRAPH = "graph"  # also through the entities and communities of the reference documents


class SuggestionSettings(NamedTuple):
    clause_threshold: float = 0.7  # the least score of a retrieved clause, from 0 to 1
    retrieval: Retrieval = Retrieval.PLAIN

from enum import StrEnum
from typing import NamedTuple

from reqlint.model.settings.suggestions import Retrieval


class Pipeline(StrEnum):
    EXTRACTION = "extraction"
    DEPENDENCIES = "dependencies"
    COMPLIANCE = "compliance"
    REWRITES = "rewrites"


class Strategy(StrEnum):
    IO = "io"  # input and output: one question
    COT = "cot"  # chain of thought: break down, compare, conclude
    TOT = "tot"  # tree of thought: the same steps, each by three agents and an arbiter


class LlmSettings(NamedTuple):
    """The endpoint and the key are no settings, because a pull request can change these."""

    model: str = ""
    pipelines: tuple[Pipeline, ...] = tuple(Pipeline)
    strategy: Strategy = Strategy.COT
    retrieval: Retrieval = Retrieval.GRAPH
    all_pairs: bool = False  # also ask about the pairs that the rules decided
    gleanings: int = 1  # further searches of a clause for entities that were missed
    examples: int = 4  # of each dependency type
    context: int = 10  # chunks of the specification beside a pair
    concurrency: int = 4
    timeout: int = 120  # seconds for one reply
    max_tokens: int = 2000  # of one reply
    retries: int = 2  # after a reply that is not valid

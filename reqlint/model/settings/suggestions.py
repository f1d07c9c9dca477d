from typing import NamedTuple


class SuggestionSettings(NamedTuple):
    clause_threshold: float = 0.7

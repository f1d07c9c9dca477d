"""What a run has asked and spent."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from reqlint.model.llm import Lapse


class PlannedCall(NamedTuple):
    prompt: str
    text: str
    follow_ups: int


@dataclass
class Ledger:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    fresh: int = 0  # answers that this run got
    reused: int = 0  # answers from the cache, or saved ones
    saved: int = 0  # files that this run added
    lapses: Counter[Lapse] = field(default_factory=Counter)
    complaint: str = ""  # the server's last
    planned: list[PlannedCall] = field(default_factory=list)  # in a dry run

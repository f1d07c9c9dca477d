from typing import NamedTuple


class LlmSettings(NamedTuple):
    model: str = ""

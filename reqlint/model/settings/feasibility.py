from typing import NamedTuple


class FeasibilitySettings(NamedTuple):
    margin: float = 10.0  # percent

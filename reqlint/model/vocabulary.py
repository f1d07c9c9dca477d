from collections.abc import Mapping
from typing import NamedTuple


class Vocabulary(NamedTuple):
    """What a project adds to the language. The same text and vocabulary give the same Statement."""

    parameters: Mapping[str, str] = {}  # from the glossary: "T_STOP" to "100 ms"
    units: Mapping[str, str] = {}  # from the settings: "minor frame" to "20 ms"
    decimal_comma: bool = False
    aliases: Mapping[str, tuple[str, ...]] = {}  # from the glossary: each term with its other names
    varying: Mapping[str, Mapping[str, str]] = {}  # the parameters whose values differ, and those by variant

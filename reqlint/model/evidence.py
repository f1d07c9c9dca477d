from collections.abc import Mapping
from typing import NamedTuple

from reqlint.model.positions import Location


class Product(NamedTuple):
    """A known product, or one of its parts."""

    name: str
    location: Location = Location("")
    is_a: str = ""
    characteristics: Mapping[str, str] = {}  # what the designer chose
    properties: Mapping[str, str] = {}  # what was observed
    influences: Mapping[str, tuple[str, ...]] = {}  # from a characteristic to properties
    parts: tuple["Product", ...] = ()
    requires: tuple[str, ...] = ()  # what a process needs
    changes: tuple[str, ...] = ()  # what a process affects

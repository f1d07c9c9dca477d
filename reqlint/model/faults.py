from typing import NamedTuple

from reqlint.model.positions import Location


class Fault(NamedTuple):
    """Something wrong in a source file, which a `structure` rule names and explains."""

    location: Location
    id: str | None = None

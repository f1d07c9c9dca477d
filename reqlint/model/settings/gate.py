from typing import NamedTuple


class GateSettings(NamedTuple):
    code: tuple[str, ...] = ()  # folders to search for `@req` tags

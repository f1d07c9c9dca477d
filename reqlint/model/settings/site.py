from typing import NamedTuple


class SiteSettings(NamedTuple):
    source_url: str = ""

from typing import NamedTuple


class SiteSettings(NamedTuple):
    # A source line in the repository's web view, with {commit}, {path} and {line} in it.
    source_url: str = ""
    copy_sources: bool = True  # without `source_url`, the site holds the sources, comments and all

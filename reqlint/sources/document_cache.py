"""Documents as they were last read, since restoring one takes a fraction of the time of parsing it."""

from pathlib import Path

from reqlint.model import Config, Document
from reqlint.model.faults import Fault
from reqlint.sources.cache_folder import JsonCache, digest_of
from reqlint.sources.documents import read_document
from reqlint.sources.json_values import restore


class DocumentCache:
    def __init__(self, root: Path, config: Config) -> None:
        self._config = config
        self._cache = JsonCache(root, config)

    def read(self, path: str, content: bytes) -> tuple[Document, tuple[Fault, ...]]:
        name, digest = f"documents/{digest_of(path)}", digest_of(content)
        if stored := self._cache.read(name, digest):
            return restore(Document, stored[0]), restore(tuple[Fault, ...], stored[1])
        document, faults = read_document(path, content, self._config)
        document = document._replace(digest=digest)
        if self._cache.is_usable:
            self._cache.write(name, [document, faults], digest)
        return document, faults

"""Documents as they were last read, since restoring one takes a fraction of the time of parsing it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from reqlint.model import Config, Document
from reqlint.model.faults import Fault
from reqlint.sources.cache_folder import JsonCache, digest_of
from reqlint.sources.documents import read_document
from reqlint.sources.json_values import restore
from reqlint.sources.workers import in_shares

_LEAST_SHARE = 150_000  # bytes that are worth a process of their own


class ReadFile(NamedTuple):
    document: Document
    faults: tuple[Fault, ...]


def read_documents(root: Path, contents: Mapping[str, bytes], config: Config) -> dict[str, ReadFile]:
    """By path. Only the files that changed since the last run are parsed."""
    cache = JsonCache(root, config)
    digests = {path: digest_of(content) for path, content in contents.items()}

    def parse(path: str) -> ReadFile:
        document, faults = read_document(path, contents[path], config)
        read = ReadFile(document._replace(digest=digests[path]), faults)
        if cache.is_usable:
            cache.write(_cache_name(path), read, digests[path])
        return read

    def parse_all(paths: Sequence[str]) -> list[ReadFile]:
        return [parse(path) for path in paths]

    known = {
        path: restore(ReadFile, stored)
        for path, digest in digests.items()
        if (stored := cache.read(_cache_name(path), digest))
    }
    changed = [path for path in contents if path not in known]
    shares = sum(len(contents[path]) for path in changed) // _LEAST_SHARE
    return known | dict(zip(changed, in_shares(parse_all, changed, ReadFile, shares), strict=True))


def _cache_name(path: str) -> str:
    return f"documents/{digest_of(path)}"

"""Documents as they were last read, since restoring one takes a fraction of the time of parsing it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from reqlint.model import Config, Document
from reqlint.model.faults import Fault
from reqlint.sources.documents import read_document
from reqlint.sources.packing import Packed, pack, unpack
from reqlint.storage.cache_folder import JsonCache, digest_of
from reqlint.storage.json_values import restore
from reqlint.storage.workers import in_shares

_LEAST_SHARE = 150_000  # bytes that are worth a process of their own


class ReadFile(NamedTuple):
    document: Document
    faults: tuple[Fault, ...]


class ReadFiles:
    """The files that a job has read, for when it reads another state of the project."""

    def __init__(self) -> None:
        self.is_kept_on_disk = True  # the cache there holds one version of each file
        self._config: Config | None = None
        self._read: dict[tuple[str, str], ReadFile] = {}

    def under(self, config: Config) -> dict[tuple[str, str], ReadFile]:
        """By path and digest. Under other settings, a file may read otherwise."""
        if config != self._config:
            self._config, self._read = config, {}
        return self._read

    def forget_all_but(self, documents: Iterable[Document]) -> None:
        """The version before is spared too, for a job that compares two states."""
        versions = {(each.path, each.digest) for each in documents}
        spare = {path: (path, digest) for path, digest in self._read if (path, digest) not in versions}
        kept = versions.union(spare.values())
        self._read = {key: each for key, each in self._read.items() if key in kept}


def read_documents(
    root: Path, contents: Mapping[str, bytes], config: Config, read: ReadFiles | None = None
) -> dict[str, ReadFile]:
    """By path. Only the files that neither `read` nor the cache has are parsed."""
    read = read or ReadFiles()
    earlier = read.under(config)
    digests = {path: digest_of(content) for path, content in contents.items()}
    if unread := {path: digest for path, digest in digests.items() if (path, digest) not in earlier}:
        packed = _packed(JsonCache(root, config), contents, unread, config, keeps=read.is_kept_on_disk)
        earlier |= {
            (path, digests[path]): ReadFile(unpack(each), each.faults) for path, each in packed.items()
        }
    return {path: earlier[path, digest] for path, digest in digests.items()}


def _packed(
    cache: JsonCache,
    contents: Mapping[str, bytes],
    digests: Mapping[str, str],
    config: Config,
    *,
    keeps: bool,
) -> dict[str, Packed]:
    def parse(path: str) -> Packed:
        document, faults = read_document(path, contents[path], config)
        packed = pack(document._replace(digest=digests[path]), faults)
        if keeps and cache.is_usable:
            cache.write(_cache_name(path), packed, digests[path])
        return packed

    def parse_all(paths: Sequence[str]) -> list[Packed]:
        return [parse(path) for path in paths]

    known = {
        path: restore(Packed, stored)
        for path, digest in digests.items()
        if (stored := cache.read(_cache_name(path), digest))
    }
    changed = [path for path in digests if path not in known]
    shares = sum(len(contents[path]) for path in changed) // _LEAST_SHARE
    return known | dict(zip(changed, in_shares(parse_all, changed, shares), strict=True))


def _cache_name(path: str) -> str:
    return f"documents/{digest_of(path)}"

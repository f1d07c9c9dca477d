"""Stamps, approvals, verdicts, pairings, results, values, dismissals and former IDs, under `.reqlint/`.

Each has a file of its own, because git finds a conflict in neighbouring lines of one file, and in one
file that two branches both create.
"""

import json
import re
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, TypeVar

from reqlint.model import Location, ReqlintError
from reqlint.model.approvals import Decision, Signature
from reqlint.model.compliance import Verdict
from reqlint.model.files import FileTree
from reqlint.model.reviews import (
    DeclaredPairing,
    DeclaredVerdict,
    FormerId,
    Keep,
    Meaning,
    RecordedResult,
    RecordedValue,
    Stamp,
)
from reqlint.model.suggestions import Dismissal, NotApplicable
from reqlint.model.trace import Unreadable

Record = (
    Stamp
    | DeclaredVerdict
    | DeclaredPairing
    | RecordedResult
    | RecordedValue
    | Dismissal
    | NotApplicable
    | Decision
    | Signature
    | FormerId
)
R = TypeVar(
    "R",
    Stamp,
    DeclaredVerdict,
    DeclaredPairing,
    RecordedResult,
    RecordedValue,
    Dismissal,
    NotApplicable,
    Decision,
    Signature,
    FormerId,
)

FOLDERS: Mapping[type[Record], str] = {
    Stamp: ".reqlint/reviews",
    DeclaredVerdict: ".reqlint/verdicts",
    DeclaredPairing: ".reqlint/pairings",
    RecordedResult: ".reqlint/results",
    RecordedValue: ".reqlint/measurements",
    Dismissal: ".reqlint/dismissed",
    NotApplicable: ".reqlint/not-applicable",
    Decision: ".reqlint/approvals",
    Signature: ".reqlint/signatures",
    FormerId: ".reqlint/renamed",
}


def path_of(record: Record) -> str:
    """A name that is safe and unique on every file system, whatever the IDs hold."""
    if isinstance(record, Decision):
        # Named after all that it says, so that no two branches write one file, and an edit shows.
        return _path(Decision, f"{record.id} {record.role}", json.dumps(record, sort_keys=True))
    if isinstance(record, DeclaredPairing):
        # Two branches may answer one question, so the name holds the answer too.
        detail = json.dumps(record._replace(meaning={}, reference_meaning={}), sort_keys=True)
        return _path(DeclaredPairing, f"{record.id} {record.reference}", detail)
    if isinstance(record, RecordedResult | RecordedValue) and record.sequence:
        # Two branches may each add the next one.
        fields = list(record._replace(meaning={}))
        detail = json.dumps(fields if record.variant else fields[:-1], sort_keys=True)
        return _path(type(record), f"{record.id} {record.sequence}", detail)
    if isinstance(record, FormerId):
        return _path(FormerId, f"{record.former} {record.id}")
    key = f"{record.id} {record.reference}" if isinstance(record, DeclaredVerdict | Dismissal) else record.id
    return _path(type(record), key)


def _path(kind: type[Record], key: str, detail: str = "") -> str:
    readable = re.sub(r"[^a-z0-9]+", "-", key.lower())[:60].strip("-") or "id"
    digest = blake2b((key + detail).encode(errors="backslashreplace"), digest_size=5).hexdigest()
    return f"{FOLDERS[kind]}/{readable}-{digest}.json"


def render_record(record: Record) -> bytes:
    defaults = record._field_defaults
    entries = {name: value for name, value in record._asdict().items() if defaults.get(name) != value}
    # The lowest version that holds it, so that an older release reads all that it can.
    content = {"version": 1 if defaults.keys().isdisjoint(entries) else _version(type(record)), **entries}
    return (json.dumps(content, indent=2, sort_keys=True, ensure_ascii=False) + "\n").encode()


def _version(kind: type[Record]) -> int:
    """The fields that have defaults came with version 2."""
    return 2 if kind._field_defaults else 1


def read_records(files: FileTree, kind: type[R]) -> tuple[list[R], list[Unreadable]]:
    records, unreadable = [], []
    for path in files.list(FOLDERS[kind]):
        if not path.endswith(".json"):
            continue
        try:
            record = parse_record(path, files.read(path) or b"", kind)
            if path_of(record) != path:
                raise ValueError(f"its name does not belong to {record.id}")
            records.append(record)
        except (ValueError, RecursionError) as error:
            unreadable.append(Unreadable(Location(path), str(error)))
    return records, unreadable


def read_record(files: FileTree, kind: type[R], id: str) -> R | None:
    """Of a kind that has one for each ID. One that cannot be read is left to `read_records` to report."""
    path = _path(kind, id)
    try:
        return parse_record(path, content, kind) if (content := files.read(path)) else None
    except (ValueError, RecursionError):
        return None


def parse_record(path: str, content: bytes, kind: type[R]) -> R:
    if b"\n=======" in content:
        raise ValueError("it holds a merge conflict")
    entries = json.loads(content)
    version = entries.get("version") if isinstance(entries, dict) else None
    if isinstance(version, int) and version > _version(kind):
        raise ReqlintError(f"{path} was written by a later release; upgrade reqlint")
    if version not in range(1, _version(kind) + 1):
        raise ValueError("it is not a record: it names no version")
    entries = {**kind._field_defaults, **entries}
    for name, annotation in kind.__annotations__.items():
        if not _fits(entries.get(name), annotation):
            raise ValueError(f'"{name}" is missing or wrong')
    if kind is DeclaredVerdict:
        entries["verdict"] = Verdict(entries["verdict"])
    if kind is DeclaredPairing and entries["keep"] not in ("", *Keep):
        raise ValueError('"keep" is wrong')
    return kind(*(entries[name] for name in kind._fields))


def _fits(value: Any, annotation: Any) -> bool:
    if annotation is Verdict:
        return value in (Verdict.CONFORMS, Verdict.VIOLATES)
    if annotation in (str, bool, int):
        return isinstance(value, annotation)
    inner = str if annotation == Meaning else Meaning
    return isinstance(value, dict) and all(_fits(entry, inner) for entry in value.values())

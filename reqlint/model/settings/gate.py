from collections.abc import Mapping
from typing import NamedTuple


class Minimums(NamedTuple):
    """The least share of a document's requirements, in percent, that must have each quality."""

    linked: float | None = None
    covered: float | None = None
    reviewed: float | None = None
    decided: float | None = None
    verified: float | None = None
    guarded: float | None = None  # a share of its limits


class GateSettings(NamedTuple):
    code: tuple[str, ...] = ()  # folders to search for `@req` tags
    results: tuple[str, ...] = ()  # JUnit XML: files, folders or patterns
    minimum: Minimums = Minimums()  # for every document of kind `requirements` or `register`
    documents: Mapping[str, Minimums] = {}  # by name; beats `minimum`
    code_documents: tuple[str, ...] = ()  # those whose requirements need a tag; without it, all
    measurements: tuple[str, ...] = ()  # CSV: files, folders or patterns
    margin: float | None = None  # in percent; a measurement with less gets a warning
    approvals: Mapping[str, tuple[str, ...]] = {}  # the roles that must approve, by document
    signed_approvals: bool = False

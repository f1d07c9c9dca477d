from collections.abc import Mapping
from typing import NamedTuple

EVERY_RULE = "all"  # a key of `waiver_approvals`; a list of roles in the place of the map stands for it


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
    waiver_approvals: Mapping[str, tuple[str, ...]] = {}  # those that must approve a waiver, by rule or group
    signed_approvals: bool = False

"""Test results in JUnit XML, as pytest, GoogleTest, Maven and most other runners write it."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.parsers import expat

from reqlint.model import Location
from reqlint.model.files import FileTree
from reqlint.model.trace import CaseResult, MeasuredProperty, Outcome, Unreadable
from reqlint.sources.file_patterns import matching

ID_PROPERTIES = ("req", "reqs", "requirement", "requirements")
_MEASURED = re.compile(r"measured\.(.*?)(?: ?\[(.*)\])?", re.IGNORECASE | re.DOTALL)
_INHERITED = ("article", "variant")  # the properties that a suite may give its tests
_SKIPPED = frozenset({"notrun", "skipped", "suppressed", "disabled", "ignored", "pending"})
_FAILED = frozenset({"fail", "failed", "failure", "error"})


class Reports(NamedTuple):
    results: tuple[CaseResult, ...]
    unreadable: tuple[Unreadable, ...]
    unmatched: tuple[str, ...]  # the patterns that gave no test case


def read_reports(files: FileTree, patterns: Iterable[str]) -> Reports:
    by_path: dict[str, list[CaseResult]] = {}
    unreadable, unmatched = {}, []
    for pattern in patterns:
        paths = matching(files, pattern, (".xml",))
        for path in paths:
            try:
                if path not in by_path:
                    by_path[path] = _ReportReader(path).read(files.read(path) or b"")
            except (expat.ExpatError, ValueError, LookupError) as error:
                line = getattr(error, "lineno", 1)
                unreadable[path] = Unreadable(Location(path, line, 1, line, 1), str(error))
        if not any(by_path.get(path) or path in unreadable for path in paths):
            unmatched.append(pattern)
    results = tuple(result for path in sorted(by_path) for result in by_path[path])
    return Reports(results, tuple(unreadable.values()), tuple(unmatched))


class _ReportReader:
    """Streams through a report, whose captured output can be far larger than its results."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._results: list[CaseResult] = []
        self._case: CaseResult | None = None
        self._suites: list[dict[str, str]] = [{}]  # the attributes of those that are open
        self._article = ""  # the open test's
        self._text: list[str] = []  # of a property that has its value as content
        self._parser = expat.ParserCreate(namespace_separator=" ")

    def read(self, content: bytes) -> list[CaseResult]:
        self._parser.EntityDeclHandler = self._refuse_entity
        self._parser.StartElementHandler = self._open
        self._parser.EndElementHandler = self._close
        self._parser.Parse(content, True)
        return self._results

    def _refuse_entity(self, *_: object) -> None:
        # An entity can name another file, or expand without bound.
        raise ValueError("it declares an XML entity, which a test report has no use for")

    def _open(self, element: str, attributes: dict[str, str]) -> None:
        element = element.rpartition(" ")[2]
        case = self._case
        if element == "testcase":
            self._case, self._article = self._new_case(attributes), ""
            # Older versions of GoogleTest write properties as attributes.
            for name, value in attributes.items():
                self._take_property(name, value)
        elif element == "testsuite":
            inherited = {name: self._suites[-1].get(name, "") for name in _INHERITED}
            self._suites.append({**inherited, **attributes})
        elif element == "property" and "value" in attributes:
            self._take_property(attributes.get("name", ""), attributes["value"])
        elif element == "property":
            self._text = [attributes.get("name", "")]
            self._parser.CharacterDataHandler = self._text.append
        elif case is None:
            return
        elif element in ("failure", "error", "skipped") and not (
            element == "skipped" and case.outcome is Outcome.FAILED
        ):
            outcome = Outcome.SKIPPED if element == "skipped" else Outcome.FAILED
            self._case = case._replace(outcome=outcome, message=attributes.get("message", "").strip())

    def _close(self, element: str) -> None:
        element = element.rpartition(" ")[2]
        if element == "testsuite":
            self._suites.pop()
        elif self._text and element == "property":
            self._take_property(self._text[0], "".join(self._text[1:]))
            self._text, self._parser.CharacterDataHandler = [], None
        elif (case := self._case) and element == "testcase":
            # An article names the values after it. A test's only one also names those before.
            is_named = any(each.article for each in case.measured)
            article = ("" if is_named else self._article) or self._suites[-1].get("article", "")
            if case.measured and article:
                named = (each._replace(article=each.article or article) for each in case.measured)
                case = case._replace(measured=tuple(named))
            self._results.append(case)
            self._case = None

    def _take_property(self, name: str, value: str) -> None:
        case = self._case
        if name.lower() in _INHERITED and case is None:
            self._suites[-1][name.lower()] = value.strip()
        elif name.lower() == "variant" and case:
            self._case = case._replace(variant=value.strip())
        elif name.lower() == "article":
            self._article = value.strip()
        elif case and name.lower() in ID_PROPERTIES:
            self._case = case._replace(ids=case.ids + _ids(value))
        elif case and (named := _MEASURED.fullmatch(name)):
            id, limit = named[1].strip(), (named[2] or "").strip()
            measured = MeasuredProperty(id, " ".join(value.split()), limit, self._article)
            self._case = case._replace(measured=(*case.measured, measured))

    def _new_case(self, attributes: dict[str, str]) -> CaseResult:
        # GoogleTest and CTest give the outcome, and older versions the properties, as attributes.
        states = {attributes.get(name, "").lower() for name in ("status", "result")}
        outcome = (
            Outcome.FAILED if states & _FAILED else Outcome.SKIPPED if states & _SKIPPED else Outcome.PASSED
        )
        line, column = self._parser.CurrentLineNumber, self._parser.CurrentColumnNumber + 1
        return CaseResult(
            attributes.get("classname", ""),
            attributes.get("name", ""),
            outcome,
            Location(self._path, line, column, line, column),
            variant=self._suites[-1].get("variant", ""),
            suite=self._suites[-1].get("name", ""),
            file=attributes.get("file") or self._suites[-1].get("file", ""),
        )


def _ids(value: str) -> tuple[str, ...]:
    return tuple(value.replace(",", " ").split())

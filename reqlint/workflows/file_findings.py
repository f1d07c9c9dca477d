"""A project's findings file by file, for a job that is asked again after each keystroke."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.numbers.precedents.inputs import link_records
from reqlint.model import Finding, Place, Project
from reqlint.rules.runner import finished, raw_findings
from reqlint.workflows.states import shared_context


class _File(NamedTuple):
    raw: Sequence[Finding]
    shown: Mapping[str, str]  # the digests of the files that its findings point into
    findings: Sequence[Finding]


class FileFindings:
    def __init__(self) -> None:
        self._files: dict[str, _File] = {}
        self._context: object = None

    def of(self, project: Project, day: str) -> Mapping[str, Sequence[Finding]]:
        """By path, what `lint` finds, without fingerprints. An untouched file keeps its very list."""
        digests = {document.path: document.digest for document in project.documents}
        raw: dict[str, list[Finding]] = defaultdict(list, {path: [] for path in digests})
        for finding in raw_findings(project):
            raw[finding.location.path or _path(project, finding.place)].append(finding)
        # A waiver may have expired, or a verdict may now excuse a finding.
        context = (shared_context(project), link_records(project), day)
        known, self._files, self._context = self._files if context == self._context else {}, {}, context
        for path, found in raw.items():
            file = known.get(path)
            if (
                not file
                or file.raw != found
                or any(digests.get(at) != each for at, each in file.shown.items())
            ):
                marked = {path, *(_path(project, mark.place) for each in found for mark in each.marks)}
                documents = [document] if (document := project.document_at(path)) else []
                shown = {at: digests[at] for at in marked if at in digests}
                file = _File(found, shown, finished(project, found, documents))
            self._files[path] = file
        return {path: file.findings for path, file in self._files.items()}


def _path(project: Project, place: Place | None) -> str:
    return project.requirements[place.id].location.path if place else ""

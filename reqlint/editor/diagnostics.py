"""Findings as diagnostics. A file's are sent when they or its text have changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lsprotocol import types as lsp

from reqlint.editor.session import Session
from reqlint.editor.tags import tag_findings
from reqlint.model import Finding, Location, Severity
from reqlint.model.variants import for_variants
from reqlint.sources.editing.patches import end_of, start_of

SOURCE = "reqlint"
_SEVERITIES = {
    Severity.ERROR: lsp.DiagnosticSeverity.Error,
    Severity.WARNING: lsp.DiagnosticSeverity.Warning,
    Severity.NOTE: lsp.DiagnosticSeverity.Information,
}


class _Sent(NamedTuple):
    uri: str
    version: int | None
    findings: Sequence[Finding] | None  # None if the diagnostics rest on more than this list
    diagnostics: list[lsp.Diagnostic]


class Published:
    """What the client has been told."""

    def __init__(self) -> None:
        self._sent: dict[Session, dict[str, _Sent]] = {}

    def news(self, sessions: Iterable[Session]) -> Iterator[lsp.PublishDiagnosticsParams]:
        sessions = list(sessions)
        for ended in self._sent.keys() - set(sessions):
            yield from _withdrawn(self._sent.pop(ended).values())
        for session in sessions:
            if session.is_due or session.is_touched:
                session.check()
                session.is_touched = False
                yield from _news(session, self._sent.setdefault(session, {}))


def _news(session: Session, sent: dict[str, _Sent]) -> Iterator[lsp.PublishDiagnosticsParams]:
    """The files that the author can see come first."""
    lasting: set[str] = set()

    def update(files: Mapping[str, Sequence[Finding]]) -> Iterator[lsp.PublishDiagnosticsParams]:
        lasting.update(files)
        for path in sorted(files, key=lambda path: path not in session.buffers):
            before, sent[path] = sent.get(path), _to_send(session, path, files[path], sent.get(path))
            if (now := sent[path]) is before:
                continue
            if before and before.uri != now.uri:
                yield from _withdrawn([before])
            is_edited = now.version is not None and (not before or before.version != now.version)
            if is_edited or now.diagnostics != (
                before.diagnostics if before and before.uri == now.uri else []
            ):
                yield lsp.PublishDiagnosticsParams(now.uri, now.diagnostics, now.version)

    yield from update({**dict.fromkeys(session.readable.obstacles, ()), **session.findings})
    yield from update(tag_findings(session))
    yield from _withdrawn([sent.pop(path) for path in sent.keys() - lasting])


def _to_send(session: Session, path: str, findings: Sequence[Finding], before: _Sent | None) -> _Sent:
    version = session.buffers[path].version if path in session.buffers else None
    stand_ins, obstacles = session.readable
    is_shifted = path in obstacles or (
        bool(stand_ins) and any(mark.location.path in stand_ins for each in findings for mark in each.marks)
    )
    if before and before.findings is findings and before.version == version and not is_shifted:
        return before
    text, uri = session.text(path), session.uri(path)
    diagnostics = [
        _diagnostic(
            each, text.range(each.location), [lsp.Location(uri, text.range(at.location)) for at in each.marks]
        )
        for each in obstacles.get(path, ())
    ]
    diagnostics += [diagnostic_of(session, each) for each in shown(session, findings)]
    return _Sent(uri, version, None if is_shifted else findings, diagnostics)


def shown(session: Session, findings: Iterable[Finding]) -> list[Finding]:
    """Not those that are waived, nor those whose words have been deleted since the file could be read."""
    return [
        each
        for each in findings
        if not each.waiver and (_is_empty(each.location) or not _is_empty(session.present(each.location)))
    ]


def diagnostic_of(session: Session, finding: Finding) -> lsp.Diagnostic:
    others = [session.location(mark.location) for mark in finding.marks]
    return _diagnostic(finding, session.range(finding.location), others)


def _diagnostic(finding: Finding, range: lsp.Range, others: Sequence[lsp.Location]) -> lsp.Diagnostic:
    remarks = {"here": finding.label, "hint": finding.hint, "write": finding.rewrite}
    lines = [finding.message + for_variants(finding.variants)]
    lines += [f"{name}: {remark}" for name, remark in remarks.items() if remark]
    related = [
        lsp.DiagnosticRelatedInformation(location, mark.label or "the other place")
        for mark, location in zip(finding.marks, others, strict=True)
    ]
    return lsp.Diagnostic(
        range=range,
        message="\n".join(lines),
        severity=_SEVERITIES[finding.severity],
        code=finding.rule,
        source=SOURCE,
        related_information=related or None,
    )


def _withdrawn(sent: Iterable[_Sent]) -> Iterator[lsp.PublishDiagnosticsParams]:
    return (lsp.PublishDiagnosticsParams(each.uri, []) for each in sent if each.diagnostics)


def _is_empty(location: Location) -> bool:
    return start_of(location) >= end_of(location)

"""Is what is written right?"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from pathlib import Path

from reqlint.analysis.numbers.precedents.states import Base
from reqlint.model import Document, Finding, Project, ReqlintError, Severity
from reqlint.rules.runner import run_rules
from reqlint.rules.settings import is_rule_or_group, suggest_rule
from reqlint.rules.variant_findings import widening
from reqlint.workflows.workspace import Workspace, in_workspace


def lint_project(project: Project, base: Base | None = None) -> list[Finding]:
    """Every finding in source order. A waived one has its reason in `waiver`."""
    return run_rules(in_workspace(project), base=base)


def lint_files(
    root: Path, named: Sequence[Path] = (), rules: Sequence[str] = (), *, as_of: str = ""
) -> tuple[Project, list[Finding]]:
    """The project on disk, and its findings in the named files and of the named rules, if any are named."""
    # A named file's parents may be in other files, so load them all.
    project = Workspace(root).load(as_of=as_of)
    _require_sources(project, named)
    findings = of_rules(lint_project(project), rules)
    return project, _in_files(findings, source_paths(project, named)) if named else findings


def fails(findings: Iterable[Finding], fail_on: Severity) -> bool:
    return any(finding.severity >= fail_on and not finding.waiver for finding in findings)


def introduced(findings: Iterable[Finding], earlier: Iterable[Finding]) -> list[Finding]:
    """The findings that an earlier state did not have, or had only under a waiver, even an expired one."""
    earlier = list(earlier)
    known = {(finding.fingerprint, bool(finding.waiver or finding.waiver_name)) for finding in earlier}
    is_wider = widening(earlier, lambda finding: finding.fingerprint)
    return [each for each in findings if (each.fingerprint, bool(each.waiver)) not in known or is_wider(each)]


def unread_changes(project: Project, earlier: Project) -> set[tuple[str, str]]:
    """The rule and the path of each fault that hides what changed. It is new, however long it has stood."""

    def is_changed(document: Document) -> bool:
        return all(each.digest != document.digest for each in earlier.documents)

    hiding = set()
    for fault in project.faults:
        document = project.document_at(fault.location.path)
        if document is None:
            # What is not checked out may answer to any document.
            is_new = fault.kind.hides_requirements and any(map(is_changed, project.documents))
        else:
            is_void = bool(document.unread_ids) and not document.requirements
            is_new = (fault.kind.hides_requirements or is_void) and is_changed(document)
        if is_new:
            hiding.add((f"structure/{fault.kind}", fault.location.path))
    return hiding


def substance_of(finding: Finding, renamed: Mapping[str, str]) -> Hashable:
    """What a finding says, in no order: of two that conflict, either may come first after a move."""
    words = (word.strip("\"',:;()").removesuffix("'s") for word in finding.message.split())
    ids = (finding.id or "", *finding.related)
    return (
        finding.rule,
        finding.severity,
        bool(finding.waiver),
        frozenset(renamed.get(id, id) for id in ids),
        tuple(sorted(renamed.get(word, word) if word in ids else word for word in words)),
    )


def of_rules(findings: list[Finding], names: Sequence[str]) -> list[Finding]:
    """The findings of the named rules and groups; all if none is named."""
    for name in names:
        if not is_rule_or_group(name):
            raise ReqlintError(f'there is no rule "{name}"; {suggest_rule(name)}')
    if not names:
        return findings
    return [finding for finding in findings if finding.rule in names or finding.group in names]


def _in_files(findings: Iterable[Finding], paths: set[str]) -> list[Finding]:
    """The findings that show a place in one of the files, such as the parent that a child violates."""
    return [
        finding
        for finding in findings
        if finding.location.path in paths or any(mark.location.path in paths for mark in finding.marks)
    ]


def source_paths(project: Project, named: Iterable[Path]) -> set[str]:
    """The sources at or below paths from the command line."""
    root = project.root.resolve()
    # A source may be a link, and goes by its own name.
    targets = {path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in named}
    return {
        document.path
        for document in project.documents
        if not targets.isdisjoint((root / document.path, *(root / document.path).parents))
    }


def _require_sources(project: Project, named: Iterable[Path]) -> None:
    """A path that holds no source is an error, since it would seem to have passed."""
    for path in named:
        if not source_paths(project, [path]):
            folders = ", ".join(project.config.sources)
            raise ReqlintError(f"{path} is no source: this project reads YAML and Markdown in {folders}")

"""Is what is written right?"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from reqlint.model import Finding, Project, ReqlintError, Severity
from reqlint.rules.runner import run_rules
from reqlint.rules.settings import is_rule_or_group, suggest_rule


def lint_project(project: Project) -> list[Finding]:
    """Every finding in source order. A waived one has its reason in `waiver`."""
    return run_rules(project)


def fails(findings: Iterable[Finding], fail_on: Severity) -> bool:
    return any(finding.severity >= fail_on and not finding.waiver for finding in findings)


def introduced(findings: Iterable[Finding], earlier: Iterable[Finding]) -> list[Finding]:
    """The findings that an earlier state did not have, or had only under a waiver."""
    known = {(finding.fingerprint, bool(finding.waiver)) for finding in earlier}
    return [finding for finding in findings if (finding.fingerprint, bool(finding.waiver)) not in known]


def of_rules(findings: Sequence[Finding], names: Sequence[str]) -> Sequence[Finding]:
    """The findings of the named rules and groups; all if none is named."""
    for name in names:
        if not is_rule_or_group(name):
            raise ReqlintError(f'there is no rule "{name}"; {suggest_rule(name)}')
    if not names:
        return findings
    return [finding for finding in findings if finding.rule in names or finding.group in names]


def in_files(findings: Iterable[Finding], paths: set[str]) -> list[Finding]:
    """The findings that show a place in one of the files, such as the parent that a child violates."""
    return [
        finding
        for finding in findings
        if finding.location.path in paths or any(mark.location.path in paths for mark in finding.marks)
    ]


def source_paths(project: Project, named: Path) -> set[str]:
    """The sources at or below a path from the command line."""
    folder, root = named.parent.resolve(), project.root.resolve()
    target = named.resolve() if named.is_dir() else folder / named.name
    paths = {document.path for document in project.documents} | {
        fault.location.path for fault in project.faults
    }
    return {path for path in paths if (root / path).is_relative_to(target)}


def named_sources(project: Project, named: Iterable[Path]) -> set[str]:
    """Like `source_paths`, but a path that holds no source is an error, since it would pass unchecked."""
    paths: set[str] = set()
    for path in named:
        found = source_paths(project, path)
        if not found:
            folders = ", ".join(project.config.sources)
            raise ReqlintError(
                f"{path} is no source of this project, which reads YAML and Markdown in {folders}"
            )
        paths |= found
    return paths

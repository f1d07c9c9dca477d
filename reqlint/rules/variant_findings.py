"""The findings of several variants as one list, and one variant's again."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from reqlint.model import Finding, Project
from reqlint.model.variants import unless_all

_ALL = ""


def merged(project: Project, found: Iterable[tuple[Sequence[str], Iterable[Finding]]]) -> list[Finding]:
    """Each list of findings comes with the variants that it holds for."""
    holders: dict[Finding, list[str]] = {}
    for names, findings in found:
        for finding in findings:
            holders.setdefault(finding, []).extend(names)
    return [each._replace(variants=unless_all(project, names)) for each, names in holders.items()]


def for_its_requirement(project: Project, finding: Finding) -> Finding:
    """A fault in a source stays with every variant, since it may be the reason why one lacks something."""
    requirement = project.requirements.get(finding.id or "")
    if requirement is None or finding.group == "structure":
        return finding
    return finding._replace(variants=unless_all(project, project.variants_of(requirement)))


def of_variant(findings: Iterable[Finding], variant: str) -> list[Finding]:
    if not variant:
        return list(findings)
    return [each._replace(variants=()) for each in findings if not each.variants or variant in each.variants]


def widening(earlier: Iterable[Finding], key: Callable[[Finding], Hashable]) -> Callable[[Finding], bool]:
    """Tells a finding that an earlier state had only for some variants, and that now holds for another."""
    had: dict[Hashable, set[str]] = {}
    for finding in earlier:
        had.setdefault(key(finding), set()).update(finding.variants or [_ALL])
    partial = {each: names for each, names in had.items() if _ALL not in names}

    def is_wider(finding: Finding) -> bool:
        names = partial.get(key(finding)) if partial else None
        return names is not None and not names.issuperset(finding.variants or [_ALL])

    return is_wider

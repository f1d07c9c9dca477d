"""What the formats for code hosts share."""

from collections.abc import Iterable

from reqlint.model import Finding, Project
from reqlint.model.variants import for_variants
from reqlint.report.styles import printable_lines


def path_prefix(project: Project) -> str:
    """A host counts paths from the top of the repository, and the project may lie below that."""
    root = project.root.resolve()
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    return "".join(f"{part}/" for part in root.relative_to(top).parts)


def full_message(finding: Finding) -> str:
    """The message with the ID and the advice, for a format that has one text for all of it."""
    named = f"{finding.id}: " if finding.id and finding.id not in finding.message else ""
    advice = [
        f"{name}: {text}" for name, text in (("hint", finding.hint), ("write", finding.rewrite)) if text
    ]
    return printable_lines("\n".join([named + finding.message + for_variants(finding.variants), *advice]))


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    """Hosts cut long reports short, so errors must come before the cut."""
    return sorted(findings, key=lambda finding: (bool(finding.waiver), -finding.severity))

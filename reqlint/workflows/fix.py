"""Make the edits that cannot change a meaning."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from reqlint.model import Finding, Project, Span
from reqlint.sources.editing import Edits
from reqlint.workflows.lint import lint_files

# One fix can bring the next to light, as a comma does for a missing "then".
MOST_PASSES = 5


def fix_files(root: Path, named: Sequence[Path] = (), rules: Sequence[str] = (), *, as_of: str = "") -> int:
    """Returns how many findings were fixed."""
    total = 0
    for _ in range(MOST_PASSES):
        edits, fixed = plan_fixes(*lint_files(root, named, rules, as_of=as_of))
        if not fixed:
            break
        edits.apply()
        total += fixed
    return total


def plan_fixes(project: Project, findings: Iterable[Finding]) -> tuple[Edits, int]:
    """The edits of one pass, and how many findings they mend."""
    # A file that was not read whole is left alone, and a repeated ID would not say which entry is meant.
    faulty = {fault.location.path for fault in project.faults}
    edits, fixed = Edits(project), 0
    edited: dict[str, list[Span]] = defaultdict(list)
    for finding in findings:
        if finding.waiver or not finding.fixes or not finding.id or finding.location.path in faulty:
            continue
        if not any(_touch(fix.span, span) for fix in finding.fixes for span in edited[finding.id]):
            for fix in finding.fixes:
                edits.replace_in_text(finding.id, fix.span, fix.replacement)
                edited[finding.id].append(fix.span)
            fixed += 1
    return edits, fixed


def _touch(one: Span, other: Span) -> bool:
    return one.start <= other.end and other.start <= one.end

from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/changed-since-review", default=Severity.WARNING, gate_only=True)
def changed_since_review(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement has changed in meaning since it was reviewed, so it counts as unreviewed.

    Its text, its custom fields, the named parameters that it uses, its links and its method of
    verification count. Its wrapping, place, title, status, notes and rationale do not.
    """
    from reqlint.analysis.changes.differences import describe
    from reqlint.analysis.gate.reviews import reviews

    for id, review in reviews(project).items():
        requirement = project.requirements[id]
        if review.differences and requirement.is_traced:
            yield context.finding(
                requirement.location,
                f"{id} has changed since its review: {describe(review.differences)}",
                requirement=requirement,
                hint=f"if the change is right, run `reqlint review {id}`",
            )

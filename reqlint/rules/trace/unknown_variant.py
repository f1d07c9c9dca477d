from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.spelling import did_you_mean
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unknown-variant", default=Severity.ERROR, gate_only=True)
def unknown_variant(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A test report names a variant that the project does not have.

    Its results count for no variant, so it may hide a failure.
    """
    from reqlint.analysis.gate.test_reports import reports

    names = project.config.variants
    places = {each.variant: each.location for each in reversed(reports(project).results if names else ())}
    for name, place in places.items():
        if name and name not in names:
            hint = did_you_mean(name, names) or f"it can be {', '.join(names)}"
            yield context.finding(place, f'there is no variant "{name[:80]}"', hint=hint)

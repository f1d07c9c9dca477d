from collections.abc import Iterator

from reqlint.model import Finding, Location, Project, Severity
from reqlint.model.spelling import did_you_mean
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unknown-variant", default=Severity.ERROR, gate_only=True)
def unknown_variant(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A test report or a recorded result names a variant that the project does not have.

    A pass in it counts for no variant, and a failure for each.
    """
    from reqlint.analysis.gate.recorded_results import stored_results
    from reqlint.analysis.gate.test_reports import reports
    from reqlint.sources.records.store import path_of

    names = project.config.variants
    places = {each.variant: each.location for each in reversed(reports(project).results if names else ())}
    places |= {
        each.variant: Location(path_of(each)) for each in (stored_results(project)[0] if names else ())
    }
    for name, place in places.items():
        if name and name not in names:
            hint = did_you_mean(name, names) or f"it can be {', '.join(names)}"
            yield context.finding(place, f'there is no variant "{name[:80]}"', hint=hint)

from collections.abc import Iterator

from reqlint.language.quantities.definitions import definitions_of
from reqlint.language.quantities.describing import describe_fault
from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("units/faulty-parameter", default=Severity.ERROR, per_variant=True)
def faulty_parameter(project: Project, context: RuleContext) -> Iterator[Finding]:
    """The formula of a named parameter cannot be worked out.

    It adds unlike dimensions, divides by zero, uses an unknown name or depends on itself. Until it is
    mended, neither it nor the parameters that use it have a value, and no link that uses one conforms.
    """
    for term in project.terms:
        faults = definitions_of(project.vocabulary).faults if term.value else {}
        errors = (faults[name] for name in (term.term, *term.aliases) if name in faults)
        if fault := next((each for each in errors if each.is_error), None):
            cause = describe_fault(fault, project.vocabulary.parameters[term.term])
            yield context.finding(
                term.location,
                f"{term.term} cannot be worked out: {cause}",
                hint=fault.hint or "check the values and units of its parts",
            )

from collections.abc import Iterator

from reqlint.model import Finding, Mark, Place, Requirement, Severity
from reqlint.rules.preconditions import has_variants
from reqlint.rules.registry import RuleContext, family_rule
from reqlint.sources.records.meaning import varying_terms


@family_rule("units/no-variant-value", default=Severity.ERROR, only_if=has_variants)
def no_variant_value(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A requirement applies to a variant for which one of its named parameters has no value.

    Its limit would not be checked in that variant.
    """
    project = context.project
    for term in varying_terms(project, requirement) if project.has_varying_values(requirement) else ():
        if project.variant not in term.values:
            yield context.finding(
                Place(requirement.id, field="text"),
                f"{requirement.id} uses {term.term}, which has a value only for {', '.join(term.values)}",
                marks=[Mark(term.location)],
                hint="give it a value for each variant, or narrow `applies`",
            )

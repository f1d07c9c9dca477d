from collections.abc import Iterator

from reqlint.analysis.gate.levels import declarations_for, has_inherited_fields, owed_levels
from reqlint.model import Finding, Mark, Place, Requirement, Severity
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("trace/missing-level", default=Severity.WARNING, only_if=has_inherited_fields)
def missing_level(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A requirement states no level, though it inherits one in a field with `inherit: at-least`.

    Its children are held to the inherited level all the same, but a reader or a filter would take it for
    unclassified. The lowest value of a choice need not be repeated.
    """
    for owed in owed_levels(context.project, requirement):
        field, ancestor = owed.field, owed.ancestor
        if field in requirement.fields or owed.scale.values[:1] == (owed.level,):
            continue
        declaration = declarations_for(context.project, requirement).get(field)
        # A required field that is missing is an error already.
        if declaration and not declaration.required:
            yield context.finding(
                Place(requirement.id),
                f"{requirement.id} has no {field}, and inherits {owed.level} from {ancestor.id}",
                related=[ancestor.id],
                marks=[Mark.at(Place(ancestor.id, field=field), f"{ancestor.id} has {owed.level}")],
                hint=f'add "{field}: {owed.level}"',
            )

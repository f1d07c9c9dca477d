from collections.abc import Iterator

from reqlint.analysis.gate.levels import has_inherited_fields, owed_levels
from reqlint.model import Finding, Mark, Place, Requirement, Severity
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("trace/lower-level", default=Severity.ERROR, only_if=has_inherited_fields)
def lower_level(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A requirement has a lower level than a parent, in a field that is declared `inherit: at-least`.

    Such a field holds a safety class or an integrity level. A parent that states none passes on its own
    parents'. Where the lower level is meant, as after a decomposition, waive this rule and say why. A
    declared verdict does not excuse it, since that is about the two texts.
    """
    for owed in owed_levels(context.project, requirement):
        field, ancestor = owed.field, owed.ancestor
        if field not in requirement.fields or requirement.fields[field] == owed.level:
            continue
        own, least = owed.rank_of(requirement), owed.rank_of(ancestor)
        if own is None or least is None:
            relation, hint = "which cannot be compared with", f"declare {field} alike for both documents"
        elif own < least:
            relation = "lower than"
            hint = f"raise it to {owed.level}, or waive trace/lower-level with the reason"
        else:
            continue
        kin = "parent" if ancestor.id in requirement.parents else "ancestor"
        yield context.finding(
            Place(requirement.id, field=field),
            f"{requirement.id} has {field} {requirement.fields[field]}, {relation} "
            f"{field} {owed.level} of its {kin} {ancestor.id}",
            related=[ancestor.id],
            marks=[Mark.at(Place(ancestor.id, field=field), f"{ancestor.id} has {owed.level}")],
            hint=hint,
        )

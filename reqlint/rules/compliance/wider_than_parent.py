from collections.abc import Iterator

from reqlint.model import Finding, Mark, Place, Requirement, Severity
from reqlint.rules.preconditions import has_variants
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("compliance/wider-than-parent", default=Severity.WARNING, only_if=has_variants)
def wider_than_parent(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A requirement applies to a variant that none of its parents applies to, or shares none with a parent.

    In that variant, nothing asks for it. A requirement may have one parent for each variant.
    """
    whole = context.project.whole
    own = whole.variants_of(requirement)
    for parent in whole.parents_of(whole.requirements[requirement.id]):
        theirs = whole.variants_of(parent)
        if not context.project.parents_of(requirement) or set(own).isdisjoint(theirs):
            yield context.finding(
                Place(requirement.id, field=f"parents/{parent.id}"),
                f"{requirement.id} applies where its parent {parent.id} does not",
                marks=[Mark.at(Place(parent.id, field="applies"), f"only for {', '.join(theirs)}")],
                related=[parent.id],
                hint=f"write `applies: [{', '.join(theirs)}]` in {requirement.id}, or give it another parent",
            )

from collections.abc import Iterator

from reqlint.model import Finding, Mark, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/suspect-link", default=Severity.ERROR, gate_only=True)
def suspect_link(project: Project, context: RuleContext) -> Iterator[Finding]:
    """The target of a reviewed link has changed in meaning.

    The reviewer agreed that the requirement answers to the old wording. Someone has to look at
    whether it answers to the new one. Reviewing the target does not settle that.
    """
    from reqlint.analysis.changes.differences import describe
    from reqlint.analysis.gate.reviews import suspect_links
    from reqlint.model.reviews import RETIREMENT

    for link in suspect_links(project):
        # `structure/unknown-id` and `trace/retired-link` report these.
        if link.is_deleted or link.differences == (RETIREMENT,):
            continue
        source, target = project.requirements[link.source], project.requirements[link.target]
        field = "parents" if target.id in source.parents else "links"
        yield context.finding(
            source.locate_field(f"{field}/{target.id}"),
            f"the link from {source.id} is suspect, as {target.id} has changed: {describe(link.differences)}",
            requirement=source,
            related=[target.id],
            marks=[Mark(target.location, "changed since the link was reviewed")],
            hint=f"change {source.id} if need be, then run `reqlint review {source.id}`",
        )

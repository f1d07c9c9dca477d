from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unknown-tag", default=Severity.ERROR, gate_only=True)
def unknown_tag(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A tag in code, or a property in a test report, names a requirement that does not exist.

    The requirement that was meant is left without its code or test.
    """
    from reqlint.analysis.gate.test_reports import reports
    from reqlint.analysis.gate.verification import tags

    tagged = tags(project)
    places = {id: [tag.location for tag in found] for id, found in tagged.items()}
    for result in reports(project).results:
        for id in result.ids:
            places.setdefault(id, [result.location])
    unread = {id for document in project.documents for id in document.unread_ids}
    for id, locations in places.items():
        for location in locations if id not in project.requirements and id not in unread else ():
            yield context.finding(
                location,
                f"{id} is tagged, but there is no such requirement",
                id=id,
                hint="correct the ID, or delete the tag"
                if id in tagged
                else "correct the ID in the test, and run the tests again",
            )

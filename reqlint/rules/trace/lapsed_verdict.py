from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/lapsed-verdict", default=Severity.WARNING, gate_only=True)
def lapsed_verdict(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A declared verdict no longer counts, because one of its two requirements has changed.

    Declare it again if it still holds. If not, delete its file.
    """
    from reqlint.analysis.gate.declared_verdicts import stored_verdicts, unlapsed_verdicts
    from reqlint.sources.records.store import path_of

    for stored in stored_verdicts(project)[0]:
        pair = (stored.id, stored.reference)
        requirement, reference = (project.requirements.get(id) for id in pair)
        if not (requirement and reference) or requirement.is_retired or reference.is_retired:
            continue
        if pair not in unlapsed_verdicts(project):
            command = f"reqlint review {stored.id} --against {stored.reference} --verdict ... --reason ..."
            yield context.finding(
                requirement.location,
                f'the verdict "{stored.verdict}" on {stored.id} against {stored.reference} has lapsed',
                requirement=requirement,
                related=[stored.reference],
                hint=f"run `{command}`, or delete {path_of(stored)}",
            )

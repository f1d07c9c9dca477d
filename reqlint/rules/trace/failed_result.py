import shlex
from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/failed-result", default=Severity.ERROR, gate_only=True, per_variant=True)
def failed_result(project: Project, context: RuleContext) -> Iterator[Finding]:
    """The recorded result of an analysis, inspection or demonstration is a failure.

    It stands until a pass is recorded for the same article and method, or the requirement changes.
    """
    from reqlint.analysis.gate.verification import verifications

    for id, status in verifications(project).items():
        requirement = project.requirements[id]
        for record in status.standing_records if not requirement.is_retired else ():
            if not record.passed:
                method = record.method if requirement.methods else "verification"
                article = f" on {record.article}" if record.article else ""
                options = ["--article", record.article] * bool(article)
                options += ["--method", record.method] * (len(requirement.methods) > 1)
                command = shlex.join(["reqlint", "record", id, "--result", "pass", *options])
                yield context.finding(
                    requirement.location,
                    f"{id} failed its {method}{article}: {record.reference}",
                    requirement=requirement,
                    hint=f"once it passes, run `{command} --reference REPORT`",
                )._replace(articles=(record.article,))

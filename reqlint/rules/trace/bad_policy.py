from collections.abc import Iterator

from reqlint.model import Finding, Location, Project, Severity
from reqlint.model.spelling import did_you_mean
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.sources.config import CONFIG_FILE, locate_setting


@project_rule("trace/bad-policy", default=Severity.ERROR, gate_only=True)
def bad_policy(project: Project, context: RuleContext) -> Iterator[Finding]:
    """The `gate` section of `reqlint.yml` names something that is not there, or an impossible minimum.

    That part of the policy would check nothing, while the team believes that it does.
    """
    from reqlint.rules.approval_settings import approval_problems
    from reqlint.sources.code.code_base import code_files
    from reqlint.sources.loader import checkout_advice

    gate, place = project.config.gate, Location(CONFIG_FILE)
    for setting, names in (
        ("documents", gate.documents),
        ("code_documents", gate.code_documents),
        ("approvals", gate.approvals),
    ):
        for name in (name for name in names if name not in project.documents_by_name):
            yield context.finding(
                place,
                f'gate.{setting} names "{name}", but there is no such document',
                hint=did_you_mean(name, project.documents_by_name) or "use its file name without the ending",
            )
    for keys, message, hint in approval_problems(project.config):
        yield context.finding(locate_setting(project.files, *keys), message, hint=hint)
    if gate.code_documents and not gate.code:
        yield context.finding(
            place,
            "gate.code_documents is set, but gate.code is not",
            hint="name the folders to search for tags",
        )
    for folder in gate.code:
        if absent := project.files.not_checked_out(folder):
            yield context.finding(
                place,
                f'gate.code names "{folder}", but {absent[0]} is not checked out, so its tags are not read',
                hint=f"{checkout_advice(absent[0])}, or name narrower folders",
            )
        elif not code_files(project.files, folder):
            yield context.finding(
                place,
                f'gate.code names "{folder}", which holds no file',
                hint="give a folder or a file, as a path from the project's root",
            )
    if gate.margin and gate.margin >= 100:
        yield context.finding(place, f"gate.margin is {gate.margin:g}", hint="write 5 for a margin of 5 %")
    for minimums in (gate.minimum, *gate.documents.values()):
        for name, minimum in minimums._asdict().items():
            if minimum and not 1 < minimum <= 100:
                yield context.finding(
                    place,
                    f"the minimum for {name} is {minimum:g}, but minimums are percentages",
                    hint="write 90 for nine in ten, 100 for all, or 0 for no minimum",
                )

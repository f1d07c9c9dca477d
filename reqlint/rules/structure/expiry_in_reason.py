import re
from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_EXPIRY = (
    r"(?i)\b(?:until|till|through|expir(?:es?|y|ing)|valid (?:up )?to):? (?:on |at )?(?:the )?(?:end of )?"
    rf"(?:(?P<iso>\d{{4}}-\d\d-\d\d)|\d\d?[./]\d\d?[./]20\d\d|20\d\d[-/]\d\d(?:/\d\d)?|Q[1-4][ /]20\d\d"
    rf"|(?:{_DAY} )?{_MONTH} (?:{_DAY},? )?20\d\d)\b"
)


@project_rule("structure/expiry-in-reason", default=Severity.NOTE)
def expiry_in_reason(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A waiver's reason names an end, but the waiver has none.

    A reason is only text, so the waiver holds beyond that day. Give it an expiry:

        waive:
          compliance/exceeds-parent:
            reason: Accepted for the prototypes.
            until: 2030-03-31
    """
    for requirement in project.requirements.values():
        for name, reason in requirement.waive.items():
            if requirement.is_retired or requirement.terms_of(name).until:
                continue
            if end := re.search(_EXPIRY, " ".join(reason.split())):
                yield context.finding(
                    requirement.locate_field(f"waive/{name}"),
                    f'{requirement.id} waives {name} for good, though its reason says "{end[0]}"',
                    requirement=requirement,
                    hint=f'to let it expire, nest "reason: ..." and "until: {end["iso"] or "YYYY-MM-DD"}" '
                    "below the name of the rule",
                )

"""Whether a waiver holds. Whatever a waiver has an effect on asks here."""

import time
from collections.abc import Iterable, Sequence

from reqlint.model import Project, Requirement, per_project
from reqlint.model.fields import FieldType
from reqlint.model.waivers import WaiverState
from reqlint.sources.fields.custom import fits

# As `Config.as_of`, the day on which no waiver has expired.
BEFORE_ANY_EXPIRY = "0001-01-01"
# Their findings are about what was built. Those of the other rules are about what is written.
_ABOUT_ARTICLES = frozenset(
    {
        "trace/failed-measurement",
        "trace/failed-result",
        "trace/failed-test",
        "trace/lapsed-measurement",
        "trace/thin-margin",
        "trace/unjudged-measurement",
    }
)


@per_project
def day_of(project: Project) -> str:
    """The day on which the project is judged. Nothing that rests on it may be cached."""
    return project.config.as_of or time.strftime("%Y-%m-%d")


def waiver_state(
    project: Project, requirement: Requirement, name: str, *, needs_approval: bool = True
) -> WaiverState:
    """`lint` needs none, or a waiver could not be committed for its approvers to see."""
    until = requirement.terms_of(name).until
    if not requirement.waive[name].strip() or (until and not fits(until, FieldType.DATE)):
        return WaiverState.INVALID
    if until and until < day_of(project):
        return WaiverState.EXPIRED
    if needs_approval:
        # `lint` must start fast.
        from reqlint.analysis.gate.waiver_approvals import waiver_approval

        if not waiver_approval(project, requirement, name).is_approved:
            return WaiverState.UNAPPROVED
    return WaiverState.IN_FORCE


def waivers_for(requirement: Requirement, rule: str, articles: Sequence[str] = ()) -> tuple[str, ...]:
    """The names of those that are written for such a finding, whether or not they hold."""

    def reaches(name: str) -> bool:
        terms = requirement.terms_of(name)
        if not terms.articles or rule not in _ABOUT_ARTICLES:
            return True
        return bool(articles) and all(map(terms.names, articles))

    names = (rule, rule.partition("/")[0])
    return tuple(name for name in names if requirement.waive.get(name, "").strip() and reaches(name))


def is_waived(project: Project, requirement: Requirement, rules: Iterable[str]) -> bool:
    """Whether a waiver that holds accepts a finding of any of the rules."""
    return any(
        waiver_state(project, requirement, name) is WaiverState.IN_FORCE
        for rule in rules
        for name in waivers_for(requirement, rule)
    )

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from reqlint.model import Finding, Location, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule

if TYPE_CHECKING:
    from reqlint.model.trace import Figure

_NAMED = 10


@project_rule("trace/below-minimum", default=Severity.ERROR, gate_only=True, per_variant=True)
def below_minimum(project: Project, context: RuleContext) -> Iterator[Finding]:
    """One of a document's figures is below the minimum that the policy sets.

    Under `check --base`, this is reported only if the figure has fallen.
    """
    from reqlint.analysis.gate.figures import figures

    for name, row in figures(project).items():
        for figure in row:
            if figure.is_below_minimum:
                yield context.finding(
                    Location(project.documents_by_name[name].path),
                    shortfall(figure),
                    hint=name_missing(figure.name, figure.missing) or "take this minimum out of the policy",
                    key=figure.name,
                )


def shortfall(figure: "Figure") -> str:
    demand = f"the policy asks for {figure.minimum:g} %"
    if not figure.total:
        return f"{figure.document} has nothing that could be {figure.name}, but {demand}"
    total = f"{figure.total} limits" if figure.name == "guarded" and figure.total > 1 else figure.total
    share = f"{figure.percent} % {figure.name} ({figure.met} of {total})"
    return f"{figure.document} is {share}, but {demand}"


def name_missing(quality: str, ids: Sequence[str]) -> str:
    ids = list(dict.fromkeys(ids))
    more = f" and {len(ids) - _NAMED} more" if len(ids) > _NAMED else ""
    return f"not {quality}: {', '.join(ids[:_NAMED])}{more}" if ids else ""

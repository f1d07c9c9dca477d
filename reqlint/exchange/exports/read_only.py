"""What an export shows of a requirement's records and evidence. No import reads it."""

from reqlint.analysis.gate.approvals import approvals
from reqlint.analysis.gate.conclusion import with_source
from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.gate.waiver_approvals import waiver_approval
from reqlint.analysis.numbers.observed import room_words
from reqlint.exchange.cells import READ_ONLY
from reqlint.model import Project, Requirement
from reqlint.model.approvals import Weighed
from reqlint.model.measurements import Judged
from reqlint.model.variants import for_variants


def read_only_cells(project: Project, requirement: Requirement) -> dict[str, str]:
    """Those that are not empty, with a line for each decision or measurement."""
    status, measured = approvals(project).get(requirement.id), measurements(project).get(requirement.id)
    decisions = [("", each) for each in (status.decisions if status else ())]
    for name in requirement.waive if project.config.roles else ():
        of_waiver = waiver_approval(project, requirement, name).decisions
        decisions += [(f"waiver of {name}: ", each) for each in of_waiver]
    lines = (
        [part + _decision_line(each) for part, each in decisions if each.decision.approves],
        [part + _decision_line(each) for part, each in decisions if not each.decision.approves],
        [_margin_line(each) for each in (measured.judged if measured else ()) if each.counts],
    )
    return {key: "\n".join(each) for key, each in zip(READ_ONLY, lines, strict=True) if each}


def _decision_line(weighed: Weighed) -> str:
    decision = weighed.decision
    signed = "signed" if weighed.is_signed else "unsigned"
    line = f"{decision.by} as {decision.role}, {decision.date}, {signed}"
    if not decision.approves:
        return f"{line}: {' '.join(decision.reason.split())}"
    if weighed.counts:
        return line
    # The warning comes first, so that a narrow column does not hide it.
    return f"does not count ({weighed.flaw or 'changed since'}): {line}"


def _margin_line(judged: Judged) -> str:
    outcome = ", ".join(filter(None, (judged.verdict, room_words(judged))))
    return f"{outcome}: {with_source(judged.measurement)}{for_variants(judged.variants)}"

"""Say whether two limits are one parameter. The answer is a record, which a command saves."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.pairing import Pairing, all_pairings
from reqlint.editor.session import Session
from reqlint.model import Finding, Project, ReqlintError
from reqlint.model.reviews import Keep
from reqlint.report.styles import printable
from reqlint.workflows.pairing import declare_pairing

COMMAND = "reqlint.answer"
_QUESTIONS = ("compliance/open-question", "compliance/possible-violation")
_SAME, _DIFFERENT = "same", "different"
_KEEPING = {
    Keep.AT_MOST: "stay at or below it",
    Keep.AT_LEAST: "stay at or above it",
    Keep.INSIDE: "stay inside it",
    Keep.COVER: "cover it",
    Keep.EQUAL: "equal it",
}


def answers_to(session: Session, project: Project, finding: Finding) -> Iterator[lsp.Command]:
    if not (pairing := _asked(project, finding)):
        return
    limits = _named(finding, pairing)
    titles = {_SAME: f"Record that {limits} are one parameter"}
    titles[_DIFFERENT] = f"Record that {limits} are two parameters"
    if pairing.outcome.comparison.lacks_direction:
        titles |= {keep: f"{titles[_SAME]}, and {finding.id} must {must}" for keep, must in _KEEPING.items()}
    for answer, title in titles.items():
        yield lsp.Command(
            title, COMMAND, arguments=[session.uri(finding.location.path), _key(finding, pairing), answer]
        )


def record_answer(session: Session, path: str, question: str, answer: str) -> str:
    """Returns what to tell the author. The question must still stand as it was asked."""
    for finding in session.findings.get(path, ()):
        assert session.project
        if (pairing := _asked(session.project, finding)) and _key(finding, pairing) == question:
            project = session.with_evidence()
            declare_pairing(
                project,
                project.requirements[finding.id or ""],
                project.requirements[finding.related[0]],
                is_same=answer != _DIFFERENT,
                indexes=pairing.indexes,
                keep=None if answer in (_SAME, _DIFFERENT) else Keep(answer),
            )
            count = "two parameters" if answer == _DIFFERENT else "one parameter"
            return (
                f"Recorded that {_named(finding, pairing)} are {count}. Commit .reqlint/ to keep the answer."
            )
    raise ReqlintError("that question is no longer open")


def _asked(project: Project, finding: Finding) -> Pairing | None:
    if finding.rule not in _QUESTIONS or not (finding.id and finding.marks and finding.marks[0].place):
        return None
    place = finding.marks[0].place
    children, parents = (demands_of(project, project.requirements[id]) for id in (finding.id, place.id))
    return next(
        (
            each
            for each in all_pairings(children, parents)
            if each.child_demand.in_text(each.child.limit.span) == finding.span
            and each.parent_demand.in_text(each.parent.limit.span) == place.span
        ),
        None,
    )


def _named(finding: Finding, pairing: Pairing) -> str:
    own, theirs = pairing.child.limit.written, pairing.parent.limit.written
    return printable(f"{own} in {finding.id} and {theirs} in {finding.related[0]}")


def _key(finding: Finding, pairing: Pairing) -> str:
    return f"{_named(finding, pairing)} {pairing.indexes}"

"""Each document's figures, against the policy in `reqlint.yml`."""

from collections.abc import Mapping, Sequence

from reqlint.analysis.gate.declared_verdicts import standing_verdicts
from reqlint.analysis.gate.guarded import guarded_limits
from reqlint.analysis.gate.trace import documents_below, is_accepted_uncovered, traces
from reqlint.model import Document, DocumentKind, Project, per_project
from reqlint.model.compliance import Verdict
from reqlint.model.reviews import ReviewState
from reqlint.model.settings.gate import GateSettings, Minimums
from reqlint.model.trace import Figure, VerificationState

FIGURE_NAMES = Minimums._fields
# These ask something of the level below a document.
DOWNWARD_FIGURES = ("covered", "guarded")
_OWN_KINDS = (DocumentKind.REQUIREMENTS, DocumentKind.REGISTER)


def minimum_of(settings: GateSettings, document: Document, name: str) -> float | None:
    own: float | None = getattr(settings.documents.get(document.name, Minimums()), name)
    if own is None and document.kind in _OWN_KINDS:
        own = getattr(settings.minimum, name)
    return own


def is_asked(settings: GateSettings, document: Document, name: str) -> bool:
    """Other people's clauses are there to be covered and guarded; the rest is asked only by name."""
    if document.kind in _OWN_KINDS or name in DOWNWARD_FIGURES:
        return True
    return minimum_of(settings, document, name) is not None


@per_project
def figures(project: Project) -> Mapping[str, Sequence[Figure]]:
    """By document name: one for each of `FIGURE_NAMES`, in that order."""
    facts = qualities(project)
    settings = project.config.gate
    # Once the last level is gone, a minimum for all documents would ask nothing of any.
    has_levels = bool(documents_below(project))
    has_chains = has_levels or bool(settings.code) or any(each["covered"] for each in facts.values())
    is_void = {"covered": not has_chains, "guarded": not has_levels}
    by_document = {}
    for document in project.documents:
        if document.kind not in (*_OWN_KINDS, DocumentKind.REFERENCE):
            continue
        ids = [id for id in dict.fromkeys(each.id for each in document.requirements) if id in facts]
        named = settings.documents.get(document.name, Minimums())
        row = []
        for name in FIGURE_NAMES:
            is_named = getattr(named, name) is not None
            asked_of = ids if is_asked(settings, document, name) else ()
            asked = [(id, is_met) for id in asked_of for is_met in facts[id][name]]
            is_owed = is_named or (ids and is_void.get(name))
            minimum = minimum_of(settings, document, name) if asked or is_owed else None
            missing = tuple(id for id, is_met in asked if not is_met)
            row.append(Figure(document.name, name, len(asked), missing, minimum))
        by_document[document.name] = row
    return by_document


@per_project
def undecided_parents(project: Project) -> Mapping[str, Sequence[str]]:
    """By ID, for those that have parents: the ones against which neither a rule nor a person has judged."""
    decided = {
        (each.requirement, each.reference)
        for each in standing_verdicts(project)
        if each.verdict in (Verdict.CONFORMS, Verdict.VIOLATES) and not each.basis.is_suggestion
    }
    return {
        id: [parent for parent in parents if (id, parent) not in decided]
        for id, requirement in project.requirements.items()
        if not requirement.in_register
        and (parents := [each.id for each in project.parents_of(requirement) if each.demands_something])
    }


def lacking(project: Project, name: str) -> dict[str, None]:
    """The IDs that lack a quality for which their document has a minimum, as an ordered set."""
    asked = (figure for row in figures(project).values() for figure in row if figure.minimum)
    return dict.fromkeys(id for figure in asked if figure.name == name for id in figure.missing)


@per_project
def qualities(project: Project) -> Mapping[str, Mapping[str, Sequence[bool]]]:
    """By ID and figure, whether each thing that the figure counts is met: the requirement, or its limits."""
    undecided, limits = undecided_parents(project), guarded_limits(project)
    return {
        id: {
            "linked": _if_asked(trace.coverage.linked),
            "covered": _if_asked(trace.coverage.covered),
            "reviewed": [trace.review.state is ReviewState.REVIEWED],
            "decided": [not undecided[id]] if id in undecided else [],
            "verified": []
            if is_accepted_uncovered(project, project.requirements[id])
            else [trace.verification.state is VerificationState.VERIFIED],
            "guarded": limits.get(id, ()),
        }
        for id, trace in traces(project).items()
        if trace.is_counted
    }


def _if_asked(is_met: bool | None) -> list[bool]:
    return [] if is_met is None else [is_met]

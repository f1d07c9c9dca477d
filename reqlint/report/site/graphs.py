"""The trace, dependency and community graphs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from reqlint.analysis.gate.conflicts import CONFLICTING
from reqlint.analysis.gate.covering import covering_links
from reqlint.analysis.gate.standings import why_uncounted
from reqlint.analysis.gate.waived import as_waived, waiver_words
from reqlint.analysis.knowledge.mentions import mentions
from reqlint.model import Basis, Document, DocumentKind, Relation, RelationType, Requirement
from reqlint.model.compliance import Verdict
from reqlint.model.graphs import Edge, Graph, Node, NodeKind, Shape
from reqlint.model.suggestions import Community
from reqlint.report.site.documents import title_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.labels import shortened

_COLOURS = ("#2f6fb7", "#1f8a70", "#b5651d", "#8e5bb5", "#b0457a", "#6b7a1f", "#2a8ba0", "#7a6a58")
_TEST = NodeKind("test", Shape.ELLIPSE, "#6a737d")
_RETIRED = NodeKind("retired", Shape.ELLIPSE, "#8c959f")
_MISSING = NodeKind("missing", Shape.HEXAGON, "#b3261e")
_CLAUSE = NodeKind("clause", Shape.BOX, _COLOURS[2])
_ENTITY = NodeKind("entity", Shape.ELLIPSE, _COLOURS[1])
_MOST_GROUPS = 100
_MOST_CLAUSES = 5
_MOST_ENTITIES = 20


def trace_graph(facts: Facts) -> Graph:
    requirements = facts.where.requirements
    kinds, nodes = _requirement_nodes(facts, requirements.values(), is_hierarchy=True)
    edges: list[Edge] = []
    tests: dict[str, Node] = {}
    for node in nodes:
        edges += _edges_up(facts, requirements[node.id])
        for case in facts.traces[node.id].verification.results:
            id = f"test {case.full_name}"  # no requirement's ID has a space
            tests.setdefault(
                id, Node(id, f"{case.name} ({case.outcome})", _TEST.name, "Tests", (case.full_name,))
            )
            has_failed = case.outcome == "failed"
            edges.append(Edge(id, node.id, "fails" if has_failed else "tests", is_fault=has_failed))
    levels = {node.id: node.level for node in nodes}
    missing = {
        id: Node(
            id,
            f"{id} (missing)",
            _MISSING.name,
            "Missing",
            ("No requirement has this ID.",),
            level=max(levels[child] - 1, 0),
        )
        for child, id, *_ in edges
        if id not in facts.project.whole.requirements
    }
    return Graph(
        "Trace graph",
        [*kinds, _TEST, *[_MISSING] * bool(missing)],
        [*nodes, *tests.values(), *missing.values()],
        edges,
        points_up=True,
    )


def _edges_up(facts: Facts, requirement: Requirement) -> Iterator[Edge]:
    """To all that it answers to, and to whatever else it violates."""
    id, known = requirement.id, facts.project.requirements
    violated = {
        each.reference: each
        for each in facts.verdicts[id]
        if each.reference and each.verdict is Verdict.VIOLATES and not each.basis.is_suggestion
    }
    covering = covering_links(facts.project, requirement)
    for target in dict.fromkeys((*requirement.parents, *covering, *violated)):
        is_parent, state = target in requirement.parents, facts.parent_state(id, target)
        if verdict := violated.get(target):
            waivers = facts.waived.violation(verdict)
            kind = as_waived("violates its parent" if is_parent else "violates", waivers)
            reason = facts.verdict_reason(verdict)
            yield Edge(
                id,
                target,
                kind,
                "waived" if waivers else "violates",
                (reason,),
                (id, target),
                is_fault=not waivers,
            )
        elif target not in known:
            yield Edge(id, target, "names a missing ID", "missing", is_fault=True)
        elif cause := why_uncounted(requirement) or "retired" * known[target].is_retired:
            yield Edge(id, target, "does not count", cause)
        elif is_parent:
            yield Edge(id, target, "refines", details=(state,) if state else ())
        else:
            yield Edge(id, target, str(covering[target]), str(covering[target]))


def dependency_graph(facts: Facts) -> Graph:
    relations = (each for each in facts.results.relations if each.type is not RelationType.PARENT)
    edges = [_dependency(facts, each) for each in relations]
    linked = {id for edge in edges for id in edge[:2]}
    shown = (each for id, each in facts.project.requirements.items() if id in linked)
    return Graph("Dependency graph", *_requirement_nodes(facts, shown, is_hierarchy=False), edges)


def _dependency(facts: Facts, relation: Relation) -> Edge:
    is_settled = relation.type in CONFLICTING and not relation.basis.is_suggestion
    is_clash = is_settled or relation.basis is Basis.RULE
    conflict = facts.conflicts.get(frozenset(relation[:2])) if is_clash else None
    waivers = conflict.waivers if conflict else ()
    kind = as_waived(relation.type, waivers)
    return Edge(
        relation.source,
        relation.target,
        f"{kind} (suggested)" if relation.basis.is_suggestion else str(kind),
        str(kind),
        (relation.rationale, *waiver_words(waivers)),
        (relation.source, relation.target),
        relation.basis.is_suggestion,
        relation.type.is_symmetric,
        is_fault=bool(is_settled and conflict and not waivers),
    )


def community_graph(facts: Facts) -> Graph:
    """Each community with its main entities on one side and its most typical clauses on the other."""
    kind = NodeKind("community", Shape.HEXAGON, _COLOURS[0])
    nodes: dict[str, Node] = {}
    edges = []
    communities = facts.results.suggestions.communities
    clauses = {id: at for at, id in enumerate(id for each in communities for id in each.clauses)}
    for number, community in enumerate(communities, 1):
        id, group = f"community {number}", f"{number}. {community.title}"
        nodes[id] = Node(id, community.title, kind.name, group, (community.summary,), community.clauses)
        for entity in community.entities[:_MOST_ENTITIES]:
            naming = sorted(mentions(facts.project).naming(entity) & clauses.keys(), key=clauses.__getitem__)
            nodes[f"entity {entity}"] = Node(
                f"entity {entity}", entity, _ENTITY.name, group, (), tuple(naming)
            )
            edges.append(Edge(id, f"entity {entity}", "has the member"))
        for clause in community.clauses[:_MOST_CLAUSES]:
            label = _label(facts.project.requirements[clause])
            nodes.setdefault(clause, Node(clause, label, _CLAUSE.name, group, (), (clause,)))
            edges.append(Edge(clause, id, "is typical of"))
    return Graph("Community graph", [kind, _ENTITY, _CLAUSE], list(nodes.values()), edges)


def community_lists(facts: Facts) -> dict[str, object]:
    """What stands below the community graph."""

    def row(community: Community) -> tuple[str, str, list[tuple[str, str]]]:
        clauses = [(id, facts.where.card(id)) for id in community.clauses[:_MOST_CLAUSES]]
        return community.title, community.summary, clauses

    return {
        "communities": [row(each) for each in facts.results.suggestions.communities],
        "reports": [
            (*row(each.community), each.rating, each.rating_reason, each.findings)
            for each in facts.llm.reports
        ],
    }


def _requirement_nodes(
    facts: Facts, requirements: Iterable[Requirement], *, is_hierarchy: bool
) -> tuple[list[NodeKind], list[Node]]:
    project = facts.project
    kinds = _kinds(facts.where.documents)
    sections = {(each.document, each.section) for each in project.requirements.values()}
    nodes = []
    for each in requirements:
        document = project.document_of(each)
        by_section = each.section and len(sections) <= _MOST_GROUPS
        group = f"{each.section} · {document.name}" if by_section else title_of(document)
        nodes.append(
            Node(
                each.id,
                _label(
                    each, why_uncounted(each) or "failed" * (facts.standings[each.id].verified == "failed")
                ),
                (_RETIRED if each.is_retired else kinds[document.path]).name,
                group if is_hierarchy else "",
                (),
                (each.id,),
                facts.where.levels[each.document] if is_hierarchy else 0,
            )
        )
    has_retired = any(node.kind == _RETIRED.name for node in nodes)
    return [*dict.fromkeys(kinds.values()), *[_RETIRED] * has_retired], nodes


def _kinds(documents: Sequence[Document]) -> Mapping[str, NodeKind]:
    """By path. Each document has a colour, if there are few enough to tell apart."""
    if len(documents) > len(_COLOURS):
        requirement = NodeKind("requirement", Shape.BOX, _COLOURS[0])
        return {
            each.path: _CLAUSE if each.kind is DocumentKind.REFERENCE else requirement for each in documents
        }
    return {
        each.path: NodeKind(title_of(each), Shape.BOX, colour)
        for each, colour in zip(documents, _COLOURS, strict=False)
    }


def _label(requirement: Requirement, state: str = "") -> str:
    """The state comes early, since a long label is cut."""
    name = f"{requirement.id} ({state})" if state else requirement.id
    return f"{name} {requirement.title or shortened(requirement.text, 60)}"

"""The trace, dependency and community graphs."""

from collections.abc import Iterable, Mapping, Sequence

from reqlint.analysis.gate.covering import covering_links
from reqlint.analysis.knowledge.mentions import mentions
from reqlint.model import Document, DocumentKind, RelationType, Requirement
from reqlint.model.graphs import Edge, Graph, Node, NodeKind, Shape
from reqlint.model.suggestions import Community
from reqlint.report.site.documents import title_of
from reqlint.report.site.facts import Facts

_COLOURS = ("#2f6fb7", "#1f8a70", "#b5651d", "#8e5bb5", "#b0457a", "#6b7a1f", "#2a8ba0", "#7a6a58")
_TEST = NodeKind("test", Shape.ELLIPSE, "#6a737d")
_CLAUSE = NodeKind("clause", Shape.BOX, _COLOURS[2])
_ENTITY = NodeKind("entity", Shape.ELLIPSE, _COLOURS[1])
_MOST_GROUPS = 100
_MOST_CLAUSES = 5
_MOST_ENTITIES = 20


def trace_graph(facts: Facts) -> Graph:
    requirements = facts.where.requirements
    kinds, nodes = _requirement_nodes(facts, requirements.values(), is_hierarchy=True)
    edges = []
    tests: dict[str, Node] = {}
    for node in nodes:
        for parent in dict.fromkeys(requirements[node.id].parents):
            state, reason = facts.verdict(node.id, parent)
            if state == "violates":
                edges.append(
                    Edge(
                        node.id,
                        parent,
                        "violates its parent",
                        "violates",
                        (reason,),
                        (node.id, parent),
                        is_fault=True,
                    )
                )
            else:
                edges.append(Edge(node.id, parent, "refines", details=(state,) if state else ()))
        for target, kind in covering_links(facts.project, requirements[node.id]).items():
            edges.append(Edge(node.id, target, str(kind), str(kind)))
        for case in facts.traces[node.id].verification.results:
            id = f"test {case.full_name}"  # no requirement's ID has a space
            tests.setdefault(
                id, Node(id, f"{case.name} ({case.outcome})", _TEST.name, "Tests", (case.full_name,))
            )
            has_failed = case.outcome == "failed"
            edges.append(Edge(id, node.id, "fails" if has_failed else "tests", is_fault=has_failed))
    return Graph("Trace graph", [*kinds, _TEST], [*nodes, *tests.values()], edges, points_up=True)


def dependency_graph(facts: Facts) -> Graph:
    edges = [
        Edge(
            each.source,
            each.target,
            f"{each.type} (suggested)" if each.basis.is_suggestion else str(each.type),
            str(each.type),
            (each.rationale,),
            (each.source, each.target),
            each.basis.is_suggestion,
            each.type.is_symmetric,
            each.type in ("conflicts", "contradicts") and not each.basis.is_suggestion,
        )
        for each in facts.results.relations
        if each.type is not RelationType.PARENT
    ]
    linked = {id for edge in edges for id in edge[:2]}
    shown = (each for id, each in facts.project.requirements.items() if id in linked)
    return Graph("Dependency graph", *_requirement_nodes(facts, shown, is_hierarchy=False), edges)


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
                _label(each),
                kinds[document.path].name,
                group if is_hierarchy else "",
                (),
                (each.id,),
                facts.where.levels[each.document] if is_hierarchy else 0,
            )
        )
    return list(dict.fromkeys(kinds.values())), nodes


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


def _label(requirement: Requirement) -> str:
    return f"{requirement.id} {requirement.title or ' '.join(requirement.text[:60].split())}"

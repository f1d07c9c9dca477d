"""Take a part of the knowledge graph, and write it in one of its forms."""

from pathlib import Path

from reqlint.analysis.knowledge.drawing import drawn
from reqlint.analysis.knowledge.graph import knowledge
from reqlint.analysis.knowledge.naming import name_key
from reqlint.analysis.knowledge.views import physical_view, subgraph
from reqlint.model import Project, ReqlintError
from reqlint.model.knowledge import Knowledge
from reqlint.model.spelling import did_you_mean
from reqlint.report.json_report import render_json
from reqlint.report.knowledge import knowledge_json, render_outline
from reqlint.workflows.lookup import require_whole

FORMATS = ("text", "json", "graphml", "cypher", "html")
_ENDINGS = {".htm": "html", ".cql": "cypher", **{f".{name}": name for name in FORMATS}}
_MOST_NAMED = 8


def whole_graph(project: Project) -> Knowledge:
    require_whole(project)
    if not project.requirements and not project.products:
        raise ReqlintError('there are no requirements and no known products: "reqlint init" starts a project')
    return knowledge(project)


def select_graph(
    project: Project, node: str | None = None, *, depth: int | None = None, physical: bool = False
) -> Knowledge:
    """The named node with all that hangs below it, or without a name the whole graph."""
    whole = whole_graph(project)
    view = physical_view(whole) if physical else whole
    if node is None:
        return view
    key = node_named(whole, node)
    return subgraph(view._replace(entities=whole.entities), key, depth)


def node_named(graph: Knowledge, name: str) -> str:
    """The key for a name, an alias, a key, or "the mass of the frame"."""
    wanted = name_key(name)
    wanted = graph.aliases.get(wanted, wanted)
    for key in (name, wanted):
        if key in graph.entities:
            return key
    titles = {key: graph.title(key) for key in graph.entities}
    found = [
        key
        for key, title in titles.items()
        if wanted in (name_key(title), name_key(graph.entities[key].name))
    ]
    if len(found) == 1:
        return found[0]
    alike = found or [
        key for key, title in titles.items() if wanted and f" {wanted} " in f" {name_key(title)} "
    ]
    if alike:
        names = ", ".join(f'"{titles[key]}"' for key in alike[:_MOST_NAMED])
        opening = f'several nodes are called "{name}"' if found else f'there is no node "{name}"'
        raise ReqlintError(f"{opening}; name one such as {names}")
    hint = did_you_mean(name, titles.values()) or '"reqlint graph" lists them all'
    raise ReqlintError(f'there is no node "{name}"; {hint}')


def format_of(output: Path | None) -> str:
    return _ENDINGS.get(output.suffix.lower(), "text") if output else "text"


def render_graph(
    project: Project, graph: Knowledge, output_format: str, title: str = "Knowledge graph"
) -> str:
    if output_format == "text":
        return render_outline(graph)
    if output_format == "json":
        return render_json(knowledge_json(graph))
    # Each of these takes longer to import than the others take to run.
    if output_format == "html":
        from reqlint.report.site.graph_page import render_graph_page

        return render_graph_page(drawn(graph, title), project)
    from reqlint.report.knowledge_exports import render_cypher, render_graphml

    return render_graphml(graph) if output_format == "graphml" else render_cypher(graph)

"""One graph as a single HTML file that needs nothing else."""

from reqlint.model import Project
from reqlint.model.graphs import Graph
from reqlint.report.site.assets import script, stylesheet, vis_network
from reqlint.report.site.graph_layout import graph_data
from reqlint.report.site.indexes import index_rows
from reqlint.report.site.pages import Page, data_script
from reqlint.report.site.rendering import Renderer


def render_graph_page(graph: Graph, project: Project) -> str:
    cited = {id for node in graph.nodes for id in node.requirements}
    cited.update(id for edge in graph.edges for id in edge.requirements)
    rows = index_rows(each for id, each in project.requirements.items() if id in cited)
    data = data_script("requirements", [("", "", rows)]) + data_script("graph", graph_data(graph))
    context = {
        "title": graph.title,
        "style": stylesheet(),
        "scripts": [vis_network(), script(), data.decode()],
    }
    return Renderer(project).render(Page("graph", graph.title, "standalone", context))

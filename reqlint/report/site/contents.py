"""Which pages and files a site has, and its menu."""

from collections.abc import Mapping, Sequence

from reqlint.analysis.knowledge.drawing import drawn
from reqlint.analysis.knowledge.views import physical_view
from reqlint.model.graphs import Graph
from reqlint.model.results import Results
from reqlint.report.site import compliance_pages, evidence_pages, graphs, review_tables, trace_tables
from reqlint.report.site.approvals import approvals_pages
from reqlint.report.site.assets import shared_assets
from reqlint.report.site.budgets_page import budgets_page
from reqlint.report.site.deviations_page import deviations_pages
from reqlint.report.site.documents import document_pages
from reqlint.report.site.facts import Edition, Facts
from reqlint.report.site.graph_layout import graph_data
from reqlint.report.site.indexes import requirements_index, search_index
from reqlint.report.site.numbers_page import numbers_table
from reqlint.report.site.overview import overview_pages
from reqlint.report.site.pages import MenuSection, Page, Site, data_path, data_script
from reqlint.report.site.registers_page import registers_pages
from reqlint.report.site.states import TONES
from reqlint.report.site.system_pages import site_systems, system_pages, systems_data
from reqlint.report.site.theme import Theme
from reqlint.report.site.variants import differences_pages, narrowed, switch_data


def plan_site(
    results: Results, edition: Edition, theme: Theme, variants: Sequence[tuple[Results, Edition]] = ()
) -> Site:
    project = results.project
    parts = {each.project.variant: Facts(each, its_edition) for each, its_edition in variants}
    site = _plan(Facts(results, edition, parts), theme)
    sites = {name: _plan(facts, theme) for name, facts in parts.items()}
    pages = {name: each.pages for name, each in {"": site, **sites}.items()}
    settings = {"tones": TONES, **switch_data(project, pages)}
    data: dict[str, object] = {"site": settings}
    if sites:
        settings["menu"] = [f"{name}.html" for section in site.menu for name, _ in section.entries]
        data["applies"] = narrowed(project)
    return site._replace(files={**shared_assets(), **_scripts(data), **site.files}, variants=sites)


def _scripts(data: Mapping[str, object]) -> dict[str, bytes]:
    return {data_path(name): data_script(name, value) for name, value in data.items()}


def _plan(facts: Facts, theme: Theme) -> Site:
    all_systems = site_systems(facts)
    shown = {
        "knowledge-graph": drawn(facts.knowledge, "Knowledge graph"),
        "physical-graph": drawn(physical_view(facts.knowledge), "Physical view"),
        "trace-graph": graphs.trace_graph(facts),
        "dependency-graph": graphs.dependency_graph(facts),
        "community-graph": graphs.community_graph(facts),
    }
    graph_pages = [_graph_page(facts, name, graph) for name, graph in shown.items()]
    sections = _sections(facts, [*system_pages(facts, all_systems), *graph_pages])
    menu = [
        MenuSection(
            title, [(page.name, page.title) for page in pages if not (page.frame or page.is_fragment)]
        )
        for title, pages in sections.items()
    ]
    pages = [page for section in sections.values() for page in section]
    data = {
        "requirements": requirements_index(facts.project),
        "systems": systems_data(facts, all_systems),
        "search": list(search_index(facts.project, pages, theme)),
        **{name: graph_data(graph) for name, graph in shown.items()},
    }
    return Site(menu, pages, {**_scripts(data), **facts.notes.images})


def _sections(facts: Facts, graph_pages: Sequence[Page]) -> dict[str, Sequence[Page]]:
    overview, report = overview_pages(facts)
    return {
        "": [overview, *differences_pages(facts.project)],
        "Documents": [
            *document_pages(facts),
            Page("requirement", "Find a requirement", "requirement", frame="table"),
        ],
        "Review": [
            review_tables.requirements_table(facts),
            review_tables.findings_table(facts),
            *deviations_pages(facts),
            review_tables.changes_table(facts),
            review_tables.suspect_table(facts),
            *approvals_pages(facts.project),
            trace_tables.suggestions_table(facts),
            report,
        ],
        "Traceability": [
            trace_tables.trace_matrix(facts),
            trace_tables.verification_matrix(facts),
            *registers_pages(facts),
            trace_tables.dependencies_table(facts),
        ],
        "Compliance": [
            compliance_pages.clause_matrix(facts),
            compliance_pages.verdicts_table(facts),
            numbers_table(facts),
            compliance_pages.conflicts_table(facts),
            budgets_page(facts),
            evidence_pages.feasibility_table(facts),
            evidence_pages.products_table(facts),
        ],
        "Graphs": graph_pages,
    }


def _graph_page(facts: Facts, name: str, graph: Graph) -> Page:
    below = graphs.community_lists(facts) if name == "community-graph" else {}
    frame = "knowledge-graph" if name == "physical-graph" else ""
    return Page(name, graph.title, name, {"graph": name if graph.nodes else "", **below}, frame)

"""Which pages and files a site has, and its menu."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.former_ids import successors
from reqlint.analysis.knowledge.drawing import drawn
from reqlint.analysis.knowledge.views import physical_view
from reqlint.model import Project
from reqlint.model.graphs import Graph
from reqlint.model.knowledge import System
from reqlint.model.results import Results
from reqlint.report.site import compliance_pages, evidence_pages, graphs, review_tables, trace_tables
from reqlint.report.site.addresses import fragment
from reqlint.report.site.approvals import approvals_pages
from reqlint.report.site.assets import shared_assets
from reqlint.report.site.budgets_page import budgets_page
from reqlint.report.site.deviations_page import deviations_pages
from reqlint.report.site.documents import document_pages
from reqlint.report.site.facts import Edition, Facts
from reqlint.report.site.graph_layout import graph_data
from reqlint.report.site.indexes import requirements_index, search_index
from reqlint.report.site.menu import Entry, alone, arranged, empty_pages, pages_of
from reqlint.report.site.numbers_page import numbers_table
from reqlint.report.site.overview import overview_pages
from reqlint.report.site.pages import Page, Site, data_path, data_script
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
    sites = _plans({"": Facts(results, edition, parts), **parts}, theme)
    site = sites.pop("")
    pages = {name: each.pages for name, each in {"": site, **sites}.items()}
    settings = {"tones": TONES, **switch_data(project, pages)}
    data: dict[str, object] = {"site": settings}
    if renamed := successors(project):
        settings["hasRenamed"] = True
        data["renamed"] = list(renamed.items())
    if sites:
        settings["menu"] = [f"{name}.html" for section in site.menu for name in section.names]
        data["applies"] = narrowed(project)
    return site._replace(files={**shared_assets(), **_scripts(data), **site.files}, variants=sites)


def _scripts(data: Mapping[str, object]) -> dict[str, bytes]:
    return {data_path(name): data_script(name, value) for name, value in data.items()}


def _plans(views: Mapping[str, Facts], theme: Theme) -> dict[str, Site]:
    """A page is left out only if it is empty in every view, so that the variants can share their frames."""
    contents = {name: _contents(facts) for name, facts in views.items()}
    pages = [pages_of(each.sections) for each in contents.values()]
    filled = {name for own in pages for name in {page.name for page in own} - empty_pages(own)}
    left_out = {page.name for own in pages for page in own} - filled
    return {name: _plan(views[name], each, left_out, theme) for name, each in contents.items()}


class _Contents(NamedTuple):
    sections: Mapping[str, Sequence[Entry]]
    systems: Sequence[System]
    graphs: Mapping[str, Graph]


def _contents(facts: Facts) -> _Contents:
    all_systems = site_systems(facts)
    shown = {
        "knowledge-graph": drawn(facts.knowledge, "Knowledge graph"),
        "physical-graph": drawn(physical_view(facts.knowledge), "Physical view"),
        "trace-graph": graphs.trace_graph(facts),
        "dependency-graph": graphs.dependency_graph(facts),
        "community-graph": graphs.community_graph(facts),
    }
    graph_pages = {name: _graph_page(facts, name, graph) for name, graph in shown.items()}
    return _Contents(_sections(facts, all_systems, graph_pages), all_systems, shown)


def _plan(facts: Facts, contents: _Contents, left_out: Collection[str], theme: Theme) -> Site:
    menu, pages = arranged(contents.sections, left_out)
    data = {
        "requirements": requirements_index(facts.project),
        "systems": systems_data(facts, contents.systems),
        "search": [*search_index(facts.project, pages, theme), *_former_ids(facts.project)],
        **{name: graph_data(graph) for name, graph in contents.graphs.items()},
    }
    return Site(menu, pages, {**_scripts(data), **facts.notes.images})


def _former_ids(project: Project) -> Iterator[tuple[str, str, str, str]]:
    for former, id in successors(project).items():
        yield f"requirement.html#{fragment(former)}", former, f"Renamed to {id}.", "Former ID"


def _sections(
    facts: Facts, all_systems: Sequence[System], graph_pages: Mapping[str, Page]
) -> dict[str, Sequence[Entry]]:
    overview, report = overview_pages(facts)
    systems_table, *system_details = system_pages(facts, all_systems)
    trace = [trace_tables.trace_matrix(facts), graph_pages["trace-graph"]]
    dependencies = [trace_tables.dependencies_table(facts), graph_pages["dependency-graph"]]
    parts = [systems_table, graph_pages["knowledge-graph"], graph_pages["physical-graph"]]
    verdicts = [compliance_pages.clause_matrix(facts), compliance_pages.verdicts_table(facts)]
    return {
        "": alone(overview, *differences_pages(facts.project)),
        "Documents": alone(
            *document_pages(facts), Page("requirement", "Find a requirement", "requirement", frame="table")
        ),
        "Review": [
            *alone(review_tables.requirements_table(facts)),
            Entry("Findings", [review_tables.findings_table(facts), *deviations_pages(facts)]),
            Entry("Changes", [review_tables.changes_table(facts), review_tables.suspect_table(facts)]),
            *alone(*approvals_pages(facts.project), trace_tables.suggestions_table(facts), report),
        ],
        "Traceability": [
            Entry("Trace", trace),
            *alone(trace_tables.verification_matrix(facts), *registers_pages(facts)),
            Entry("Dependencies", dependencies),
            Entry("Systems and parts", parts),
            *alone(*system_details),
        ],
        "Compliance": [
            Entry("Compliance", [*verdicts, graph_pages["community-graph"]]),
            Entry("Numbers", [numbers_table(facts), budgets_page(facts)]),
            *alone(compliance_pages.conflicts_table(facts)),
            Entry(
                "Feasibility", [evidence_pages.feasibility_table(facts), evidence_pages.products_table(facts)]
            ),
        ],
    }


def _graph_page(facts: Facts, name: str, graph: Graph) -> Page:
    below = graphs.community_lists(facts) if name == "community-graph" else {}
    return Page(name, graph.title, name, {"graph": name if graph.nodes else "", **below})

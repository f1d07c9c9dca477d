"""The known products, and how they stand to the requirements' limits."""

from collections import defaultdict

from reqlint.analysis.numbers.feasibility import feasibility
from reqlint.analysis.numbers.feasibility.evidence import Node, evidence_graph
from reqlint.model import Project
from reqlint.model.feasibility import Feasibility
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page
from reqlint.report.site.variants import alike, variant_column


def feasibility_table(facts: Facts) -> Page:
    columns = [
        Column("id", "Requirement", "sentence"),
        Column("verdict", "Verdict", "state", is_filter=True),
        Column("product", "Product", is_filter=True),
        Column("property", "Property", is_filter=True),
        Column("value", "Value"),
        Column("characteristics", "Choices behind it", "list"),
    ]
    project = facts.project
    found = alike((name, _comparisons(each)) for name, each in project.variants.items())
    rows = [(*row, names) for row, names in found] if project.variants else _comparisons(project)
    margin = project.config.feasibility.margin
    return listing(
        "feasibility", "Feasibility", "comparison", [*columns, *variant_column(project)], rows, margin=margin
    )


def _comparisons(project: Project) -> list[tuple[object, ...]]:
    return [
        (
            quoted(each.requirement, each.limit.span),
            each.verdict,
            each.holder(),
            each.property if each.is_sure else f"{each.property} (a likely match)",
            _value(each),
            each.characteristics,
        )
        for each in feasibility(project)
    ]


def _value(entry: Feasibility) -> str:
    return entry.value if entry.canonical in ("", entry.value) else f"{entry.value} ({entry.canonical})"


def products_table(facts: Facts) -> Page:
    columns = [
        Column("product", "Product or part", is_filter=True),
        Column("kind", "Is a"),
        Column("role", "Role", is_filter=True),
        Column("name", "Name", is_filter=True),
        Column("value", "Value"),
        Column("mapping", "Mapping", "list"),
        Column("state", "State", "state", is_filter=True),
    ]
    graph = evidence_graph(facts.project)
    mapping: dict[Node, list[str]] = defaultdict(list)
    for cause, effect in graph.influences:
        mapping[cause].append(f"influences {effect.name}")
        mapping[effect].append(f"depends on {cause.name}")
    unmapped = set(graph.unmapped)
    nodes = [("characteristic", node) for node in graph.characteristics]
    nodes += [("property", node) for node in graph.properties]
    rows = (
        (
            " / ".join(graph.holders[node.holder].path),
            graph.holders[node.holder].product.is_a,
            role,
            node.name,
            node.value,
            mapping[node],
            "maps to nothing" if node in unmapped else "",
        )
        for role, node in sorted(nodes, key=lambda entry: entry[1].holder)
    )
    return listing("evidence", "Known products", "fact", columns, rows)

"""Each system and part, with all that is demanded of it."""

from collections.abc import Sequence

from reqlint.model.knowledge import System
from reqlint.report.site.addresses import fragment
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing
from reqlint.report.site.pages import Page

_MOST_UNPLACED = 30


def system_pages(facts: Facts, systems: Sequence[System]) -> list[Page]:
    """There may be thousands, so one page shows whichever its address names."""
    columns = [
        Column("name", "System or part", "pages"),
        Column("demands", "Demands on it", "number"),
        Column("mentions", "Also named in", "number"),
        Column("wholes", "Part of", "pages"),
        Column("parts", "Parts", "pages"),
    ]
    rows = (
        (
            _links(facts, [each.key]),
            len({id for ids in each.demands.values() for id in ids}),
            len(each.mentions),
            _links(facts, each.wholes),
            _links(facts, each.parts),
        )
        for each in systems
    )
    unplaced = facts.knowledge.unplaced
    examples = [(id, facts.where.card(id)) for id in unplaced[:_MOST_UNPLACED]]
    table = listing(
        "systems", "Systems and parts", "name", columns, rows, unplaced=len(unplaced), examples=examples
    )
    return [table, Page("system", "System or part", "system", frame=table.name)]


def systems_data(facts: Facts, systems: Sequence[System]) -> list[object]:
    entities = facts.knowledge.entities
    return [
        (
            each.key,
            each.name,
            [(f"{category.capitalize()} requirements", ids) for category, ids in each.demands.items()]
            + ([("Also named in", each.mentions)] if each.mentions else []),
            _links(facts, each.wholes),
            _links(facts, each.parts),
            [(entities[key].name, f"knowledge-graph.html#{fragment(key)}") for key in each.products],
        )
        for each in systems
    ]


def _links(facts: Facts, keys: Sequence[str]) -> list[tuple[str, str]]:
    return [(facts.knowledge.entities[key].name, f"system.html#{fragment(key)}") for key in keys]

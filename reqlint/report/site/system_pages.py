"""Each system and part, with all that is demanded of it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from reqlint.analysis.knowledge.parts import systems, term_key
from reqlint.model.knowledge import System, TermSuggestion
from reqlint.report.site.addresses import fragment
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing
from reqlint.report.site.pages import Page

_MOST_UNPLACED = 30
_MOST_SUGGESTED_TERMS = 40


def site_systems(facts: Facts) -> list[System]:
    """The glossary's Find leads to the same kind of page."""
    terms = [each.term for each in facts.project.terms] + [each.term for each in suggested_terms(facts)]
    return systems(facts.project, facts.knowledge, terms)


def suggested_terms(facts: Facts) -> list[TermSuggestion]:
    return facts.term_suggestions[:_MOST_SUGGESTED_TERMS]


def uses_address(term: str) -> str:
    return f"system.html#{fragment(term_key(term))}"


def system_pages(facts: Facts, systems: Sequence[System]) -> list[Page]:
    """There may be thousands, so one page shows whichever its address names."""
    columns = [
        Column("name", "System or part", "pages"),
        Column("demands", "Demands on it", "number"),
        Column("mentions", "Also named in", "number"),
        Column("wholes", "Part of", "pages"),
        Column("parts", "Parts", "pages"),
    ]
    names = {each.key: each.name for each in systems}
    rows = (
        (
            _links(names, [each.key]),
            len({id for ids in each.demands.values() for id in ids}),
            len(each.mentions),
            _links(names, each.wholes),
            _links(names, each.parts),
        )
        for each in systems
        if each.is_part
    )
    unplaced = facts.knowledge.unplaced
    examples = [(id, facts.where.card(id)) for id in unplaced[:_MOST_UNPLACED]]
    table = listing(
        "systems", "Systems and parts", "name", columns, rows, unplaced=len(unplaced), examples=examples
    )
    return [table, Page("system", "System or part", "system", frame=table.name)]


def systems_data(facts: Facts, systems: Sequence[System]) -> list[object]:
    entities, where = facts.knowledge.entities, facts.where
    names = {each.key: each.name for each in systems}
    sheets = (sheet for document in where.documents for sheet in where.sheets[document.path])
    places = {id: at for at, id in enumerate(each.id for sheet in sheets for each in sheet.requirements)}
    aliases = {term_key(term.term): term.aliases for term in facts.project.terms}

    def steps(ids: Sequence[str]) -> list[int]:
        """From each place in the index of requirements to the next, which is much shorter than the IDs."""
        return [to - start for start, to in pairwise([0, *sorted(places[id] for id in ids if id in places)])]

    return [
        _trimmed(
            each.name,
            "" if each.key == each.name else each.key,
            int(each.is_part),
            [(f"{category.capitalize()} requirements", steps(ids)) for category, ids in each.demands.items()],
            steps(each.mentions),
            _links(names, each.wholes),
            _links(names, each.parts),
            [(entities[key].name, f"knowledge-graph.html#{fragment(key)}") for key in each.products],
            [*each.other_names.items(), *((term_key(name), name) for name in aliases.get(each.key, ()))],
        )
        for each in systems
    ]


def _trimmed(*values: object) -> list[object]:
    """Most parts have nothing in their last lists."""
    kept = list(values)
    while kept[-1] == []:
        kept.pop()
    return kept


def _links(names: Mapping[str, str], keys: Sequence[str]) -> list[tuple[str, str]]:
    return [(names[key], f"system.html#{fragment(key)}") for key in keys]

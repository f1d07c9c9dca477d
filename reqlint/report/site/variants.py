"""What a site adds for variants: the data of its switch, and the table of what differs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from reqlint.language.quantities.definitions import definitions_of
from reqlint.model import Project, Term
from reqlint.model.variants import Reach, differs, unless_all
from reqlint.report.site.addresses import addresses, slug, unused_name
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page
from reqlint.sources.records.meaning import meaning_of, variant_suffix

T = TypeVar("T")

_ABSENT = "does not apply"


def variant_folders(project: Project) -> Mapping[str, str]:
    """By name, where each variant's own site lies, with the last slash."""
    folders: dict[str, str] = {}
    for name in project.variants:
        folders[name] = unused_name(f"variants/{slug(name)}", folders.values(), name)
    return {name: f"{folder}/" for name, folder in folders.items()}


def variant_column(project: Project) -> list[Column]:
    """For a table whose rows may hold for fewer variants than their requirements apply to."""
    return [Column("variant", "Variants", "names", is_filter=True)] if project.variants else []


def variant_cell(project: Project, names: Sequence[str], *ids: str | None) -> list[Sequence[str]]:
    """Without `names`, all variants that have the requirements, so that a filter finds the row under each."""
    known = project.requirements
    shared = (
        name
        for name, variant in project.variants.items()
        if all(id in variant.requirements for id in ids if id in known)
    )
    return [names or list(shared)] if project.variants else []


def alike(found: Iterable[tuple[str, Iterable[T]]]) -> list[tuple[T, list[str]]]:
    """Each thing that any variant has, once, with the names of those that have it."""
    holders: dict[tuple[str, int], tuple[T, list[str]]] = {}
    for name, things in found:
        seen: Counter[str] = Counter()
        for thing in things:
            seen[key := repr(thing)] += 1
            holders.setdefault((key, seen[key]), (thing, []))[1].append(name)
    return list(holders.values())


def switch_data(project: Project, pages: Mapping[str, Sequence[Page]]) -> dict[str, object]:
    """`pages` are each variant's, and under "" the whole's."""
    if not project.variants:
        return {"variant": project.variant} if project.variant else {}
    paths = {name: {page.path for page in own if not page.is_fragment} for name, own in pages.items()}
    every = set().union(*paths.values())
    folders = {"": "", **variant_folders(project)}
    return {"views": [(name, folder, sorted(every - paths[name])) for name, folder in folders.items()]}


def narrowed(project: Project) -> list[tuple[str, Sequence[str]]]:
    """The IDs that do not apply to all, each with its variants."""
    applying = ((id, project.variants_of(each)) for id, each in project.requirements.items())
    return [(id, names) for id, names in applying if len(names) < len(project.config.variants)]


def values_by_variant(project: Project, term: Term) -> Mapping[str, str]:
    """Empty unless they differ. A formula stands for what it comes to."""
    values = {}
    for name, variant in project.variants.items() if term.value or term.values else ():
        measure = definitions_of(variant.vocabulary).parameters.get(term.term)
        values[name] = measure.definition if measure else term.values.get(name, "no value")
    return values if term.values or len(set(values.values())) > 1 else {}


def value_words(project: Project, term: Term) -> str:
    """Such as "230 V for mains; 12 V for portable". Empty unless they differ."""
    holders: dict[str, list[str]] = {}
    for name, value in values_by_variant(project, term).items():
        holders.setdefault(value, []).append(name)
    return "; ".join(f"{value} for {', '.join(names)}" for value, names in holders.items())


def differences_pages(project: Project) -> list[Page]:
    if not project.variants:
        return []
    columns = [
        Column("kind", "Kind", is_filter=True),
        Column("what", "What differs", "subject"),
        *(Column(f"in.{name.replace(',', ' ')}", name) for name in project.variants),
    ]
    return [listing("differences", "What differs", "difference", columns, _differences(project))]


def _differences(project: Project) -> Iterator[Sequence[object]]:
    names, where = project.config.variants, addresses(project)
    for document in where.documents:
        if document.applies and unless_all(project, document.applies):
            cells = ("applies" if name in document.applies else _ABSENT for name in names)
            yield "document", document.title or document.name, *cells
    for term in project.terms:
        if len(set((values := values_by_variant(project, term)).values())) > 1:
            yield "parameter", term.term, *values.values()
    for id in where.requirements:
        if differs(project, id, Reach.OWN):
            shown = [_standing_in(variant, id) for variant in project.variants.values()]
            if len(set(shown)) > 1:
                yield "requirement", quoted(id), *shown


def _standing_in(variant: Project, id: str) -> str:
    """The values that the requirement rests on there, such as "T_STOP = 50 ms"."""
    if id not in variant.requirements:
        return _ABSENT
    suffix = variant_suffix(variant.variant)
    values = (
        f"{key.removeprefix('parameter ').removesuffix(suffix)} = {value}"
        for key, value in meaning_of(variant, variant.requirements[id]).items()
        if key.startswith("parameter ") and key.endswith(suffix)
    )
    return "; ".join(values) or "applies"

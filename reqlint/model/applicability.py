"""Which requirements and which values each variant has."""

import re
from collections.abc import Iterable, Mapping, Sequence

from reqlint.model.document import Document, Term
from reqlint.model.requirement import Requirement


def variants_of(requirement: Requirement, document: Document, names: Sequence[str]) -> Sequence[str]:
    """`names` are the project's."""
    for narrower in (document.applies, requirement.applies):
        names = [name for name in names if name in narrower] if narrower else names
    return names


def documents_for(documents: Sequence[Document], variant: str) -> list[Document]:
    """Without the requirements that do not apply, nor the links to them."""
    absent = {
        each.id
        for document in documents
        for each in document.requirements
        if (document.applies or each.applies) and not variants_of(each, document, [variant])
    }

    def without_absent(requirement: Requirement) -> Requirement:
        targets = (
            [*requirement.parents, *(id for ids in requirement.links.values() for id in ids)]
            if requirement.links
            else requirement.parents
        )
        if absent.isdisjoint(targets):
            return requirement
        links = {kind: kept for kind, ids in requirement.links.items() if (kept := present(ids))}
        return requirement._replace(parents=present(requirement.parents), links=links)

    def present(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(id for id in ids if id not in absent)

    values = _values_for([term for document in documents for term in document.terms], variant)
    return [
        document._replace(
            requirements=tuple(
                [without_absent(each) for each in document.requirements if each.id not in absent]
            ),
            terms=tuple(each._replace(value=values[id(each)], values={}) for each in document.terms),
        )
        for document in documents
    ]


def _values_for(terms: Sequence[Term], variant: str) -> dict[int, str]:
    """By each term's identity. A formula has no value where one of its parts has none."""
    values = {id(term): term.values.get(variant, term.value) for term in terms}
    lacking = [term for term in terms if term.values and not values[id(term)]]
    for absent in lacking:
        named = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, (absent.term, *absent.aliases)))})(?!\w)")
        for term in (term for term in terms if named.search(values[id(term)])):
            values[id(term)] = ""
            lacking.append(term)
    return values


def varying_names(terms: Sequence[Term], parameters: Mapping[str, str]) -> re.Pattern[str] | None:
    """Finds every text that may name a parameter whose value differs by variant, and perhaps a few more."""
    names = {name for term in terms if term.values for name in (term.term, *term.aliases)}
    while names:
        # A name is also known in the plural, and with a hyphen for a space.
        stems = {(re.findall(r"\w+", name) or [name])[0].lower().removesuffix("s") for name in names}
        pattern = re.compile("|".join(map(re.escape, sorted(stems))), re.IGNORECASE)
        users = {name for name, value in parameters.items() if pattern.search(value)}
        if users <= names:
            return pattern
        names |= users
    return None

"""Each requirement's category and elements."""

from collections.abc import Mapping

from reqlint.analysis.queries import results_of, sentence_query
from reqlint.language.elements.extraction import extract
from reqlint.language.lexicon.glossary import project_glossary
from reqlint.model import Basis, Project, Requirement, per_project
from reqlint.model.elements import ELEMENT_NAMES, NODE_ELEMENTS, Extraction
from reqlint.model.queries import Query, Table


@per_project
def extractions(project: Project) -> Mapping[str, Extraction]:
    """By ID, for every entry. Names that the glossary knows are given as its terms."""
    if not project.variant:
        return results_of(project, ELEMENTS)
    shared = extractions(project.whole)
    return {
        id: _extraction(project, each) if project.has_varying_values(each) else shared[id]
        for id, each in project.requirements.items()
    }


def _extraction(project: Project, requirement: Requirement) -> Extraction:
    found = extract(project.parse(requirement.text), project.parse, requirement.category)
    if requirement.category or requirement.elements:
        # An element that the source gives replaces that one alone, and an empty list removes it.
        merged = {**found.elements, **requirement.elements}
        elements = {name: merged[name] for name in ELEMENT_NAMES if merged.get(name)}
        found = Extraction(found.category, elements, Basis.DECLARED)
    if not (glossary := project_glossary(project)):
        return found
    aligned = {
        name: tuple(dict.fromkeys(map(glossary.canonical, values))) if name in NODE_ELEMENTS else values
        for name, values in found.elements.items()
    }
    return found._replace(elements=aligned)


ELEMENTS: Query[Extraction] = sentence_query(Table("elements", Extraction), _extraction)

"""The project's terms, named parameters and own units."""

from collections.abc import Iterator
from typing import NamedTuple

from reqlint.language.quantities.definitions import definitions_of
from reqlint.model import Project, Term
from reqlint.report.documents.blocks import Block, Heading, bold, table_of


class Definition(NamedTuple):
    name: str
    meaning: str
    aliases: str = ""
    value: str = ""


def definitions(project: Project) -> list[Definition]:
    terms = [
        Definition(term.term, term.definition, ", ".join(term.aliases), _value(project, term))
        for term in project.terms
    ]
    units = [Definition(name, "A unit", value=value) for name, value in project.config.units.items()]
    return sorted([*terms, *units], key=lambda each: (each.name.casefold(), each.name))


def glossary_section(project: Project) -> Iterator[Block]:
    if found := definitions(project):
        yield Heading("Glossary", is_numbered=False)
        yield from table_of(
            {"Term": bold(name), "Value": [*value.split("\n")], "Definition": meaning, "Also called": aliases}
            for name, meaning, aliases, value in found
        )


def _value(project: Project, term: Term) -> str:
    """A line for each variant, if they differ. A formula may differ through the parameters that it names."""
    values = {name: _value_in(each, term.term) for name, each in project.variants.items()}
    if len(set(values.values())) > 1:
        return "\n".join(f"{name}: {value}" for name, value in values.items() if value)
    return _value_in(project.each_variant[0], term.term)


def _value_in(project: Project, name: str) -> str:
    written, known = project.vocabulary.parameters.get(name, ""), definitions_of(project.vocabulary)
    if name in known.faults:
        return f"{written} (has no value)"
    result = known.parameters[name].definition if written and name in known.parameters else ""
    return result if result and written in result else " = ".join(filter(None, (written, result)))

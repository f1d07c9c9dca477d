from collections.abc import Iterator

from reqlint.language.measuring.definitions import lexicon_of
from reqlint.language.measuring.units import own_key
from reqlint.model import Finding, Location, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("units/unreadable-definition", default=Severity.WARNING)
def unreadable_definition(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A named parameter of the glossary, or a unit of reqlint.yml, has a value that cannot be read.

    Requirements that use the name are then left out of every comparison. A parameter is a number with
    its unit, a bound, a range or a tolerance, such as `100 ms` or `5 V ± 5 %`. A unit is a positive
    multiple of another one, such as `20 ms`.
    """
    lexicon = lexicon_of(project.vocabulary)
    for name, text in project.config.units.items():
        if own_key(name) not in lexicon.units:
            yield context.finding(
                Location("reqlint.yml"),
                f'the unit "{name}" is defined as "{text}", which is not a multiple of a known unit',
                hint='write a number and a unit, such as "20 ms"',
            )
    for term in project.terms:
        if term.value and term.term not in lexicon.parameters:
            yield context.finding(
                term.location,
                f'the value "{term.value}" of {term.term} cannot be read',
                hint='write a number and a unit, such as "100 ms", or move the text to "definition"',
            )

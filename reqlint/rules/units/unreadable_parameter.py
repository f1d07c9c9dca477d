from collections.abc import Iterator

from reqlint.language.lexicon.tokens import tokenize
from reqlint.language.quantities.definitions import definitions_of
from reqlint.language.quantities.scan import Definitions
from reqlint.model import Finding, Project, Severity
from reqlint.model.spelling import did_you_mean
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("units/unreadable-parameter", default=Severity.WARNING, per_variant=True)
def unreadable_parameter(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A named parameter of the glossary has a value that cannot be read.

    Requirements that use the name are then left out of every comparison. The value is a number with its
    unit, a bound, a range or a tolerance, such as `100 ms` or `5 V ± 5 %`, or a formula.
    """
    for term in project.terms:
        if not term.value or term.term in (definitions := definitions_of(project.vocabulary)).parameters:
            continue
        # A faulty formula has an error of its own, which also answers for those that use it.
        fault = definitions.faults.get(term.term)
        if not fault or not (fault.is_error or _uses_faulty_name(term.value, definitions)):
            guess = did_you_mean(term.value, definitions.parameters) if "_" in term.value else ""
            yield context.finding(
                term.location,
                f'the value "{term.value}" of {term.term} cannot be read',
                hint=guess or 'write a number and a unit, such as "100 ms", or move the text to "definition"',
            )


def _uses_faulty_name(value: str, definitions: Definitions) -> bool:
    found = definitions.names.find(tokenize(value)) if definitions.names else ()
    return any(each.meaning in definitions.faults for each in found)

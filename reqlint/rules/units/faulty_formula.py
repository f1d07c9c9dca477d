from collections.abc import Iterator

from reqlint.language.quantities.describing import describe_fault
from reqlint.model import Finding, Severity, Statement
from reqlint.rules.registry import RuleContext, statement_rule


@statement_rule(
    "units/faulty-formula", default=Severity.ERROR, standards="INCOSE R6; ISO/IEC/IEEE 29148: correct"
)
def faulty_formula(statement: Statement, context: RuleContext) -> Iterator[Finding]:
    """A formula of named parameters cannot be worked out.

    It adds unlike dimensions, divides by zero or uses a name that the glossary lacks, so it guards nothing.
    A name whose value is known only at run time belongs in the glossary, with no `value`.

    Reported:
        The brake shall close within T_DETECT + 2 V.

    Write instead:
        The brake shall close within T_DETECT + 2 ms.
    """
    for fault in statement.formula_faults:
        yield context.finding(
            fault.span,
            describe_fault(fault, statement.text),
            hint=fault.hint or "check the values and units of its parts",
        )

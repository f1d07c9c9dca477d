from collections.abc import Iterator

from reqlint.model import Finding, Severity, Statement
from reqlint.rules.registry import RuleContext, statement_rule

_ARTICLES = frozenset({"the", "a", "an", "each", "every"})


@statement_rule(
    "ears/no-subject", default=Severity.ERROR, standards="INCOSE R1, R3; ISO/IEC/IEEE 29148: complete"
)
def no_subject(statement: Statement, context: RuleContext) -> Iterator[Finding]:
    """Nothing is named before "shall".

    The subject says which system owes the response, and so who builds and tests it.

    Reported:
        When the water boils, shall switch off.

    Write instead:
        When the water boils, the kettle shall switch off.
    """
    modal, subject = statement.modal, statement.subject
    if modal and (subject is None or subject.text.lower() in _ARTICLES):
        yield context.finding(
            modal.span,
            f'no system is named before "{modal.text}"',
            hint=f'name the system that responds: "the <system> {modal.text} ..."',
        )

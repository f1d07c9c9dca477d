from typing import NamedTuple

from reqlint.model.limits import Limit
from reqlint.model.meaning import Demand
from reqlint.model.positions import Span
from reqlint.model.quantities import FormulaFault, Measure
from reqlint.model.syntax import Action, Clause, Pattern
from reqlint.model.tokens import Phrase, Token


class Statement(NamedTuple):
    """All that is read from one requirement's text.

    The clauses, subject and actions are those of its main sentence. The measures, limits and demands
    are those of all its sentences.
    """

    text: str
    tokens: tuple[Token, ...]
    pattern: Pattern | None = None
    clauses: tuple[Clause, ...] = ()
    subject: Phrase | None = None
    modal: Phrase | None = None
    is_negated: bool = False
    response: Phrase | None = None
    actions: tuple[Action, ...] = ()
    measures: tuple[Measure, ...] = ()
    limits: tuple[Limit, ...] = ()
    then: Token | None = None  # between the clauses and the subject
    sentence: Phrase | None = None  # the part of the text that the fields above describe
    further_modals: tuple[Phrase, ...] = ()  # of the text's other demands
    demands: tuple[Demand, ...] = ()
    unread: tuple[Span, ...] = ()  # values that were not understood: placeholders, formulas, faulty units
    # Where limits are declared, they are the `limits`, and their spans lie in the requirement's `wording`.
    declared_measures: tuple[Measure, ...] = ()
    replaced_limits: tuple[Limit, ...] = ()  # those of the text
    formula_faults: tuple[FormulaFault, ...] = ()  # the errors among what is unread

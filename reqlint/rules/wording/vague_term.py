from collections.abc import Iterator

from reqlint.language.phrases import PhraseMatch
from reqlint.language.word_lists import find_listed, word_at
from reqlint.language.words import FUNCTION_WORDS, NUMBER_WORDS, is_adverb
from reqlint.model import Finding, Role, Severity, Statement
from reqlint.model.limits import Form
from reqlint.rules.registry import RuleContext, statement_rule

_COPULAS = frozenset({"be", "remain", "stay", "feel", "look", "appear"})
_LONGEST_PREDICATE = 6  # tokens in "be small, light and very quiet"


@statement_rule(
    "wording/vague-term",
    default=Severity.WARNING,
    standards="INCOSE R7; ISO/IEC/IEEE 29148: unambiguous, verifiable",
)
def vague_term(statement: Statement, context: RuleContext) -> Iterator[Finding]:
    """A word has no meaning that a test could check.

    Supplier and customer will each read it in their own favour. Quoted words, names and glossary terms
    are spared, and so is a word such as "sufficient" where a limit says how much. The word list is
    `vague-terms`.

    Reported:
        The kettle shall hold an adequate amount of water.

    Write instead:
        The kettle shall hold at least 1.5 L of water.
    """
    for phrase in find_listed(context.project, "vague-terms", statement):
        if _is_vague(statement, phrase):
            is_approximate = phrase.meaning == "approximating"
            yield context.finding(
                phrase.span,
                f'"{phrase.span.of(statement.text)}" is vague',
                hint="give a tolerance or a range"
                if is_approximate
                else "give a value or a criterion that a test can check",
            )


def _is_vague(statement: Statement, phrase: PhraseMatch) -> bool:
    following = word_at(statement.tokens, phrase.stop)
    match phrase.meaning:
        case "approximating":
            is_adverbial = statement.tokens[phrase.first].lower in (
                "approximately",
                "roughly",
                "nearly",
                "almost",
            )
            return is_adverbial or following[:1].isdigit() or following in NUMBER_WORDS
        case "predicative":
            ends_there = not following[:1].isalnum() or following in FUNCTION_WORDS or following == "enough"
            return ends_there and _is_demanded(statement, phrase) and not _is_measured(statement, phrase)
        case "unmeasured":
            return not _is_measured(statement, phrase)
    return True


def _is_demanded(statement: Statement, phrase: PhraseMatch) -> bool:
    """Whether the word follows "be", alone or in a list of qualities."""
    is_next = True
    for index in range(phrase.first - 1, max(phrase.first - _LONGEST_PREDICATE, 0), -1):
        word = statement.tokens[index].lower
        if word in _COPULAS:
            return True
        is_link = word in (",", "and", "or", "as", "very", "kept") or is_adverb(word)
        if not is_link and (is_next or word in FUNCTION_WORDS or not word[0].isalpha()):
            return False
        is_next = is_next and word not in (",", "and", "or")
    return False


def _is_measured(statement: Statement, phrase: PhraseMatch) -> bool:
    """Whether a limit in the same clause, or else in the demand, says how much. A plain count does not."""
    clause = next((clause for clause in statement.clauses if clause.span.contains(phrase.span)), None)
    return any(
        clause.span.contains(limit.span) if clause else limit.role is not Role.CONDITION
        for limit in statement.limits
        if limit.form is not Form.BARE or limit.unit != "1"
    )

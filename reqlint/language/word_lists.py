"""The word lists of the `wording` rules, with the changes that a project makes to them."""

from collections.abc import Iterator, Mapping, Sequence

from reqlint.language.glossary import project_glossary
from reqlint.language.phrases import PhraseMatch, PhraseTable, load_data
from reqlint.model import Config, Project, ReqlintError, Statement, Token, per_project
from reqlint.model.spelling import did_you_mean

# The group of a list that is reported wherever it stands, and that a project's own phrases join.
ALWAYS = "always"
# Set terms that hold a listed word, such as "least significant bit". Being longer, they match first.
_EXEMPT = "exempt"


def word_list_names() -> tuple[str, ...]:
    return tuple(load_data("wording"))


def check_word_lists(config: Config) -> None:
    for name in config.words:
        if name not in word_list_names():
            advice = did_you_mean(name, word_list_names()) or f"the lists are {', '.join(word_list_names())}"
            raise ReqlintError(f'reqlint.yml: there is no word list "{name}"; {advice}')


@per_project
def word_lists(project: Project) -> Mapping[str, PhraseTable]:
    check_word_lists(project.config)
    tables = {}
    for name, groups in load_data("wording").items():
        meanings = {_key(phrase): group for group, phrases in groups.items() for phrase in phrases.split(",")}
        if changes := project.config.words.get(name):
            # A removed phrase stays as an exemption, so that a shorter one inside it is not reported instead.
            meanings |= dict.fromkeys(map(_key, changes.remove), _EXEMPT)
            meanings |= dict.fromkeys(map(_key, changes.add), ALWAYS)
        tables[name] = PhraseTable(meanings)
    return tables


def is_listed(project: Project, name: str, phrase: str) -> bool:
    return word_lists(project)[name].meanings.get(_key(phrase), _EXEMPT) != _EXEMPT


def find_listed(
    project: Project, name: str, statement: Statement, *, in_names: bool = False
) -> Sequence[PhraseMatch]:
    """A list's phrases in the author's own words: not quoted, and not part of a name or a glossary term."""
    tokens = statement.tokens
    found = [
        phrase
        for phrase in word_lists(project)[name].find(tokens)
        if phrase.meaning != _EXEMPT and not phrase.is_quoted
    ]
    return found if in_names or not found else list(_outside_names(project, statement, found))


def word_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].lower if 0 <= index < len(tokens) else ""


def _outside_names(project: Project, statement: Statement, found: list[PhraseMatch]) -> Iterator[PhraseMatch]:
    tokens = statement.tokens
    in_terms = {
        index for term in project_glossary(project).find(tokens) for index in range(term.first, term.stop)
    }
    is_shouted = statement.text.isupper()
    for phrase in found:
        is_in_term = phrase.first in in_terms and phrase.stop - 1 in in_terms
        if not is_in_term and (is_shouted or not _is_name(tokens, phrase)):
            yield phrase


def _is_name(tokens: Sequence[Token], phrase: PhraseMatch) -> bool:
    """A capital makes a name, unless it only opens a sentence or is the keyword of "WHERE possible"."""
    if not tokens[phrase.stop - 1].text[0].isupper():
        return False
    if phrase.stop - phrase.first > 1 or word_at(tokens, phrase.first - 1) not in ("", ".", ":"):
        return True
    return phrase.stop < len(tokens) and tokens[phrase.stop].text.istitle()


def _key(phrase: str) -> str:
    return " ".join(phrase.lower().split())

"""The word lists of the `wording` rules, with the changes that a project makes to them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from reqlint.language.lexicon.glossary import project_glossary
from reqlint.language.lexicon.lists import entries, load_data
from reqlint.language.lexicon.phrases import Opening, PhraseMatch, PhraseTable, phrase_key
from reqlint.model import Config, Project, Statement, Token
from reqlint.model.settings.config import WordListChanges
from reqlint.model.variants import per_whole

# The group of a list that is reported wherever it stands, and that a project's own phrases join.
ALWAYS = "always"
# Set terms that hold a listed word, such as "least significant bit". Being longer, they match first.
_EXEMPT = "exempt"


def word_list_names() -> tuple[str, ...]:
    return tuple(load_data("wording"))


class _WordLists:
    def __init__(self, config: Config) -> None:
        self.tables, self._lists_by_opening = _tables(tuple(config.words.items()))
        self._present: dict[str, tuple[str, ...]] = {}

    def present_in(self, statement: Statement) -> tuple[str, ...]:
        """The lists of which a phrase may stand in the statement. One look serves all, and most have none."""
        names = self._present.get(statement.text)
        if names is None:
            words, lists = [token.lower for token in statement.tokens], self._lists_by_opening
            found = lists.keys() & [*words, *pairwise(words)]
            names = self._present[statement.text] = tuple([name for each in found for name in lists[each]])
        return names


@lru_cache(maxsize=4)
def _tables(
    changes: tuple[tuple[str, WordListChanges], ...],
) -> tuple[dict[str, PhraseTable], dict[Opening, list[str]]]:
    """By name, and the names by what their phrases open with."""
    tables = {name: _table(groups, dict(changes).get(name)) for name, groups in load_data("wording").items()}
    lists_by_opening: dict[Opening, list[str]] = {}
    for name, table in tables.items():
        for opening in table.openings():
            lists_by_opening.setdefault(opening, []).append(name)
    return tables, lists_by_opening


def _table(groups: Mapping[str, str], changes: WordListChanges | None) -> PhraseTable:
    meanings = {phrase_key(phrase): group for group, phrases in groups.items() for phrase in entries(phrases)}
    if changes:
        # A removed phrase stays as an exemption, so that a shorter one inside it is not reported instead.
        meanings |= dict.fromkeys(map(phrase_key, changes.remove), _EXEMPT)
        meanings |= dict.fromkeys(map(phrase_key, changes.add), ALWAYS)
    return PhraseTable(meanings)


@per_whole
def _word_lists(project: Project) -> _WordLists:
    return _WordLists(project.config)


def is_listed(project: Project, name: str, phrase: str) -> bool:
    return _word_lists(project).tables[name].meanings.get(phrase_key(phrase), _EXEMPT) != _EXEMPT


def lists_present(project: Project, statement: Statement) -> tuple[str, ...]:
    return _word_lists(project).present_in(statement)


def find_listed(
    project: Project, name: str, statement: Statement, *, in_names: bool = False
) -> Sequence[PhraseMatch]:
    """A list's phrases in the author's own words: not quoted, and not part of a name or a glossary term."""
    lists = _word_lists(project)
    if name not in lists.present_in(statement):
        return ()
    found = [
        phrase
        for phrase in lists.tables[name].find(statement.tokens)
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

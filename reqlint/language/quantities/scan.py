"""What the readers of numbers share: the sentence, and the project's own units and parameters."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from copy import copy
from typing import NamedTuple

from reqlint.language.lexicon.phrases import PhraseTable
from reqlint.language.lexicon.words import FUNCTION_WORDS
from reqlint.model import Span, Statement, TokenKind
from reqlint.model.quantities import FormulaFault, Measure, Unit


class Definitions(NamedTuple):
    """A project's vocabulary, ready to be matched."""

    units: Mapping[str, Unit] = {}
    parameters: Mapping[str, Measure] = {}
    names: PhraseTable | None = None  # of the parameters
    decimal_comma: bool = False
    faults: Mapping[str, FormulaFault] = {}  # of the parameters whose formulas have no value
    terms: Collection[str] = ()  # all of the glossary's, with a value or without


class Scan:
    def __init__(self, statement: Statement, definitions: Definitions, *, is_lone: bool = False) -> None:
        self.is_lone = is_lone  # the text is one value, and no sentence
        self.statement = statement
        self.definitions = definitions
        self.text = statement.text
        self.tokens = statement.tokens
        self.words = [token.lower for token in self.tokens]
        self.unread: list[Span] = []  # values that were met and not understood
        self.faults: list[FormulaFault] = []
        self._starts = [token.start for token in self.tokens]

    def of_part(self, part: Statement) -> "Scan":
        """The same text, for another of its sentences."""
        other = copy(self)
        other.statement = part
        return other

    def up_to(self, offset: int) -> "Scan":
        """As if the text ended there."""
        other, stop = copy(self), self.index_at(offset)
        other.text, other.tokens, other.words = self.text[:offset], self.tokens[:stop], self.words[:stop]
        other._starts = self._starts[:stop]
        return other

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def index_at(self, offset: int) -> int:
        """Of the first token that starts at or after the offset."""
        return bisect_left(self._starts, offset)

    def is_content(self, index: int) -> bool:
        """Whether the token can be part of a noun phrase."""
        return (
            0 <= index < len(self.words)
            and self.tokens[index].kind is TokenKind.WORD
            and self.words[index] not in FUNCTION_WORDS
        )

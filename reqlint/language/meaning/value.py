"""A value in its sentence: what the steps after the finder work on."""

from typing import NamedTuple

from reqlint.language.lexicon.lists import word_list
from reqlint.language.meaning.noun_phrases import NounPhrase
from reqlint.language.meaning.places import Place
from reqlint.language.quantities.comparators import Comparator
from reqlint.language.quantities.scan import Scan
from reqlint.model import Span
from reqlint.model.limits import Form
from reqlint.model.quantities import Measure, Quantity


class Value(NamedTuple):
    scan: Scan
    measure: Measure
    comparator: Comparator
    place: Place
    first: int  # index of the measure's first token
    stop: int  # index after its last, and after any brackets that restate it
    end: int  # the offset after all that belongs to it
    is_alternative: bool = False  # one of "50 or 60 Hz", or of "100 x 50 x 20 mm"
    member: NounPhrase | None = None  # with "respectively", its own among the `members`
    members: tuple[NounPhrase, ...] = ()

    @property
    def quantity(self) -> Quantity:
        return self.measure.quantities[0]

    @property
    def unit(self) -> str:
        return self.quantity.canonical_unit

    @property
    def is_single(self) -> bool:
        """Neither a range nor a tolerance."""
        return self.measure.form is Form.BARE

    @property
    def is_bare(self) -> bool:
        return self.measure.form is Form.BARE and not self.comparator.sign

    @property
    def preceding(self) -> str:
        """The word before the comparator, or before a value that has none."""
        return self.scan.word(self.comparator.first - 1)

    @property
    def following(self) -> str:
        return self.scan.word(self.stop)

    @property
    def lead_up(self) -> list[str]:
        """The words from the verb, or from the start of the clause, to the comparator."""
        return self.scan.words[self.place.first : self.comparator.first]

    @property
    def span(self) -> Span:
        """With the comparator."""
        tokens, comparator, (start, end) = self.scan.tokens, self.comparator, self.measure.span
        if comparator.first < self.first:
            start = min(start, tokens[comparator.first].start)
        return Span(start, tokens[comparator.stop - 1].end if comparator.stop > self.stop else end)

    @property
    def extent(self) -> Span:
        """With all that only restates it."""
        span = self.span
        return span if self.end <= span.end else Span(span.start, self.end)

    def has_verb(self, verbs: str) -> bool:
        """Whether the verb is in a list of data/roles.yml."""
        listed = word_list("roles", verbs)
        return self.place.verb in listed or self.place.inner_verb in listed

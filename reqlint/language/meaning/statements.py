"""From the sentences of a text to its measures, limits and demands."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from reqlint.language.lexicon.lists import word_list
from reqlint.language.meaning.demands import DemandReader
from reqlint.language.meaning.finder import find_openings, find_values
from reqlint.language.meaning.limits import ReadValue, read_limits
from reqlint.language.meaning.value import Value
from reqlint.language.quantities.definitions import definitions_of
from reqlint.language.quantities.scan import Definitions, Scan
from reqlint.model import Limit, Span, Statement, Term, Vocabulary
from reqlint.model.meaning import Demand
from reqlint.model.quantities import FormulaFault

Sentences = tuple[list[Statement], int]  # with the index of the main one

# In a later sentence, "will" and "may" explain the demand and add none.
_OBLIGATIONS = frozenset({"shall", "must", "should"})
# More than anyone writes in a requirement; a pasted table must not hold up a commit.
_MOST_VALUES = 100


class _Found(NamedTuple):
    values: list[list[Value]]  # of each part
    unread: list[Span]  # which reading the values adds to
    faults: Sequence[FormulaFault] = ()


def with_meanings(texts: Sequence[Sentences], vocabulary: Vocabulary) -> list[Statement]:
    definitions = definitions_of(vocabulary)
    reader = reader_for(vocabulary)
    found = [_find_values(parts, main, definitions) for parts, main in texts]
    read = [_read_values(parts, each.values) for (parts, _), each in zip(texts, found, strict=True)]
    return [
        _statement(*text, values, each, reader) for text, values, each in zip(texts, read, found, strict=True)
    ]


def reader_for(vocabulary: Vocabulary) -> DemandReader:
    return _reader_of(tuple(vocabulary.aliases.items()) if any(vocabulary.aliases.values()) else ())


@lru_cache(maxsize=4)
def _reader_of(aliases: tuple[tuple[str, tuple[str, ...]], ...]) -> DemandReader:
    return DemandReader([Term(term, aliases=names) for term, names in aliases])


def _find_values(parts: list[Statement], main: int, definitions: Definitions) -> _Found:
    tokens, last = parts[main].tokens, parts[-1].sentence
    openings = find_openings(tokens, definitions)
    # What lies beyond the sentences or the values that are read must not pass for nothing.
    rest = [tokens[index].span for index in openings[_MOST_VALUES : _MOST_VALUES + 1]]
    if last and tokens[-1].start > last.tokens[-1].end + 2 and tokens[-1].text.isalnum():
        rest.append(tokens[-1].span)
    if not openings:
        return _Found([[] for _ in parts], rest)
    scan = Scan(parts[main], definitions)
    scan.unread += rest
    if len(parts) == 1:
        return _Found([list(find_values(scan, openings[:_MOST_VALUES]))], scan.unread, scan.faults)
    ends = [part.sentence.span.end if part.sentence else 0 for part in parts[:-1]]
    shares: list[list[int]] = [[] for _ in parts]
    for index in openings[:_MOST_VALUES]:
        shares[bisect_right(ends, tokens[index].start)].append(index)
    values = [
        list(find_values(scan.of_part(part), own, is_aside=number != main and not _is_obligation(part)))
        for number, (part, own) in enumerate(zip(parts, shares, strict=True))
    ]
    return _Found(values, scan.unread, scan.faults)


def _read_values(parts: list[Statement], found: list[list[Value]]) -> list[list[ReadValue]]:
    values: list[list[ReadValue]] = []
    for part, own in zip(parts, found, strict=True):
        read = read_limits(own, [each.limit for earlier in values for each in earlier if each.limit])
        is_remark = own and own[0].place.is_aside and _is_remark(part)
        values.append([each._replace(limit=None) for each in read] if is_remark else read)
    return values


def _is_obligation(part: Statement) -> bool:
    return part.modal is not None and part.modal.tokens[0].lower in _OBLIGATIONS


def _is_remark(part: Statement) -> bool:
    opening = part.sentence.tokens[:2] if part.sentence else ()
    return any(token.lower in word_list("measure-words", "remarks") for token in opening)


def _statement(
    parts: list[Statement], main: int, values: list[list[ReadValue]], found: _Found, reader: DemandReader
) -> Statement:
    measures, demands = [], []
    limits: list[Limit] = []
    for number, (part, own) in enumerate(zip(parts, values, strict=True)):
        count = len(limits)
        for each in own:
            measures.append(each.measure)
            if each.limit:
                # Its action and clause are indexes in its own sentence, which the statement does not show.
                limits.append(each.limit if number == main else each.limit._replace(action=None, clause=None))
        if part.sentence and (number == main or len(limits) > count or _is_obligation(part)):
            demands.append(reader.read(part, part.sentence, own))
    return parts[main]._replace(
        measures=tuple(measures),
        limits=tuple(limits),
        demands=tuple(counted(demands) if len(limits) > 1 else demands),
        unread=tuple(sorted(set(found.unread))) if found.unread else (),
        formula_faults=tuple(sorted({each for each in found.faults if each.is_error}))
        if found.faults
        else (),
    )


def counted(demands: Sequence[Demand]) -> Iterator[Demand]:
    counts = Counter(each.parameter.dimension for demand in demands for each in demand.constraints)
    for demand in demands:
        constraints = (
            each._replace(parameter=each.parameter._replace(one_of=counts[each.parameter.dimension]))
            for each in demand.constraints
        )
        yield demand._replace(constraints=tuple(constraints))

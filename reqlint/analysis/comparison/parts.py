"""Whether a limit is for each of several parts, and for how many."""

from reqlint.analysis.comparison.bounds import Bound
from reqlint.analysis.comparison.lexicon import lexicon
from reqlint.analysis.comparison.readings import Reading
from reqlint.language.words import stem

_COUNTS = "two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNT_WORDS = {word: count for count, word in enumerate(_COUNTS, 2)} | {
    "both": 2,
    "sixteen": 16,
    "twenty": 20,
}


def is_one_of_several(bound: Bound, reading: Reading) -> bool:
    shares = lexicon().shares
    if bound.limit.per or bound.demand.stem in shares:
        return True
    tokens = bound.demand.tokens
    if tokens and tokens[-1].lower in ("each", "apiece"):
        return True
    return any(stem(token.lower) in shares for token in reading.subject.tokens)


def number_of_parts(reading: Reading) -> int:
    """Four for "each of the four wheels", and one if the sentence does not say."""
    words = [token.lower for token in reading.subject.tokens]
    for index, word in enumerate(words[:-1]):
        follows_each = words[:index][-3:] in (["each", "of", "the"], ["each", "of", "its"]) or words[:index][
            -2:
        ] == ["each", "of"]
        if follows_each or words[:index] == ["the"]:
            count = _COUNT_WORDS.get(word) or (int(word) if word.isdecimal() and len(word) < 7 else 0)
            if count and (follows_each or words[-1].endswith("s")):
                return count
    return 1

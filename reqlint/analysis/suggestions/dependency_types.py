"""Which type of dependency joins two related requirements. Each test reads the pair in one direction."""

from collections.abc import Callable, Set
from typing import NamedTuple

from reqlint.analysis.comparison.lexicon import concept, lexicon
from reqlint.analysis.suggestions.near_copies import differences
from reqlint.analysis.suggestions.pairs import Pair
from reqlint.analysis.suggestions.readings import Deed
from reqlint.model import RelationType

# The less a test proves, the more a pair must stand out from the neighbours of its two ends.
_FAINT = 1.0
_CLEAR = 1.2
_STRIKING = 1.5
_PARAPHRASE_SCORE = 0.5
_REWORDED_SCORE = 0.4
_FEW = 4  # requirements that have a word
# Shares of a set of keywords, by their rarity.
_HALF = 0.45
_MOSTLY = 0.75
_DIFFERENCES_SHOWN = 3


class Evidence(NamedTuple):
    type: RelationType
    rationale: str
    strength: float = 0.0  # decides between the two directions


def may_have_type(prominence: float, is_nearest: bool) -> bool:
    """False if no test could hold, so that the two sentences need not be read."""
    return is_nearest or prominence >= _FAINT


def type_of(pair: Pair) -> tuple[Pair, Evidence] | None:
    """The first test that holds either way round, and the pair in the direction in which it holds better."""
    directions = (pair, pair._replace(source=pair.target, target=pair.source))
    for prominence, test in _TESTS:
        if pair.prominence >= prominence:
            found = [(each, evidence) for each in directions if (evidence := test(each))]
            if found:
                return max(found, key=lambda entry: entry[1].strength)
    return None


def _forbids(pair: Pair) -> Evidence | None:
    source, target = pair.source.reading, pair.target.reading
    # Under two different conditions, doing and not doing a thing mostly go together.
    is_apart = source.condition and target.condition and pair.share(source.condition, target.keywords) < _HALF
    if is_apart and pair.prominence < _STRIKING:
        return None
    for deed in source.deeds:
        for other in target.deeds if deed.is_negated else ():
            if deed.concept == other.concept and not other.is_negated and _act_on_one_thing(deed, other):
                rationale = f"{pair.source.id} forbids what {pair.target.id} demands: "
                return Evidence(
                    RelationType.CONTRADICTS, rationale + pair.spelled(other.object | {other.verb})
                )
    return None


def _act_on_one_thing(deed: Deed, other: Deed) -> bool:
    return not deed.object or not other.object or not deed.object.isdisjoint(other.object)


def _overrides(pair: Pair) -> Evidence | None:
    """The source holds without exception, and the target demands something else under a condition."""
    source, target = pair.source.reading, pair.target.reading
    is_absolute = source.absolute or (source.forbids and not source.condition)
    if not is_absolute or not target.condition or target.absolute or target.forbids:
        return None
    concepts = {concept(word) for word in source.response}
    is_opposed = any(lexicon().are_opposed(deed.concept, each) for deed in target.deeds for each in concepts)
    is_ruled_out = source.forbids and not target.verbs.isdisjoint(source.response)
    names_the_case = pair.share(target.condition, source.keywords) >= _HALF
    if not (is_opposed or is_ruled_out or names_the_case or pair.prominence >= _STRIKING):
        return None
    rationale = f"{pair.source.id} allows no exception, and {pair.target.id} demands something else"
    return Evidence(RelationType.CONFLICTS, f"{rationale}; {pair.in_common}")


def _copies(pair: Pair) -> Evidence | None:
    source, target = pair.source.reading, pair.target.reading
    found = differences(source.statement, target.statement) if pair.is_nearest else None
    if found is None:
        return None
    if not found:
        return Evidence(RelationType.SIMILAR, "they say the same in the same words")
    if all(concept(ours) == concept(theirs) for ours, theirs in found):
        return Evidence(RelationType.SIMILAR, "they differ only in synonyms")
    shown = [" against ".join(f'"{words}"' for words in each if words) for each in found[:_DIFFERENCES_SHOWN]]
    if len(found) > _DIFFERENCES_SHOWN:
        return Evidence(RelationType.VARIANT, f"they differ in a few words, such as {', '.join(shown)}")
    return Evidence(RelationType.VARIANT, f"they differ only in {', '.join(shown)}")


def _rephrases(pair: Pair) -> Evidence | None:
    source, target = pair.source.reading, pair.target.reading
    if pair.score < _PARAPHRASE_SCORE or source.numbers != target.numbers or source.forbids != target.forbids:
        return None
    concepts = {deed.concept for deed in source.deeds}.union(map(concept, source.response))
    does_the_same = any(deed.concept in concepts for deed in target.deeds)
    has_the_same_cause = pair.share(target.condition, source.condition | source.subject) >= _HALF
    covered = min(pair.share(source.topic, target.keywords), pair.share(target.topic, source.keywords))
    # One subject doing one thing to other objects makes a list, not a paraphrase.
    if source.subject == target.subject and source.verbs == target.verbs and covered < _MOSTLY:
        return None
    if does_the_same + has_the_same_cause + bool(source.numbers) + (covered >= _HALF) < 2:
        return None
    # A result and its use are no paraphrase, nor is a copy with a word changed.
    if any(deed.verb in source.given for deed in target.deeds):
        return None
    if differences(source.statement, target.statement) is not None:
        return None
    return Evidence(RelationType.SIMILAR, f"they seem to demand the same; {pair.in_common}")


def _details(pair: Pair) -> Evidence | None:
    """The source's subject is what the target's response brings about."""
    source, target = pair.source.reading, pair.target.reading
    if source.absolute or source.forbids or source.subject <= target.subject:
        return None
    results = {word for deed in target.deeds for word in (deed.verb, *deed.object)}
    is_the_result = source.is_by_component and not source.condition and source.subject <= results
    if not source.describes and not (is_the_result and pair.prominence >= _STRIKING):
        return None
    named = {word for word in results if _is_named(word, source.subject)}
    is_about_it = any(_is_named(word, {source.head}) for word in named) or not target.verbs.isdisjoint(named)
    if not is_about_it:
        named = set(source.subject & target.response)
        if pair.prominence < _STRIKING or source.is_passive or pair.share(source.subject, named) < _HALF:
            return None
    rationale = f"{pair.source.id} describes what {pair.target.id} calls for: {pair.spelled(named)}"
    return Evidence(RelationType.DETAILS, rationale, len(named))


def _implements(pair: Pair) -> Evidence | None:
    source, target = pair.source.reading, pair.target.reading
    if not source.is_by_component or not target.is_about_system or source.means <= target.means:
        return None
    if any(_is_named(verb, source.given) for verb in target.verbs) or not source.subject - target.keywords:
        return None
    if pair.prominence < _CLEAR and source.means - target.means < 2 and source.topic.isdisjoint(target.topic):
        return None
    rationale = f"{pair.source.id} names a component and a technique for the aim of {pair.target.id}"
    return Evidence(RelationType.IMPLEMENTS, f"{rationale}; {pair.in_common}", source.means)


def _consumes(pair: Pair) -> Evidence | None:
    """The source takes as given what the target does, or uses what the target produces."""
    source, target = pair.source.reading, pair.target.reading
    is_clear = pair.prominence >= _CLEAR
    for deed in target.deeds:
        only_compares = deed.concept in lexicon().crossings and not deed.produces and not deed.object
        if deed.is_negated or deed.verb in source.verbs or only_compares:
            continue
        used = deed.object & source.topic
        share = pair.share(deed.object, used)
        has_context = is_clear and bool(source.keywords & target.keywords - {deed.verb})
        follows = _is_named(deed.verb, source.given) and (share >= _HALF or has_context)
        awaited = pair.share(deed.object, source.given - target.condition)
        is_triggered = is_clear and (awaited >= _HALF or (awaited > 0 and deed.produces))
        # Two requirements that each produce a thing are peers.
        is_peer = any(own.produces and not own.object.isdisjoint(used) for own in source.deeds)
        uses_result = deed.produces and share >= _HALF and not is_peer and (is_clear or len(used) > 1)
        if follows or is_triggered or uses_result:
            return _requires(pair, used | {deed.verb}, share + follows + is_triggered + uses_result)
    return None


def _mentions(pair: Pair) -> Evidence | None:
    """The source names what the target acts on, which few others do."""
    source, target = pair.source.reading, pair.target.reading
    for deed in target.deeds:
        results = deed.object | {deed.verb}
        named = {word for word in results if _is_named(word, source.topic - source.verbs)}
        # That two things have a mass or a temperature does not join them.
        used = {word for word in named if deed.produces or concept(word) not in lexicon().parameters}
        # Short verbs, such as "take", say little by themselves.
        telling = used if len(deed.verb) > 5 else used - {deed.verb}
        is_rare = any(pair.corpus.similarity.frequency[word] <= _FEW for word in telling)
        if used and deed.verb not in source.verbs and (is_rare or pair.prominence >= _STRIKING):
            return _requires(pair, used | {deed.verb}, pair.share(results, used) + deed.produces)
    return None


def _serves(pair: Pair) -> Evidence | None:
    """A component names no technique, but little else is as close to a demand on the system."""
    source, target = pair.source.reading, pair.target.reading
    if (
        not source.is_by_component
        or not target.is_about_system
        or target.condition
        or target.statement.limits
    ):
        return None
    return Evidence(RelationType.IMPLEMENTS, f"{pair.source.id} may serve {pair.target.id}; {pair.in_common}")


def _shares_subject(pair: Pair) -> Evidence | None:
    """One subject in two demands that are closer to each other than to any other."""
    source, target = pair.source.reading, pair.target.reading
    if source.subject != target.subject or (source.statement.limits and target.statement.limits):
        return None
    if source.describes and not target.describes:
        rationale = f"{pair.source.id} describes the subject of {pair.target.id}; {pair.in_common}"
        return Evidence(RelationType.DETAILS, rationale)
    is_reworded = source.verbs.isdisjoint(target.verbs) and source.forbids == target.forbids
    is_close = pair.is_nearest and pair.score >= _REWORDED_SCORE
    if is_close and is_reworded and not source.condition and not target.condition:
        return Evidence(RelationType.SIMILAR, f"they may demand the same; {pair.in_common}")
    return None


def _requires(pair: Pair, used: Set[str], strength: float) -> Evidence:
    need = "uses" if used.isdisjoint(pair.source.reading.condition) else "is triggered by"
    rationale = f"{pair.source.id} {need} what {pair.target.id} provides: {pair.spelled(used)}"
    return Evidence(RelationType.REQUIRES, rationale, strength)


def _is_named(word: str, keywords: Set[str]) -> bool:
    """Also by a word derived from it, as "remind" is by "reminder"."""
    return word in keywords or (
        len(word) > 4 and any(each.startswith(word.removesuffix("e")) for each in keywords)
    )


_TESTS: tuple[tuple[float, Callable[[Pair], Evidence | None]], ...] = (
    (_FAINT, _forbids),
    (0, _copies),
    (_CLEAR, _overrides),
    (_STRIKING, _rephrases),
    (_FAINT, _details),
    (_FAINT, _implements),
    (_FAINT, _consumes),
    (_FAINT, _mentions),
    (_STRIKING, _serves),
    (_STRIKING, _shares_subject),
)

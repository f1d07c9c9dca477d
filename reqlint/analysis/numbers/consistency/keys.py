"""The index: two requirements are compared only if they share a key."""

from functools import lru_cache

from reqlint.language.lexicon.concepts import lexicon
from reqlint.model import Requirement
from reqlint.model.meaning import Behaviour, Parameter
from reqlint.storage.cache_folder import digest_of


def text_key(requirement: Requirement) -> str:
    """Case counts, since "mW" is not "MW", but not that of the first letter."""
    text = " ".join(requirement.text.split()).rstrip(". ")
    return "=" + digest_of(f"{text[:1].lower()}{text[1:]}".encode(errors="surrogatepass"))


def behaviour_keys(behaviour: Behaviour) -> set[str]:
    """Who acts on what, and what is acted on whoever does it."""
    words = lexicon()
    actor = _bag(behaviour.actor - words.value_words)
    target = behaviour.target - words.value_words
    if behaviour.head in target:
        keys = {f"{actor}|{behaviour.head}", f"|{_bag(target)}"}
    else:
        # With no object, or only a value for one, it is the subject that is acted on.
        keys = {f"{actor}|", f"|{actor or _bag(target)}", f"{actor}|{behaviour.verb}"}
    if behaviour.verb in words.enablers:
        keys.update(f"{actor}|{term}" for term in behaviour.terms)
    if behaviour.is_exclusive or not words.listed_values.isdisjoint(behaviour.terms):
        keys |= {f"{actor}|{behaviour.verb}", f"|{_bag((behaviour.actor | target) - words.value_words)}"}
    if behaviour.sets_default:
        keys.update(f"default|{word}" for word in (behaviour.actor | behaviour.terms) - {"default"})
    return keys


def limit_keys(parameter: Parameter, head: str) -> set[str]:
    """A subject may have thousands of deadlines, so theirs name the object too, whose noun is the head."""
    dimension, owner = parameter.dimension, _bag(parameter.owner - parameter.name or parameter.owner)
    keys = {f"{dimension}:{_bag(parameter.owner | parameter.topic - {parameter.verb})}"}
    if parameter.verb and not parameter.is_timing:
        keys.add(f"{dimension}:{_bag(parameter.owner | parameter.topic)}")
    if parameter.kind != "deadline" or not head or not parameter.verb:
        keys.add(f"{dimension}:{owner}")
    if parameter.is_timing and head:
        keys.add(f"{dimension}:{owner}|{head}")
    return keys


@lru_cache(1 << 14)
def _bag(words: frozenset[str]) -> str:
    return " ".join(sorted(words))

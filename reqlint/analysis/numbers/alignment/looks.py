"""The looks at two parameters. Each yields the evidence that it finds."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reqlint.analysis.numbers.occasions import Fit, fit
from reqlint.analysis.numbers.rival_words import have_rival_groups
from reqlint.language.lexicon.concepts import concept, lexicon
from reqlint.language.meaning.groups import concepts_of
from reqlint.language.meaning.properties import extreme_of
from reqlint.model.alignment import Evidence
from reqlint.model.declared_limits import name_key
from reqlint.model.meaning import Parameter, Shape, Words

DIFFERENCES = frozenset({"accuracy", "resolution", "drift", "ripple", "change", "jitter", "skew"})
_TIMES = frozenset({"time", "deadline", "duration", "period"})
_COMMON_DIMENSIONS = frozenset({"m", "s", "1", "rad", "Hz", "V"})
_ENOUGH = (Shape.MINIMUM, Shape.CAPACITY)
_COPED_WITH = (Shape.CAPACITY, Shape.ENVELOPE)
_BANDS = (Shape.RANGE, Shape.TOLERANCE, Shape.VALUE)
_DESCRIBING = frozenset({"be", "have", "weigh", "exceed", "limit", "stay", "remain", "keep", "restrict"})
_CAPPING = frozenset({"limit", "cap", "restrict"})
_ROUTES = {"from": "from", "to": "to", "into": "to", "onto": "to", "by": "by"}
_MANY = 3  # words
_MOST_QUOTED = 4


class _Pair(NamedTuple):
    child: Parameter
    parent: Parameter
    own: Words  # near the child's value, and nowhere in the parent's demand
    parents_own: Words
    shared: Words  # without the name of the system

    @property
    def is_named_alike(self) -> bool:
        """Whether both name the parameter, and in words that the other has too."""
        child, parent = self.child, self.parent
        is_named = not self.shared.isdisjoint(child.name | parent.name) or (
            child.is_kind_named and parent.is_kind_named and child.kind == parent.kind and not child.is_timing
        )
        return is_named and self.own.isdisjoint(child.name) and self.parents_own.isdisjoint(parent.name)


def gather(child: Parameter, parent: Parameter) -> Iterator[Evidence]:
    """The two are of one dimension. What settles the matter comes first."""
    if child.declared_name and parent.declared_name:
        yield from _declared_names(child, parent)
    shared = child.topic & (parent.topic | (parent.owner - child.owner))
    shared |= parent.topic & (child.owner - parent.owner)
    pair = _Pair(child, parent, child.topic - parent.words, parent.topic - child.words, shared)
    for look in (_verbs, _kinds, _references, _shapes, _opposites, _names, _words, _occasions, _subjects):
        yield from look(pair)


def _quoted(words: Iterable[str]) -> str:
    return ", ".join([f'"{word.replace("#", " ")}"' for word in sorted(words)[:_MOST_QUOTED]])


def _kinds(pair: _Pair) -> Iterator[Evidence]:
    child, parent = pair.child, pair.parent
    kinds, are_named = (child.kind, parent.kind), child.is_kind_named and parent.is_kind_named
    if child.dimension not in _COMMON_DIMENSIONS:
        yield Evidence("rare dimension", (child.dimension,))
    elif child.dimension == "m" and child.is_kind_named != parent.is_kind_named:
        yield Evidence("one length")
    elif child.dimension == "m" and not are_named and (pair.own or pair.parents_own):
        yield Evidence("unnamed length")
    if (pairs := child.one_of * parent.one_of) > 1 and not pair.is_named_alike:
        yield Evidence("several limits", amount=math.log2(pairs))
    if child.kind == parent.kind:
        if are_named and child.kind not in _TIMES:
            yield Evidence("same kind", kinds)
    elif _are_kindred(child, parent):
        yield Evidence("kindred kind", kinds)
    elif (
        are_named
        or (child.dimension == "1" and child.is_counted != parent.is_counted)
        or child.dimension == "Hz"
    ):
        yield Evidence("other kind", kinds)
    elif not DIFFERENCES.isdisjoint(kinds):
        yield Evidence("error and value", kinds)
    if len({_flow(child), _flow(parent)} - {None}) > 1:
        yield Evidence("other flow")
    if child.name.isdisjoint(parent.name) and (_is_load(child, parent) or _is_load(parent, child)):
        yield Evidence("mass and load")


def _are_kindred(one: Parameter, other: Parameter) -> bool:
    kinds = {one.kind, other.kind}
    if "accuracy" in kinds and Shape.TOLERANCE in (one.shape, other.shape):
        return True
    if kinds == {"deadline", "duration"}:
        return one.shape is other.shape is Shape.MAXIMUM or are_lifetimes(one, other)
    return (
        "time" in kinds and one.dimension == "s" and kinds <= _TIMES | {"age"}
    ) or kinds in lexicon().kindred


def are_lifetimes(one: Parameter, other: Parameter) -> bool:
    """ "Delete within 30 days" and "retain for 180 days" both say how long a thing lasts."""
    if one.dimension != "s" or (one.kind == "duration") == (other.kind == "duration"):
        return False
    lasting, ending = (one.verb, other.verb) if one.kind == "duration" else (other.verb, one.verb)
    words = lexicon()
    return words.are_opposed(lasting, ending) or (ending in words.endings and lasting in words.lastings)


def _flow(parameter: Parameter) -> str | None:
    """The power that a thing draws is not the power that it delivers."""
    flows = lexicon().flows
    if parameter.dimension not in ("W", "A", "V", "J", "Pa", "m³/s"):
        return None
    words = (concept(parameter.stem), *sorted(parameter.topic))
    return next((flows[word] for word in words if word in flows), None)


def _is_load(load: Parameter, body: Parameter) -> bool:
    """What a thing weighs is not what it carries or delivers."""
    is_own = body.kind == "mass" and body.is_kind_named and body.stem in _DESCRIBING
    return is_own and load.kind == "mass" and load.stem not in _DESCRIBING


def _references(pair: _Pair) -> Iterator[Evidence]:
    """An RMS value and a peak value are two parameters, whatever else they share."""
    child, parent = pair.child, pair.parent
    if child.reference != parent.reference:
        if child.reference and parent.reference:
            yield Evidence("other reference", (child.reference, parent.reference))
        elif (only := child.reference or parent.reference) not in ("AC", "DC"):
            yield Evidence("one reference", (only,))
    if per := (child.per - parent.words - parent.per) | (parent.per - child.words - child.per):
        yield Evidence("other share", (_quoted(per),))


def _shapes(pair: _Pair) -> Iterator[Evidence]:
    child, parent = pair.child, pair.parent
    shapes = child.shape, parent.shape
    if child.shape.is_condition != parent.shape.is_condition:
        yield Evidence("threshold and limit")
    elif (
        child.is_for_limit
        and parent.is_for_limit
        and (child.shape is not parent.shape or Shape.OPERATING_POINT in shapes)
    ):
        yield Evidence("table of cases")
    elif child.shape is parent.shape:
        yield Evidence("same shape", shapes)
    elif Shape.MAXIMUM in shapes and any(shape in _ENOUGH for shape in shapes):
        # In the very same words, a minimum under a maximum is a slip and no other parameter.
        is_reworded = (pair.own | pair.parents_own) - {child.verb, parent.verb} or not (
            pair.shared
            or (child.is_kind_named and child.kind == parent.kind and not (pair.own or pair.parents_own))
        )
        is_slip = not is_reworded and child.one_of == parent.one_of == 1
        yield Evidence("reversed" if is_slip else "opposite shape", shapes)
    elif not all(shape in _ENOUGH for shape in shapes) and not all(shape in _BANDS for shape in shapes):
        yield Evidence("other shape", shapes)
        if not pair.shared and not pair.is_named_alike and pair.own:
            yield Evidence("only the dimension")
    if parent.shape in _COPED_WITH and parent.stem in lexicon().endurers and child.stem in _CAPPING:
        yield Evidence("protection")


def _opposites(pair: _Pair) -> Iterator[Evidence]:
    """Words that show two things: inlet and outlet, ripple and none, or from A to B and from B to A."""
    child, parent, words = pair.child, pair.parent, lexicon()
    mine = (child.topic | child.owner) - parent.topic - parent.owner
    theirs = (parent.topic | parent.owner) - child.topic - child.owner
    if are_lifetimes(child, parent):
        mine, theirs = mine - {child.verb}, theirs - {parent.verb}
    if words.have_contrast(mine, theirs):
        # A verb is no opposite of a subject: "deorbit" and "the orbit".
        is_in_name = any(
            words.have_contrast(mine & (child.name | own), theirs & (parent.name | parents_own))
            for own, parents_own in ((child.owner, parent.owner), ({child.verb}, {parent.verb}))
        )
        is_in_place = have_rival_groups(child.groups, parent.groups, mine, theirs)
        yield Evidence("contrast" if is_in_name or is_in_place else "distant contrast")
    # "Shall store 2 GB" is an act, while "shall be stored at 5 °C" is an aspect.
    aspects = words.aspects & (pair.own | pair.parents_own) - {child.reference, parent.reference}
    if aspects and not child.is_timing:
        if child.dimension == "K" or "leak" in aspects:
            yield Evidence("other aspect", (_quoted(aspects),))
        elif aspects := aspects & (child.name | parent.name):
            yield Evidence("aspect", (_quoted(aspects),))
    if swapped := _swapped(_roles(child), _roles(parent)):
        yield Evidence("swapped roles", swapped)


def _roles(parameter: Parameter) -> dict[str, Words]:
    """Who has which part in the act: the subject, the object, and what follows "from" and "to"."""
    roles = {"subject": parameter.owner - parameter.name}
    for index, group in enumerate(parameter.groups):
        if role := _ROUTES.get(group.opener) or (index == 0 and not group.opener and "object"):
            roles.setdefault(role, frozenset(group.words))
    for condition in parameter.situation.conditions[:1]:
        roles["condition"] = condition.words
    return roles


def _swapped(mine: dict[str, Words], theirs: dict[str, Words]) -> tuple[str, str] | None:
    places = [role for role in mine if role in theirs]
    for index, one in enumerate(places):
        for other in places[index + 1 :]:
            went = (mine[one] & theirs[other]) - mine[other] - theirs[one]
            came = (mine[other] & theirs[one]) - mine[one] - theirs[other]
            if went and came:
                return _quoted(went), _quoted(came)
    return None


def _names(pair: _Pair) -> Iterator[Evidence]:
    child, parent = pair.child, pair.parent
    own, parents_own = pair.own & child.name, pair.parents_own & parent.name
    shared = (pair.shared | (child.topic & parent.owner) | (parent.topic & child.owner)) & (
        child.name | parent.name
    )
    if child.kind == "count" and not shared and (child.name or parent.name):
        yield Evidence("counts other things")
    if shared:
        yield Evidence("shared name" if own or parents_own else "same name", (_quoted(shared),))
    if own and parents_own:
        yield Evidence("rival names" if shared else "unrelated names", (_quoted(own), _quoted(parents_own)))
    elif own:
        is_narrower = pair.shared - {child.verb} or (
            child.is_kind_named and not child.is_timing and not parent.name and child.kind == parent.kind
        )
        yield Evidence("narrower name" if is_narrower else "other name", (_quoted(own),))
    elif parents_own:
        yield Evidence("missing name", (_quoted(parents_own),))


def _declared_names(child: Parameter, parent: Parameter) -> Iterator[Evidence]:
    """People chose these names, so another name is another parameter, unless it only rewords the first."""
    names = f'"{child.declared_name}"', f'"{parent.declared_name}"'
    if name_key(child.declared_name) == name_key(parent.declared_name):
        if child.reference == parent.reference:
            yield Evidence("same declared name", names)
        return
    mine, theirs = child.name, parent.name
    # "Mass" and "weight" name one kind, but a delay and a timeout need not be one time.
    if child.kind != parent.kind or child.is_timing or not (child.is_kind_named and parent.is_kind_named):
        mine, theirs = (frozenset(concepts_of(each.declared_name)) for each in (child, parent))
    are_two_ends = {extreme_of(child.declared_name), extreme_of(parent.declared_name)} == {"<=", ">="}
    if are_two_ends or mine - theirs - parent.owner or theirs - mine - child.owner:
        yield Evidence("other declared name", names)


def _verbs(pair: _Pair) -> Iterator[Evidence]:
    child, parent, words = pair.child, pair.parent, lexicon()
    verbs = f'"{child.stem}"', f'"{parent.stem}"'
    is_own, is_parents = child.verb in pair.own, parent.verb in pair.parents_own
    # A verb that only recurs in the other's object is still another act: "send" and "the forward lamp".
    if child.verb and parent.verb and _have_other_objects(pair):
        is_own = is_parents = True
    if child.stem == parent.stem and child.stem not in ("be", "have"):
        yield Evidence("same verb", verbs)
    elif (child.verb and child.verb == parent.verb) or are_lifetimes(child, parent):
        is_other = child.is_timing and _have_other_objects(pair) and not are_lifetimes(child, parent)
        yield Evidence("other deed" if is_other else "like verb", verbs)
    elif is_own and is_parents:
        is_general = not words.reactions.isdisjoint((child.verb, parent.verb))
        if child.is_timing and not is_general and _have_other_objects(pair):
            yield Evidence("other deed", verbs)
        elif is_general or parent.verb in words.kindred_verbs.get(child.verb, ()):
            yield Evidence("kindred verb", verbs)
        else:
            yield Evidence("other act" if child.is_timing else "other verb", verbs)
    elif is_own or is_parents:
        is_aside = pair.is_named_alike and not child.is_timing
        yield Evidence("added verb" if is_aside else "one verb", (verbs[is_parents],))


def _have_other_objects(pair: _Pair) -> bool:
    child, parent = pair.child, pair.parent
    own, parents_own = child.name & pair.own, parent.name & pair.parents_own
    return bool(own and parents_own) and len(child.name & parent.name) < min(len(own), len(parents_own))


def _words(pair: _Pair) -> Iterator[Evidence]:
    child, parent, shared = pair.child, pair.parent, pair.shared
    own, parents_own = pair.own - {child.verb}, pair.parents_own - {parent.verb}
    if not pair.own and not pair.parents_own:
        yield Evidence("same words")
    elif not shared and not (child.stem == parent.stem and child.verb):
        is_other_act = child.verb in pair.own and (own or parents_own) and not pair.is_named_alike
        yield Evidence("nothing in common" if is_other_act else "no shared word")
    if shared:
        share = 2 * len(shared) / (len(child.topic | shared) + len(parent.topic | shared))
        yield Evidence("shared words", (_quoted(shared),), share)
    if len(shared) >= _MANY:
        yield Evidence("many shared words")
    common = len(child.words & parent.words)
    if common >= _MANY and 2 * common >= len(child.words | parent.words):
        yield Evidence("alike sentences")
    later, parents_later = ([group for group in each.groups if group.opener] for each in (child, parent))
    kind_words = lexicon().parameters
    if (
        own
        and parents_own
        and have_rival_groups(later, parents_later, own | kind_words, parents_own | kind_words)
    ):
        yield Evidence("rival settings")
    elif own and parents_own:
        is_aside = pair.is_named_alike and child.is_kind_named and not child.is_timing
        yield Evidence("own details" if is_aside else "rival words")
    elif further := (own - child.name) | (parents_own - parent.name):
        yield Evidence("further words", (_quoted(further),))


def _occasions(pair: _Pair) -> Iterator[Evidence]:
    child, parent = pair.child, pair.parent
    if not child.situation.conditions and not parent.situation.conditions:
        return
    when = fit(child.situation, parent.situation, child.context, parent.context)
    if when is Fit.UNRELATED:
        yield Evidence("other start" if "deadline" in (child.kind, parent.kind) else "other occasions")
    elif when is Fit.NARROWER and not child.situation.words - parent.words:
        yield Evidence("own point")
    elif when is Fit.NARROWER:
        yield Evidence("own occasion", (_quoted(child.situation.words - parent.words),))
    elif when is Fit.WIDER:
        yield Evidence("wider occasion", (_quoted(parent.situation.words - child.words) or "on a value",))
    else:
        yield Evidence(
            {Fit.APART: "exclusive occasions", Fit.ALIKE: "alike occasions"}.get(when, "same occasion")
        )


def _subjects(pair: _Pair) -> Iterator[Evidence]:
    child, parent = pair.child, pair.parent
    own, parents_own = (
        one.owner - one.name - other.words for one, other in ((child, parent), (parent, child))
    )
    # "Logs shall be kept for a year" speaks of the logs that the server keeps.
    is_agentless = not (child.owner - child.name and parent.owner - parent.name)
    if not own and not parents_own:
        if shared := child.owner & parent.owner:
            yield Evidence("same subject", (_quoted(shared),))
        return
    if not parents_own and not is_agentless:
        yield Evidence("part of subject", (_quoted(parent.owner),))
    elif not (is_agentless and pair.shared):
        yield Evidence(
            "other subject",
            (_quoted(child.owner) or "nothing named", _quoted(parent.owner) or "nothing named"),
        )
    if not own or child.subject.parts > 1:
        return
    asks_for_enough = parent.shape in _ENOUGH or (
        parent.shape is Shape.RANGE and child.shape is not Shape.RANGE
    )
    # Each part must bear the whole of a shock, and let the whole of a file through.
    if (
        asks_for_enough
        and parent.stem not in lexicon().endurers | {"accept"}
        and (_adds_up(child) or child.kind in ("length", "gain"))
    ):
        is_one_of_them = any(
            group.opener == "of" and parent.subject.head in group.words for group in child.subject.groups
        )
        # A load passes through each part in full, while several parts may supply an amount together.
        is_supplied = (
            parents_own and parent.shape is not Shape.CAPACITY and (pair.shared or child.stem == parent.stem)
        )
        is_plain = child.subject.is_singled_out or is_one_of_them or is_supplied
        yield Evidence("share" if is_plain else "may be a share", (_quoted(own),))
    elif child.shape is parent.shape is Shape.MAXIMUM and _adds_up(child):
        yield Evidence("part of a whole")
    elif (
        parents_own
        and not pair.shared
        and (child.stem in ("be", "have") or (child.stem in lexicon().offers and child.shape in _BANDS))
        and parent.shape not in _COPED_WITH
        and not child.is_timing
    ):
        yield Evidence("own value", (_quoted(own),))


def _adds_up(parameter: Parameter) -> bool:
    if parameter.is_timing:
        return parameter.dimension == "Hz" and parameter.shape in _ENOUGH and parameter.is_counted
    if parameter.dimension == "1":
        return parameter.is_counted or parameter.kind in ("count", "capacity")
    # Cells in series add their voltages.
    is_series = parameter.dimension == "V" and parameter.shape is Shape.MINIMUM
    return parameter.kind not in DIFFERENCES and (
        parameter.dimension in lexicon().additive_units or is_series
    )


def number_of_parts(child: Parameter, parent: Parameter) -> int:
    """How many of the child's make the parent's: 0 if it is one of several, and does not say how many."""
    subject = child.subject
    if not (subject.is_one_of_several or child.per) or not _adds_up(child):
        return 1
    if not child.per.isdisjoint(parent.words | parent.per):
        return 1
    if parent.subject.is_one_of_several and not parent.per and subject.head == parent.subject.head:
        return 1
    return subject.parts if subject.parts > 1 else 0

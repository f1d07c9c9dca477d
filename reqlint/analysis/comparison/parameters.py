"""Whether two limits of linked requirements bound the same parameter of the same behaviour."""

from enum import IntEnum

from reqlint.analysis.comparison.bounds import Bound, factor
from reqlint.analysis.comparison.lexicon import concept, lexicon, synonyms
from reqlint.analysis.comparison.readings import Reading
from reqlint.analysis.comparison.situations import Fit, fit
from reqlint.analysis.comparison.wording import have_rival_groups
from reqlint.model.limits import Form

_DIFFERENCES = frozenset({"accuracy", "resolution", "drift", "ripple", "change"})
_MANY = 4  # shared words that outweigh a phrase which is put differently
_BANDS = (Form.RANGE, Form.TOLERANCE)
_TIMES = frozenset({"deadline", "duration", "period"})


class Match(IntEnum):
    NONE = 0
    WEAK = 1  # nothing tells them apart, and little joins them
    LIKELY = 2
    SURE = 3

    def less(self) -> "Match":
        return Match(max(self - 1, 0))


def kinds_agree(bound: Bound, other: Bound) -> bool:
    if bound.unit != other.unit:
        return False
    kinds = {bound.kind, other.kind}
    if len(kinds) == 1:
        return True
    if bound.unit == "s":
        if kinds == {"deadline", "duration"}:
            return (bound.is_ceiling and other.is_ceiling) or are_lifetimes(bound, other)
        return "time" in kinds and not kinds.isdisjoint(_TIMES)
    if kinds in lexicon().kindred:
        return True
    if bound.unit == "Hz" or "count" in kinds or not kinds.isdisjoint(_DIFFERENCES):
        return False
    return not (bound.limit.is_kind_named and other.limit.is_kind_named)


def are_lifetimes(bound: Bound, other: Bound) -> bool:
    """ "Delete within 30 days" and "retain for 180 days" both say how long a thing lasts."""
    if bound.unit != "s" or (bound.kind == "duration") == (other.kind == "duration"):
        return False
    lasting, ending = (bound, other) if bound.kind == "duration" else (other, bound)
    words, verb = lexicon(), ending.demand.verb
    return words.are_opposed(lasting.verb, verb) or (verb in words.endings and lasting.verb in words.lastings)


def are_told_apart(bound: Bound, reading: Reading, other: Bound, others_reading: Reading) -> bool:
    """Whether a word shows that they bound different things: inlet and outlet, or ripple and none."""
    words = lexicon()
    own, others_own = bound.topic - others_reading.words, other.topic - reading.words
    if not bound.is_timing and not words.aspects.isdisjoint(own | others_own):
        return True
    if _is_own_mass(bound) != _is_own_mass(other) and (
        bound.limit.is_kind_named or other.limit.is_kind_named
    ):
        return True
    mine = (bound.topic | bound.owner) - other.topic - other.owner
    theirs = (other.topic | other.owner) - bound.topic - bound.owner
    if are_lifetimes(bound, other):
        mine, theirs = mine - {bound.verb}, theirs - {other.verb}
    return words.have_contrast(mine, theirs) or flows_differ(bound, other)


def _is_own_mass(bound: Bound) -> bool:
    """What a thing weighs is not what it carries or delivers."""
    return bound.kind == "mass" and (
        bound.limit.is_kind_named or bound.demand.stem in ("be", "exceed", "limit", "stay")
    )


def flows_differ(bound: Bound, other: Bound) -> bool:
    """The power that a thing draws is not the power that it delivers."""
    return len({_flow(bound), _flow(other)} - {None}) > 1


def _flow(bound: Bound) -> str | None:
    flows = lexicon().flows
    if bound.unit not in ("W", "A", "V", "J"):
        return None
    return flows.get(bound.demand.verb) or next(
        (flows[word] for word in sorted(bound.topic) if word in flows), None
    )


def match(child: Bound, child_reading: Reading, parent: Bound, parent_reading: Reading) -> Match:
    if not kinds_agree(child, parent):
        return Match.NONE
    compare = _match_timing if child.is_timing else _match_quantity
    level = compare(child, child_reading, parent, parent_reading)
    if not level or are_told_apart(child, child_reading, parent, parent_reading):
        return Match.NONE
    own, parents_own = child.topic - parent_reading.words, parent.topic - child_reading.words
    if len(child.topic & parent.topic) >= _MANY + len(own):
        level = min(level, Match.LIKELY) if own and parents_own else level
    elif have_rival_groups(child.groups, parent.groups, own, parents_own):
        level = Match.NONE if _are_set_apart(child, parent, own, parents_own) else min(level, Match.WEAK)
    occasion = fit(child.situation, parent.situation, child_reading.context, parent_reading.context)
    if occasion is Fit.APART or (occasion is Fit.UNRELATED and not _run_from_events(child, parent)):
        return Match.NONE
    if occasion in (Fit.ALIKE, Fit.UNRELATED):
        return min(level.less(), Match.WEAK if occasion is Fit.UNRELATED else Match.LIKELY)
    if occasion is Fit.WIDER or not (child.limit.is_sure and parent.limit.is_sure):
        return min(level, Match.LIKELY)
    return level


def _are_set_apart(child: Bound, parent: Bound, own: frozenset[str], parents_own: frozenset[str]) -> bool:
    """Rivals after the value, as in "on dry roads" and "on gravel roads", name two occasions."""
    later, parents_later = ([group for group in each.groups if group.opener] for each in (child, parent))
    return have_rival_groups(later, parents_later, own, parents_own)


def _run_from_events(child: Bound, parent: Bound) -> bool:
    """Two events are more often one event in other words than two modes are."""
    return child.kind in ("deadline", "time") and bool(child.limit.since or parent.limit.since)


def _shared(child: Bound, child_reading: Reading, parent: Bound, parent_reading: Reading) -> frozenset[str]:
    return (child.topic & (parent.topic | parent.owner - child.owner)) | (
        parent.topic & child.owner - parent.owner
    )


def _match_quantity(child: Bound, child_reading: Reading, parent: Bound, parent_reading: Reading) -> Match:
    own, parents_own = child.names - parent_reading.words, parent.names - child_reading.words
    shared = _shared(child, child_reading, parent, parent_reading)
    are_named = _are_named(child, parent)
    if child.kind == "count" and not _count_the_same(child, child_reading, parent, parent_reading):
        return Match.NONE
    if own and parents_own:
        # "The exhaust temperature" is not "the heater temperature", but "contents" may be "compartment".
        are_qualified = all(
            not names.isdisjoint(map(concept, each.limit.qualifiers))
            for names, each in ((own, child), (parents_own, parent))
        )
        is_band = child.limit.form in _BANDS and parent.limit.form in _BANDS
        return Match(is_band or (not are_qualified and bool(shared or child.unit != "1")))
    verbs_differ = (child.verb and child.verb not in parent_reading.words) or (
        parent.verb and parent.verb not in child_reading.words
    )
    if own or parents_own or verbs_differ:
        return Match.LIKELY if shared or (are_named and not (own and verbs_differ)) else Match.WEAK
    if shared or are_named or child.demand.verb == parent.demand.verb:
        is_related = bool(shared or not child.owner.isdisjoint(parent.owner))
        return Match.SURE if is_related or child.unit in lexicon().additive_units else Match.LIKELY
    return Match.LIKELY


def _count_the_same(child: Bound, child_reading: Reading, parent: Bound, parent_reading: Reading) -> bool:
    if child.is_point and not child.names <= parent_reading.words:
        return False
    return not child.names.isdisjoint(parent.topic) or not parent.names.isdisjoint(child.topic)


def _match_timing(child: Bound, child_reading: Reading, parent: Bound, parent_reading: Reading) -> Match:
    shared = _shared(child, child_reading, parent, parent_reading) - {child.verb, parent.verb}
    own, parents_own = child.names - parent_reading.words, parent.names - child_reading.words
    if child.verb in parent.topic or parent.verb in child.topic or are_lifetimes(child, parent):
        if own and parents_own:
            is_same_start = (
                bool(child.situation.words & parent.situation.words) and len(own | parents_own) < 4
            )
            return Match.LIKELY if shared else Match(is_same_start or _differ_in_unit_alone(child, parent))
        is_same_word = child.demand.stem == parent.demand.stem or not (child.verb and parent.verb)
        return Match.SURE if is_same_word and (shared or not own) else Match.LIKELY
    if not child.verb and not parent.verb:
        if not own and not parents_own:
            return (
                Match.SURE
                if shared or child.demand.verb == parent.demand.verb or _are_named(child, parent)
                else Match.LIKELY
            )
        return (
            Match.LIKELY
            if shared and not (own and parents_own)
            else Match(bool(shared) or not (own and parents_own))
        )
    if shared and not (child.verb and parent.verb):
        return Match.LIKELY
    if len(shared) > 1 and child.limit.since and child.limit.since == parent.limit.since:
        return Match.LIKELY
    if shared and _may_be_one_act(child, parent):
        has_same_start = bool(child.situation.words) and child.situation.words == parent.situation.words
        return (
            Match.LIKELY
            if has_same_start and child.kind == "deadline" and child.names == parent.names
            else Match.WEAK
        )
    if _differ_in_unit_alone(child, parent):
        return Match.WEAK
    is_general = any(not each.topic or each.verb in lexicon().reactions for each in (child, parent))
    lacks_object = not child.names or not parent.names
    return Match(is_general or (lacks_object and "deadline" not in (child.kind, parent.kind)))


def _may_be_one_act(child: Bound, parent: Bound) -> bool:
    """To save an order and to ship it are two steps with a time each. To stop and to disable may be one."""
    words = lexicon()
    if parent.verb in words.kindred_verbs.get(child.verb, ()) or not words.reactions.isdisjoint(
        (child.verb, parent.verb)
    ):
        return True
    are_listed = child.verb in synonyms() and parent.verb in synonyms()
    return child.kind != "deadline" and not are_listed


def _are_named(child: Bound, parent: Bound) -> bool:
    """Whether a word in each says what kind of quantity it is."""
    return child.limit.is_kind_named and parent.limit.is_kind_named


def is_credible(level: Match, child: Bound, parent: Bound, *, is_reversed: bool) -> bool:
    """A restated limit keeps its direction and its rough size, so a doubtful match must show both."""
    if level is Match.SURE:
        return True
    apart = factor(child, parent)
    if level is Match.LIKELY:
        if is_reversed:
            return apart is not None and apart <= 5
        return apart is None or apart <= 2000 or _differ_in_unit_alone(child, parent)
    is_near = apart is not None and apart <= (10 if child.kind == "rate" else 3)
    return (
        not is_reversed
        and _have_one_shape(child, parent)
        and (is_near or _differ_in_unit_alone(child, parent))
    )


def _have_one_shape(child: Bound, parent: Bound) -> bool:
    """A bare value may be anything, such as the current at which a fuse blows."""
    return child.is_point == parent.is_point or child.is_timing or child.is_envelope != parent.is_envelope


def _differ_in_unit_alone(child: Bound, parent: Bound) -> bool:
    """The same numeral with another unit is a slip more often than a coincidence."""
    mine, theirs = (each.limit.written.split() for each in (child, parent))
    is_alike = (child.is_ceiling, child.is_floor) == (parent.is_ceiling, parent.is_floor)
    return (
        is_alike
        and mine[0] == theirs[0]
        and mine[0] not in ("1", "one", "2", "5", "10")
        and child.interval != parent.interval
    )

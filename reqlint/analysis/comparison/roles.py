"""The limits of a statement, in the roles that they play when it is compared with another."""

from collections.abc import Sequence
from itertools import pairwise

from reqlint.analysis.comparison.lexicon import lexicon
from reqlint.model import Action, Interval, Limit, Role, Statement
from reqlint.model.limits import Form


def compared_limits(statement: Statement) -> Sequence[Limit]:
    """Those of the sentence that was read, without those of a remark after it."""
    if statement.sentence is None or not statement.actions:
        return statement.limits
    end = statement.sentence.tokens[-1].end
    return [_in_its_role(limit, statement) for limit in statement.limits if limit.span.start < end]


def _in_its_role(limit: Limit, statement: Statement) -> Limit:
    if limit.clause is not None or limit.action is None:
        return limit
    action = statement.actions[limit.action]
    if action.is_negated and not limit.takes_negation:
        return _under_negation(limit)
    if limit.role is Role.CONDITION:
        return limit
    if not limit.is_sure and limit.unit != "s" and limit.span.of(statement.text).lower().startswith("up to"):
        # After a verb that no list has, "up to" mostly says what a thing can do.
        return limit._replace(role=Role.ENVELOPE)
    is_trigger = limit.unit != "s" and statement.text.endswith(" after ", 0, limit.span.start)
    return limit._replace(role=Role.CONDITION) if is_trigger or _is_assumed(limit, action) else limit


def _under_negation(limit: Limit) -> Limit:
    low, high, low_exclusive, high_exclusive = limit.interval
    if limit.role is Role.CONDITION and (low is None) != (high is None):
        # "Shall not assist above 25 km/h" limits the speed of assisting.
        rest = Interval(
            high, low, high is not None and not high_exclusive, low is not None and not low_exclusive
        )
        return limit._replace(role=Role.LIMIT, interval=rest, takes_negation=True)
    if limit.role is Role.LIMIT and limit.kind == "duration" and limit.form is Form.BARE:
        # "Shall not overflow for 30 days" asks for at least that long.
        return limit._replace(interval=Interval(low), form=Form.BOUND, takes_negation=True)
    return limit


def _is_assumed(limit: Limit, action: Action) -> bool:
    """As in ", given at least 1 % of the processor"."""
    return "," in action.phrase.text and any(
        comma.text == "," and token.lower in lexicon().assumptions and token.start < limit.span.start
        for comma, token in pairwise(action.phrase.tokens)
    )

"""A requirement's `waive`: for each rule a reason, or a map of the reason and its terms."""

from reqlint.model import Location
from reqlint.model.faults import FaultKind
from reqlint.model.fields import FieldType
from reqlint.model.waivers import WaiverTerms
from reqlint.sources.fields.custom import FORMS, fits
from reqlint.sources.fields.nodes import ListNode, MapNode, Node
from reqlint.sources.fields.values import ValueReader

WAIVER_KEYS = ("reason", *WaiverTerms._fields)


def read_waivers(
    values: ValueReader, node: Node, places: dict[str, Location]
) -> tuple[dict[str, str], dict[str, WaiverTerms]]:
    """By rule, the reasons and any terms."""
    reasons, terms = {}, {}
    for key, value in values.entries(node, "waive", "group/rule: the reason"):
        places[f"waive/{key.value}"] = key.location
        if isinstance(value, MapNode):
            reasons[key.value], own = _read_map(values, value)
            if any(own):
                terms[key.value] = own
        elif isinstance(value, ListNode):
            hint = 'for an expiry, nest both "reason: ..." and "until: 2030-12-31" below the name of the rule'
            values.wrong_type(value, "a waiver", "a reason or a map", hint)
            reasons[key.value] = ""
        else:
            reasons[key.value] = values.prose(value, "reason")
    return reasons, terms


def _read_map(values: ValueReader, node: MapNode) -> tuple[str, WaiverTerms]:
    reason, terms = "", WaiverTerms()
    for key, value in node.entries.values():
        if key.value == "reason":
            reason = values.prose(value, "reason")
        elif key.value == "reference":
            terms = terms._replace(reference=values.prose(value, "reference"))
        elif key.value == "articles":
            terms = terms._replace(articles=_read_articles(values, value))
        elif key.value == "until":
            # What is no date is kept, so that the waiver is not taken for one that never expires.
            terms = terms._replace(until=values.text(value, "until"))
            if terms.until and not fits(terms.until, FieldType.DATE):
                values.wrong_type(value, "until", FORMS[FieldType.DATE][1])
        else:
            values.unknown(key, WAIVER_KEYS, "term of a waiver")
    return reason, terms


def _read_articles(values: ValueReader, node: Node) -> tuple[str, ...]:
    articles = tuple(dict.fromkeys(filter(None, values.texts(node, "articles"))))
    if not articles and not isinstance(node, MapNode):
        hint = 'name them, or delete "articles" to accept the finding for all'
        values.report(FaultKind.MISSING_FIELD, node.location, "the waiver's articles are empty", hint)
    return articles

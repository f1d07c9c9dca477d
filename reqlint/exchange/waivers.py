"""A requirement's waivers from their cell: a JSON map in the form that a source has."""

from reqlint.exchange.cells import as_cell, parse_map, split_list
from reqlint.model import ReqlintError
from reqlint.model.fields import FieldType
from reqlint.model.spelling import did_you_mean
from reqlint.model.waivers import WaiverTerms
from reqlint.sources.fields.custom import FORMS, fits
from reqlint.sources.fields.waivers import WAIVER_KEYS

_FORM = '{"group/rule": {"reason": "...", "until": "2030-12-31"}}'


def parse_waivers(cell: str, place: str) -> tuple[dict[str, str], dict[str, WaiverTerms]]:
    """By rule, the reasons and any terms. A slip stops the import: it would drop a waiver, or its expiry."""
    waivers = parse_map(cell)
    if not waivers and "".join(cell.split()) != "{}":
        raise ReqlintError(f"{place}: its waivers cannot be read; write them as {_FORM}")
    reasons, terms = {}, {}
    for rule, waiver in waivers.items():
        parts = waiver if isinstance(waiver, dict) else {"reason": waiver}
        stated = {name: as_cell(value).strip() for name, value in parts.items()}
        if fault := _fault_in(stated):
            raise ReqlintError(f"{place}: the waiver of {rule} {fault}")
        reasons[rule] = stated.get("reason", "")
        articles = split_list(stated.get("articles", ""))
        if any(own := WaiverTerms(stated.get("until", ""), stated.get("reference", ""), articles)):
            terms[rule] = own
    return reasons, terms


def _fault_in(stated: dict[str, str]) -> str:
    for name in stated:
        if name not in WAIVER_KEYS:
            hint = did_you_mean(name, WAIVER_KEYS) or f"it can have {', '.join(WAIVER_KEYS)}"
            return f'has the unknown term "{name}"; {hint}'
    if stated.get("until") and not fits(stated["until"], FieldType.DATE):
        return f'holds until "{stated["until"]}", which must be {FORMS[FieldType.DATE][1]}'
    if "articles" in stated and not split_list(stated["articles"]):
        return 'has empty articles; name them, or delete "articles" to accept the finding for all'
    return ""

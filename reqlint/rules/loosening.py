"""The ways in which a change can make the gate ask for less, for `trace/policy-loosened`."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b

from reqlint.analysis.gate.covering import is_counted
from reqlint.analysis.gate.declared_verdicts import declared_verdicts, stored_verdicts
from reqlint.analysis.gate.figures import FIGURE_NAMES, minimum_of
from reqlint.analysis.gate.regression import lost_refiners
from reqlint.analysis.gate.reviews import reviews
from reqlint.analysis.gate.trace import is_about_code
from reqlint.analysis.numbers.compliance import judge
from reqlint.analysis.numbers.precedents.states import Base, with_base
from reqlint.model import Config, Document, Finding, Location, Project, Requirement, Severity, Verification
from reqlint.model.compliance import Verdict
from reqlint.model.settings.config import WordListChanges
from reqlint.rules.deleted_evidence import deleted_evidence
from reqlint.rules.loosened_approvals import loosened_approvals
from reqlint.rules.loosened_budgets import loosened_budget
from reqlint.rules.loosened_fields import is_redeclared, loosened_fields
from reqlint.rules.loosened_links import loosened_links
from reqlint.rules.loosened_pairings import loosened_pairings
from reqlint.rules.loosened_waivers import dropped_waiver_approvals, loosened_waivers
from reqlint.rules.registry import all_rules
from reqlint.rules.settings import severity_of
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.records.decisions import not_applicable_clauses

RULE = "trace/policy-loosened"
_SETTINGS = Location(CONFIG_FILE)


def loosenings(old: Project, new: Project, renamed: Mapping[str, str]) -> list[Finding]:
    severity = max(severity_of(all_rules()[RULE], project.config, None) for project in (old, new))
    found: list[tuple[Location, str, str | None]] = [
        (_SETTINGS, message, None) for message in _in_settings(old.config, new.config)
    ]
    found += ((_SETTINGS, message, None) for message in loosened_approvals(old, new, renamed))
    old_ids = {now: before for before, now in renamed.items()}
    for document in new.documents:
        for before in _origins(old, document, old_ids):
            moved = "" if before.name == document.name else f" (for what came from {before.name})"
            found += ((at, message + moved, None) for at, message in _in_document(old, new, before, document))
    for id, was in old.requirements.items():
        now = new.requirements.get(renamed.get(id, id))
        if now and not now.is_retired:
            found += ((*each, now.id) for each in _in_requirement(old, new, was, now))
    for name, below in lost_refiners(old, new, renamed).items():
        if gone := [each for each in below if each not in new.documents_by_name]:
            message = f"{' and '.join(gone)} is gone, and no document refines {name} any more"
            found.append((Location(new.documents_by_name[name].path), message, None))
    found += loosened_links(old, new, renamed)
    # A record may silence a finding that only the earlier state gives.
    judged = with_base(new, Base.of("before", old, new))
    found += _in_verdicts(old, judged, renamed)
    found += loosened_pairings(old, judged, renamed)
    hint = "have this agreed by whoever owns the policy"
    return [
        Finding(RULE, severity, message, location, id, hint=hint, fingerprint=_fingerprint(message))
        for location, message, id in (dict.fromkeys(found) if severity else ())
    ]


def _fingerprint(message: str) -> str:
    return blake2b(message.encode(errors="replace"), digest_size=16).hexdigest()


def _in_settings(old: Config, new: Config) -> Iterator[str]:
    for name, before, now in (
        ("sources", old.sources, new.sources),
        ("gate.code", old.gate.code, new.gate.code),
        ("gate.results", old.gate.results, new.gate.results),
        ("gate.measurements", old.gate.measurements, new.gate.measurements),
    ):
        yield from (f"{name} no longer names {path}" for path in before if path not in now)
    if (new.gate.margin or 0) < (old.gate.margin or 0):
        yield f"gate.margin is lowered from {old.gate.margin:g} % to {new.gate.margin or 0:g} %"
    if lowered := _lowered(_severities(old, None), _severities(new, None)):
        yield lowered
    for name, changes in new.words.items():
        for word in changes.remove:
            if word not in old.words.get(name, WordListChanges()).remove:
                yield f'"{word}" is taken off the word list {name}'
    yield from (f"variants no longer names {name}" for name in old.variants if name not in new.variants)
    if old.decimal_comma != new.decimal_comma:
        yield "decimal_comma is changed, and with it how numbers are read"
    if new.modal not in (old.modal, "shall"):
        yield f'modal is changed, so that "{new.modal}" passes for a demand'
    for name, field in old.fields.items():
        if is_redeclared(field, new.fields.get(name)):
            yield f"fields.{name} is changed or dropped"
    yield from loosened_fields(old.fields, new.fields)
    yield from dropped_waiver_approvals(old, new)
    for section in ("ids", "units"):
        for name, value in getattr(old, section).items():
            if getattr(new, section).get(name) != value:
                yield f"{section}.{name} is changed or dropped"


def _origins(old: Project, document: Document, old_ids: Mapping[str, str]) -> list[Document]:
    """Its earlier self, and those that its requirements came from. A new one is held against the defaults."""
    earlier = (old.requirements.get(old_ids.get(each.id, each.id)) for each in document.requirements)
    names = dict.fromkeys([document.name, *(each.document for each in earlier if each)])
    known = [old.documents_by_name[name] for name in names if name in old.documents_by_name]
    return known or [document._replace(rules={}, fields={})]


def _in_verdicts(
    old: Project, new: Project, renamed: Mapping[str, str]
) -> Iterator[tuple[Location, str, str]]:
    before = {
        (renamed.get(id, id), renamed.get(reference, reference)): declared.verdict
        for (id, reference), declared in declared_verdicts(old).items()
    }
    kept = {(each.id, each.reference) for each in stored_verdicts(new)[0]}
    for (id, reference), verdict in before.items():
        if verdict is Verdict.VIOLATES and (id, reference) not in kept and id in new.requirements:
            yield new.requirements[id].location, f"the verdict that {id} violates {reference} is deleted", id
    for (id, reference), declared in declared_verdicts(new).items():
        requirement, was = new.requirements[id], before.get((id, reference))
        if declared.verdict is Verdict.CONFORMS and was is not Verdict.CONFORMS:
            by_rule = judge(new, requirement, new.requirements[reference]).verdict
            if Verdict.VIOLATES in (was, by_rule):
                message = f"{id} violated {reference}, and is now declared to conform: {declared.rationale}"
                yield requirement.location, message, id


def _severities(config: Config, document: Document | None) -> dict[str, Severity]:
    return {name: severity_of(rule, config, document) for name, rule in all_rules().items()}


def _lowered(old: Mapping[str, Severity], new: Mapping[str, Severity]) -> str:
    steps = [f"{name} from {old[name]} to {new[name]}" for name in old if new[name] < old[name]]
    more = f" and {len(steps) - 5} more" if len(steps) > 5 else ""
    return f"the severity is lowered for {', '.join(steps[:5])}{more}" if steps else ""


def _in_document(
    old: Project, new: Project, before: Document, now: Document
) -> Iterator[tuple[Location, str]]:
    for name in FIGURE_NAMES if now.requirements else ():
        was = minimum_of(old.config.gate, before, name) or 0
        minimum = minimum_of(new.config.gate, now, name) or 0
        if minimum < was:
            yield (
                _SETTINGS,
                f"the minimum for {name} in {now.name} is lowered from {was:g} % to {minimum:g} %",
            )
    was_asked = is_about_code(old.config.gate, before.name) and new.config.gate.code and now.requirements
    if was_asked and not is_about_code(new.config.gate, now.name):
        yield _SETTINGS, f"gate.code_documents leaves out {now.name}, which now needs no tags"
    if lowered := _lowered(_severities(new.config, before), _severities(new.config, now)):
        yield now.locate_field("rules"), f"in {now.name}, {lowered}"
    in_settings = set(loosened_fields(old.config.fields, new.config.fields))
    declared = old.fields_of(before)
    # What has moved here loses nothing in a field that it could not have had.
    kept = {
        name: each for name, each in new.fields_of(now).items() if name in declared or before.name == now.name
    }
    for message in loosened_fields(declared, kept):
        if message not in in_settings:
            yield now.locate_field("fields"), f"in {now.name}, {message}"
    is_same = before.name == now.name or before.name not in new.documents_by_name
    for name in before.refines if is_same else ():
        # A document that was only renamed is still refined, under its new name.
        is_replaced = name not in new.documents_by_name and len(now.refines) >= len(before.refines)
        if name not in now.refines and not is_replaced:
            yield now.locate_field("refines"), f"{now.name} no longer refines {name}"
    if before.kind == "register" and now.kind == "requirements":
        yield (
            now.locate_field("kind"),
            f"{now.name} is no register any more, so a result of its own can verify an entry",
        )
    elif before.kind != now.kind and (before.kind == "requirements" or "register" in (before.kind, now.kind)):
        yield now.locate_field("kind"), f"{now.name} is now of kind {now.kind}, which is checked less"


def _in_requirement(
    old: Project, new: Project, before: Requirement, now: Requirement
) -> Iterator[tuple[Location, str]]:
    if is_counted(before) and not is_counted(now):
        field, value = ("status", now.status) if now.is_traced else ("class", now.text_class)
        yield now.locate_field(field), f"{now.id} now has the {field} {value}, so it is in no figure"
    # A requirement that names no method is verified by test.
    kept = now.methods or (Verification.TEST,)
    if dropped := [method for method in before.methods if method not in kept]:
        yield now.locate_field("verification"), f"{now.id} is no longer verified by {' or '.join(dropped)}"
    yield from ((now.locate_field("budget"), message) for message in loosened_budget(old, new, before, now))
    yield from loosened_waivers(before, now)
    owed = old.variants_of(before) if old.variants else new.config.variants
    if left := [name for name in owed if name in new.config.variants and name not in new.variants_of(now)]:
        yield now.locate_field("applies"), f"{now.id} no longer applies to {', '.join(left)}"
    if now.id in not_applicable_clauses(new) and before.id not in not_applicable_clauses(old):
        yield now.location, f"{now.id} is now marked as not applicable: {not_applicable_clauses(new)[now.id]}"
    if reviews(old)[before.id].stamp and not reviews(new)[now.id].stamp:
        yield now.location, f"the review stamp of {now.id} is deleted"
    yield from ((now.location, message) for message in deleted_evidence(old, new, before, now))

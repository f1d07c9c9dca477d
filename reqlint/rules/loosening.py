"""The ways in which a change can make the gate ask for less, for `trace/policy-loosened`."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b

from reqlint.analysis.figures import FIGURE_NAMES, minimum_of
from reqlint.analysis.reviews import reviews
from reqlint.analysis.trace import is_counted
from reqlint.analysis.verdicts import declared_verdicts, stored_verdicts
from reqlint.analysis.verification import verifications
from reqlint.model import Config, Document, Finding, Location, Project, Requirement, Severity
from reqlint.model.compliance import Verdict
from reqlint.model.settings.config import WordListChanges
from reqlint.rules.registry import all_rules
from reqlint.rules.settings import severity_of
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.decisions import not_applicable_clauses

RULE = "trace/policy-loosened"
_SETTINGS = Location(CONFIG_FILE)


def loosenings(old: Project, new: Project, renamed: Mapping[str, str]) -> list[Finding]:
    severity = max(severity_of(all_rules()[RULE], project.config, None) for project in (old, new))
    found: list[tuple[Location, str, str | None]] = [
        (_SETTINGS, message, None) for message in _in_settings(old.config, new.config)
    ]
    for document in new.documents:
        if before := old.documents_by_name.get(document.name):
            found += ((*each, None) for each in _in_document(old, new, before, document))
    for id, was in old.requirements.items():
        now = new.requirements.get(renamed.get(id, id))
        if now and not now.is_retired:
            found += ((*each, now.id) for each in _in_requirement(old, new, was, now))
    kept = {(each.id, each.reference) for each in stored_verdicts(new)[0]}
    for pair, declared in declared_verdicts(old).items():
        id, reference = (renamed.get(each, each) for each in pair)
        if declared.verdict is Verdict.VIOLATES and (id, reference) not in kept and id in new.requirements:
            message = f"the verdict that {id} violates {reference} is deleted"
            found.append((new.requirements[id].location, message, id))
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
    ):
        yield from (f"{name} no longer names {path}" for path in before if path not in now)
    if lowered := _lowered(_severities(old, None), _severities(new, None)):
        yield lowered
    for name, changes in new.words.items():
        for word in changes.remove:
            if word not in old.words.get(name, WordListChanges()).remove:
                yield f'"{word}" is taken off the word list {name}'
    for section in ("fields", "ids", "units"):
        for name, value in getattr(old, section).items():
            if getattr(new, section).get(name) != value:
                yield f"{section}.{name} is changed or dropped"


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
    if lowered := _lowered(_severities(new.config, before), _severities(new.config, now)):
        yield now.locate_field("rules"), f"in {now.name}, {lowered}"
    for name in before.refines:
        if name not in now.refines:
            yield now.locate_field("refines"), f"{now.name} no longer refines {name}"
    if before.kind != now.kind and before.kind == "requirements":
        yield now.locate_field("kind"), f"{now.name} is now of kind {now.kind}, which is checked less"


def _in_requirement(
    old: Project, new: Project, before: Requirement, now: Requirement
) -> Iterator[tuple[Location, str]]:
    if is_counted(before) and not is_counted(now):
        field, value = ("status", now.status) if now.demands_something else ("class", now.text_class)
        yield now.locate_field(field), f"{now.id} now has the {field} {value}, so it is in no figure"
    for rule, reason in now.waive.items():
        if rule not in before.waive:
            yield now.locate_field(f"waive/{rule}"), f"{now.id} now waives {rule}: {reason}"
    if now.id in not_applicable_clauses(new) and before.id not in not_applicable_clauses(old):
        yield now.location, f"{now.id} is now marked as not applicable: {not_applicable_clauses(new)[now.id]}"
    if reviews(old)[before.id].stamp and not reviews(new)[now.id].stamp:
        yield now.location, f"the review stamp of {now.id} is deleted"
    if verifications(old)[before.id].record and not verifications(new)[now.id].record:
        yield now.location, f"the recorded result of {now.id} is deleted"

"""What changed in meaning between two states of a project."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from reqlint.analysis.changes.differences import links_of
from reqlint.analysis.changes.limit_changes import Shift, limit_changes
from reqlint.analysis.changes.touches import withdrawal_touches
from reqlint.analysis.changes.weakening import is_weakened
from reqlint.language.quantities.definitions import definitions_of
from reqlint.model import Limit, Project, Requirement, Role
from reqlint.model.change import Change, ChangeKind, LimitChange, WordRun
from reqlint.model.variants import for_variants, unless_all
from reqlint.sources.records.meaning import differences, meaning_without, plain, within_variant

_ORDER = list(ChangeKind)
_WITHDRAWALS = frozenset({ChangeKind.REMOVED, ChangeKind.RETIRED, ChangeKind.WEAKENED})
_KINDS = {
    Shift.LOOSENED: ChangeKind.LOOSENED,
    Shift.REMOVED: ChangeKind.LOOSENED,
    Shift.TIGHTENED: ChangeKind.TIGHTENED,
    Shift.ADDED: ChangeKind.TIGHTENED,
    Shift.CHANGED: ChangeKind.SHIFTED,
}
_PLAIN_FIELDS = (
    "title", "status", "category", "rationale", "notes", "tags", "derived",
    "origin",
)  # fmt: skip


def changes(old: Project, new: Project) -> list[Change]:
    """Loosened limits first, and within a kind in source order. Layout and order are no change."""
    renamed = renamed_ids(old, new)
    earlier = {renamed.get(id, id): requirement for id, requirement in old.requirements.items()}
    found = []
    for id, requirement in new.requirements.items():
        if id not in earlier:
            found.append(Change(id, (ChangeKind.ADDED,), None, requirement))
        elif (change := _compare(old, new, earlier[id], requirement, renamed)).kinds:
            found.append(change)
    for id, requirement in earlier.items():
        if id not in new.requirements:
            found.append(Change(id, (ChangeKind.REMOVED,), requirement, None))
    found = [
        each._replace(touches=withdrawal_touches(old, new, each, renamed))
        if _WITHDRAWALS.intersection(each.kinds)
        else each
        for each in found
    ]
    return sorted(found, key=lambda change: _ORDER.index(change.kinds[0]))


def renamed_ids(old: Project, new: Project) -> dict[str, str]:
    """From an ID that went to the one that came with the same text, where only one fits."""

    def only_in(project: Project, other: Project) -> dict[str, list[str]]:
        by_text = defaultdict(list)
        for id, requirement in project.requirements.items():
            if id not in other.requirements:
                by_text[plain(requirement.text)].append(id)
        return by_text

    came = only_in(new, old)
    return {
        ids[0]: came[text][0] for text, ids in only_in(old, new).items() if len(ids) == len(came[text]) == 1
    }


def word_runs(old: str, new: str) -> tuple[WordRun, ...]:
    """Joined by spaces, the runs' non-empty sides give each text."""
    old_words, new_words = old.split(), new.split()
    return tuple(
        WordRun(" ".join(old_words[old_start:old_end]), " ".join(new_words[new_start:new_end]))
        for _, old_start, old_end, new_start, new_end in SequenceMatcher(
            None, old_words, new_words
        ).get_opcodes()
    )


def _compare(
    old: Project, new: Project, before: Requirement, after: Requirement, renamed: Mapping[str, str]
) -> Change:
    changed = differences(_parts(old, before), _parts(new, after))
    fields = tuple(difference for difference in changed if difference.name != "text")
    is_reworded = len(fields) < len(changed)
    may_differ = (changed or old.vocabulary != new.vocabulary) and not after.in_register
    limits = _in_each_variant(old, new, before, after) if may_differ else ()
    old_links = {link._replace(target=renamed.get(link.target, link.target)) for link in links_of(before)}
    new_links = set(links_of(after))
    applies = {
        **{limit.kind: True for limit in limits},
        ChangeKind.WEAKENED: bool(changed) and is_weakened(old, new, before, after),
        ChangeKind.RETIRED: after.is_retired and not before.is_retired,
        ChangeKind.REWORDED: is_reworded,
        ChangeKind.RELINKED: old_links != new_links,
        ChangeKind.EDITED: bool(fields),
        ChangeKind.RENAMED: before.id != after.id,
        ChangeKind.MOVED: (before.location.path, before.section) != (after.location.path, after.section),
    }
    return Change(
        after.id,
        tuple(kind for kind in ChangeKind if applies.get(kind)),
        before,
        after,
        word_runs(before.text, after.text) if is_reworded else (),
        limits,
        fields,
        tuple(sorted(new_links - old_links)),
        tuple(sorted(old_links - new_links)),
    )


def _parts(project: Project, requirement: Requirement) -> dict[str, str]:
    return {
        # An administrative field is no part of the meaning, but its edits are listed.
        **within_variant(project, meaning_without(project, requirement, ())),
        **{name: plain(getattr(requirement, name)) for name in _PLAIN_FIELDS},
        **{f"waive {rule}": plain(reason) for rule, reason in requirement.waive.items()},
        **{
            f"waive {rule} {term}": plain(value)
            for rule, terms in requirement.waiver_terms.items()
            for term, value in terms._asdict().items()
        },
        **{f"element {name}": plain(words) for name, words in requirement.elements.items()},
        "verification": plain(requirement.methods),
        "budget": plain(requirement.stated_budget),
        "applies": plain(requirement.applies or project.document_of(requirement).applies),
        "class": plain(requirement.text_class),
    }


def _in_each_variant(
    old: Project, new: Project, before: Requirement, after: Requirement
) -> tuple[LimitChange, ...]:
    if not new.variants or not (old.has_varying_values(before) or new.has_varying_values(after)):
        return tuple(_limit_changes(old, new, before, after))
    holders = defaultdict(list)
    for name in new.variants_of(after):
        for change in _limit_changes(old.variants.get(name, old), new.variants[name], before, after):
            holders[change].append(name)
    return tuple(
        change._replace(parameter=change.parameter + for_variants(unless_all(new, names)))
        for change, names in holders.items()
    )


def _limit_changes(
    old: Project, new: Project, before: Requirement, after: Requirement
) -> Iterator[LimitChange]:
    def written(project: Project, requirement: Requirement, limit: Limit | None) -> str:
        words = plain(limit.span.of(requirement.wording)) if limit else ""
        statement = project.statement(requirement)
        values = [
            measure.definition
            for measure in (*statement.declared_measures, *statement.measures)
            if limit and measure.definition and limit.span.contains(measure.span)
        ]
        if not values:
            named = definitions_of(project.vocabulary).parameters
            values = [named[word].definition for word in words.split() if word in named]
        return f"{words} ({', '.join(dict.fromkeys(values))})" if values else words

    for was, now, shift in limit_changes(old.statement(before), new.statement(after)):
        if either := now or was:
            # A condition that comes or goes changes when the requirement applies, not how strict it is.
            kind = ChangeKind.SHIFTED if either.role is Role.CONDITION else _KINDS[shift]
            yield LimitChange(kind, either.parameter, written(old, before, was), written(new, after, now))

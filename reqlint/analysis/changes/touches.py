"""The requirements, tests and code that a change has reached."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from reqlint.analysis.changes.impact import dependants_of, impact
from reqlint.analysis.gate.covering import counted_covers, covering_links, is_counted
from reqlint.analysis.gate.test_reports import reports
from reqlint.analysis.gate.verification import tags
from reqlint.model import Project, Requirement, per_project
from reqlint.model.change import Change, Touch
from reqlint.model.trace import CaseResult, Impact


def touches_of(project: Project, requirement: Requirement) -> list[Touch]:
    """All that hangs on a requirement which is still there."""
    reached = impact(project, requirement)
    return [*_requirements(reached[1:]), *_tests_and_code(reached)]


def withdrawal_touches(
    old: Project, new: Project, change: Change, renamed: Mapping[str, str]
) -> tuple[Touch, ...]:
    """A requirement that goes, or binds less, also touches what it answered to."""
    assert change.old is not None
    found = list(_above(old, new, change.old, change.new, renamed))
    reached = impact(new, change.new) if change.new else [_remains(new, change.id)]
    # The change itself may have cut the links that show what hung on it.
    direct = [renamed.get(id, id) for id, _ in dependants_of(old).get(change.old.id, ())]
    linked = dict(dependants_of(new).get(change.id, ()))
    for id in dict.fromkeys([*direct, *linked]):
        if not (dependant := new.requirements.get(id)) or dependant.is_retired:
            found.append(Touch("requirement", id, "is retired" if dependant else "is gone too"))
            continue
        if not (change.new and change.new.is_traced):
            found.append(
                Touch("requirement", id, f"is {'still' if id in linked else 'no longer'} linked to it")
            )
        if not change.new:
            reached += impact(new, dependant)
    found += (*_requirements(reached[1:]), *_tests_and_code(reached))
    firsts: dict[tuple[str, str], Touch] = {}
    for each in found:
        firsts.setdefault(each[:2], each)
    return tuple(firsts.values())


def _above(
    old: Project, new: Project, before: Requirement, after: Requirement | None, renamed: Mapping[str, str]
) -> Iterator[Touch]:
    has_left = is_counted(before) and not (after and is_counted(after))
    for id in (*before.parents, *covering_links(old, before)):
        if (target := new.requirements.get(renamed.get(id, id))) and target.is_traced:
            is_parent = id in before.parents
            if has_left and not counted_covers(new, target):
                remark = "has lost its last child" if is_parent else "is no longer covered"
            else:
                remark = "its parent" if is_parent else "what it covers"
            yield Touch("requirement", target.id, remark)


def _remains(project: Project, id: str) -> Impact:
    """The tags and the tests that still name a removed ID."""
    return Impact(id, 0, "", "", tuple(tags(project).get(id, ())), tuple(_named(project).get(id, ())))


@per_project
def _named(project: Project) -> Mapping[str, Sequence[CaseResult]]:
    named = defaultdict(list)
    for result in reports(project).results:
        for id in (*result.ids, *(each.id for each in result.measured)):
            named[id].append(result)
    return dict(named)


def _requirements(reached: Iterable[Impact]) -> Iterator[Touch]:
    return (Touch("requirement", each.id, through=each.through) for each in reached)


def _tests_and_code(reached: Sequence[Impact]) -> list[Touch]:
    tests = (
        Touch("test", case.full_name, outcome=str(case.outcome)) for each in reached for case in each.results
    )
    code = (Touch("code", tag.location.path) for each in reached for tag in each.tags)
    return list(dict.fromkeys((*tests, *code)))

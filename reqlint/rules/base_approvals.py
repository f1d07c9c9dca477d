"""Hold a change to the approvals that its base asks for, whatever it does to the settings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from reqlint.analysis.gate.approvals import approvals
from reqlint.analysis.gate.approvals.policy import approval_policy, people_of, stricter
from reqlint.analysis.gate.approvals.standing import standing_decisions, stored_approvals
from reqlint.analysis.gate.approvals.words import named
from reqlint.analysis.gate.covering import is_counted
from reqlint.analysis.gate.reviews import review_against, stamp_of
from reqlint.model import Config, Finding, Location, Project, ReqlintError, Severity
from reqlint.model.approvals import ApprovalPolicy, ApprovalStatus
from reqlint.rules.registry import RuleContext, all_rules
from reqlint.rules.runner import with_fingerprints
from reqlint.rules.settings import severity_of
from reqlint.rules.waivers import APPROVAL_RULES
from reqlint.sources.config import CONFIG_FILE, read_config
from reqlint.sources.records.approval_history import decisions_since
from reqlint.sources.records.approvals import decision_digest, renamed_stamp
from reqlint.sources.records.meaning import plain
from reqlint.sources.records.store import path_of
from reqlint.storage.git import Git
from reqlint.storage.trees import RevisionTree


class BaseApprovals:
    """`earlier` is the state in which the branch left the revision `base`."""

    def __init__(self, earlier: Project, project: Project, base: str, renamed: Mapping[str, str]) -> None:
        self._earlier, self._renamed = earlier, renamed
        self._former_ids = {now: was for was, now in renamed.items()}
        # A branch may have left before there were roles, so the base's tip names them.
        latest = _settings_at(project, base)
        self._base = latest if latest.roles else earlier.config
        self.is_used = bool(self._base.roles or project.config.roles)
        self.policy = self.earlier_policy = ApprovalPolicy()
        if not self.is_used:
            return
        self._since = decisions_since(project.root, base)
        trusted, change = people_of(self._base), people_of(project.config)
        demands = self._demands(project)
        self.policy = stricter(trusted, change)._replace(demands=demands)
        # The base is asked as much as the change, so that a team can ask for more before it has caught up.
        owed = {
            id: roles
            for id, each in earlier.requirements.items()
            if is_counted(each) and (roles := demands.get(renamed.get(id, id)))
        }
        self.earlier_policy = self.policy._replace(
            demands={**approval_policy(earlier).demands, **owed},
            members={**change.members, **trusted.members},
            keys={**change.keys, **trusted.keys},
        )

    def _demands(self, project: Project) -> dict[str, tuple[str, ...]]:
        """The demand follows a requirement wherever it goes, and passes to a document that takes over."""
        earlier, own = self._earlier, approval_policy(project).demands
        asked = self._base.gate.approvals
        was = {id: earlier.requirements.get(self._former_ids.get(id, id)) for id in project.requirements}
        emptied = {each.name for each in earlier.documents if each.requirements}
        emptied -= {each.name for each in project.documents if each.requirements}
        origins: dict[str, set[str]] = defaultdict(lambda: set(emptied))
        for id, requirement in project.requirements.items():
            if before := was[id]:
                origins[requirement.document].add(before.document)
        demands = {}
        for id, requirement in project.requirements.items():
            before, names = was[id], {requirement.document}
            if requirement.is_retired or not (is_counted(requirement) or (before and is_counted(before))):
                continue
            if before:
                names.add(before.document)
            elif requirement.document not in earlier.documents_by_name:
                names |= origins[requirement.document]
            inherited = (role for name in sorted(names) for role in asked.get(name, ()))
            if roles := tuple(dict.fromkeys([*own.get(id, ()), *inherited])):
                demands[id] = roles
        return demands

    def judged(
        self, earlier: Project, project: Project, new: Iterable[Finding], old: Iterable[Finding]
    ) -> tuple[list[Finding], list[Finding]]:
        """The new and the old findings, with those of `APPROVAL_RULES` as the base would have them.

        Each project must have been given its policy.
        """
        if not self.is_used:
            return [*new], [*old]
        new, old = ([each for each in found if each.rule not in APPROVAL_RULES] for found in (new, old))
        found = [
            *self._deleted_objections(project),
            *self._void_approvals(project),
            *self._hidden_changes(project),
        ]
        for rule in (all_rules()[name] for name in sorted(APPROVAL_RULES)):
            found += rule.check(project, RuleContext(rule, project))
        graded = (each._replace(severity=self._severity(project, each)) for each in found)
        for finding in with_fingerprints(each for each in graded if each.severity):
            (old if self._is_old(earlier, project, finding) else new).append(finding)
        return sorted(new, key=lambda each: each.location), old

    def _severity(self, project: Project, finding: Finding) -> Severity:
        rule, id = all_rules()[finding.rule], finding.id or ""
        was = self._earlier.requirements.get(self._former_ids.get(id, id))
        document = project.document_at(finding.location.path)
        name = was.document if was else document.name if document else ""
        now = severity_of(rule, project.config, document)
        before = severity_of(rule, self._base, self._earlier.documents_by_name.get(name))
        return Severity(max(now, before) if self._base.roles else now)

    def _is_old(self, earlier: Project, project: Project, finding: Finding) -> bool:
        """The requirement is as it was, and stands no worse. So one role's approval may merge alone."""
        id = finding.id or ""
        was = earlier.requirements.get(self._former_ids.get(id, id))
        if not was or finding.rule == "trace/bad-approval":
            return False
        stamp = renamed_stamp(stamp_of(earlier, was), lambda each: self._renamed.get(each, each))
        if review_against(project, project.requirements[id], stamp).differences:
            return False
        before, now = approvals(earlier).get(was.id, ApprovalStatus()), approvals(project)[id]
        if finding.rule == "trace/unapproved":
            return len(now.missing) <= len(before.missing)
        stood = {decision_digest(each.decision) for each in before.objections}
        return all(decision_digest(each.decision) in stood for each in now.objections)

    def _deleted_objections(self, project: Project) -> Iterator[Finding]:
        """Even one that was answered: without it, the approval that it withdrew would count again."""
        homes = defaultdict(set)
        for each in stored_approvals(project)[0]:
            if not each.approves:
                homes[decision_digest(each)].add(each.id)
        at_base = (
            each for each in stored_approvals(self._earlier)[0] if each.id in self._earlier.requirements
        )
        made = (
            each
            for each in (*at_base, *self._since)
            if not each.approves and each.by in self.policy.objectors
        )
        for digest, each in {decision_digest(each): each for each in made}.items():
            id = self._renamed.get(each.id, each.id)
            now = project.requirements.get(id)
            moved = [home for other in homes[digest] if (home := project.requirements.get(other))]
            if id not in homes[digest] and not any(
                not home.is_retired and (not now or plain(home.text) == each.meaning.get("text"))
                for home in moved
            ):
                yield _bad(
                    now.location if now else Location(path_of(each)),
                    f"{named(each)} is deleted: {each.reason}",
                    id if now else None,
                    f"restore {path_of(each)}; an objection stays on record, and only {each.by} can lift it",
                )

    def _hidden_changes(self, project: Project) -> Iterator[Finding]:
        """To make a field administrative would otherwise let any change of it pass as approved."""
        earlier = self._earlier
        for id in self.policy.demands if self._base.gate.approvals else ():
            now, was = project.requirements[id], earlier.requirements.get(self._former_ids.get(id, id))
            if not was or was.fields == now.fields:
                continue
            declared = project.fields_of(project.document_of(now))
            for name, before in earlier.fields_of(earlier.document_of(was)).items():
                is_taken_out = (
                    name in declared and declared[name].administrative and not before.administrative
                )
                if is_taken_out and plain(was.fields.get(name)) != plain(now.fields.get(name)):
                    yield _bad(
                        now.locate_field(name),
                        f"{name} of {id} is changed and made administrative at once, which nobody approved",
                        id,
                        "make the field administrative in a change of its own",
                    )

    def _void_approvals(self, project: Project) -> Iterator[Finding]:
        standing = standing_decisions(project)
        void = [
            each
            for found in standing.decisions.values()
            for each in found
            if each.flaw and not each.is_forged
        ]
        known = {decision_digest(each) for each in stored_approvals(self._earlier)[0]} if void else set()
        for decision, _, flaw, *_ in () if standing.obstacle else void:
            if decision.approves and decision_digest(decision) not in known:
                yield _bad(
                    project.requirements[decision.id].location,
                    f"{named(decision)} is new, and does not count by the base's settings: {flaw}",
                    decision.id,
                    f"merge a new approver or key in an earlier change, or delete {path_of(decision)}",
                )


def _settings_at(project: Project, revision: str) -> Config:
    try:
        return read_config(RevisionTree(project.root, Git(project.root).commit(revision)).read(CONFIG_FILE))
    except ReqlintError:
        return Config()


def _bad(location: Location, message: str, id: str | None, hint: str) -> Finding:
    return Finding(
        "trace/bad-approval", Severity.ERROR, message, location, id, hint=hint, fingerprint=message
    )

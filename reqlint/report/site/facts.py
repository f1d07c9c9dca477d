"""The results, indexed once for all the pages that show them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from reqlint.analysis.gate.conflicts import conflicts
from reqlint.analysis.gate.standings import standings, why_uncounted
from reqlint.analysis.gate.trace import traces
from reqlint.analysis.gate.waived import Waived, as_waived, waiver_words
from reqlint.analysis.knowledge.graph import build_knowledge
from reqlint.analysis.knowledge.terms import term_suggestions
from reqlint.model import Finding, Relation, RelationType, Requirement
from reqlint.model.change import Change
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.knowledge import TermSuggestion
from reqlint.model.llm import LlmResults
from reqlint.model.results import Results
from reqlint.report.site.addresses import addresses
from reqlint.report.site.measured import shown_measurements
from reqlint.report.site.notes import Notes
from reqlint.report.site.source_pages import Sources
from reqlint.report.site.states import verdict_reason, verdict_state


class Edition(NamedTuple):
    """Which state of the project the site shows, and what it is compared with."""

    commit: str = ""
    is_modified: bool = False  # the files differ from the commit
    base: str = ""
    changes: Sequence[Change] = ()


class Facts:
    def __init__(
        self, results: Results, edition: Edition, variants: Mapping[str, "Facts"] | None = None
    ) -> None:
        self.variants = variants or {}
        self.results = results
        self.edition = edition
        self.project = project = results.project
        self.where = addresses(project)
        self.sources = Sources(project, edition.commit)
        self.notes = Notes(project)
        self.traces = traces(project)
        self.waived = Waived(project, results.findings)
        self.standings = standings(project, self.waived)
        self.conflicts = {
            frozenset(each[:2]): each for each in conflicts(project, results.relations, self.waived)
        }
        self.measured = shown_measurements(project)
        self.knowledge = build_knowledge(project, results.extractions)

        self.findings: dict[str, list[Finding]] = defaultdict(list)  # by ID
        self.loose_findings: dict[str, list[Finding]] = defaultdict(list)  # by path: those without a card
        for finding in results.findings:
            if finding.id is not None and finding.id in project.requirements:
                self.findings[finding.id].append(finding)
            else:
                self.loose_findings[finding.location.path].append(finding)

        self.verdicts: dict[str, list[Compliance]] = defaultdict(list)  # by the ID that is judged
        self._links: dict[tuple[str, str | None], tuple[str, str]] = {}
        for entry in results.compliance:
            self.verdicts[entry.requirement].append(entry)
            if not entry.basis.is_suggestion:
                self._links[entry.requirement, entry.reference] = self._link_verdict(entry)

        # By either end, without declared parents.
        self.relations: dict[str, list[Relation]] = defaultdict(list)
        for relation in results.relations:
            if relation.type is not RelationType.PARENT or relation.basis.is_suggestion:
                self.relations[relation.source].append(relation)
                self.relations[relation.target].append(relation)

        self.llm = results.llm or LlmResults(model="")
        self.rewrites = {rewrite.requirement: rewrite.sentences for rewrite in self.llm.rewrites}

    @cached_property
    def term_suggestions(self) -> list[TermSuggestion]:
        return term_suggestions(self.project, self.knowledge)

    def cover_state(self, requirement: Requirement) -> str:
        """Whether one that covers another is verified, or why it does not count."""
        return why_uncounted(requirement) or str(self.traces[requirement.id].verification.state)

    def verdict(self, child: str, parent: str) -> tuple[str, str]:
        """The state and the reason of a rule's or a person's verdict on a link. Empty if there is none."""
        return self._links.get((child, parent), ("", ""))

    def verdict_state(self, entry: Compliance) -> str:
        return as_waived(verdict_state(entry), self.waived.violation(entry))

    def verdict_reason(self, entry: Compliance) -> str:
        return ". ".join([verdict_reason(entry), *waiver_words(self.waived.violation(entry))])

    def parent_state(self, child: str, parent: str) -> str:
        """The verdict on the link, or why there is nothing to answer to."""
        if parent not in self.project.requirements:
            return "does not apply" if parent in self.project.whole.requirements else "missing"
        above = self.project.requirements[parent]
        return self.verdict(child, parent)[0] if above.is_traced else why_uncounted(above)

    def child_state(self, child: Requirement, parent: str) -> str:
        """The verdict on the link, or why the child does not count. A draft's violation still stands."""
        state = self.verdict(child.id, parent)[0]
        return state if state.startswith(Verdict.VIOLATES) else why_uncounted(child) or state

    def _link_verdict(self, entry: Compliance) -> tuple[str, str]:
        # Where no rule found words to compare, the reason only says so.
        has_reason = entry.verdict is not Verdict.UNDECIDED or entry.reference_span or entry.requirement_span
        return self.verdict_state(entry), self.verdict_reason(entry) if has_reason else ""

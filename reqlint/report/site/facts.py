"""The results, indexed once for all the pages that show them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.trace import is_accepted_uncovered, traces
from reqlint.analysis.knowledge.graph import build_knowledge
from reqlint.analysis.numbers.consistency import clashes
from reqlint.model import Finding, Relation, RelationType, Requirement
from reqlint.model.change import Change
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.llm import LlmResults
from reqlint.model.results import Results
from reqlint.report.site.addresses import addresses
from reqlint.report.site.measured import shown_measurements
from reqlint.report.site.notes import Notes
from reqlint.report.site.source_pages import Sources
from reqlint.report.site.states import clash_state, standing_of, verdict_reason, verdict_state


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
                self._links[entry.requirement, entry.reference] = _link_verdict(entry)

        # By either end, without declared parents.
        self.relations: dict[str, list[Relation]] = defaultdict(list)
        for relation in results.relations:
            if relation.type is not RelationType.PARENT or relation.basis.is_suggestion:
                self.relations[relation.source].append(relation)
                self.relations[relation.target].append(relation)

        self.llm = results.llm or LlmResults(model="")
        self.rewrites = {rewrite.requirement: rewrite.sentences for rewrite in self.llm.rewrites}
        self.clash_states = {clash[:2]: clash_state(clash) for clash in clashes(project)}
        self.standings = {
            id: standing_of(
                self.traces[id], self.verdicts[id], is_reference=project.is_reference(requirement)
            )
            for id, requirement in project.requirements.items()
        }
        for id, requirement in project.requirements.items():
            if is_accepted_uncovered(project, requirement):
                self.standings[id] = self.standings[id]._replace(verified="")

    def cover_state(self, requirement: Requirement) -> str:
        """Whether one that covers another is verified, or why it does not count."""
        trace = self.traces[requirement.id]
        if trace.is_counted:
            return str(trace.verification.state)
        return str(
            requirement.status if requirement.is_traced or requirement.is_retired else requirement.text_class
        )

    def verdict(self, child: str, parent: str) -> tuple[str, str]:
        """The state and the reason of a rule's or a person's verdict on a link. Empty if there is none."""
        return self._links.get((child, parent), ("", ""))


def _link_verdict(entry: Compliance) -> tuple[str, str]:
    # Where no rule found words to compare, the reason only says so.
    has_reason = entry.verdict is not Verdict.UNDECIDED or entry.reference_span or entry.requirement_span
    return verdict_state(entry), verdict_reason(entry) if has_reason else ""

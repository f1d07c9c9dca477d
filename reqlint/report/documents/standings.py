"""The gate's results on a requirement, as lines of a document. Nothing is decided here."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from reqlint.analysis.gate.conclusion import with_source
from reqlint.analysis.gate.declared_verdicts import standing_verdicts
from reqlint.analysis.gate.deviations import Deviation, deviations
from reqlint.analysis.gate.standings import Standing, standings
from reqlint.analysis.gate.trace import traces
from reqlint.analysis.gate.waived import Waived
from reqlint.analysis.numbers.observed import room_words
from reqlint.model import Finding, Project, Requirement, Status, per_project
from reqlint.model.compliance import Compliance
from reqlint.model.fields import FieldType
from reqlint.model.trace import Outcome
from reqlint.model.variants import for_variants
from reqlint.model.waivers import WaiverState
from reqlint.report.documents.blocks import Line, Run, Text, Tone, bold, quiet, text_of
from reqlint.report.site.approvals import approval_entries
from reqlint.report.site.cards import field_text, field_title
from reqlint.report.site.states import TONES
from reqlint.rules.registry import STYLE_GROUPS
from reqlint.rules.runner import run_rules

_TONES = {"good": Tone.GOOD, "bad": Tone.BAD, "warn": Tone.OPEN, "open": Tone.OPEN}


def state(words: str) -> Run:
    return bold(str(words), _TONES.get(TONES.get(words, "")))


def remarked(first: str | Run, *remarks: str) -> Text:
    """Such as "fail: 12 % beyond"."""
    rest = "; ".join(filter(None, remarks))
    return text_of(first, rest and f": {rest}")


@per_project
def gate_findings(project: Project) -> Sequence[Finding]:
    return run_rules(project, gate=True)


@per_project
def gate_standings(project: Project) -> Mapping[str, Standing]:
    return standings(project, Waived(project, gate_findings(project)))


@per_project
def verdicts_against(project: Project) -> Mapping[str, Sequence[Compliance]]:
    """By the ID of what is judged against: those of rules and of people, and no suggestion."""
    found = defaultdict(list)
    for each in standing_verdicts(project):
        if each.reference:
            found[each.reference].append(each)
    return dict(found)


@per_project
def deviations_of(project: Project) -> Mapping[str, Sequence[Deviation]]:
    """By ID. A waiver of a rule of style departs from nothing that a customer asked for."""
    found = defaultdict(list)
    for each in deviations(project, ()):
        if each.rule.partition("/")[0] not in STYLE_GROUPS and not each.requirement.is_retired:
            found[each.requirement.id].append(each)
    return dict(found)


def waiver_lines(project: Project, id: str, *, is_named: bool = False) -> Iterator[Text]:
    for each in deviations_of(project).get(id, ()):
        terms = (each.terms.reference, each.terms.until and f"until {each.terms.until}", *each.terms.articles)
        is_in_force = each.state is WaiverState.IN_FORCE
        word = bold("waived", Tone.OPEN) if is_in_force else bold(f"{each.state} waiver", Tone.BAD)
        about = ", ".join(filter(None, (id * is_named, each.rule, *terms)))
        yield text_of(word, quiet(f" ({about})"), f": {each.reason}")


def identifier(project: Project, requirement: Requirement) -> list[Line]:
    variants = () if project.variant else requirement.applies or project.document_of(requirement).applies
    # The author's "approved" would read as an approval.
    status = "" if requirement.status is Status.APPROVED else requirement.status or ""
    return [bold(requirement.id), quiet(status), quiet(for_variants(variants).strip())]


def demands(project: Project, requirement: Requirement) -> Iterator[Text]:
    """Its sentence, and all else that binds."""
    yield text_of(Run(requirement.text, is_struck=requirement.is_retired))
    for name, words in (*project.normative_fields(requirement).items(), *requirement.limits.items()):
        yield text_of(
            Run(f"{field_title(name)}: ", is_italic=True), Run(words, is_struck=requirement.is_retired)
        )


def own_fields(project: Project, requirement: Requirement) -> list[tuple[str, str]]:
    declared = project.fields_of(project.document_of(requirement))
    return [
        (field_title(name), field_text(value))
        for name, value in requirement.fields.items()
        if declared[name].type is not FieldType.NORMATIVE
    ]


def wording(project: Project, requirement: Requirement) -> list[Line]:
    """For a cell. An entry of a register comes with its fields, such as its severity."""
    fields = own_fields(project, requirement) if requirement.in_register else []
    return [
        bold(requirement.title),
        *demands(project, requirement),
        *(text_of(quiet(f"{label}: "), value) for label, value in fields),
    ]


def approval_lines(project: Project, id: str) -> Iterator[Text]:
    for role, _, word, words, remark, *_ in approval_entries(project, id):
        yield text_of(quiet(f"{role}: "), state(word), f" {words}", remark and f": {remark}")


def evidence_lines(project: Project, id: str) -> Iterator[Text]:
    """All that counts, and all that stands in the way. What a later result replaced is left out."""
    status = traces(project)[id].verification
    measured = status.measured
    has_several = len({each.limit.written for each in measured.judged}) + len(measured.unmeasured) > 1
    for each in measured.judged:
        if each.counts:
            limit = f' against "{each.limit.written}"' * has_several + for_variants(each.variants)
            yield remarked(
                state(each.verdict), with_source(each.measurement) + limit, room_words(each), each.reason
            )
    for unjudged in measured.unjudged:
        yield remarked(state("unjudged"), with_source(unjudged.measurement), unjudged.cause)
    yield from (remarked(state("lapsed"), with_source(each)) for each in measured.lapsed)
    yield from (remarked(state("not measured"), each.written) for each in measured.unmeasured)
    for record, counts, is_lapsed in status.records:
        if counts:
            outcome = "pass" if record.passed else "fail"
            source = (record.reference, record.method, record.variant, record.article, record.by, record.date)
            words = ", ".join(filter(None, source))
            yield (
                remarked(state("lapsed"), words, f"was a {outcome}")
                if is_lapsed
                else remarked(state(outcome), words)
            )
    for result in sorted(status.results, key=lambda each: each.outcome is Outcome.PASSED):
        yield remarked(state(result.outcome), result.full_name + for_variants(filter(None, [result.variant])))
    yield from (
        remarked(state("no result"), tag.definition.name or tag.location.path) for tag in status.missing
    )
    yield from (
        remarked(state("failed"), each.full_name, "it may be a test of this") for each in status.untied
    )

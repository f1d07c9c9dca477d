"""Put a document together: its identity, its front matter, and the body that its layout has."""

from collections.abc import Iterator

from reqlint.analysis.gate.covering import covers_of
from reqlint.model import DocumentKind, Requirement
from reqlint.model.settings.delivery import Designation, Layout
from reqlint.model.variants import for_variants
from reqlint.report.documents.blocks import (
    Block,
    Deliverable,
    Heading,
    Identity,
    bold,
    cleaned,
    paragraph,
    table_of,
)
from reqlint.report.documents.change_record import change_record
from reqlint.report.documents.compliance import compliance_matrix
from reqlint.report.documents.front import approvals_section, status_section, why_draft
from reqlint.report.documents.glossary import glossary_section
from reqlint.report.documents.matrices import trace_matrix, verification_matrix
from reqlint.report.documents.specification import specification
from reqlint.report.documents.standings import gate_findings, state
from reqlint.report.documents.subject import Subject, title_of

_BODIES = {
    Layout.SPECIFICATION: specification,
    Layout.TRACE: trace_matrix,
    Layout.VERIFICATION: verification_matrix,
    Layout.COMPLIANCE: compliance_matrix,
}
_SHORT_COMMIT = 12


def compose(subject: Subject, layout: Layout) -> Deliverable:
    project, requirements = subject.project, _requirements(subject, layout)
    reasons = why_draft(project, requirements, subject.provenance)
    identity = _identity(subject, layout, is_draft=bool(reasons))
    front = [
        *status_section(subject, requirements, identity, reasons),
        *approvals_section(project, requirements),
        *(change_record(subject, subject.history) if subject.history else ()),
    ]
    body = [
        *_BODIES[layout](subject),
        *glossary_section(project),
        *(_findings(subject) if subject.has_findings else ()),
    ]
    return Deliverable(identity, front, body, is_landscape=layout is not Layout.SPECIFICATION)


def _requirements(subject: Subject, layout: Layout) -> list[Requirement]:
    """Those whose status and approvals are the document's."""
    shown = subject.requirements
    if layout is Layout.COMPLIANCE:
        shown += [
            cover.requirement
            for clause in subject.requirements
            for cover in covers_of(subject.project, clause)
        ]
    return list({each.id: each for each in shown}.values())


def _identity(subject: Subject, layout: Layout, *, is_draft: bool) -> Identity:
    project, provenance, (first, *others) = subject.project, subject.provenance, subject.documents
    settings, kind = project.config.delivery, f"{layout.capitalize()} matrix"
    # A number names one document, so an extract does not get that of the whole.
    designation = Designation() if subject.is_extract else settings.layouts.get(layout, Designation())
    if layout is Layout.SPECIFICATION:
        kind = "Register" if first.kind is DocumentKind.REGISTER and not others else "Specification"
        designation = designation if others else settings.documents.get(first.name, designation)
    revision = provenance.commit[:_SHORT_COMMIT]
    if revision and provenance.is_uncommitted:
        revision += ", with uncommitted changes"
    elif provenance.tag:
        revision = f"{provenance.tag} ({revision})"
    identity = Identity(
        title=project.config.title if others else title_of(first),
        type=kind,
        project="" if others else project.config.title,
        organisation=settings.organisation,
        number=designation.number,
        issue=designation.issue or settings.issue or provenance.tag,
        date=provenance.date,
        variant=project.variant,
        revision=revision,
        status="DRAFT" * is_draft,
    )
    return Identity(*(cleaned(each).replace("\n", " ") for each in identity))


def _findings(subject: Subject) -> Iterator[Block]:
    """Those of `check` on these documents, and those on the project as a whole."""
    project, paths = subject.project, {document.path for document in subject.documents}
    ids = {each.id for each in subject.requirements}
    found = [
        each
        for each in gate_findings(project)
        if each.id in ids
        or each.location.path in paths
        or not (each.id or project.document_at(each.location.path))
    ]
    yield Heading("Findings", is_numbered=False)
    if not found:
        yield paragraph("There are none.")
    yield from table_of(
        {
            "ID": bold(each.id or ""),
            "Severity": state("waived" if each.waiver else str(each.severity)),
            "Rule": each.rule,
            "Finding": each.message + for_variants(each.variants),
            "Waiver": each.waiver,
        }
        for each in found
    )

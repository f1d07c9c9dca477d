"""A specification or a matrix, as Word or PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from reqlint.analysis.changes.measured import with_measurements
from reqlint.analysis.changes.requirement_changes import changes
from reqlint.exchange.reading import LOSSLESS_FAULTS
from reqlint.model import Document, DocumentKind, Project, ReqlintError
from reqlint.model.errors import MissingExtraError
from reqlint.model.settings.delivery import Layout
from reqlint.model.spelling import did_you_mean
from reqlint.report.documents.blocks import Deliverable
from reqlint.report.documents.subject import History, Subject
from reqlint.workflows.lookup import document_named, require_whole
from reqlint.workflows.provenance import Snapshot
from reqlint.workflows.revisions import project_at

if TYPE_CHECKING:
    from reqlint.report.documents.word.template import Template

DOCUMENT_FORMATS = ("docx", "pdf")
_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_WITH_ENTRIES = (DocumentKind.REQUIREMENTS, DocumentKind.REFERENCE, DocumentKind.REGISTER)


class Delivery:
    """Writes the documents of one state of a project. `warn` gets each message once."""

    def __init__(
        self,
        snapshot: Snapshot,
        warn: Callable[[str], None],
        *,
        template: Path | None = None,
        since: str | None = None,
        has_findings: bool = False,
    ) -> None:
        self._snapshot, self._project, self._tell = snapshot, snapshot.project, warn
        self._template_path, self._since, self._has_findings = template, since, has_findings
        self._settings = self._project.config.delivery
        self.warnings: list[str] = []
        self._histories: dict[str, History] = {}
        for name in self._settings.documents.keys() - self._project.documents_by_name.keys():
            require_whole(self._project)
            hint = did_you_mean(name, self._project.documents_by_name) or "delete the entry"
            raise ReqlintError(
                f'`delivery.documents` in reqlint.yml names "{name}", which is no document; {hint}'
            )

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
            self._tell(message)

    def require_other_than_template(self, output: Path) -> None:
        for template in (self._template_path, self._project.root / self._settings.template):
            if template and template.resolve() == output.resolve():
                raise ReqlintError(f"{output} is the template: save the document under another name")

    def compose(self, project: Project, layout: Layout, names: Sequence[str] = ()) -> Deliverable:
        """`project` is the whole or one variant."""
        with _documents_extra():
            from reqlint.report.documents.composing import compose
        usual = usual_documents(project, layout)
        documents = _named(project, layout, names) if names else usual
        _require_readable(project, layout, documents if names else project.documents)
        if not documents:
            lack = (
                "it lists the clauses of documents of `kind: reference`"
                if project.requirements
                else "there are no requirements"
            )
            raise ReqlintError(f"there is nothing for the layout {layout}: {lack}")
        for remark in (
            self._snapshot.left_out() if layout is not Layout.SPECIFICATION or self._has_findings else ()
        ):
            self.warn(remark)
        is_extract = bool({each.name for each in usual} - {each.name for each in documents})
        provenance, history = self._snapshot.provenance, self._history(project)
        return compose(
            Subject(project, documents, provenance, self.warn, history, self._has_findings, is_extract),
            layout,
        )

    def render(self, document: Deliverable, output_format: str) -> bytes:
        with _documents_extra():
            from reqlint.report.documents.pdf import render_pdf
            from reqlint.report.documents.word import render_word
        if output_format == "pdf":
            return render_pdf(document, self._settings.paper, self._fonts, self.warn)
        return render_word(document, self._template, self._settings.paper, self._fonts, self.warn)

    def _history(self, project: Project) -> History | None:
        if self._since and project.variant not in self._histories:
            before = self._before.variants.get(project.variant, self._before)
            found = with_measurements(before, project, changes(before, project))
            self._histories[project.variant] = History(self._since, before, found)
        return self._histories.get(project.variant)

    @cached_property
    def _before(self) -> Project:
        before = project_at(self._project.root, self._since or "")
        # The requirements of a file that cannot be read would seem to be added or removed.
        require_whole(before, f"at {self._since}, ")
        require_whole(self._project)
        return before

    @cached_property
    def _template(self) -> "Template | None":
        from reqlint.report.documents.word.template import Template

        if self._template_path:
            return Template(str(self._template_path), self._template_path.read_bytes())
        if not (name := self._settings.template):
            return None
        if (content := self._project.files.read(name)) is None:
            raise ReqlintError(f"`delivery.template` names {name}, which is {self._absent}")
        return Template(name, content)

    @cached_property
    def _fonts(self) -> list[bytes]:
        if not (folder := self._settings.fonts):
            return []
        paths = [path for path in self._project.files.list(folder) if path.lower().endswith(_FONT_ENDINGS)]
        if not paths:
            raise ReqlintError(
                f"`delivery.fonts` names {folder}, but a .ttf, .otf or .ttc file in it is {self._absent}"
            )
        return [self._project.files.read(path) or b"" for path in paths]

    @property
    def _absent(self) -> str:
        return f"not in {self._snapshot.revision}" if self._snapshot.revision else "not there"


def usual_documents(project: Project, layout: Layout) -> list[Document]:
    """Those that a layout has when none is named: from the top level down, and then the registers."""
    is_specification = layout is Layout.SPECIFICATION
    documents = [
        each
        for each in project.documents
        if each.requirements or (is_specification and _is_prose(project, each))
    ]
    documents.sort(
        key=lambda each: (each.kind is DocumentKind.REGISTER, len(_with_those_above(project, each)))
    )
    if layout is Layout.COMPLIANCE:
        return [each for each in documents if each.kind is DocumentKind.REFERENCE]
    if layout is Layout.VERIFICATION:
        # Other people's clauses are verified through their answers, unless the gate asks for more.
        asked = {name for name, each in project.config.gate.documents.items() if each.verified is not None}
        return [
            each for each in documents if each.kind is not DocumentKind.REFERENCE or each.name in asked
        ] or documents
    return documents


def _with_those_above(project: Project, document: Document) -> list[Document]:
    known, names = project.documents_by_name, [document.name]
    for name in names:
        names += [above for above in known[name].refines if above in known and above not in names]
    return [known[name] for name in names]


def _is_prose(project: Project, document: Document) -> bool:
    has_entries = project.whole.documents_by_name[document.name].requirements
    is_for_it = not (project.variant and document.applies) or project.variant in document.applies
    return (
        document.kind in _WITH_ENTRIES
        and bool(document.notes or document.sections)
        and is_for_it
        and not has_entries
    )


def _named(project: Project, layout: Layout, names: Sequence[str]) -> list[Document]:
    """For compliance, one of the project's own stands for the references that it answers to."""
    chosen: dict[str, Document] = {}
    for name in names:
        document = document_named(project.whole, name)
        own = project.documents_by_name.get(document.name)
        if own is None or not (
            own.requirements or (layout is Layout.SPECIFICATION and _is_prose(project, own))
        ):
            _require_readable(project, layout, [document])
            raise ReqlintError(
                f"{document.name} has no requirements" + f" for {project.variant}" * bool(project.variant)
            )
        if layout is Layout.COMPLIANCE and own.kind is not DocumentKind.REFERENCE:
            above = _with_those_above(project, own)
            chosen |= {each.name: each for each in above if each.kind is DocumentKind.REFERENCE}
        else:
            chosen[own.name] = own
    return list(chosen.values())


def _require_readable(project: Project, layout: Layout, documents: Sequence[Document]) -> None:
    """A matrix rests on all documents, and a specification on the glossary too."""
    paths = {each.path for each in documents} | {
        each.path for each in project.documents if each.kind is DocumentKind.GLOSSARY
    }
    for fault in project.faults:
        is_needed = layout is not Layout.SPECIFICATION or fault.location.path in paths
        if fault.kind.hides_requirements or (is_needed and fault.kind not in LOSSLESS_FAULTS):
            raise ReqlintError(
                f"{fault.location}: {fault.message}; mend it first, or the document would be incomplete"
            )


@contextmanager
def _documents_extra() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtraError("writing Word and PDF", "documents") from error

"""Code actions: fixes, rewrites, waivers, the next free ID, and the answers to a question."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from lsprotocol import types as lsp

from reqlint.editor.answers import answers_to
from reqlint.editor.client import Abilities
from reqlint.editor.diagnostics import diagnostic_of, shown
from reqlint.editor.session import Session
from reqlint.editor.workspace_edits import Contents, workspace_edit
from reqlint.model import Document, DocumentKind, Finding, Project, ReqlintError, Requirement
from reqlint.rules.waivers import is_waivable
from reqlint.sources.documents import is_markdown
from reqlint.sources.editing import Edits
from reqlint.sources.editing.patches import apply_patches, difference, insertion
from reqlint.workflows.file_findings import FileFindings
from reqlint.workflows.fix import MOST_PASSES, plan_fixes
from reqlint.workflows.new import next_id

_QUICK_FIX, _FIX_ALL, _NEW = "quickfix", "source.fixAll.reqlint", "source.newRequirement"
KINDS = (_QUICK_FIX, _FIX_ALL, _NEW)
_NEW_TEXT = "TBD"
_EMPTY_ID = re.compile(r"[\s-]*id:(?=\s*$)")


class _Action(NamedTuple):
    title: str
    kind: str
    make: Callable[[], Contents] | lsp.Command
    finding: Finding | None = None
    is_preferred: bool = False


def code_actions(
    session: Session, path: str, abilities: Abilities, params: lsp.CodeActionParams
) -> list[lsp.CodeAction]:
    """Clients ask at each move of the cursor, so an edit is left for `resolve` if they can wait."""
    only, lines = params.context.only, (params.range.start.line + 1, params.range.end.line + 1)
    is_idle = params.context.trigger_kind == lsp.CodeActionTriggerKind.Automatic and not only
    offered = []
    for index, action in enumerate(_actions(session, path, *lines)):
        is_wanted = not only or any(
            f"{action.kind}.".startswith(f"{getattr(kind, 'value', kind)}.") for kind in only
        )
        if not is_wanted or (is_idle and action.kind != _QUICK_FIX):
            continue
        diagnostics = [diagnostic_of(session, action.finding)] if action.finding else None
        offer = lsp.CodeAction(
            action.title, action.kind, diagnostics, is_preferred=action.is_preferred or None
        )
        with suppress(ReqlintError):
            if isinstance(action.make, lsp.Command):
                offer.command = action.make
            elif abilities.resolves_edits:
                offer.data = [session.uri(path), *lines, index]
            else:
                offer.edit = workspace_edit(session, abilities, action.make())
            offered.append(offer)
    return offered


def resolve(session: Session, path: str, abilities: Abilities, offer: lsp.CodeAction) -> lsp.CodeAction:
    assert offer.data
    _, first, last, index = offer.data
    for action in list(_actions(session, path, first, last))[index : index + 1]:
        if action.title == offer.title and not isinstance(action.make, lsp.Command):
            offer.edit = workspace_edit(session, abilities, action.make())
            return offer
    raise ReqlintError("the text has changed since this was offered")


def _actions(session: Session, path: str, first: int, last: int) -> Iterator[_Action]:
    """None while the file is half typed, since edits are of the text that was read."""
    project = session.project
    if not project or not (document := project.document_at(path)) or path in session.readable.obstacles:
        return
    findings = shown(session, session.findings.get(path, ()))
    near = [each for each in findings if each.location.line <= last and first <= each.location.end_line]
    # A repeated ID would not say which entry is meant.
    repeated = {fault.id for fault in project.faults if fault.kind == "duplicate-id"}
    own = [each for each in near if each.id in project.requirements and each.id not in repeated]
    for finding in own:
        yield from _mending(session, project, finding)
    yield from _giving_ids(session, project, document, near, first)
    waivable = {(each.id, each.rule): each for each in own if is_waivable(each) and not each.waiver_name}
    for (id, rule), finding in waivable.items():
        if rule not in project.requirements[id or ""].waive:
            yield _Action(f"Waive {rule} for {id}", _QUICK_FIX, partial(_waived, project, finding), finding)
    if plan_fixes(project, findings)[1]:
        yield _Action(
            "Fix all that cannot change a meaning", _FIX_ALL, partial(_all_fixed, session, path, findings)
        )
    if document.kind not in (DocumentKind.GLOSSARY, DocumentKind.EVIDENCE):
        yield _Action("Add a requirement with the next free ID", _NEW, partial(_with_new, project, document))


def _mending(session: Session, project: Project, finding: Finding) -> Iterator[_Action]:
    for command in answers_to(session, project, finding):
        yield _Action(command.title, _QUICK_FIX, command, finding)
    requirement = project.requirements[finding.id or ""]

    def mended() -> Contents:
        edits = Edits(project)
        for fix in finding.fixes or [difference(requirement.text, finding.rewrite)]:
            edits.replace_in_text(requirement.id, *fix)
        return edits.preview(project.files)

    if finding.fixes:
        yield _Action(
            f"Fix: {finding.hint or finding.message}", _QUICK_FIX, mended, finding, is_preferred=True
        )
    elif finding.rewrite:
        yield _Action(f"Write: {' '.join(finding.rewrite.split())}", _QUICK_FIX, mended, finding)


def _giving_ids(
    session: Session, project: Project, document: Document, findings: Sequence[Finding], number: int
) -> Iterator[_Action]:
    title, path = "Give it the next free ID", document.path

    def inserted(number: int, column: int, form: str) -> Contents:
        patch = insertion((number, column), form.format(next_id(project, document).id))
        return {path: apply_patches(project.files.read(path) or b"", [patch])}

    def renamed(entry: Requirement) -> Contents:
        edits = Edits(project)
        edits.rename_entry(entry, next_id(project, document).id, ())
        return edits.preview(project.files)

    line = session.text(path).line(number)
    if re.fullmatch(r"#+\s*", line) if is_markdown(path) else _EMPTY_ID.match(line):
        yield _Action(
            title, _QUICK_FIX, partial(inserted, number, len(line) + 1, "{}" if line[-1] == " " else " {}")
        )
        return
    for finding in findings:
        _, at, column, *_ = finding.location
        if finding.rule in ("structure/duplicate-id", "structure/bad-id"):
            for entry in (each for each in document.requirements if each.location == finding.location):
                if project.requirements[entry.id] is not entry or not project.children_of(entry):
                    yield _Action(title, _QUICK_FIX, partial(renamed, entry), finding)
        elif finding.rule == "structure/missing-field" and finding.id is None and not document.terms:
            if session.text(path).line(at)[column - 1 :].startswith("{"):
                yield _Action(title, _QUICK_FIX, partial(inserted, at, column + 1, "id: {}, "), finding)
            elif not any(
                _EMPTY_ID.match(each) for each in session.text(path).lines[at - 1 : finding.location.end_line]
            ):
                yield _Action(
                    title, _QUICK_FIX, partial(inserted, at, column, "id: {}\n" + " " * (column - 1)), finding
                )


def _waived(project: Project, finding: Finding) -> Contents:
    """With no reason, which only the author can give. Until then, it is an error and waives nothing."""
    edits, requirement = Edits(project), project.requirements[finding.id or ""]
    edits.set_field(requirement.id, "waive", {**requirement.waive, finding.rule: ""})
    return edits.preview(project.files)


def _all_fixed(session: Session, path: str, findings: Sequence[Finding]) -> Contents:
    assert session.project
    project, by_file, contents = session.project, FileFindings(), {}
    for _ in range(MOST_PASSES):
        if not (content := plan_fixes(project, findings)[0].preview(project.files).get(path)):
            break
        contents = {path: content}
        project = session.with_contents({**session.readable.stand_ins, **contents})
        findings = by_file.of(project, "")[path]
    return contents


def _with_new(project: Project, document: Document) -> Contents:
    edits = Edits(project)
    edits.append_requirement(document.path, Requirement(next_id(project, document).id, _NEW_TEXT))
    return edits.preview(project.files)

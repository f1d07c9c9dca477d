"""What has changed in some documents since a revision."""

from collections.abc import Iterator, Mapping, Sequence

from reqlint.analysis.changes.requirement_changes import word_runs
from reqlint.model import Document, Project
from reqlint.model.change import Change, WordRun
from reqlint.report.changes import details_of
from reqlint.report.documents.blocks import Block, Cell, Heading, Run, Text, Tone, bold, paragraph, table_of
from reqlint.report.documents.glossary import definitions
from reqlint.report.documents.standings import state
from reqlint.report.documents.subject import History, Subject, title_of


def change_record(subject: Subject, history: History) -> Iterator[Block]:
    names = {document.name for document in subject.documents}
    if names >= {each.name for each in subject.project.documents if each.requirements}:
        names |= history.before.documents_by_name.keys() - subject.project.documents_by_name.keys()
    rows = [
        _row(change)
        for change in history.changes
        if any(side and side.document in names for side in (change.old, change.new))
    ]
    earlier = [each for each in history.before.documents if each.name in names]
    rows += _other_rows(_prose(history.before, earlier), _prose(subject.project, subject.documents))
    yield Heading("Change record", is_numbered=False)
    if not rows:
        yield paragraph(f"No requirement, note or term has changed since {history.revision}.")
        return
    legend = "Words that are gone are struck through, and new ones are underlined."
    yield paragraph(f"Changes since {history.revision}. {legend}")
    yield from table_of(rows)


def _row(change: Change) -> dict[str, Cell]:
    words = change.words
    if not (change.old and change.new):
        words = (WordRun(change.old.text if change.old else "", change.new.text if change.new else ""),)
    return {
        "Item": bold(change.id),
        "Change": [state(kind) for kind in change.kinds],
        "Details": [_marked(words), *details_of(change)],
    }


def _prose(project: Project, documents: Sequence[Document]) -> dict[str, str]:
    """All that a specification says outside its requirements."""
    found = {f"Glossary: {name}": "; ".join(filter(None, parts)) for name, *parts in definitions(project)}
    for document in documents:
        within = f" of {document.name}"
        found |= {f"Title{within}": title_of(document), f"Notes{within}": document.notes}
        found |= {f'Section "{each.title}"{within}': each.notes for each in document.sections}
    return found


def _other_rows(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[dict[str, Cell]]:
    for name in {**new, **old}:
        was, now = old.get(name, ""), new.get(name, "")
        if was.split() != now.split():
            kind = "edited" if was and now else "added" if now else "removed"
            yield {"Item": name, "Change": state(kind), "Details": [_marked(word_runs(was, now))]}


def _marked(words: Sequence[WordRun]) -> Text:
    runs: list[Run] = []
    for old, new in words:
        marked = [Run(old, is_struck=True, tone=Tone.BAD), Run(new, is_underlined=True, tone=Tone.GOOD)]
        for run in [Run(old)] if old == new else marked:
            runs += [Run(" "), run] if run.text else []
    return tuple(runs[1:])

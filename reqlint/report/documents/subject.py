"""What a document is about, and where that comes from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reqlint.model import Document, Project, Requirement
from reqlint.model.change import Change


class Provenance(NamedTuple):
    commit: str = ""
    tag: str = ""
    date: str = ""  # of the commit
    is_uncommitted: bool = False  # the files differ from the commit, or there is none
    evidence: Sequence[str] = ()  # sentences on which test reports and tables count


class History(NamedTuple):
    revision: str
    before: Project
    changes: Sequence[Change]


class Subject(NamedTuple):
    project: Project
    documents: Sequence[Document]
    provenance: Provenance
    warn: Callable[[str], None]
    history: History | None = None
    has_findings: bool = False
    is_extract: bool = False  # it leaves out documents that its layout usually has

    @property
    def requirements(self) -> list[Requirement]:
        return [each for document in self.documents for each in document.requirements]


def title_of(document: Document) -> str:
    return document.title or document.name

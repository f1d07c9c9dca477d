"""All that is delivered for a tag, in one folder with its checksums."""

import os
import posixpath
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

from reqlint import __version__
from reqlint.analysis.gate.waivers import day_of
from reqlint.model import DocumentKind, Project, ReqlintError, Severity
from reqlint.model.settings.delivery import Layout
from reqlint.report.documents.blocks import Deliverable, cleaned
from reqlint.report.site.theme import MKDOCS_FILE
from reqlint.report.styles import counted
from reqlint.storage.git import Git
from reqlint.workflows.analyze import analyze_project
from reqlint.workflows.build import build_site
from reqlint.workflows.delivering import DOCUMENT_FORMATS, Delivery, usual_documents
from reqlint.workflows.provenance import Snapshot

CHECKSUMS, README = "SHA256SUMS", "README.txt"
_FIRST_WORDS = "reqlint baseline "
_RECORDS = ".reqlint"


def write_baseline(
    root: Path,
    tag: str,
    output: Path,
    warn: Callable[[str], None],
    *,
    template: Path | None = None,
    since: str | None = None,
    as_of: str = "",
) -> list[str]:
    """Gives the documents' paths, without endings. The folder appears whole, or stays as it was."""
    Git(root).commit(tag)
    snapshot = Snapshot(root, tag, as_of)
    project, folder = snapshot.project, Path(os.path.realpath(output))
    _require_own(project, output, folder)
    delivery = Delivery(snapshot, warn, template=template, since=since)
    documents = dict(_documents(delivery, project))
    folder.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=".reqlint-staging-", dir=folder.parent))
    new, old = staging / "new", staging / "old"
    try:
        for name, document in documents.items():
            for ending in DOCUMENT_FORMATS:
                _write(new, f"{name}.{ending}", delivery.render(document, ending))
        for path, content in snapshot.evidence_files().items():
            _write(new, f"evidence/{posixpath.normpath(path)}", content)
        for path in project.files.list(_RECORDS):
            _write(new, f"evidence/records{path.removeprefix(_RECORDS)}", project.files.read(path) or b"")
        # With embeddings, the bytes would depend on what is installed.
        analyze = partial(analyze_project, embeddings=False)
        built = build_site(project, output=new / "site", base=since, analyze=analyze)
        for warning in built.warnings:
            delivery.warn(warning)
        if not snapshot.is_on_disk and (root / MKDOCS_FILE).is_file():
            delivery.warn(
                f"The site's look and the team's own pages are from the working folder, not from {tag}."
            )
        errors = sum(each.severity is Severity.ERROR and not each.waiver for each in built.results.findings)
        if errors:
            delivery.warn(
                f"The gate does not pass at {tag}: it has {counted(errors, 'error')}, which the site lists."
            )
        if drafts := sum(bool(document.identity.status) for document in documents.values()):
            delivery.warn(
                f"Marked as a draft, each with its reasons: {drafts} of {len(documents)} documents."
            )
        _write(new, README, _readme(snapshot, documents, delivery.warnings).encode())
        _write(new, CHECKSUMS, b"".join(_checksum_lines(new)))
        _require_own(project, output, folder)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(staging, ignore_errors=True)
    return list(documents)


def _documents(delivery: Delivery, whole: Project) -> Iterator[tuple[str, Deliverable]]:
    """By path, without the ending. Other people's documents are answered, and not issued."""
    if not whole.requirements:
        delivery.compose(whole, Layout.TRACE)  # It says what is wrong.
    for project in (whole, *whole.variants.values()):
        folder = f"variants/{project.variant}" if project.variant else "documents"
        for document in usual_documents(project, Layout.SPECIFICATION):
            if document.kind is not DocumentKind.REFERENCE:
                name = f"{folder}/{document.name}-specification"
                yield name, delivery.compose(project, Layout.SPECIFICATION, [document.name])
        for layout in Layout:
            if layout is not Layout.SPECIFICATION and usual_documents(project, layout):
                yield f"{folder}/{layout}-matrix", delivery.compose(project, layout)


def _require_own(project: Project, output: Path, folder: Path) -> None:
    """Only an earlier baseline is replaced, and only if nobody has added to it or changed it."""
    advice = "name a new folder with --output"
    for name in (*project.config.sources, _RECORDS, ".git"):
        if name != "." and folder.is_relative_to((project.root / name).resolve()):
            raise ReqlintError(f"{output} lies in {name}, which is the project's own: {advice}")
    if not folder.exists():
        return
    if not folder.is_dir():
        raise ReqlintError(f"{output} is a file: {advice}")
    if Path.cwd().is_relative_to(folder):
        raise ReqlintError(f"{output} holds the current folder: {advice}")
    if not any(folder.iterdir()):
        return
    readme, checksums = folder / README, folder / CHECKSUMS
    if not (
        readme.is_file() and checksums.is_file() and readme.read_bytes().startswith(_FIRST_WORDS.encode())
    ):
        raise ReqlintError(f"{output} holds files that reqlint did not write: {advice}")
    if foreign := set(_checksum_lines(folder)) - set(checksums.read_bytes().splitlines(keepends=True)):
        name = os.fsdecode(min(line.partition(b"  ")[2] for line in foreign)).strip()
        raise ReqlintError(
            f"{output} holds {name}, which was added or changed since it was written: {advice}"
        )


def _write(folder: Path, name: str, content: bytes) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    with (folder / name).open("xb") as file:
        file.write(content)


def _checksum_lines(folder: Path) -> Iterator[bytes]:
    """As `sha256sum` writes them, which marks a name with a backslash or a line end in it."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    for name, path in sorted(paths.items()):
        if name != CHECKSUMS and (path.is_symlink() or not path.is_dir()):
            escaped = name.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
            digest = sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
            yield os.fsencode("\\" * (escaped != name) + f"{digest}  {escaped}\n")


def _readme(snapshot: Snapshot, documents: Mapping[str, Deliverable], warnings: Sequence[str]) -> str:
    project, provenance = snapshot.project, snapshot.provenance
    has_expiries = any(
        terms.until for each in project.requirements.values() for terms in each.waiver_terms.values()
    )
    lines = [
        f"{_FIRST_WORDS}{snapshot.revision}",
        "",
        project.config.title,
        f"Commit {provenance.commit} of {provenance.date}, written by reqlint {__version__}.",
        *[f"Waivers are judged as of {day_of(project)}."] * has_expiries,
        *provenance.evidence,
        *warnings,
        "",
        *(f"{name}.pdf and .docx  {each.identity.status}".strip() for name, each in documents.items()),
        "site/index.html opens the site.",
        "evidence/ has the test reports, measurements and records that were used, if there are any.",
        "",
        f"To check the files, run: sha256sum -c {CHECKSUMS}",
    ]
    return cleaned("\n".join(lines)) + "\n"

import re
from pathlib import Path

import click

from reqlint.cli.options import embeddings_option
from reqlint.cli.output import show, tell
from reqlint.exchange.attachments import FOLDER
from reqlint.exchange.reading import ReadOptions
from reqlint.exchange.tables.columns import parse_mapping
from reqlint.model import DocumentKind, ReqlintError
from reqlint.report.styles import counted, printable
from reqlint.workflows.importing import Imported, import_file
from reqlint.workflows.workbook_answers import BadAnswersError

_KINDS = [str(kind) for kind in DocumentKind if kind is not DocumentKind.GLOSSARY]
# A file is long from this many pages, or from this many rows or objects.
_LONG = {"page": 20}
_LONG_OTHERWISE = 5000


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A .yml or .md file, or a folder for several documents. Default: the project's source folder.",
)
@click.option("--update", is_flag=True, help="Change existing sources, matching requirements by ID.")
@click.option(
    "--kind",
    type=click.Choice(_KINDS),
    help="reference: a regulation or a standard. register: hazards or the like. evidence: products.",
)
@click.option(
    "--map", "mappings", multiple=True, metavar="FIELD=COLUMN", help="Correct the guess; repeatable."
)
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="Read only this sheet; repeatable.")
@click.option("--encoding", metavar="NAME", help="The encoding of a CSV or text file, such as cp1251.")
@click.option("--prefix", default="", metavar="TEXT", help="Put this before every ID.")
@click.option("--id-pattern", metavar="REGEX", help="What a document's IDs look like, if they are not found.")
@click.option("--keep-links", is_flag=True, help="Keep links to what is in neither the file nor the project.")
@click.option(
    "--administrative",
    multiple=True,
    metavar="COLUMN",
    help="This column demands nothing, so its values lapse no review; repeatable.",
)
@click.option("--dry-run", is_flag=True, help="Report, but write nothing.")
@embeddings_option
def import_(
    file: Path,
    output: Path | None,
    update: bool,
    kind: str | None,
    mappings: tuple[str, ...],
    sheets: tuple[str, ...],
    encoding: str | None,
    prefix: str,
    id_pattern: str | None,
    keep_links: bool,
    administrative: tuple[str, ...],
    dry_run: bool,
    embeddings: bool,
) -> None:
    """Turn a table, a document or another tool's files into sources."""
    options = ReadOptions(
        DocumentKind(kind) if kind else None,
        parse_mapping(mappings),
        sheets,
        encoding,
        _progress,
        embeddings,
        id_pattern=_compiled(id_pattern),
    )
    try:
        imported = import_file(
            file,
            output,
            options,
            update=update,
            prefix=prefix,
            keep_links=keep_links,
            dry_run=dry_run,
            administrative=administrative,
            warn=lambda line: tell(printable(f"warning: {line}")),
        )
    except BadAnswersError as error:
        for line in error.details:
            tell(printable(line))
        raise
    show("".join(f"{printable(line)}\n" for line in _report(imported, update, dry_run)))


def _compiled(pattern: str | None) -> re.Pattern[str] | None:
    try:
        return re.compile(pattern) if pattern else None
    except (re.error, OverflowError) as error:
        raise ReqlintError(f"--id-pattern takes a regular expression such as SYS-[0-9]+: {error}") from None


def _progress(unit: str, done: int, total: int) -> None:
    if total >= _LONG.get(unit, _LONG_OTHERWISE) and done % (total // 10) == 0:
        tell(f"{unit} {done} of {total}")


def _report(imported: Imported, update: bool, dry_run: bool) -> list[str]:
    reading = imported.reading
    lines = [*reading.guesses, *(f"check: {doubt}" for doubt in imported.doubts)]
    if update:
        lines += [f"changed {id}: {', '.join(fields)}" for id, fields in imported.changed.items()]
        lines += [f"added {id}" for id in imported.added]
        lines += [f"vanished from the file, kept here: {id}" for id in imported.vanished]
    lines += [f"resolved the link from {id} to {target}" for id, target in imported.resolved]
    answers = imported.answers
    lines += [f"{'would declare' if dry_run else 'declared'}: {line}" for line in answers.taken]
    lines += [f"check: {line}" for line in answers.left]
    wrote = "would write" if dry_run else "wrote"
    lines += [f"{wrote} {path}" for path in imported.paths]
    lines += [f"{wrote} {path}: commit it, since an export starts from it" for path in imported.originals]
    if imported.attachments:
        lines.append(f"{wrote} {counted(imported.attachments, 'attachment')} to {FOLDER}")
    if update:
        outcome = (
            f"{len(imported.changed)} changed, {len(imported.added)} added, {imported.unchanged} unchanged, "
            f"{len(imported.vanished)} vanished"
        )
        if answers.taken or answers.left or answers.unchanged:
            outcome += (
                f"; {counted(len(answers.taken), 'answer')} taken, {answers.unchanged} known already, "
                f"{len(answers.left)} not taken"
            )
    else:
        outcome = f"{wrote} {_contents(imported)} in {counted(len(reading.documents), 'file')}"
    return [*lines, f"read {counted(reading.read, reading.unit)}; {outcome}; skipped {reading.skipped}"]


def _contents(imported: Imported) -> str:
    documents = imported.reading.documents
    entries = [entry for document in documents for entry in document.requirements]
    informative = sum(entry.text_class in ("header", "info") for entry in entries)
    counts = {
        "requirement": len(entries) - informative,
        "informative item": informative,
        "link": sum(len(ids) for entry in entries for ids in (entry.parents, *entry.links.values())),
        "section": sum(len(document.sections) for document in documents),
        "product": sum(len(document.products) for document in documents),
    }
    return ", ".join(counted(number, noun) for noun, number in counts.items() if number) or "no requirements"

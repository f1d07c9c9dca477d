"""A document as a Word file, in the company's template or in a plain one."""

from collections.abc import Callable, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from reqlint.model.settings.delivery import Paper
from reqlint.report.documents.blocks import Deliverable
from reqlint.report.documents.word.body import BodyWriter
from reqlint.report.documents.word.frame import Frame
from reqlint.report.documents.word.template import Template, damage_reported, opened, plain_template


def render_word(
    document: Deliverable,
    template: Template | None,
    paper: Paper,
    own_fonts: Sequence[bytes],
    warn: Callable[[str], None],
) -> bytes:
    with damage_reported(template):
        file = opened(template) if template else plain_template(paper)
        frame = Frame(file, document, warn)
        writer = BodyWriter(file, frame.styles, frame.room, own_fonts, warn)
    frame.fill(writer)
    saved = BytesIO()
    file.save(saved)
    return _without_times(saved)


def _without_times(package: BytesIO) -> bytes:
    same = BytesIO()
    with ZipFile(package) as source, ZipFile(same, "w") as target:
        for name in source.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            target.writestr(entry, source.read(name), ZIP_DEFLATED)
    return same.getvalue()

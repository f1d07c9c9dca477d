"""The Word file that a document starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE
from docx.oxml.ns import qn
from docx.shared import Pt

from reqlint.model import ReqlintError
from reqlint.model.settings.delivery import Paper
from reqlint.report.documents.word.elements import element

_TEMPLATE_TYPE = CONTENT_TYPE.WML_DOCUMENT_MAIN.replace("document.main", "template.main")
_MOST_BYTES = 200_000_000


class Template(NamedTuple):
    name: str
    content: bytes


@contextmanager
def damage_reported(template: Template | None) -> Iterator[None]:
    """On a damaged file, python-docx raises anything."""
    try:
        yield
    except Exception as error:
        if template is None or isinstance(error, ReqlintError):
            raise
        raise ReqlintError(
            f"{template.name} is damaged, or is no Word template; open it in Word, and save it as .docx"
        ) from None


def opened(template: Template) -> Document:
    """A .dotx differs from a .docx only in the type that it declares."""
    copy = BytesIO()
    with ZipFile(BytesIO(template.content)) as source, ZipFile(copy, "w") as target:
        if sum(entry.file_size for entry in source.infolist()) > _MOST_BYTES:
            raise ReqlintError(f"{template.name} holds more than {_MOST_BYTES // 10**6} MB")
        for name in dict.fromkeys(source.namelist()):
            content = source.read(name)
            if name == "[Content_Types].xml":
                content = content.replace(_TEMPLATE_TYPE.encode(), CONTENT_TYPE.WML_DOCUMENT_MAIN.encode())
            target.writestr(name, content)
    file = docx.Document(copy)
    if (file.styles.element.tag, file.settings.element.tag) != (qn("w:styles"), qn("w:settings")):
        raise ValueError(template.name)
    return file


def plain_template(paper: Paper) -> Document:
    """Empty, and with no styles but the defaults, so that it gets reqlint's."""
    file = docx.Document()
    styles = file.styles.element
    for style in styles.findall(qn("w:style")):
        if not style.get(qn("w:default")):
            styles.remove(style)
    numbering = file.part.numbering_part.element
    numbering[:] = []
    for id, relation in list(file.part.package.rels.items()) + list(file.part.rels.items()):
        if relation.reltype.endswith(("thumbnail", "stylesWithEffects")):
            del (file.part.package.rels if relation.reltype.endswith("thumbnail") else file.part.rels)[id]
    # Otherwise Word opens it in the mode for old files.
    for setting in file.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    normal = file.styles["Normal"]
    normal.font.name, normal.font.size = "Arial", Pt(10)
    normal.element.get_or_add_pPr().append(element("spacing", after=0, line=259, lineRule="auto"))
    section = file.sections[0]
    section.page_width, section.page_height = map(Pt, paper.size)
    section.left_margin = section.right_margin = Pt(62)
    file.core_properties.comments = file.core_properties.author = ""
    return file

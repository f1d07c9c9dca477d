import re
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from docx.enum.section import WD_ORIENTATION
from docx.shared import Pt

from reqlint.report.documents.word.elements import element, field_end, field_start, run
from tests.report.documents.reading import exported, text_of, words_of


def company():
    file = docx.Document()
    file.styles["Heading 1"].font.size = Pt(23)
    cover = file.add_paragraph("Works: ")
    for piece in ("{{ti", "tle}}, no. {", "{ number }} by {{Organization}}"):
        cover.add_run(piece).bold = True
    file.sections[0].header.paragraphs[0].text = "{{number}}/{{issue}}"
    file.sections[0].footer.paragraphs[0].text = "Confidential"
    return file


def saved(file, **edits):
    """`edits` has a function for the XML of a part, by its name."""
    plain, edited = BytesIO(), BytesIO()
    file.save(plain)
    with ZipFile(plain) as source, ZipFile(edited, "w") as target:
        for name in source.namelist():
            edit = edits.get(re.sub(r"\W", "", name.rpartition("/")[2].removesuffix(".xml")))
            target.writestr(name, edit(source.read(name).decode()) if edit else source.read(name))
    return edited.getvalue()


@pytest.fixture
def using(workspace):
    workspace.write(
        "reqlint.yml", "delivery: {organisation: A & B, documents: {sys: {number: N-1, issue: C}}}"
    )
    workspace.document(
        "sys",
        {"text": "The lift shall show {{issue}}.", "section": "Cabin", "notes": "- a"},
        title="{{date}} <Lift>",
    )

    def export(template, *options):
        workspace.write("../company.docx", template)
        return docx.Document(
            BytesIO(exported(workspace, "a.docx", "--template", "../company.docx", *options))
        )

    return export


def heading(file, title):
    return next(each for each in file.paragraphs if each.text == title)


def test_it_takes_the_title_page_styles_and_margins(using):
    file = using(saved(company()))
    assert file.paragraphs[0].text == "Works: {{date}} <Lift>, no. N-1 by A & B"
    assert "The lift shall show {{issue}}." in words_of(file.element)
    assert heading(file, "Cabin").style.font.size == Pt(23)
    assert [each.text for each in file.sections[-1].header.paragraphs] == ["DRAFT", "N-1/C"]
    assert file.sections[-1].footer.paragraphs[0].text == "Confidential"


def test_a_matrix_turns_all_pages_but_the_title(using):
    file = using(saved(company()), "--layout", "trace")
    assert [each.orientation for each in file.sections] == [WD_ORIENTATION.PORTRAIT, WD_ORIENTATION.LANDSCAPE]


def test_the_place_of_the_content_and_the_templates_own_contents(using):
    template = company()
    template.add_paragraph()._p.extend([*field_start(r'TOC \o "1-3"'), run("Stale entry")])
    template.add_paragraph()._p.append(field_end())
    template.add_paragraph("{{content}}")
    template.add_paragraph("Legal notice")
    file = using(saved(template))
    text = words_of(file.element)
    assert text.index("1\u2002Cabin") < text.index("SYS-1") < text.index("Legal notice")
    assert "Stale entry" not in text and "{{content}}" not in text
    assert sum("TOC" in each.text for each in file.element.xpath("//w:instrText")) == 1


@pytest.mark.parametrize("name", ["heading 1", "Überschrift 1"])
def test_translated_styles(using, name):
    def translated(xml):
        return xml.replace('"Heading1"', '"berschrift1"').replace('"heading 1"', f'"{name}"')

    assert heading(using(saved(company(), styles=translated)), "Cabin").style.style_id == "berschrift1"


def test_headings_that_the_template_numbers_keep_its_numbers(using):
    template = company()
    template.styles["Heading 1"].element.pPr.insert(2, element("numPr", element("numId", val=1)))
    file = using(saved(template))
    assert heading(file, "Cabin")._p.xpath(".//w:numId/@w:val") == []
    assert heading(file, "Approvals")._p.xpath(".//w:numId/@w:val") == ["0"]


def test_a_dotx_with_no_styles_numbering_or_text(using):
    template = saved(
        docx.Document(),
        styles=lambda xml: re.sub(r"<w:style .*</w:style>", "", xml, flags=re.DOTALL),
        documentxmlrels=lambda xml: re.sub(r"<Relationship [^>]*numbering[^>]*>", "", xml),
        document=lambda xml: re.sub(r"<w:sectPr.*</w:sectPr>", "", xml, flags=re.DOTALL),
        Content_Types=lambda xml: xml.replace("document.main", "template.main"),
    )
    file = using(template)
    assert heading(file, "Cabin").style.name == "Heading 1"
    assert heading(file, "{{date}} <Lift>").style.name == "Title"
    assert len(file.part.numbering_part.element.xpath("w:num")) == 2


def test_an_unknown_placeholder_is_named(using, workspace):
    template = company()
    template.add_paragraph("{{titel}}")
    workspace.write("t.docx", saved(template))
    workspace.write("reqlint.yml", "delivery: {template: t.docx}")
    assert "{{titel}} stays; there are title" in workspace.run("export", "-o", "a.docx").stderr
    assert "Works: " in text_of((workspace.root / "a.docx").read_bytes())


@pytest.mark.parametrize(
    "damaged",
    [
        lambda: b"",
        lambda: b"\xd0\xcf\x11\xe0 an old .doc",
        lambda: saved(company())[:3000],
        lambda: saved(company(), document=lambda xml: xml[:-40]),
        lambda: saved(company(), styles=lambda xml: "<"),
        lambda: saved(company(), document=lambda xml: "<a/>"),
        lambda: saved(company(), styles=lambda xml: "<a/>"),
        lambda: saved(company(), document=lambda xml: xml.replace('w:w="12240"', 'w:w="wide"')),
    ],
)
def test_a_damaged_template_gets_one_line_and_nothing_is_written(workspace, damaged):
    workspace.document("sys", "The lift shall stop.")
    workspace.write("t.docx", damaged())
    workspace.write("a.docx", "earlier")
    result = workspace.run("export", "-o", "a.docx", "--template", "t.docx")
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 2 and "t.docx is damaged" in line
    assert workspace.read("a.docx") == "earlier"


@pytest.mark.parametrize("options", [("--template", "t.docx"), ()])
def test_the_template_is_never_overwritten(workspace, options):
    workspace.document("sys", "The lift shall stop.")
    workspace.write("reqlint.yml", "delivery: {template: t.docx}")
    template = workspace.write("t.docx", before := saved(company()))
    assert "is the template" in workspace.run("export", "-o", "t.docx", *options).stderr
    assert template.read_bytes() == before

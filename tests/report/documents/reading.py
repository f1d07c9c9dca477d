"""Read the documents back, with libraries that did not write their text."""

import re
from io import BytesIO

import docx
import pypdfium2


def exported(workspace, name, *options):
    output = workspace.root.parent / name
    result = workspace.run("export", "--output", output, *options)
    assert result.exit_code == 0, result.output
    return output.read_bytes()


def pages_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def words_of(element):
    return " ".join("".join(each.xpath(".//w:t/text()")) for each in element.iterfind(".//{*}p"))


def text_of(content):
    if content.startswith(b"%PDF"):
        return "\n".join(pages_of(content))
    return words_of(docx.Document(BytesIO(content)).element.body)


def squeezed(text):
    """Where a line breaks is the typesetter's choice. PDFium marks a hyphen that ends one."""
    return re.sub(r"\s", "", text).replace("\ufffe", "-").replace("\x02", "-")


def rows_of(content):
    """By its first word, the text of the rows of a Word file's tables."""
    rows = {}
    for table in docx.Document(BytesIO(content)).tables:
        for row in table.rows:
            cells = [" ".join(cell.text.split()) for cell in row.cells]
            key = cells[0].partition(" ")[0]
            rows[key] = rows.get(key, "") + " | ".join(cells) + "\n"
    return rows

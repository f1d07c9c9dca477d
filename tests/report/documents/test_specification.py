import os
import shutil
import subprocess
import sys
from io import BytesIO

import docx
import pypdfium2
import pytest
import typst

from tests.report.documents.kiln import HOSTILE, WIDE, decide, picture
from tests.report.documents.reading import exported, pages_of, rows_of, squeezed, text_of
from tests.test_manual import blocks

SYSTEM = ("--document", "system")
BRAKE = "The brake shall hold the load."


def missing_from(text, expected):
    return [each for each in expected if squeezed(each) not in squeezed(text)]


def sources_of(project):
    return [
        *(words for each in project.requirements.values() for words in (each.id, each.title, each.text, each.rationale)),
        *(cell for row in WIDE for cell in row),
        *(words for term in project.terms for words in (term.term, term.definition, *term.aliases)),
        "The kiln fires stoneware and porcelain; see the standard.",
        "The chamber from above", "shelves first", "then ware_2", "Never open a hot kiln.", "lock(door)",
        "<script>alert(1)</script> #emph[plain]",
        "gas: 150 ms", "electric: 2 * T_STOP = 100 ms", "tick 20 ms", "The burner roars.",
    ]  # fmt: skip


def test_it_holds_all_of_the_sources(kiln, ending):
    text = text_of(exported(kiln, f"all.{ending}"))
    assert missing_from(text, sources_of(kiln.load())) == []
    assert squeezed(text).count(squeezed(HOSTILE)) == 2


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_word_processor_shows_all_of_it(kiln, tmp_path):
    kiln.document("zone", BRAKE, notes=r"$\pm 5$, $\le 3$, $[0, 1)$, $x^*$, $\underbrace{a + b}_{c}$")
    exported(kiln, "all.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "pdf", "all.docx"], cwd=tmp_path, check=True
    )
    text = text_of((tmp_path / "all.pdf").read_bytes())
    assert missing_from(text, [*sources_of(kiln.load()), "Structure"]) == []
    assert "¿" not in text  # its mark in a formula that it cannot read


def test_the_title_page_and_the_contents(kiln):
    title, front, contents, *body = map(squeezed, pages_of(exported(kiln, "a.pdf", *SYSTEM)))
    assert (
        missing_from(title, ["Kiln system requirements", "Document number K2-SYS-001", "Issue B", "v2 ("])
        == []
    )
    assert (
        missing_from(front, ["Approvals", "lead approved lead@example.invalid", "unsigned", "safety waiting"])
        == []
    )
    page = next(number for number, text in enumerate(body, 4) if "4Safety" in text)
    assert f"4Safety{page}" in contents.replace(".", "")


def test_no_number_of_a_wide_table_is_broken_or_off_the_page(kiln):
    content = exported(kiln, "a.pdf", *SYSTEM)
    assert {cell for row in WIDE for cell in row} <= set(text_of(content).split())
    for page in pypdfium2.PdfDocument(content):
        text = page.get_textpage()
        assert max(text.get_rect(at)[2] for at in range(text.count_rects())) < page.get_width() - 55


def test_word_has_real_headings_tables_lists_and_formulas(kiln):
    file = docx.Document(BytesIO(exported(kiln, "a.docx", *SYSTEM)))
    body = file.element.body
    headings = [each.text for each in file.paragraphs if each.style.name == "Heading 1"]
    assert headings == [
        "Document status",
        "Approvals",
        "Introduction",
        "Scope",
        "Structure",
        "Safety",
        "Other",
        "Glossary",
    ]
    assert body.xpath("//w:sdt//w:instrText")[0].text.split()[0] == "TOC"
    assert body.xpath("//w:sdt//w:hyperlink/@w:anchor") == body.xpath("//w:bookmarkStart/@w:name")
    assert "4\u2002Safety" in body.xpath("//w:sdt//w:t/text()")
    assert len(body.xpath("//w:tblHeader")) == len(file.tables) - 1
    assert body.xpath("//w:p[.//w:t='shelves first']//w:numPr")
    assert "".join(body.xpath("(//m:oMath)[1]//m:t/text()")) == "Q=m*c*ΔT12"
    assert body.xpath("//m:oMathPara//m:nary/m:e/m:f/m:den/m:rad") and body.xpath("//m:d/m:e/m:m")
    section = file.sections[-1]
    room = section.page_width - section.left_margin - section.right_margin
    assert [shape.width <= room for shape in file.inline_shapes] == [True, True]
    assert all(sum(column.width for column in table.columns) <= room * 1.001 for table in file.tables)


def test_the_pdf_has_its_pictures_and_formulas(kiln):
    content = exported(kiln, "a.pdf", *SYSTEM)
    objects = [each for page in pypdfium2.PdfDocument(content) for each in page.get_objects()]
    assert sum(isinstance(each, pypdfium2.PdfImage) for each in objects) == 1
    assert missing_from(text_of(content), ["Burner circuit", "𝑄 = 𝑚", "∑", "≤"]) == []
    assert "\\frac" not in text_of(content)


def test_the_same_bytes_in_another_folder_and_hash_seed(kiln, ending, tmp_path):
    first = exported(kiln, f"a.{ending}")
    kiln.root = shutil.copytree(kiln.root, tmp_path / "elsewhere")
    kiln.spawn(
        "export",
        "-o",
        f"b.{ending}",
        env={**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"},
        check=True,
    )
    assert (kiln.root / f"b.{ending}").read_bytes() == first


def test_a_variant_has_only_its_requirements_and_values(kiln):
    content = exported(kiln, "a.docx", *SYSTEM, "--variant", "electric")
    assert "SYS-4" not in text_of(content)
    assert rows_of(content)["T_STOP"].startswith("T_STOP | 50 ms |")


def test_findings_only_when_asked(kiln):
    assert "trace/unapproved" not in text_of(exported(kiln, "a.docx", *SYSTEM))
    rows = rows_of(exported(kiln, "a.docx", *SYSTEM, "--findings"))
    assert "error | trace/unapproved" in rows["SYS-2"]
    assert "SW-1" not in rows


class TestDraft:
    def is_draft(self, workspace, *options):
        pages = pages_of(exported(workspace, "a.pdf", *options))
        assert len({"DRAFT" in page for page in pages}) == 1
        return "DRAFT" in pages[0]

    def test_until_it_is_committed(self, workspace):
        workspace.document("sys", BRAKE)
        assert self.is_draft(workspace)
        workspace.commit()
        assert not self.is_draft(workspace)
        workspace.document("sys", BRAKE, "The brake shall open.")
        assert self.is_draft(workspace)
        assert not self.is_draft(workspace, "--revision", "HEAD")

    @pytest.mark.parametrize(
        ("status", "is_draft"), [("draft", True), ("in-review", True), ("retired", False)]
    )
    def test_by_status(self, workspace, status, is_draft):
        workspace.document("sys", {"text": BRAKE, "status": status})
        workspace.document("other", BRAKE)
        workspace.commit()
        assert self.is_draft(workspace, "--document", "sys") is is_draft
        assert not self.is_draft(workspace, "--document", "other")

    def test_until_it_is_approved_as_it_stands(self, workspace):
        workspace.write(
            "reqlint.yml", "roles: {lead: [lead@example.invalid]}\ngate: {approvals: {sys: [lead]}}"
        )
        workspace.document("sys", BRAKE)
        workspace.commit()
        assert self.is_draft(workspace)
        decide(workspace, "lead", "SYS-1")
        workspace.commit()
        assert not self.is_draft(workspace)
        workspace.document("sys", "The brake shall hold the cabin.")
        workspace.commit()
        assert self.is_draft(workspace)
        assert "lead | lapsed | lead@example.invalid" in rows_of(exported(workspace, "a.docx"))["lead"]


def test_the_change_record_of_a_revision(workspace):
    mass = "The brake shall weigh at most {} kg.".format
    workspace.document("sys", mass(5), BRAKE, notes="For lifts.")
    workspace.document("other", "The door shall open.")
    workspace.commit()
    workspace.git("tag", "v1")
    workspace.document("sys", mass(6), notes="For cranes.")
    workspace.document("other", "The door shall close.")
    workspace.commit()
    workspace.git("tag", "v2")
    workspace.document("sys", mass(7))
    content = exported(workspace, "a.docx", "--document", "sys", "--revision", "v2", "--since", "v1")
    rows = rows_of(content)
    assert "loosened" in rows["SYS-1"] and "at most 5 kg → at most 6 kg" in rows["SYS-1"]
    assert f"removed | {BRAKE}" in rows["SYS-2"]
    assert "lifts. cranes." in rows["Notes"]
    assert rows["Issue"] == "Issue | v2\n"
    assert "OTHER-1" not in rows and "7 kg" not in text_of(content)


def test_sections_with_numbers_of_their_own_get_no_second(workspace):
    workspace.document("sys", {"text": BRAKE, "section": "3 Brake"}, {"text": BRAKE, "section": "3.1 Pads"})
    file = docx.Document(BytesIO(exported(workspace, "a.docx")))
    assert [each.style.name for each in file.paragraphs if each.text[:1] == "3"] == ["Heading 1", "Heading 2"]
    assert not file.element.xpath("//w:numPr")


@pytest.mark.parametrize(
    "notes",
    [
        "> " * 30 + "deep",
        "".join("  " * level + "- deep\n" for level in range(30)),
        "*a " * 400 + "deep" + " a*" * 400,
        "| a | b |\n|---|---|\n| " + "word " * 3000 + "deep | |",
        "| deep |\n|---|",
        "|" + "a|" * 80 + "\n|" + "-|" * 80 + "\n|" + "1|" * 79 + "deep|",
        "x" * 500 + "deep",
        "-\n- deep\n\n0. a\n\n```\n```\n\n#\n\n---",
        'a\x0b\x1b\u202e\uffff deep [link](javascript:alert(1)) [b](https://example.invalid/"<&)',
        "$$" + "a+" * 200 + r"\text{deep}$$".replace("deep", "b") + " deep",
        r"deep ${}^{14}C \left. a \right| \binom{a}{b} \underbrace{x}_{y} \lim_{x\to0} a\\b \vec{v} \{ \# \& ' \,$",
        r"deep $$\begin{cases}1&a\\2\end{cases} \begin{matrix}\end{matrix} \overline{x} \int_0^1 \sqrt{} \mathrm{kg}$$",
    ],
    ids=range(12),
)
def test_odd_notes_lose_nothing(workspace, ending, notes):
    workspace.document("sys", {"text": BRAKE, "notes": notes}, "The brake shall open.")
    assert missing_from(text_of(exported(workspace, f"a.{ending}")), ["deep", "The brake shall open."]) == []


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_other_kinds_of_picture(workspace, kind):
    workspace.write("requirements-src/a b.png", picture(kind, (60, 4000)))
    workspace.document("sys", BRAKE, notes="| Sign |\n|---|\n| ![Stop](<a b.png>) |")
    (shape,) = docx.Document(BytesIO(exported(workspace, "a.docx"))).inline_shapes
    assert shape.height.pt < 700
    assert "Picture 1 of the table: Stop" in text_of(exported(workspace, "a.pdf"))


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("gone.png", "is missing"),
        ("cut.png", "is damaged"),
        ("cut.svg", "is damaged"),
        ("../../outside.png", "outside the project"),
        ("https://example.invalid/a.png", "nothing is fetched"),
    ],
)
def test_a_picture_that_cannot_be_shown_is_named(workspace, address, cause):
    workspace.write("requirements-src/cut.png", picture()[:200])
    workspace.write("requirements-src/cut.svg", "<svg")
    workspace.write("../outside.png", picture())
    workspace.document("sys", BRAKE, notes=f"![Pads]({address})")
    assert cause in workspace.run("export", "-o", "a.pdf").stderr
    assert "[picture not included: Pads]" in text_of((workspace.root / "a.pdf").read_bytes())


class TestFonts:
    CHINESE = "制动器应保持负载。"

    def test_characters_that_no_font_has_are_named(self, workspace):
        workspace.document("sys", f"{BRAKE} \U00018b00")
        result = workspace.run("export", "-o", "a.pdf")
        if result.exit_code == 0:
            pytest.skip("this machine has a font for Khitan")
        assert "no font has \U00018b00 (U+18B00)" in result.stderr
        assert not (workspace.root / "a.pdf").exists()
        assert "\U00018b00" in text_of(exported(workspace, "a.docx"))

    def test_the_machines_fonts_are_a_last_resort(self, workspace):
        paths = [each.path for each in typst.Fonts().fonts() if each.family == "WenQuanYi Micro Hei"]
        if not paths:
            pytest.skip("needs the font WenQuanYi Micro Hei")
        workspace.document("sys", self.CHINESE)
        assert "this machine's fonts are used for" in workspace.run("export", "-o", "a.pdf").stderr
        assert self.CHINESE in text_of((workspace.root / "a.pdf").read_bytes())
        (workspace.root / "fonts").mkdir()
        shutil.copy(paths[0], workspace.root / "fonts")
        workspace.write("reqlint.yml", "delivery: {fonts: fonts}")
        assert workspace.run("export", "-o", "a.pdf").stderr == "wrote a.pdf\n"
        assert self.CHINESE in text_of((workspace.root / "a.pdf").read_bytes())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o a.pdf --template t.docx", "--template is for Word"),
        ("-o a.csv --layout trace", "--layout trace is for Word and PDF"),
        ("-o a.csv --since v1", "--since is for Word and PDF"),
        ("-o a.pdf --layout objects", "Word and PDF have the layouts specification"),
        ("--format pdf", "needs a file"),
        ("-o a.pdf --document sis", 'no document "sis"'),
        ("-o a.pdf --revision v9", 'does not know the revision "v9"'),
        ("-o a.pdf --layout compliance", "kind: reference"),
        ("-o a.docx --template gone.docx", "gone.docx: No such file"),
    ],
)
def test_what_cannot_be_done_is_refused(workspace, options, message):
    workspace.document("sys", BRAKE)
    workspace.commit()
    result = workspace.run("export", *options.split())
    assert result.exit_code == 2 and message in result.stderr
    assert not list(workspace.root.glob("a.*"))


def test_a_source_that_cannot_be_read_stops_it(workspace):
    workspace.document("sys", BRAKE)
    workspace.write("requirements-src/terms.yml", "kind: glossary\nterms: [")
    assert "terms.yml" in workspace.run("export", "-o", "a.pdf", "--document", "sys").stderr
    assert not (workspace.root / "a.pdf").exists()


def test_a_misspelt_document_in_the_settings(workspace):
    workspace.document("system", BRAKE)
    workspace.write("reqlint.yml", "delivery: {documents: {sytem: {number: A-1}}}")
    assert 'did you mean "system"' in workspace.run("export", "-o", "a.pdf").stderr


def test_the_missing_extra_is_named(workspace):
    workspace.document("sys", BRAKE)
    program = "import sys; sys.modules.update(typst=None, docx=None, PIL=None); from reqlint.cli.main import main; main()"

    def export(name):
        return subprocess.run(
            [sys.executable, "-c", program, "export", "-o", name], capture_output=True, text=True
        )

    (line,) = export("a.pdf").stderr.splitlines()
    assert "needs the 'documents' extra" in line
    assert export("a.csv").returncode == 0


@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs ssh-keygen")
def test_signed_and_unsigned_approvals_and_objections(workspace, tmp_path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    workspace.write(
        "reqlint.yml",
        f"""
        roles: {{lead: [lead@example.invalid], safety: [safety@example.invalid]}}
        keys: {{lead@example.invalid: {(tmp_path / "key.pub").read_text().strip()}}}
        gate: {{approvals: {{sys: [lead]}}}}
        """,
    )
    workspace.document("sys", BRAKE)
    workspace.commit()
    decide(workspace, "safety", "SYS-1", "--reject", "--reason", "No margin.")
    workspace.git("config", "user.signingkey", str(tmp_path / "key"))
    decide(workspace, "lead", "SYS-1")
    workspace.commit()
    content = exported(workspace, "a.docx", "--revision", "HEAD")
    rows = rows_of(content)
    assert "lead | approved |" in rows["lead"] and "| signed | SYS-1" in rows["lead"]
    assert "safety | objected |" in rows["safety"] and "| unsigned | SYS-1 | No margin." in rows["safety"]
    assert "This document is a draft. Objected to: SYS-1." in text_of(content)


def test_the_manuals_example(workspace):
    settings, source = blocks("docs/documents.md", "yaml")
    workspace.write("reqlint.yml", settings)
    workspace.write("requirements-src/system.yml", source)
    workspace.git("init", "-q")
    workspace.git("config", "user.name", "Test")
    (commands,) = blocks("docs/documents.md", "sh")
    subprocess.run(["sh", "-ec", commands], env={**os.environ, "PATH": workspace.path}, check=True)
    assert "Document number K2-SYS-001 Issue B" in text_of((workspace.root / "system.docx").read_bytes())
    matrix = text_of((workspace.root / "matrix.pdf").read_bytes())
    assert missing_from(matrix, ["pass: 81 kg (SN1, TR-1,", "10 % margin"]) == []
    assert (workspace.root / "delivery/SHA256SUMS").is_file()

from tests.report.documents.kiln import REPORT
from tests.report.documents.reading import exported, rows_of, squeezed, text_of


def matrix(workspace, layout, *options):
    return rows_of(exported(workspace, "a.docx", "--layout", layout, *options))


def test_the_compliance_matrix_never_overstates(kiln):
    rows = matrix(kiln, "compliance", "--variant", "gas")
    assert "| addressed conforms verified |" in rows["LAW-1"] and "10 % margin" in rows["LAW-1"]
    assert "| addressed conforms failed |" in rows["LAW-2"] and "failed: t.test_valve" in rows["LAW-2"]
    assert (
        "| not addressed | SYS-3 (draft, so no answer)" in rows["LAW-3"] and "conforms" not in rows["LAW-3"]
    )
    assert (
        "violates, waived" in rows["LAW-4"] and "RFD-4, until 2090-01-01): The burner roars." in rows["LAW-4"]
    )


def test_the_whole_shows_the_worst_variant(kiln):
    assert "not addressed (for electric)" in matrix(kiln, "compliance", "--document", "software")["LAW-4"]


def test_an_expired_waiver_waives_nothing(kiln):
    row = matrix(kiln, "compliance", "--as-of", "2090-01-02")["LAW-4"]
    assert "expired waiver" in row and "waived" not in row


def test_the_verification_matrix(kiln):
    kiln.run("record", "SYS-1", "--value", "99 kg", "--article", "SN2", "--reference", "TR-2", "--by", "QA")
    kiln.run("record", "SYS-2", "--result", "pass", "--reference", "IR-3", "--by", "QA")
    rows = matrix(kiln, "verification")
    assert "pass: 81 kg (SN1, TR-1, bench/mass.csv); 10 % margin" in rows["SYS-1"]
    assert "fail: 99 kg (SN2, TR-2" in rows["SYS-1"] and "10 % beyond | failed" in rows["SYS-1"]
    assert "pass: IR-3" in rows["SYS-2"] and "| verified" in rows["SYS-2"]
    assert "| not counted" in rows["SYS-3"]
    assert "Severity: critical | SYS-2 verified | verified" in rows["HAZ-1"]
    assert "not verified nothing covers it" in rows["HAZ-2"]
    assert rows["Document"].startswith("Document number | K2-VCD-001")
    assert "K2-VCD-001" not in str(matrix(kiln, "verification", "--document", "software"))


def test_the_trace_matrix(kiln):
    kiln.document("extra", {"text": "The lamp shall glow.", "parents": ["GONE-1"]}, refines=["system"])
    rows = matrix(kiln, "trace")
    assert "LAW-1 conforms" in rows["SYS-1"] and "linked covered reviewed" in rows["SYS-1"]
    assert "mitigates HAZ-1 | SW-1" in rows["SYS-2"] and "safety: waiting" in rows["SYS-2"]
    assert "unsigned" in rows["SYS-2"]
    assert "SYS-3 (draft) | not covered" in rows["LAW-3"]
    assert "GONE-1 missing | not linked" in rows["EXTRA-1"]


def test_the_pdf_says_what_word_does(kiln):
    for layout in ("trace", "verification", "compliance"):
        text = squeezed(text_of(exported(kiln, "a.pdf", "--layout", layout)))
        cells = {
            cell
            for rows in matrix(kiln, layout).values()
            for row in rows.splitlines()
            for cell in row.split(" | ")
        }
        assert [cell for cell in cells if squeezed(cell) not in text] == []


class TestReportsOfARevision:
    def result(self, kiln, revision):
        return matrix(kiln, "verification", "--revision", revision)["SW-1"]

    def test_those_on_disk_count_only_for_what_is_checked_out(self, kiln):
        kiln.write("reports/unit.xml", REPORT.format(""))
        assert "1 test passed" in self.result(kiln, "v2")
        assert "not verified" in self.result(kiln, "v1")
        result = kiln.run("export", "-o", "../b.docx", "--layout", "verification", "--revision", "v1")
        assert "test reports in the working folder are left out" in result.stderr
        assert "no test report of this revision" in text_of((kiln.root / "../b.docx").read_bytes())

    def test_any_edited_file_may_be_the_code_under_test(self, kiln):
        kiln.write("reports/unit.xml", REPORT.format(""))
        kiln.write("valve.c", "int a;")
        kiln.commit()
        kiln.write("valve.c", "int b;")
        assert "not verified" in self.result(kiln, "HEAD")

    def test_those_that_it_holds_count(self, kiln):
        kiln.git("add", "-f", "reports")
        kiln.commit()
        kiln.write("reports/unit.xml", REPORT.format(""))
        kiln.write("valve.c", "int a;")
        kiln.commit()
        assert "t.test_valve failed" in self.result(kiln, "HEAD~1")

"""The browser's own Print leaves nothing out."""

import re

import pytest

from tests.report.site.browsing import printed_text, settle


@pytest.mark.parametrize("name", ["doc-low_2.html", "report.html?document=doc-low"])
def test_a_long_document_is_printed_whole_with_its_wide_tables(visit, large_site, name):
    page = settle(visit(large_site, name))
    page.wait_for_function("['', '_2', '_3'].every(end => reqlint.data.has(`print-doc-low${end}`))")
    text = printed_text(page)
    assert re.findall(r"Sensor S(\d+) shall", text) == [str(number) for number in range(260)]
    assert "only part" not in text
    assert re.findall(r"\d{4}\.125", text) == [
        f"{wide}{at:02}.125" for wide in (12, 30) for at in range(wide)
    ]


def test_without_scripts_a_printed_page_says_that_it_is_a_part(visit, large_site):
    page = visit(large_site, "doc-low_3.html", java_script_enabled=False)
    assert "only part 3 of 3, with 60 of the 260" in printed_text(page)


def test_a_printed_table_has_all_its_rows_and_names_its_filters(visit, large_site):
    text = printed_text(settle(visit(large_site, "table.html?document=low&q=sensor")))
    assert "Any text: sensor; Document: low" in text
    assert len(re.findall(r"LOW-\d+", text)) == 260

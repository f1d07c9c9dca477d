"""Hover, definitions, references, symbols and completion, from a real server."""

import pytest
from lsprotocol import types as lsp
from markdown_it import MarkdownIt

from tests.editor.editor import GLOSSARY, SOFTWARE, SYSTEM

pytestmark = pytest.mark.asyncio


async def test_hover(press, start):
    press.write(
        "reqlint.yml", press.read("reqlint.yml").replace("[src]", "[src]\n  measurements: [bench.csv]")
    )
    press.write("bench.csv", "id,value,article\nSW-1,60 ms,SN1\n")
    editor = await start()
    parent = await editor.hover(SOFTWARE, "SY|S-1")
    assert "**SYS-1** Stop (system)" in parent
    assert "shall stop the ram within 100 ms." in parent
    assert "**Children:** SW-1" in parent
    assert "within 80 ms" in await editor.hover("src/drive.c", "SW-1|")
    assert (await editor.hover(SOFTWARE, "8|0 ms")).split("\n\n") == [
        "**Limit:** time to stop the ram ≤ 80 ms",
        '**Parent SYS-1:** "within 100 ms". This keeps within the limit: 20 % margin',
        "**Measured:** 60 ms (SN1, bench.csv): pass, 25 % margin",
    ]
    editor.type(SOFTWARE, "80 ms", "0.15 s")
    assert (
        '"within 100 ms" (≤ 0.1 s). This allows values beyond the limit: 50 % beyond'
        in await editor.hover(SOFTWARE, "0.|15")
    )
    assert "The row of beams" in await editor.hover(SYSTEM, "light cur|tain")
    parameter = await editor.hover(SYSTEM, "T_|HORN")
    assert "= 2 s" in parameter
    assert "time to sound the horn ≤ 2 s" in parameter
    assert await editor.hover(SYSTEM, "the pre|ss") is None


async def test_hover_gives_a_limit_in_its_authors_unit(workspace, start):
    readings = {
        "keep the oil between 40 °C and 50 °C": "between 40 °C and 50 °C",
        "hold the oil at 100 °F ± 2 °F": "between 98 °F and 102 °F",
        "limit the temperature rise to at most 15 °C": "≤ 15 °C",
        "supply 5 V ± 5 %": "between 4.75 V and 5.25 V",
        "weigh less than 12.345 kg": "< 12.345 kg",
        "retain the log for at least 2 years": "≥ 2 years",
    }
    workspace.document("a", *(f"The press shall {each}." for each in readings))
    editor = await start()
    for words, reading in readings.items():
        assert (await editor.hover("requirements-src/a.yml", f"{words[:-1]}|{words[-1]}")).endswith(reading)


async def test_hover_names_the_variants_that_differ(press, start):
    press.write("reqlint.yml", "variants: [mains, portable]")
    press.write(GLOSSARY, press.read(GLOSSARY).replace("2 s", "{mains: 2 s, portable: 3 s}"))
    shown = await (await start()).hover(SYSTEM, "T_|HORN")
    assert "≤ 2 s (for mains)" in shown
    assert "≤ 3 s (for portable)" in shown


async def test_users_text_stays_text_in_a_hover(press, start):
    text = "1. The ![x](http://localhost/x.png) <b>horn</b> shall *not* `ring` &amp; [a](command:b)."
    press.document("other", text)
    editor = await start()
    page = MarkdownIt().parse((await editor.hover("requirements-src/other.yml", "OTHER|-1")).split("\n\n")[1])
    assert [(each.type, each.content) for each in page[1].children] == [("text", text)]
    plain = await start(capabilities=lsp.ClientCapabilities())
    assert text in await plain.hover("requirements-src/other.yml", "OTHER|-1")


async def test_definitions_and_references(press, start):
    press.write("reqlint.yml", "gate: {code: [src], results: [report.xml]}")
    press.write("src/test_drive.py", "# @req SYS-1\ndef test_stop(): pass\n")
    press.write(
        "report.xml", '<testsuite>\n<testcase classname="hil" name="test_sys_1_stops"/>\n</testsuite>'
    )
    press.document(
        "rules",
        {"id": "3.1", "text": "The horn shall sound for 3.1 s."},
        {"text": "The horn shall sound.", "parents": ["3.1"]},
    )
    editor = await start()

    async def defined(name, words):
        found = await editor.client.text_document_definition_async(
            lsp.DefinitionParams(*editor.at(name, words))
        )
        return found and editor.place(found)

    async def used(name, words, with_definition=False):
        params = lsp.ReferenceParams(lsp.ReferenceContext(with_definition), *editor.at(name, words))
        return [editor.place(each) for each in await editor.client.text_document_references_async(params)]

    assert await defined(SOFTWARE, "|SYS-1") == (SYSTEM, "SYS-1")
    assert await defined("src/drive.c", "SW|-1") == (SOFTWARE, "SW-1")
    assert await defined(SYSTEM, "T_HO|RN") == (GLOSSARY, "T_HORN")
    assert await defined("requirements-src/rules.yml", "- '3|.1") == ("requirements-src/rules.yml", "'3.1'")
    assert await defined("requirements-src/rules.yml", "for 3|.1 s") is None
    editor.type("src/drive.c", "SW-1", "SW-1, SYS-1, SYS-12")
    assert await defined("src/drive.c", "SYS|-12") is None
    *linked, (report, _) = await used(SYSTEM, "SYS|-1")
    assert linked == [(SOFTWARE, "SYS-1"), ("src/drive.c", "SYS-1"), ("src/test_drive.py", "SYS-1")]
    assert report == "report.xml"
    assert await used(GLOSSARY, "light| curtain", True) == [
        (GLOSSARY, "light curtain"),
        (SYSTEM, "light curtain"),
    ]


async def test_symbols(press, start):
    editor = await start()
    first, second = await editor.client.text_document_document_symbol_async(
        lsp.DocumentSymbolParams(editor.document(SYSTEM))
    )
    assert (first.name, first.detail, second.name) == ("SYS-1", "Stop", "SYS-2")
    assert editor.words(SYSTEM, first.selection_range) == "SYS-1"
    assert editor.words(SYSTEM, first.range).endswith("100 ms.")
    found = await editor.client.workspace_symbol_async(lsp.WorkspaceSymbolParams("horn"))
    assert [editor.place(each.location) for each in found] == [(GLOSSARY, "T_HORN"), (SYSTEM, "SYS-2")]


ENTRY = "requirements:\n  - id: SYS-1\n    text: The ram shall stop.\n"
HEADING = "---\nrefines: [system]\n---\n## SW-1\n\n"
COMPLETIONS = [
    # The file, what is typed in it, an offer, how the line then ends, and what must not be offered.
    (SYSTEM, ENTRY + "    parents: [SW-1, sw|", "SW-1", "[SW-1, SW-1", "SYS-1"),
    (SYSTEM, ENTRY + "    parents:\n    - S|", "SW-1", "- SW-1", "text"),
    (SYSTEM, ENTRY + "    links: {requires: [|", "SW-1", "[SW-1", "requires"),
    (SYSTEM, ENTRY + "    links: {requires: SW-1, |", "details", ", details: ", "SW-1"),
    (SYSTEM, ENTRY + "    links:\n      req|", "requires", " requires: ", "text"),
    (SYSTEM, ENTRY + "    rat|", "rationale", " rationale: ", "refines"),
    (SYSTEM, ENTRY + "    |", "level", " level: ", "PLc"),
    (SYSTEM, ENTRY + "    level: |", "PLd", "level: PLd", "text"),
    (SYSTEM, ENTRY + "    verification: [test, a|", "analysis", "[test, analysis", "draft"),
    (SYSTEM, ENTRY + "    derived: |", "true", "derived: true", "draft"),
    (SYSTEM, ENTRY + "    waive:\n      wording/v|", "wording/vague-term", " wording/vague-term: ", "text"),
    (SYSTEM, ENTRY + "  - id: |", "SYS-2", "id: SYS-2", "SYS-1"),
    (
        SYSTEM,
        ENTRY + "    rationale: >\n      See: the light cu|",
        "light curtain",
        "the light curtain",
        "text",
    ),
    (SYSTEM, ENTRY + "    limits:\n      time: at most T_|", "T_HORN", "at most T_HORN", "text"),
    (SYSTEM, ENTRY + "ref|", "refines", "refines: ", "text"),
    (SOFTWARE, HEADING + "- parents: SYS-1, |", "SYS-1", "SYS-1, SYS-1", "text"),
    (SOFTWARE, HEADING + "- sta|", "status", "- status: ", "SYS-1"),
    (SOFTWARE, HEADING + "- links:\n  - requires: S|", "SYS-1", "requires: SYS-1", "status"),
    (
        SOFTWARE,
        HEADING + "The drive shall watch:\n\n- the beam a|",
        "beam array",
        "the light curtain",
        "status",
    ),
    (SOFTWARE, HEADING + "The drive shall stop.\n\n## |", "SW-2", "## SW-2", "SW-1"),
    (SOFTWARE, "---\nrefines: [|\n---\n", "system", "[system", "software"),
    (GLOSSARY, "kind: glossary\nterms:\n- term: a\n  al|", "aliases", " aliases: ", "parents"),
    ("reqlint.yml", "gate:\n  co|", "code", " code: ", "sources"),
    ("src/drive.c", "// @req SW-1, SY|", "SYS-1", "SW-1, SYS-1", "SW-1"),
]


async def test_completion(press, start):
    editor = await start()

    async def offered(name, typed, context=None):
        editor.open(name, typed.replace("|", ""))
        found = await editor.client.text_document_completion_async(
            lsp.CompletionParams(*editor.at(name, typed), context)
        )
        return {each.label: each for each in found.items} if found else {}

    for name, typed, label, written, absent in COMPLETIONS:
        offers = await offered(name, typed)
        assert label in offers, typed
        assert absent not in offers, typed
        editor.apply_edits(name, [offers[label].text_edit])
        assert editor.text(name).endswith(written + typed.partition("|")[2]), typed
        editor.close(name)
    space = lsp.CompletionContext(lsp.CompletionTriggerKind.TriggerCharacter, " ")
    assert await offered(SOFTWARE, HEADING + "The |", space) == {}
    assert await offered("src/drive.c", "int SY|") == {}

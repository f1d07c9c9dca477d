"""Each slip gives one finding, of its own rule and on its own line, that names the cause."""

import pytest

from reqlint.model.faults import FaultKind
from reqlint.rules.registry import all_rules
from reqlint.rules.runner import run_rules

GOOD = "requirements:\n  - id: SYS-1\n    text: The fan shall run.\n"
A = "requirements:\n  - id: A-1\n    text: The fan shall run.\n"
TEXT = "requirements:\n  - id: A-1\n    text: "
PAGE = "## A-1\n\nThe fan shall run.\n"
BOMB = "a: &a [x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join(['*' + a] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)

YAML = [
    (TEXT + "The panel shall show this: stop.", "bad-yaml", 3, "quotes"),
    (TEXT + '"Stop" shall be shown.', "bad-yaml", 3, "quotes"),
    (TEXT + '"The fan shall run.\n  - id: A-2\n', "bad-yaml", 3, "never closed"),
    (
        TEXT + '"The fan shall run.\n  - id: A-2\n    text: "The lamp shall glow."\n',
        "bad-yaml",
        3,
        "never closed",
    ),
    (TEXT + '"The log shall go to C:\\data."', "bad-yaml", 3, "backslash"),
    (TEXT + "*The* fan shall run.", "bad-yaml", 3, "quotes"),
    (TEXT + "!Stop shall be shown.", "bad-yaml", 3, "tag"),
    (TEXT + "`fan` shall run.", "bad-yaml", 3, "quotes"),
    (TEXT + "The fan\n    shall run.\n    status: draft", "bad-yaml", 4, "continues a text"),
    (A + "\tstatus: draft", "bad-yaml", 4, "tab"),
    (A + "   status: draft", "bad-yaml", 4, "line up"),
    (A + "     status: draft", "bad-yaml", 4, "indent it"),
    (A + "    parents: [SYS-1\n  - id: A-2", "bad-yaml", 4, "bracket"),
    (A + "    title: µ\x0b", "bad-yaml", 4, "U+000B"),
    (A + "\xa0\xa0\xa0\xa0status: draft", "bad-yaml", 4, "no-break space"),
    ((A + "    title: Öl").encode("cp1252"), "encoding", 4, "UTF-8"),
    (A.encode("utf-16"), "encoding", 1, "UTF-8"),
    (A.encode("utf-16-le"), "encoding", 1, "UTF-8"),
    (A + "<<<<<<< HEAD\n    title: a\n=======\n>>>>>>> topic\n", "merge-conflict", 4, "merge"),
    (
        TEXT + '"The fan shall run.\n  - id: A-2\n    text: The lamp shall glow."',
        "bad-yaml",
        4,
        "part of the text",
    ),
    (TEXT + ">\n      The fan shall run.\n      parents: [SYS-1]\n", "misplaced-field", 5, "indentation"),
    ("title: !%c0%80 x", "bad-yaml", 1, "tag"),
    ("title:\xa0Fans\n" + A, "bad-yaml", 1, "no-break space"),
    (f"```yaml\n{A}```", "bad-yaml", 1, "code fence"),
    (A + "---\nrequirements: []", "several-documents", 4, "---"),
    (A + "    text: The lamp shall glow.", "duplicate-key", 4, '"- "'),
    (A + "    parnets: SYS-1", "unknown-field", 4, '"parents"'),
    (A + "    requires: SYS-1", "unknown-field", 4, "links"),
    (A + "    links: {require: SYS-1}", "unknown-field", 4, '"requires"'),
    ("Requirements: []", "unknown-field", 1, '"requirements"'),
    ("terms: []", "unknown-field", 1, "kind: glossary"),
    ("requirements:\n  - text: x", "missing-field", 2, "no id"),
    ("requirements:\n  - id: A-1\n    text: ' '", "missing-field", 2, "no text"),
    (A + "    status: aproved", "wrong-type", 4, '"approved"'),
    (A + "    derived: maybe", "wrong-type", 4, "true or false"),
    (A + "    waive: [ears]", "wrong-type", 4, "reason"),
    (TEXT + "[TBD]", "wrong-type", 3, "quotes"),
    ("- id: A-1\n  text: x", "wrong-type", 1, "requirements:"),
    ("requirements:\n  - The fan shall run.", "wrong-type", 2, "- id:"),
    ("requirements:\n  A-1: {text: x}", "wrong-type", 2, "- id:"),
    (TEXT + "The fan shall cool valve #2 first.", "cut-text", 3, "A-1"),
    (TEXT + "The log shall hold the # of strokes.", "cut-text", 3, "quotes"),
    (TEXT + "The fan shall cool\n      valve No. #2.", "cut-text", 4, "quotes"),
    (A + "    title: Valve #2", "cut-text", 4, "title"),
    (A.replace("A-1", "A 1"), "bad-id", 2, "space"),
    (A.replace("A-1", "A-1\u200b"), "bad-id", 2, "invisible"),
    (A + "    parents: [sys_001]", "unknown-id", 4, '"SYS-1"'),
    (A + "    links:\n      requires: [SSY-1]", "unknown-id", 5, '"SYS-1"'),
    (A + "    parents: SYS-1, SYS-2", "unknown-id", 4, "[SYS-1, SYS-2]"),
    ("refines: [good.yml]", "unknown-document", 1, '"good"'),
    (A + "    parents: A-1", "cycle", 4, "own parent"),
    (A + "    parents: A-2\n  - {id: A-2, text: x, parents: [SYS-1, A-1]}", "cycle", 4, "A-1 -> A-2 -> A-1"),
    ("kind: glossary\nterms:\n- term: ram\n- term: ram", "duplicate-term", 4, "ram"),
    ("a: " + "[" * 100_000, "too-large", 1, "nested"),
    ("- " * 100_000, "too-large", 1, "nested"),
    (BOMB, "too-large", 7, "aliases"),
    (TEXT + "word " * 5_000, "too-large", 3, "20,000"),
]
MARKDOWN = [
    ("---\ntitle: a: b\n---\n" + PAGE, "bad-yaml", 2, "quotes"),
    ("---\ntitle: a\n\n" + PAGE, "unclosed-block", 1, "front matter"),
    (PAGE + "\n```\ncode\n\n## A-2\n", "unclosed-block", 5, "```"),
    (PAGE + "\n````\ncode\n```", "unclosed-block", 5, "````"),
    (PAGE + "\n```sh\n\n## A-2\n\nx\n\n```sh\ny\n```\n", "unclosed-block", 5, "next one"),
    (PAGE + "\n<!-- old\n\n## A-2\n", "unclosed-block", 5, "-->"),
    ("<<<<<<< HEAD\n" + PAGE + "=======\n>>>>>>> topic\n", "merge-conflict", 1, "merge"),
    *[
        (f"{heading}\n\nThe fan shall run.\n", "near-miss-heading", 1, "not checked")
        for heading in (
            "## A-1 Fan",
            "# A-1 - Fan",
            "## A 1: Fan",
            "## A-1 : Fan",
            "## A-1:Fan",
            "## [A-1] Fan",
            "## Fan (A-1)",
            "## SYS-FAN: Fan",
            "## SYS-FAN",
            "##A-1: Fan",
            "##\xa0A-1: Fan",
            "####### A-1",
            "**A-1: Fan**",
            "> ## A-1",
        )
    ],
    ("<div>\n" + PAGE, "near-miss-heading", 2, "blank line"),
    (PAGE + "\n- parents: SYS-1\n", "misplaced-field", 5, "under the heading"),
    ("## A-1\n\nparents: SYS-1\n\nThe fan shall run.", "misplaced-field", 3, "- parents:"),
    ("## A-1\n\n## Oil\n", "missing-field", 1, "no text"),
    ("## A-1\n- parents: SYS-1\nThe fan shall run.", "missing-field", 1, "blank line"),
    (PAGE + "---\n", "missing-field", 1, "makes it a heading"),
    ("## A-1\n\n- tags: a\n- tags: b\n\nx", "duplicate-key", 4, "tags"),
    ("## A-1\n\n- Parents: SYS-1\n\nx", "unknown-field", 3, '"parents"'),
    ("## A-1\n\n- SYS-1\n\nx", "wrong-type", 3, "name: value"),
    ("## A-1\n\n- parents: SYS-1 SYS-2\n\nx", "unknown-id", 3, '"SYS-1, SYS-2"'),
    (">" * 200 + " x\n\n" + PAGE, "too-large", 1, "nested"),
]


def structure(workspace):
    return [finding for finding in run_rules(workspace.load()) if finding.rule.startswith("structure/")]


@pytest.mark.parametrize(
    ("name", "content", "rule", "line", "cause"),
    [
        pytest.param(name, *case, id=f"{name}-{number}-{case[1]}")
        for name, cases in (("a.yml", YAML), ("a.md", MARKDOWN))
        for number, case in enumerate(cases)
    ],
)
def test_one_slip(workspace, name, content, rule, line, cause):
    workspace.write("requirements-src/good.yml", GOOD)
    workspace.write(f"requirements-src/{name}", content if isinstance(content, bytes) else content.encode())
    found = structure(workspace)
    assert [(finding.rule, finding.location.line) for finding in found] == [(f"structure/{rule}", line)]
    assert cause in f"{found[0].message} {found[0].hint}"


def test_every_kind_of_fault_has_its_rule():
    assert {f"structure/{kind}" for kind in FaultKind} <= all_rules().keys()


def test_a_duplicate_id_shows_both_places(workspace):
    workspace.write("requirements-src/a.yml", A)
    workspace.write("requirements-src/b.md", PAGE)
    (finding,) = structure(workspace)
    assert (finding.id, str(finding.location), str(finding.marks[0].location)) == (
        "A-1",
        "requirements-src/b.md:1:4",
        "requirements-src/a.yml:2:9",
    )


def test_only_pages_of_prose_may_share_a_name(workspace):
    for path, content in {
        "a.yml": GOOD,
        "x/a.md": PAGE,
        "README.md": "Hello",
        "x/README.md": "Hello",
    }.items():
        workspace.write(f"requirements-src/{path}", content)
    assert [(finding.rule, finding.location.path) for finding in structure(workspace)] == [
        ("structure/duplicate-document", "requirements-src/x/a.md")
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", A.encode("utf-16")),
        ("a.yml", A + "  oops"),
        ("a.yml", A.replace("requirements", "reqs")),
        ("a.md", "```\n" + PAGE),
        ("a.md", "## A-1: Fan\n"),
    ],
)
def test_a_broken_file_makes_no_false_unknown_parents(workspace, name, content):
    workspace.write(f"requirements-src/{name}", content)
    workspace.document("b", {"text": "The lamp shall glow.", "parents": ["A-1", "A-7"]}, refines="a")
    assert [finding.related for finding in structure(workspace) if finding.id == "B-1"] == [("A-7",)]


def test_a_heading_that_misses_its_form_does_not_excuse_a_link(workspace):
    workspace.write("requirements-src/a.md", "## A-1 Fan\n\nThe fan shall run.\n")
    workspace.document("b", {"text": "The lamp shall glow.", "parents": ["A-1"]})
    assert [finding.rule for finding in structure(workspace)] == [
        "structure/near-miss-heading",
        "structure/unknown-id",
    ]


@pytest.mark.parametrize(
    "content", [None, "", "# Later\n", "requirements: []", "kind: glossary\nterms: [{term: ram}]"]
)
def test_no_requirements(workspace, content):
    if content is not None:
        workspace.write("requirements-src/a.yml", content)
    assert [finding.rule for finding in structure(workspace)] == ["structure/no-requirements"]


def test_settings_that_name_nothing(workspace):
    workspace.write("reqlint.yml", "sources: [requirements-src, spces]\nids: {a: 'A-[0-9]{3}', b: B-1}")
    workspace.write("requirements-src/a.yml", A)
    assert sorted(finding.rule for finding in structure(workspace)) == [
        "structure/bad-id",
        "structure/no-requirements",
        "structure/unknown-document",
    ]


def test_a_link_out_of_the_project_is_not_read(workspace):
    (workspace.root.parent / "secret.yml").write_text(A)
    workspace.write("requirements-src/good.yml", GOOD)
    (workspace.root / "requirements-src/a.yml").symlink_to("../../secret.yml")
    assert [finding.rule for finding in structure(workspace)] == ["structure/unreadable-file"]
    assert list(workspace.load().requirements) == ["SYS-1"]


def test_a_long_ring_is_one_short_finding(workspace):
    entries = [f"- {{id: A-{n}, text: x, parents: [A-{(n + 1) % 5000}, A-0]}}\n" for n in range(5000)]
    workspace.write("requirements-src/a.yml", "requirements:\n" + "".join(entries))
    (fault,) = workspace.load().faults
    assert (fault.kind, len(fault.related), len(fault.message) < 300) == ("cycle", 4999, True)

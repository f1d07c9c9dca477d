"""A project with all that a document can show."""

from io import BytesIO

from PIL import Image, ImageDraw

HOSTILE = '#read("/etc/passwd") #panic() @label <w:t>x</w:t> &amp; ]]> $a$ *b* _c_ `d` // e /* f \\ ~ -- ... {{title}} = [x'
WIDE = [[f"Channel{column}" for column in range(24)]] + [
    [f"{row}{column:02}4567.891" for column in range(24)] for row in range(1, 4)
]
DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="80"><rect x="2" y="2" width="296" height="76" '
    'fill="#def" stroke="black"/><text x="20" y="45" font-size="20">Burner circuit</text></svg>'
)
REPORT = """<testsuite><testcase classname="t" name="test_valve">{}
<properties><property name="req" value="SW-1"/></properties></testcase></testsuite>"""


def picture(kind="PNG", size=(1600, 500)):
    image, saved = Image.new("RGB", size, "#cde"), BytesIO()
    ImageDraw.Draw(image).ellipse((10, 10, size[0] - 10, size[1] - 10), fill="#468")
    image.save(saved, kind)
    return saved.getvalue()


def markdown_table(rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [rows[0], ["--:"] * len(rows[0]), *rows[1:]])


NOTES = rf"""The kiln fires **stoneware** and *porcelain*; see [the standard](https://example.invalid/kiln).

![The chamber from above](pictures/chamber.png)

![](pictures/circuit.svg)

1. Load the chamber
   - shelves first
   - then `ware_2`
2. Close the door

> Never open a hot kiln.

The heat is $Q = m*c*\Delta T_1^2$, and the loss is

$$
P = \sum_{{i=1}}^n \frac{{A_i}}{{\sqrt[3]{{R_i}}}} \le \left(\hat x + \sin y\right) \begin{{pmatrix}}1&2\\3&4\end{{pmatrix}} \text{{ in W}}
$$

{markdown_table(WIDE)}

```
if hot:
    lock(door)
```
"""


def write_kiln(workspace):
    workspace.write(
        "reqlint.yml",
        """
        title: Kiln K2
        variants: [gas, electric]
        units: {tick: 20 ms}
        links: {mitigates: {covers: true}}
        roles: {lead: [lead@example.invalid], safety: [safety@example.invalid]}
        gate:
          results: [reports]
          measurements: [bench]
          approvals: {system: [lead, safety]}
        delivery:
          organisation: Example Works
          documents: {system: {number: K2-SYS-001, issue: B}}
          layouts: {verification: {number: K2-VCD-001}}
        """,
    )
    workspace.write(".gitignore", "reports/\n")
    workspace.write("requirements-src/pictures/chamber.png", picture())
    workspace.write("requirements-src/pictures/circuit.svg", DRAWING)
    workspace.document(
        "law",
        "The kiln shall weigh at most 100 kg.",
        "When the door opens, the kiln shall stop the heater within 200 ms.",
        "The kiln shall show the temperature.",
        "The kiln shall have a noise level of at most 60 dB.",
        title="Kiln regulation",
        kind="reference",
    )
    workspace.document(
        "hazards",
        {"id": "HAZ-1", "text": "An open door burns the potter.", "severity": "critical"},
        {"id": "HAZ-2", "text": "Fumes gather in the room.", "severity": "serious"},
        title="Hazard log",
        kind="register",
        fields={"severity": "text"},
    )
    workspace.document(
        "system",
        {
            "id": "SYS-1",
            "title": "Mass",
            "section": "Structure",
            "text": "The kiln shall weigh at most 90 kg.",
            "parents": ["LAW-1"],
            "rationale": "Два человека несут печь. Δύο άτομα.",
        },
        {
            "id": "SYS-2",
            "section": "Safety",
            "text": "When the door opens, the kiln shall stop the heater within T_STOP.",
            "parents": ["LAW-2"],
            "links": {"mitigates": ["HAZ-1"]},
            "notes": "| State | Heater |\n|---|:-:|\n| open | off |\n| shut | $P \\le 3$ |",
        },
        {
            "id": "SYS-3",
            "section": "Safety",
            "text": "The kiln shall show the temperature.",
            "parents": ["LAW-3"],
            "status": "draft",
        },
        {
            "id": "SYS-4",
            "section": "Safety",
            "text": "The kiln shall have a noise level of at most 70 dB.",
            "parents": ["LAW-4"],
            "applies": ["gas"],
            "waive": {
                "compliance": {"reason": "The burner roars.", "reference": "RFD-4", "until": "2090-01-01"}
            },
        },
        {
            "id": "SYS-5",
            "section": "Other",
            "title": HOSTILE,
            "text": f"The kiln shall print {HOSTILE}.",
            "derived": True,
        },
        title="Kiln system requirements",
        refines=["law"],
        notes=NOTES,
        sections=[
            {"title": "Scope", "notes": "<script>alert(1)</script> #emph[plain]"},
            {"title": "Structure"},
        ],
    )
    workspace.document(
        "software",
        {
            "id": "SW-1",
            "text": "When the door opens, the controller shall close the valve.",
            "parents": ["SYS-2"],
        },
        title="Controller software",
        refines=["system"],
    )
    workspace.document(
        "terms",
        kind="glossary",
        terms=[
            {"term": "ware", "aliases": ["load"], "definition": "What is fired."},
            {"term": "T_STOP", "value": {"gas": "150 ms", "electric": "50 ms"}},
            {"term": "T_ALARM", "value": "2 * T_STOP"},
        ],
    )
    workspace.write("bench/mass.csv", "id,value,unit,article,reference\nSYS-1,81,kg,SN1,TR-1\n")
    workspace.write("reports/unit.xml", REPORT.format("<failure/>"))
    workspace.commit()
    workspace.git("tag", "v1")
    decide(workspace, "lead", "--document", "system")
    decide(workspace, "safety", "SYS-1")
    source = workspace.read("requirements-src/software.yml")
    workspace.write("requirements-src/software.yml", source.replace("close the valve", "shut the valve"))
    workspace.commit()
    workspace.git("tag", "v2")


def decide(workspace, role, *arguments):
    workspace.git("config", "user.email", f"{role}@example.invalid")
    result = workspace.run("review", *arguments, "--as", role)
    assert result.exit_code == 0, result.output

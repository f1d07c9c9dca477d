"""Values that are awkward to write in YAML or in Markdown."""

from hypothesis import strategies as st

from reqlint.model import RelationType, Requirement, Status
from reqlint.model.fields import FieldDeclaration, FieldType

PIECES = [
    *[
        "the",
        "pump",
        "shall",
        "5 µs",
        "a_b",
        "null",
        "NO",
        "1.10",
        "1.",
        "2*3*4",
        "é",
        "😀",
        "<b>",
        "&amp;",
        "```",
        "---",
        "parents:",
    ],
    *" " * 12,
    *"\n\n:#,'\"\\*_`[](){}<>&!|-=~%@?.\t\xa0",
]
texts = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=8)
    .map(lambda parts: "".join(parts).strip())
    .filter(bool)
)
lists = st.lists(texts, max_size=3).map(tuple)
ids = st.lists(
    st.sampled_from(["A-1", "A-2", "A-3", "1.10", "010", "x_1_", "Ü:1", "[2]"]), max_size=3, unique=True
).map(tuple)
optional = st.just("") | texts

DECLARED = {
    "owner": FieldDeclaration(),
    "sites": FieldDeclaration(FieldType.LIST),
    "safety": FieldDeclaration(FieldType.BOOLEAN),
}
FIELDS = {
    "title": optional,
    "section": optional,
    "text": texts,
    "rationale": optional,
    "notes": optional,
    "parents": ids,
    "tags": lists,
    "status": st.none() | st.sampled_from(Status),
    "derived": st.booleans(),
    "links": st.dictionaries(
        st.sampled_from([RelationType.REQUIRES, RelationType.SIMILAR]), ids.filter(bool)
    ),
    "waive": st.dictionaries(st.sampled_from(["ears", "wording/tbd"]), texts),
}
CUSTOM = {"owner": texts, "sites": lists.filter(bool), "safety": st.booleans()}
requirements = st.fixed_dictionaries(
    {"text": texts},
    optional={
        **{name: FIELDS[name] for name in FIELDS if name != "text"},
        "fields": st.fixed_dictionaries({}, optional=CUSTOM),
    },
).map(lambda fields: Requirement("N-1", **fields))

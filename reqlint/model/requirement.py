from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.classes import TextClass
from reqlint.model.declared_limits import declared_limits, wording
from reqlint.model.elements import Category
from reqlint.model.fields import FieldValue as FieldValue
from reqlint.model.positions import Anchor, Location, Place, Span, locate
from reqlint.model.relations import LinkType
from reqlint.model.sharing import Sharing
from reqlint.model.waivers import WaiverTerms


class Status(StrEnum):
    DRAFT = "draft"
    IN_REVIEW = "in-review"
    APPROVED = "approved"
    RETIRED = "retired"


class Verification(StrEnum):
    TEST = "test"
    ANALYSIS = "analysis"
    INSPECTION = "inspection"
    DEMONSTRATION = "demonstration"


# Looking a member up in its enum is slow, and nearly every analysis asks each requirement for these.
_RETIRED, _UNCHECKED = Status.RETIRED, (TextClass.HEADER, TextClass.INFO)


class Requirement(NamedTuple):
    id: str
    text: str
    document: str = ""  # the document's name
    location: Location = Location("")  # of the ID
    anchors: tuple[Anchor, ...] = (Anchor(0, 1, 1),)  # of the text
    title: str = ""
    section: str = ""
    parents: tuple[str, ...] = ()
    links: Mapping[LinkType, tuple[str, ...]] = {}
    status: Status | None = None
    category: Category | None = None
    methods: tuple[Verification, ...] = ()  # `verification` in a source; their order means nothing
    rationale: str = ""
    notes: str = ""  # Markdown
    tags: tuple[str, ...] = ()
    waive: Mapping[str, str] = {}  # rule to reason
    derived: bool = False
    sharing: Sharing | None = None  # `budget` in a source
    origin: str = ""
    text_class: TextClass | None = None  # `class` in a source
    elements: Mapping[str, tuple[str, ...]] = {}
    fields: Mapping[str, FieldValue] = {}  # those that the project or the document declares
    limits: Mapping[str, str] = {}  # declared: a name to "at most 15 s", or to "envelope: 0 V to 5 V"
    waiver_terms: Mapping[str, WaiverTerms] = {}  # by rule, for the waivers that say more than a reason
    applies: tuple[str, ...] = ()  # the variants; without any, all of its document's
    in_register: bool = False  # a hazard, a risk or a test case
    # By field ("status") and by field and entry ("parents/SYS-1", "links/SYS-2", "waive/ears/no-shall").
    field_locations: Mapping[str, Location] = {}

    @property
    def verification(self) -> Verification | None:
        """The first method, for programs that know of only one."""
        return self.methods[0] if self.methods else None

    @property
    def budget(self) -> bool:
        return self.sharing is not None

    @property
    def stated_budget(self) -> bool | str:
        return self.sharing.stated if self.sharing else False

    @property
    def is_retired(self) -> bool:
        return self.status is Status.RETIRED

    @property
    def is_traced(self) -> bool:
        """Retired entries, and those declared a header or information, are kept but not checked."""
        return self.status is not _RETIRED and self.text_class not in _UNCHECKED

    @property
    def demands_something(self) -> bool:
        """An entry of a register is linked, reviewed and verified, but its words are no demand."""
        return self.status is not _RETIRED and self.text_class not in _UNCHECKED and not self.in_register

    @property
    def content(self) -> list[object]:
        """All its fields but the places in its file."""
        values: tuple[object, ...] = self
        return [self.id, self.text, self.document, *values[_CONTENT]]

    @property
    def wording(self) -> str:
        """What the spans of its limits refer to: the text, and then the declared limits."""
        return wording(self.text, self.limits)

    def terms_of(self, waiver: str) -> WaiverTerms:
        return self.waiver_terms.get(waiver, WaiverTerms())

    def locate(self, span: Span) -> Location:
        for entry in declared_limits(self.text, self.limits) if self.limits else ():
            if entry.span.contains(span):
                return self.locate_field(f"limits/{entry.name}")
        return locate(self.location.path, self.anchors, span)

    def locate_place(self, place: Place) -> Location:
        if place.span:
            return self.locate(place.span)
        return self.locate_field(place.field) if place.field else self.location

    def locate_field(self, name: str) -> Location:
        return self.field_locations.get(name, self.location)


_CONTENT = slice(Requirement._fields.index("anchors") + 1, Requirement._fields.index("field_locations"))

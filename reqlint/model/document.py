from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.evidence import Product
from reqlint.model.fields import FieldDeclaration
from reqlint.model.findings import Severity
from reqlint.model.positions import Location
from reqlint.model.requirement import Requirement


class DocumentKind(StrEnum):
    REQUIREMENTS = "requirements"
    REFERENCE = "reference"
    REGISTER = "register"
    GLOSSARY = "glossary"
    EVIDENCE = "evidence"


class Section(NamedTuple):
    title: str
    notes: str = ""  # Markdown


class Term(NamedTuple):
    term: str
    location: Location = Location("")
    aliases: tuple[str, ...] = ()
    definition: str = ""
    value: str = ""  # makes the term a named parameter
    values: Mapping[str, str] = {}  # by variant, in the place of one value


class Document(NamedTuple):
    name: str
    path: str = ""
    kind: DocumentKind = DocumentKind.REQUIREMENTS
    title: str = ""
    refines: tuple[str, ...] = ()
    notes: str = ""  # Markdown
    sections: tuple[Section, ...] = ()
    fields: Mapping[str, FieldDeclaration] = {}
    rules: Mapping[str, Severity] = {}  # by rule or by group
    applies: tuple[str, ...] = ()  # the variants; without any, all
    requirements: tuple[Requirement, ...] = ()
    terms: tuple[Term, ...] = ()
    products: tuple[Product, ...] = ()
    field_locations: Mapping[str, Location] = {}  # "refines/system", "rules/ears"
    unread_ids: tuple[str, ...] = ()  # of entries that a fault hides; a link to one is no second fault
    digest: str = ""  # of the file's content

    def locate_field(self, name: str) -> Location:
        return self.field_locations.get(name, Location(self.path))

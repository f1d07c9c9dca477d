"""ReqIF 1.2, with the attribute names that DOORS, Polarion and StrictDoc agree on."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from reqlint.exchange.cells import LINK_KEYS, OWN_KEYS, as_cell, head_cells, label_of, values_of
from reqlint.exchange.exports.layouts import declarations
from reqlint.exchange.files import xml_safe
from reqlint.exchange.tools.reqif import USUAL_ATTRIBUTES
from reqlint.exchange.tools.xhtml import KEPT_SPACES
from reqlint.model import Document, Project, Requirement

_NAMESPACE = "http://www.omg.org/spec/ReqIF/20110401/reqif.xsd"
# ReqIF demands dates, but the same project must give the same bytes.
_NO_DATE = "1980-01-01T00:00:00Z"
_XHTML = "http://www.w3.org/1999/xhtml"
# Other tools expect prose as XHTML. StrictDoc also garbles ° and µ in a plain string.
_PROSE_KEYS = ("text", "rationale", "notes")
_HEAD_KEYS = (*head_cells(Document("")), "document/notes")


def render_reqif(project: Project, documents: Sequence[Document]) -> bytes:
    root = Element("REQ-IF", {"xmlns": _NAMESPACE, "xmlns:xhtml": _XHTML})
    header = SubElement(SubElement(root, "THE-HEADER"), "REQ-IF-HEADER", IDENTIFIER=_identifier("header"))
    for tag, text in {
        "CREATION-TIME": _NO_DATE,
        "REQ-IF-TOOL-ID": "reqlint",
        "REQ-IF-VERSION": "1.0",
        "SOURCE-TOOL-ID": "reqlint",
        "TITLE": xml_safe(project.config.title),
    }.items():
        SubElement(header, tag).text = text
    writer = _Writer(SubElement(SubElement(root, "CORE-CONTENT"), "REQ-IF-CONTENT"), project, documents)
    for document in documents:
        writer.add_document(document)
    indent(root)
    for block in list(root.iter("xhtml:div")):
        _break_lines(block)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def _break_lines(block: Element) -> None:
    """This comes after the file is indented, which would put spaces between two breaks."""
    block.text, *lines = (block.text or "").split("\n")
    for line in lines:
        SubElement(block, "xhtml:br").tail = line


def _data_type(key: str) -> str:
    return "XHTML" if key in _PROSE_KEYS else "STRING"


def _identifier(*name: str) -> str:
    """It follows from the name alone, so that the other side's next import updates what it has."""
    return f"_{uuid.uuid5(uuid.NAMESPACE_OID, repr(('reqlint', *name)))}"


def _identified(parent: Element, tag: str, name: Sequence[str], long_name: str = "") -> Element:
    attributes = {"IDENTIFIER": _identifier(tag, *name), "LAST-CHANGE": _NO_DATE}
    return SubElement(parent, tag, attributes | ({"LONG-NAME": xml_safe(long_name)} if long_name else {}))


def _refer(parent: Element, role: str, tag: str, *name: str) -> None:
    SubElement(SubElement(parent, role), f"{tag}-REF").text = _identifier(tag, *name)


class _Writer:
    def __init__(self, content: Element, project: Project, documents: Sequence[Document]) -> None:
        data_types, self.types, self.objects, self.relations, self.specifications = (
            SubElement(content, tag)
            for tag in ("DATATYPES", "SPEC-TYPES", "SPEC-OBJECTS", "SPEC-RELATIONS", "SPECIFICATIONS")
        )
        self.declared = declarations(project, documents)
        self.exported = {requirement.id for document in documents for requirement in document.requirements}
        _identified(data_types, "DATATYPE-DEFINITION-STRING", [], "Text").set("MAX-LENGTH", "1000000")
        _identified(data_types, "DATATYPE-DEFINITION-XHTML", [], "Prose")
        used = {
            key: None
            for document in documents
            for requirement in document.requirements
            for key in self._cells(requirement)
        }
        keys = [key for key in OWN_KEYS if key in used] + [key for key in used if key not in OWN_KEYS]
        self._add_type("SPEC-OBJECT-TYPE", "Requirement", keys)
        self._add_type("SPEC-OBJECT-TYPE", "Section", ["heading"])
        self._add_type("SPEC-OBJECT-TYPE", "Text", ["text"])
        self._add_type("SPECIFICATION-TYPE", "Document", _HEAD_KEYS)
        for key in LINK_KEYS:
            _identified(
                self.types,
                "SPEC-RELATION-TYPE",
                [key],
                key.removeprefix("links/").replace("parents", "Parent"),
            )

    def _add_type(self, tag: str, name: str, keys: Iterable[str]) -> None:
        attributes = SubElement(_identified(self.types, tag, [name], name), "SPEC-ATTRIBUTES")
        for key in keys:
            label = USUAL_ATTRIBUTES.get(key) or label_of(key, self.declared)
            definition = _identified(
                attributes, f"ATTRIBUTE-DEFINITION-{_data_type(key)}", [name, key], label
            )
            _refer(definition, "TYPE", f"DATATYPE-DEFINITION-{_data_type(key)}")

    def _cells(self, requirement: Requirement) -> dict[str, str]:
        """A relation needs both ends in the file, so a link that leaves it is written as an attribute."""
        values = values_of(requirement)
        for key in LINK_KEYS:
            values[key] = [target for target in values.get(key, ()) if target not in self.exported]
        return {key: cell for key, value in values.items() if (cell := as_cell(value))}

    def add_document(self, document: Document) -> None:
        specification = _identified(
            self.specifications, "SPECIFICATION", [document.name], document.title or document.name
        )
        _add_values(specification, "Document", head_cells(document) | {"document/notes": document.notes})
        _refer(specification, "TYPE", "SPECIFICATION-TYPE", "Document")
        top = SubElement(specification, "CHILDREN")
        notes = {section.title: section.notes for section in document.sections}
        sections = {"": top}
        for title in dict.fromkeys([*notes, *(requirement.section for requirement in document.requirements)]):
            if title:
                node = self._add_object(top, "Section", [document.name, title], {"heading": title})
                sections[title] = SubElement(node, "CHILDREN")
                if notes.get(title):
                    self._add_object(sections[title], "Text", [document.name, title], {"text": notes[title]})
        loose = Element("CHILDREN")
        for requirement in document.requirements:
            place = sections[requirement.section] if requirement.section else loose
            self._add_object(place, "Requirement", [requirement.id], self._cells(requirement))
            self._add_relations(requirement)
        top[:0] = list(loose)

    def _add_object(
        self, children: Element, kind: str, name: Sequence[str], cells: Mapping[str, str]
    ) -> Element:
        item = _identified(self.objects, "SPEC-OBJECT", [kind, *name])
        _add_values(item, kind, cells)
        _refer(item, "TYPE", "SPEC-OBJECT-TYPE", kind)
        node = _identified(children, "SPEC-HIERARCHY", [kind, *name])
        _refer(node, "OBJECT", "SPEC-OBJECT", kind, *name)
        return node

    def _add_relations(self, requirement: Requirement) -> None:
        values = values_of(requirement)
        for key in LINK_KEYS:
            for target in dict.fromkeys(values.get(key, ())):
                if target in self.exported:
                    relation = _identified(self.relations, "SPEC-RELATION", [requirement.id, key, target])
                    _refer(relation, "TYPE", "SPEC-RELATION-TYPE", key)
                    _refer(relation, "SOURCE", "SPEC-OBJECT", "Requirement", requirement.id)
                    _refer(relation, "TARGET", "SPEC-OBJECT", "Requirement", target)


def _add_values(owner: Element, kind: str, cells: Mapping[str, str]) -> None:
    values = SubElement(owner, "VALUES")
    for key, cell in cells.items():
        if not cell:
            continue
        value = SubElement(values, f"ATTRIBUTE-VALUE-{_data_type(key)}")
        _refer(value, "DEFINITION", f"ATTRIBUTE-DEFINITION-{_data_type(key)}", kind, key)
        if key in _PROSE_KEYS:
            SubElement(SubElement(value, "THE-VALUE"), "xhtml:div", style=KEPT_SPACES).text = xml_safe(cell)
        else:
            value.set("THE-VALUE", xml_safe(cell))

"""Holds the variants and the types of link that a file names to those that the project declares."""

from collections.abc import Collection, Mapping

from reqlint.exchange.cells import as_cell, split_list
from reqlint.exchange.names import plain
from reqlint.exchange.reading import Doubts, some
from reqlint.exchange.records import targets_in
from reqlint.model import Document, Project, ReqlintError, Requirement
from reqlint.model.relations import LinkDeclaration, LinkType, link_type
from reqlint.model.spelling import did_you_mean
from reqlint.sources.fields.requirement_reader import LINK_TYPES

# A name that is less like any known one is taken for a new one.
_MISSPELT = 0.75


class DeclaredNames:
    def __init__(self, project: Project, *, is_update: bool) -> None:
        self._project = project
        self._is_update = is_update
        self._types = (*LINK_TYPES, *project.config.links)
        # A field that the project has stays its own, whatever it is called.
        documents = project.documents if is_update else ()
        self._fields = {*project.config.fields, *(name for each in documents for name in each.fields)}
        self._new_variants: dict[str, None] = {}
        self._new_types: dict[str, None] = {}

    def mapped(self, columns: Mapping[str, str]) -> dict[str, str]:
        """What --map says, where `applies` and the name of a type of link may or may not be a field."""
        keys = ("fields/applies" if key == "applies" else key for key in columns)
        return {
            (key.startswith("fields/") and self._key_of(key.removeprefix("fields/"))) or key: label
            for key, label in zip(keys, columns.values(), strict=True)
        }

    def _key_of(self, field: str) -> str | None:
        """The cell that a column such as "Applies", "Mitigates" or "Links: mitigates" is meant for."""
        config, name = self._project.config, field.removeprefix("links_")
        if field in self._fields:
            return None
        if field == "applies":
            return field if config.variants else None
        declared = (each for each in config.links if plain(each) == plain(name))
        is_misspelt = name != field and did_you_mean(name, config.links, _MISSPELT)
        kind = next(declared, name if is_misspelt else None)
        return kind and f"links/{kind}"

    def checked(self, document: Document) -> Document:
        """With each name as the project spells it."""
        keys = {name: key for name in document.fields if (key := self._key_of(name))}
        return document._replace(
            applies=self._variants(document.applies, f'the document "{document.name}"'),
            fields={name: field for name, field in document.fields.items() if name not in keys},
            requirements=tuple(self._entry(entry, keys) for entry in document.requirements),
        )

    def _entry(self, entry: Requirement, keys: Mapping[str, str]) -> Requirement:
        place, applies = entry.id or f'"{entry.text[:40]}"', entry.applies
        stated: list[tuple[str, tuple[str, ...]]] = [*entry.links.items()]
        for name, key in keys.items():
            cell = as_cell(entry.fields.get(name))
            if key == "applies":
                applies = applies or split_list(cell)
            elif targets := targets_in(cell):
                stated.append((key.removeprefix("links/"), targets))
        links: dict[LinkType, tuple[str, ...]] = {}
        for name, targets in stated:
            kind = link_type(self._known(name, self._types, self._new_types, "type of link", place))
            links[kind] = (*links.get(kind, ()), *targets)
        fields = {name: value for name, value in entry.fields.items() if name not in keys}
        return entry._replace(applies=self._variants(applies, place), links=links, fields=fields)

    def _variants(self, names: tuple[str, ...], place: str) -> tuple[str, ...]:
        known = self._project.config.variants
        spelt = (self._known(name, known, self._new_variants, "variant", place) for name in names)
        return tuple(dict.fromkeys(spelt))

    def _known(self, name: str, known: Collection[str], new: dict[str, None], what: str, place: str) -> str:
        if name in known or name in new:
            return name
        # A spreadsheet capitalises what is typed.
        if same := [each for each in known if each.casefold() == name.casefold()]:
            return same[0]
        hint = did_you_mean(name, known, _MISSPELT)
        # In an update, a stray word such as "all" would leave a source that does not load.
        if not hint and what == "variant" and known and self._is_update:
            hint = did_you_mean(name, known) or f"there are {some(known)}, and an empty cell means all."
        if hint:
            raise ReqlintError(
                f'{place}: there is no {what} "{name}"; {hint} If it is new, declare it in reqlint.yml first'
            )
        new[name] = None
        return name

    def tell_undeclared(self, doubts: Doubts) -> None:
        what = "are kept, and `lint` fails until reqlint.yml has"
        if self._new_variants:
            names = ", ".join([*self._project.config.variants, *self._new_variants])
            doubts.add(f"undeclared variants {what}", f"`variants: [{names}]`")
        if self._new_types:
            types = ", ".join(f"{name}: {{covers: true}}" for name in self._new_types)
            doubts.add(f"undeclared types of link {what}", f"`links: {{{types}}}`, or `covers: false`")

    def project_with_undeclared(self) -> Project:
        """An edit is read back before it is written, which needs settings that admit it."""
        if not (self._new_variants or self._new_types):
            return self._project
        config = self._project.config
        variants = (*config.variants, *self._new_variants)
        links = {**config.links, **dict.fromkeys(self._new_types, LinkDeclaration())}
        return self._project.with_settings(config._replace(variants=variants, links=links))

    def require_within_document(self, document: Document) -> None:
        """Stop an `applies` that the source would not be read with. The document has its path."""
        for entry in (each for each in document.requirements if each.applies):
            local = self._project.requirements.get(entry.id)
            home = self._project.document_at(local.location.path if local else document.path) or document
            if "applies" in self._project.fields_of(home):
                raise ReqlintError(
                    f'{entry.id} applies to variants, but "applies" is a field of your own here: rename that'
                )
            if outside := [name for name in entry.applies if home.applies and name not in home.applies]:
                raise ReqlintError(
                    f'{entry.id} applies to "{outside[0]}", but its document "{home.name}" does not: '
                    "add the variant to the document's `applies`, or correct the cell"
                )

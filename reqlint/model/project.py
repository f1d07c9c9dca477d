import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, TypeVar

from reqlint.model.applicability import documents_for, variants_of, varying_names
from reqlint.model.declared_limits import DeclaredLimits
from reqlint.model.document import Document, DocumentKind, Term
from reqlint.model.evidence import Product
from reqlint.model.faults import Fault
from reqlint.model.fields import FieldDeclaration, FieldType
from reqlint.model.files import FileTree
from reqlint.model.queries import Keeper
from reqlint.model.requirement import Requirement
from reqlint.model.settings.config import Config
from reqlint.model.statement import Statement
from reqlint.model.vocabulary import Vocabulary

T = TypeVar("T")

_MOST_SPARE_SENTENCES = 500


class Project:
    """The documents and settings of one state of a repository. It does not change once loaded."""

    def __init__(
        self,
        root: Path,
        files: FileTree,
        config: Config,
        documents: Sequence[Document],
        faults: Sequence[Fault],
        parser: Callable[[str, Vocabulary, DeclaredLimits], Statement],
    ) -> None:
        self.root = root
        self.files = files
        self.config = config
        self.documents = tuple(documents)
        self.faults = tuple(faults)
        self.keeper: Keeper | None = None  # the workspace that it is in
        self._results: dict[object, Any] = {}
        self._assumed: Mapping[tuple[str, object], Any] = {}
        self._parser = parser
        self.variant = ""  # the one that this is, if it is a part of another project
        self._whole: Project | None = None
        self._statements: dict[str, Statement] = {}  # shared among variants
        self._varying: dict[str, Statement] = {}  # those whose values depend on the variant
        self._with_limits: dict[tuple[object, ...], Statement] = {}

    @property
    def whole(self) -> "Project":
        """With all variants. Records, reviews and the code belong to it."""
        return self._whole or self

    @property
    def variants(self) -> Mapping[str, "Project"]:
        """By name, each with the requirements and the values that apply to it. A variant has none."""
        return _variants(self) if self.config.variants and not self.variant else {}

    @property
    def each_variant(self) -> Sequence["Project"]:
        """Its variants, or itself if it has none."""
        return list(self.variants.values()) or [self]

    def variants_of(self, requirement: Requirement) -> Sequence[str]:
        return variants_of(requirement, self.document_of(requirement), self.config.variants)

    def has_varying_values(self, requirement: Requirement) -> bool:
        """Whether it may name a parameter whose value differs by variant."""
        return bool(self._varying_names) and self._varies(
            requirement.text,
            *requirement.limits.values(),
            *self.normative_fields(requirement).values(),
            str(requirement.stated_budget),
        )

    def _varies(self, *texts: str) -> bool:
        return self._varying_names is not None and any(map(self._varying_names.search, texts))

    @cached_property
    def _varying_names(self) -> re.Pattern[str] | None:
        return varying_names(self.terms, self.vocabulary.parameters) if self.config.variants else None

    @cached_property
    def _variant_parts(self) -> Mapping[str, "Project"]:
        """With no analysis done, and no whole yet."""
        parts = {}
        for name in self.config.variants:
            parts[name] = part = self._with_documents(documents_for(self.documents, name))
            part.variant = name
        return parts

    def _with_documents(self, documents: Sequence[Document]) -> "Project":
        other = Project(self.root, self.files, self.config, documents, self.faults, self._parser)
        other._statements = self._statements
        other._varying_names = self._varying_names
        return other

    @cached_property
    def requirements(self) -> Mapping[str, Requirement]:
        """By ID, in source order, with the clauses of reference documents. Of two equal IDs, the first."""
        by_id: dict[str, Requirement] = {}
        for document in self.documents:
            for requirement in document.requirements:
                by_id.setdefault(requirement.id, requirement)
        return by_id

    @cached_property
    def documents_by_name(self) -> Mapping[str, Document]:
        return {document.name: document for document in reversed(self.documents)}

    @cached_property
    def _documents_by_path(self) -> Mapping[str, Document]:
        return {document.path: document for document in self.documents}

    @cached_property
    def _children(self) -> Mapping[str, list[Requirement]]:
        children = defaultdict(list)
        for requirement in self.requirements.values():
            for parent in dict.fromkeys(requirement.parents):
                children[parent].append(requirement)
        return children

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return tuple(term for document in self.documents for term in document.terms)

    @cached_property
    def products(self) -> tuple[Product, ...]:
        return tuple(product for document in self.documents for product in document.products)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Where a value differs by variant, the whole has the first that is given."""
        parameters = {
            name: term.value or next(iter(term.values.values()))
            for term in self.terms
            if term.value or term.values
            for name in (term.term, *term.aliases)
        }
        varying = {term.term: term.values for term in self.terms if term.values}
        aliases = {term.term: term.aliases for term in self.terms}
        return Vocabulary(parameters, self.config.units, self.config.decimal_comma, aliases, varying)

    def kept_by(self, keeper: Keeper, earlier: "Project | None") -> "Project":
        """The same project in a workspace. It takes over the sentences that an earlier state has read."""
        other = self.with_settings(self.config)
        other.keeper, other._statements = keeper, self._statements
        if earlier and (earlier.vocabulary, earlier.config.variants) == (
            other.vocabulary,
            other.config.variants,
        ):
            other.vocabulary, other._statements = earlier.vocabulary, earlier._statements
            # Each keystroke leaves a sentence behind.
            if len(other._statements) > _MOST_SPARE_SENTENCES + 1.1 * len(other.requirements):
                texts = {each.text for each in other.requirements.values()}
                other._statements = {text: each for text, each in other._statements.items() if text in texts}
        return other

    def assuming(self, analysis: Callable[["Project"], T], result: T, variant: str = "") -> "Project":
        """The same project, if a `per_project` analysis had this result for the whole or for one variant."""
        other = self.whole.afresh()
        other._assumed = {**other._assumed, (variant, analysis): result}
        return other.variants[self.variant] if self.variant else other

    def result_of(self, key: Callable[["Project"], T], analysis: Callable[["Project"], T]) -> T:
        """Worked out on first use. It follows from the project alone, so the project stays what it was."""
        if key not in self._results:
            assumed = self.whole._assumed
            self._results[key] = (
                assumed[self.variant, key] if (self.variant, key) in assumed else analysis(self)
            )
        result: T = self._results[key]
        return result

    def document_at(self, path: str) -> Document | None:
        return self._documents_by_path.get(path)

    def document_of(self, requirement: Requirement) -> Document:
        return self._documents_by_path[requirement.location.path]

    def is_reference(self, requirement: Requirement) -> bool:
        return self.document_of(requirement).kind is DocumentKind.REFERENCE

    def parents_of(self, requirement: Requirement) -> list[Requirement]:
        """The parents that exist. Links may form a cycle, so a walk must remember where it has been."""
        known = self.requirements
        return [known[parent] for parent in dict.fromkeys(requirement.parents) if parent in known]

    def children_of(self, requirement: Requirement) -> Sequence[Requirement]:
        return self._children.get(requirement.id, ())

    def with_ancestors(self, ids: Iterable[str]) -> set[str]:
        """The IDs and all above them. An ID that no requirement has is kept, and leads nowhere."""
        known = self.requirements
        return _reached(ids, lambda id: known[id].parents if id in known else ())

    def with_descendants(self, ids: Iterable[str]) -> set[str]:
        """The IDs and all below them, even below an ID that no requirement has any more."""
        return _reached(ids, lambda id: [child.id for child in self._children.get(id, ())])

    def fields_of(self, document: Document) -> Mapping[str, FieldDeclaration]:
        return {**self.config.fields, **document.fields}

    def normative_fields(self, requirement: Requirement) -> dict[str, str]:
        """The requirement's fields that take part in retrieval and compliance beside its text."""
        if not requirement.fields:
            return {}
        declared = self.fields_of(self.document_of(requirement))
        return {
            name: value
            for name, value in requirement.fields.items()
            if isinstance(value, str) and declared[name].type is FieldType.NORMATIVE
        }

    def parse(self, text: str, limits: DeclaredLimits | None = None) -> Statement:
        """Read a sentence with this project's vocabulary. Each text is parsed once, on first use."""
        if limits:
            key = (text, *limits.items())
            if key not in self._with_limits:
                self._with_limits[key] = self._parser(text, self.vocabulary, limits)
            return self._with_limits[key]
        statement = self._statements.get(text) or self._varying.get(text)
        if statement is None:
            self.remember_statements([statement := self._parser(text, self.vocabulary, {})])
        return statement

    def with_settings(self, config: Config) -> "Project":
        """The same documents, as they were read."""
        return Project(self.root, self.files, config, self.documents, self.faults, self._parser)

    def with_vocabulary(self, vocabulary: Vocabulary) -> "Project":
        """The same documents, whose named parameters and own units have other values."""
        other = self.with_settings(self.config._replace(variants=()))
        other.vocabulary = vocabulary
        return other

    def afresh(self) -> "Project":
        """The same project with its sentences read, but with no analysis done and in no workspace."""
        if self._whole:
            return self._whole.afresh().variants[self.variant]
        other = copy(self)
        other._results, other.keeper = {}, None
        return other

    def unparsed(self, texts: Iterable[str]) -> list[str]:
        return [
            text
            for text in dict.fromkeys(texts)
            if text not in self._statements and text not in self._varying
        ]

    def remember_statements(self, statements: Iterable[Statement]) -> None:
        for statement in statements:
            (self._varying if self._varies(statement.text) else self._statements)[statement.text] = statement

    def statement(self, requirement: Requirement) -> Statement:
        """With its declared limits, if it has any, in the place of those of its text."""
        if not requirement.limits and (statement := self._statements.get(requirement.text)):
            return statement
        if self.variants and self.has_varying_values(requirement):
            names = self.variants_of(requirement) if requirement.id in self.requirements else ()
            return (self.variants[names[0]] if names else self).parse(requirement.text, requirement.limits)
        return self.parse(requirement.text, requirement.limits)


def _reached(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    found = set(start)
    pending = list(found)
    while pending:
        new = set(neighbours(pending.pop())) - found
        found |= new
        pending += new
    return found


def per_project(analysis: Callable[[Project], T]) -> Callable[[Project], T]:
    """Compute an analysis once for each project, however many rules and pages ask for it."""

    @wraps(analysis)
    def remembered(project: Project) -> T:
        return project.result_of(remembered, analysis)

    return remembered


@per_project
def _variants(whole: Project) -> Mapping[str, Project]:
    variants = {name: copy(part) for name, part in whole._variant_parts.items()}
    for variant in variants.values():
        variant._results, variant._whole, variant.keeper = {}, whole, whole.keeper
    return variants

"""What a requirement demands, as the records under `.reqlint/` store it.

All of this is part of their format: a change here would lapse users' reviews. So a meaning holds words
and no digest, and owes nothing to the sentence parser, which is free to improve.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from reqlint.model import Project, Requirement, Span, Term
from reqlint.model.fields import FieldValue
from reqlint.model.reviews import Difference, Meaning
from reqlint.model.variants import per_whole
from reqlint.sources.documents import is_markdown
from reqlint.sources.records.administrative import LEFT_OUT, unheeded_parts

# The statement's lines, where they are more than its text. They vouch for it if Markdown is ever read anew.
_MARKDOWN = "markdown"
_COMMA_IN_NUMBER = re.compile(r"[0-9],[0-9]")


def meaning_of(project: Project, requirement: Requirement) -> Meaning:
    """The text, the custom fields, the declared limits, and the definitions on which their numbers rest.

    Of the administrative fields it has only the names, so that `differences` can pass over them in a
    meaning that was stored before they were marked.
    """
    left_out = administrative_fields(project, requirement)
    meaning = meaning_without(project, requirement, left_out)
    return {**meaning, **{LEFT_OUT + name: "" for name in left_out}} if left_out else meaning


def administrative_fields(project: Project, requirement: Requirement) -> tuple[str, ...]:
    return _administrative_by_path(project).get(requirement.location.path, ())


@per_whole
def _administrative_by_path(project: Project) -> Mapping[str, tuple[str, ...]]:
    return {
        document.path: tuple(
            name for name, field in project.fields_of(document).items() if field.administrative
        )
        for document in project.documents
    }


def meaning_without(project: Project, requirement: Requirement, left_out: Collection[str]) -> Meaning:
    """With every field but those that are named, however they are marked."""
    fields = {
        f"field {name}": words
        for name, value in requirement.fields.items()
        if name not in left_out and (words := plain(value))
    }
    limits = {f"limit {name}": plain(value) for name, value in requirement.limits.items()}
    wording = wording_of(project, requirement)
    # A name may hold the unit, as "delay (ticks)" does.
    texts = [
        wording["text"],
        *fields.values(),
        *limits.values(),
        *(name for name in requirement.limits if name[-1] in ")]"),
    ]
    return {
        **wording,
        **fields,
        **limits,
        **_definitions(project).used_in(
            texts, project.variants_of(requirement) if project.whole.vocabulary.varying else ()
        ),
    }


def varying_terms(project: Project, requirement: Requirement) -> list[Term]:
    """The parameters with values by variant that it rests on in one, even if they have none there."""
    texts = [requirement.text, *requirement.limits.values(), *project.normative_fields(requirement).values()]
    used = _definitions(project).used_in(texts, [project.variant], names_absent=True)
    names = {key.removeprefix("parameter ").rpartition(" [")[0] for key in used}
    return [
        term for term in project.whole.terms if not names.isdisjoint(map(plain, (term.term, *term.aliases)))
    ]


def wording_of(project: Project, requirement: Requirement) -> Meaning:
    """The part of a meaning that is the statement."""
    text = plain(requirement.text)
    if lines := _markdown_lines(project).get(requirement.location.path):
        place = requirement.locate(Span(0, len(requirement.text)))
        if (written := plain(" ".join(lines[place.line - 1 : place.end_line]))) not in (text, ""):
            return {"text": text, _MARKDOWN: written}
    return {"text": text}


def differences(old: Mapping[str, str], new: Mapping[str, str]) -> tuple[Difference, ...]:
    """The text first, then the other parts by name. Meanings are the same if there is none.

    What `new` has as administrative counts in neither, so the present meaning goes there.
    """
    if old == new:
        return ()
    names = {*old, *new} - {_MARKDOWN} - unheeded_parts(old, new)
    if old.get(_MARKDOWN, old.get("text")) == new.get(_MARKDOWN, new.get("text")):
        names.discard("text")
    ordered = sorted(names, key=lambda name: (name != "text", name))
    compared = (Difference(name, old.get(name, ""), new.get(name, "")) for name in ordered)
    return tuple(difference for difference in compared if difference.old != difference.new)


def plain(value: FieldValue | None) -> str:
    """A value without its wrapping or order. False and empty are the same as absent."""
    if isinstance(value, tuple):
        return ", ".join(sorted({plain(entry) for entry in value}))
    if isinstance(value, str):
        return unicodedata.normalize("NFC", " ".join(value.split()))
    return "true" if value else ""


@per_whole
def _markdown_lines(project: Project) -> Mapping[str, list[str]]:
    paths = (document.path for document in project.documents if is_markdown(document.path))
    return {
        path: [line.decode("utf-8-sig", "replace") for line in (project.files.read(path) or b"").splitlines()]
        for path in paths
    }


class _Definitions:
    """Finds named parameters and own units by their names alone, whatever the sentence does with them."""

    def __init__(self, project: Project) -> None:
        self._has_decimal_comma = project.config.decimal_comma
        # By folded name: the key in a meaning, the value, its variant, and the spelling if case matters.
        self._entries: dict[str, list[tuple[str, str, str, str]]] = defaultdict(list)
        by_variant = {name: term.values for term in project.terms for name in (term.term, *term.aliases)}
        for name, common in project.vocabulary.parameters.items():
            for variant, value in (by_variant.get(name) or {"": common}).items():
                self._add("parameter", plain(name), value, variant, keeps_case=not name[1:].islower())
        for name, value in project.config.units.items():
            self._add("unit", plain(name), value, keeps_case=len(name) <= 2)
        names = "|".join(map(re.escape, sorted(filter(None, self._entries), key=len, reverse=True)))
        self._names = re.compile(rf"(?<![^\W\d])({names})s?(?!\w)") if names else None

    def _add(self, kind: str, name: str, value: str, variant: str = "", *, keeps_case: bool) -> None:
        singular = name.removesuffix("s") if len(name) > 3 else name
        spelling = singular if keeps_case else ""
        key = f"{kind} {name}{variant_suffix(variant)}"
        self._entries[_folded(singular)].append((key, plain(value), variant, spelling))

    def used_in(
        self, texts: list[str], variants: Sequence[str], *, names_absent: bool = False
    ) -> dict[str, str]:
        """Those that the texts name, and those that their values name in turn."""
        used = {}
        for text in texts:
            if self._has_decimal_comma and _COMMA_IN_NUMBER.search(text):
                used["setting decimal_comma"] = "true"
            for name in self._names.findall(_folded(text)) if self._names else ():
                for key, value, variant, spelling in self._entries[name]:
                    if key not in used and spelling in text and (not variant or variant in variants):
                        used[key] = value
                        texts.append(value)
                    elif names_absent and spelling in text:
                        used.setdefault(key, "")
        return used


@per_whole
def _definitions(project: Project) -> _Definitions:
    return _Definitions(project)


def within_variant(project: Project, meaning: Meaning) -> Meaning:
    """Without the values of other variants than the one that the project is."""
    if not project.variant:
        return meaning
    others = tuple(variant_suffix(name) for name in project.config.variants if name != project.variant)
    return {name: words for name, words in meaning.items() if not name.endswith(others)}


def variant_suffix(variant: str) -> str:
    """Ends the key of a parameter's value for one variant."""
    return f" [{variant}]" if variant else ""


def _folded(text: str) -> str:
    return text.lower().replace("-", " ")

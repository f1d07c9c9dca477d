"""What a requirement demands, apart from how it is laid out or where it is kept."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from reqlint.model import Project, Requirement, per_project
from reqlint.model.change import Link
from reqlint.model.requirement import FieldValue
from reqlint.model.reviews import Difference, Meaning


def meaning_of(project: Project, requirement: Requirement) -> Meaning:
    """Stamps store this, so a change to what it holds would lapse every review."""
    text = plain(requirement.text)
    meaning = {"text": text}
    for name, value in requirement.fields.items():
        if written := plain(value):
            meaning[f"field {name}"] = written
    if parameters := _parameter_names(project):
        for name in parameters.findall(text):
            meaning[f"parameter {name}"] = plain(project.vocabulary.parameters[name])
    return meaning


@per_project
def _parameter_names(project: Project) -> re.Pattern[str] | None:
    names = sorted(project.vocabulary.parameters, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)") if names else None


def plain(value: FieldValue | None) -> str:
    """A value without its wrapping or order. False and empty are the same as absent."""
    if isinstance(value, tuple):
        return ", ".join(sorted({plain(entry) for entry in value}))
    if isinstance(value, str):
        return unicodedata.normalize("NFC", " ".join(value.split()))
    return "true" if value else ""


def links_of(requirement: Requirement) -> list[Link]:
    links = {Link("parent", parent) for parent in requirement.parents}
    links.update(Link(str(kind), target) for kind, targets in requirement.links.items() for target in targets)
    return sorted(links)


def differences(old: Mapping[str, str], new: Mapping[str, str]) -> tuple[Difference, ...]:
    """The text first, then the other parts by name."""
    if old == new:
        return ()
    names = sorted({*old, *new}, key=lambda name: (name != "text", name))
    compared = (Difference(name, old.get(name, ""), new.get(name, "")) for name in names)
    return tuple(difference for difference in compared if difference.old != difference.new)


def describe(changed: Iterable[Difference]) -> str:
    def shown(value: str) -> str:
        return f'"{value}"' if value else "not set"

    return "; ".join(f"{name} was {shown(old)} and is now {shown(new)}" for name, old, new in changed)

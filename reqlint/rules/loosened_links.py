"""How a change to `covers`, or to the way that a register is linked, makes the gate ask for less."""

from collections.abc import Iterator, Mapping

from reqlint.analysis.gate.covering import covering_links, covering_types, is_counted, registers_of_tests
from reqlint.analysis.gate.trace import coverage, registers_to_cover
from reqlint.model import DocumentKind, Location, Project
from reqlint.model.trace import Coverage
from reqlint.sources.config import locate_setting


def loosened_links(
    old: Project, new: Project, renamed: Mapping[str, str]
) -> Iterator[tuple[Location, str, None]]:
    for name in covering_types(old):
        is_used = any(name in each.links for each in new.requirements.values())
        if name not in covering_types(new) and (is_used or _excused_registers(old, new)):
            message = f"links.{name} no longer covers, so the gate does not follow those links"
            yield locate_setting(new.files, "links", name), message, None
    for name in covering_types(new):
        if name not in covering_types(old) and (spared := _first_spared(old, new, renamed, name)):
            yield locate_setting(new.files, "links", name), f"links.{name} now covers, and so {spared}", None
    for name in _excused_registers(old, new):
        if name in registers_of_tests(new):
            message = f"{name} is now read as a register of test cases, which nothing has to cover"
            yield new.documents_by_name[name].locate_field("kind"), message, None


def _excused_registers(old: Project, new: Project) -> list[str]:
    kept = {each.name for each in new.documents if each.kind is DocumentKind.REGISTER}
    return sorted((registers_to_cover(old) - registers_to_cover(new)) & kept)


def _first_spared(old: Project, new: Project, renamed: Mapping[str, str], name: str) -> str:
    """A gap of the earlier state that a link of this type now closes."""
    before = {renamed.get(id, id): each for id, each in coverage(old).items()}
    for id, requirement in new.requirements.items():
        for target, kind in covering_links(new, requirement).items() if is_counted(requirement) else ():
            if kind != name or target not in new.requirements:
                continue
            if before.get(target, Coverage()).refined is False:
                return f"{id} counts as covering {target}"
            if before.get(id, Coverage()).linked is False and not requirement.parents:
                return f"{id} needs no parent"
    return ""

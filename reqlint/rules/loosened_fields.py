"""The changes to a field's declaration that make the gate ask for less."""

from collections.abc import Iterator, Mapping

from reqlint.model.fields import FieldDeclaration

Declarations = Mapping[str, FieldDeclaration]


def is_redeclared(before: FieldDeclaration, now: FieldDeclaration | None) -> bool:
    """In any way but those that `loosened_fields` judges."""
    unmarked = {"administrative": False, "inherit": None}
    return now is None or {**before._asdict(), **unmarked} != {**now._asdict(), **unmarked}


def loosened_fields(before: Declarations, now: Declarations) -> Iterator[str]:
    for name in {**before, **now}:
        was, field = (each.get(name, FieldDeclaration()) for each in (before, now))
        if field.administrative and not was.administrative:
            yield f"the field {name} is now administrative, so a change to it lapses no review"
        if was.inherit and not field.inherit:
            yield f"the field {name} is no longer inherited"
        elif was.inherit and _order(was, field) != _order(field, was):
            yield f"the levels of {name} are in another order"


def _order(field: FieldDeclaration, other: FieldDeclaration) -> list[str]:
    return [value for value in field.values if value in other.values]

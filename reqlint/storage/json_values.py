"""Named tuples back from JSON, which writes them as lists. Their annotations say what each part was."""

from collections.abc import Callable, Hashable, Mapping
from enum import Enum, EnumType
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")
Restore = Callable[[Any], Any]


def restore(kind: type[T], value: Any) -> T:
    restorer = _restorer(cast(Hashable, kind))
    restored: T = restorer(value) if restorer else value
    return restored


@cache
def _restorer(kind: Any, owner: Any = None) -> Restore | None:
    """A function from parsed JSON to a value of the kind, or None if JSON gives that value as it is."""
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(kind, str):  # a type that names itself, as a product's parts do
        return lambda value: _record(owner)(value)
    if origin is tuple:
        item = _restorer(arguments[0], owner)
        return tuple if item is None else lambda values: tuple(map(item, values))
    if origin is Mapping:
        return _mapping(_restorer(arguments[0]), _restorer(arguments[1]))
    if origin in (Union, UnionType):
        return _union([each for each in arguments if each is not NoneType])
    if issubclass(kind, Enum):
        return {member.value: member for member in kind}.__getitem__
    return _record(kind) if issubclass(kind, tuple) else None


@cache
def _record(kind: Any) -> Restore:
    parts = [
        (index, part)
        for index, annotation in enumerate(kind.__annotations__.values())
        if (part := _restorer(annotation, kind))
    ]
    if not parts:
        return partial(tuple.__new__, kind)

    def record(values: list[Any]) -> Any:
        for index, part in parts:
            if values[index] is not None:
                values[index] = part(values[index])
        return tuple.__new__(kind, values)

    return record


def _mapping(key: Restore | None, value: Restore | None) -> Restore | None:
    if value is None:
        return None

    def mapping(entries: dict[str, Any]) -> dict[Any, Any]:
        if not entries:
            return entries
        return dict(zip(map(key, entries) if key else entries, map(value, entries.values()), strict=True))

    return mapping


def _union(kinds: list[Any]) -> Restore | None:
    if len(kinds) == 1:
        return _restorer(kinds[0])
    if isinstance(kinds[0], EnumType):  # a choice that is open to other names
        members: dict[str, Enum] = {member.value: member for member in cast(type[Enum], kinds[0])}
        return lambda value: members.get(value) or kinds[1](value)
    return lambda value: tuple(value) if isinstance(value, list) else value

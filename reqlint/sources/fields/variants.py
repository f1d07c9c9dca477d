"""The variants that a requirement or a document applies to, and a parameter's value for each."""

from collections.abc import Sequence

from reqlint.model.faults import FaultKind
from reqlint.sources.fields.nodes import MapNode, Node, Scalar
from reqlint.sources.fields.values import ValueReader

_DECLARE = 'declare the variants in reqlint.yml: "variants: [mains, portable]"'


def read_applies(
    values: ValueReader, node: Node, known: Sequence[str], of_document: Sequence[str] = ()
) -> tuple[str, ...]:
    """With a fault in it, it narrows nothing: a slip must not take a requirement out of a product."""
    names = values.scalars(node, "applies")
    if not all([_is_known(values, each, known) for each in names]):  # noqa: C419  # each is reported
        return ()
    for name in names if of_document else ():
        if name.value.strip() not in of_document:
            message = f'its document does not apply to "{name.value}"'
            hint = "add the variant to the document's `applies`, or move the requirement"
            values.report(FaultKind.WRONG_TYPE, name.location, message, hint)
            return ()
    return tuple(dict.fromkeys(each.value.strip() for each in names))


def read_values(values: ValueReader, node: MapNode, known: Sequence[str]) -> dict[str, str]:
    given = {
        key.value: values.prose(value, "value")
        for key, value in node.entries.values()
        if _is_known(values, key, known)
    }
    return {name: given[name] for name in known if given.get(name)}


def _is_known(values: ValueReader, name: Scalar, known: Sequence[str]) -> bool:
    if name.value.strip() not in known:
        values.unknown(name, known, "variant", "" if known else _DECLARE)
    return name.value.strip() in known

"""The characteristic-property graph: products, their parts, and which choice influences which property."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.model import Project
from reqlint.model.evidence import Product
from reqlint.model.variants import per_whole

_DEEPEST_KIND = 20


class Holder(NamedTuple):
    """A product or a part, in its place."""

    product: Product
    path: tuple[str, ...]  # the names from the whole product down to it
    types: tuple[str, ...]  # what it is a kind of, nearest first


class Node(NamedTuple):
    """A characteristic or a property."""

    holder: int  # index in the graph's holders
    name: str
    value: str


class EvidenceGraph(NamedTuple):
    holders: Sequence[Holder]
    characteristics: Sequence[Node]
    properties: Sequence[Node]
    influences: Sequence[tuple[Node, Node]]  # from a characteristic to a property
    unmapped: Sequence[Node]  # the characteristics that influence nothing
    unknown: Sequence[tuple[Holder, str, str]]  # what `influences` names in vain: "property", "wieght"


@per_whole
def evidence_graph(project: Project) -> EvidenceGraph:
    """A declared influence holds within one product and its parts, and for the products of its kind."""
    by_name = {product.name.casefold(): product for product in project.products}
    holders = [holder for product in project.products for holder in _holders(product, by_name)]
    characteristics = [
        Node(n, *each) for n, at in enumerate(holders) for each in at.product.characteristics.items()
    ]
    properties = [Node(n, *each) for n, at in enumerate(holders) for each in at.product.properties.items()]
    causes, effects = _Nodes(holders, characteristics), _Nodes(holders, properties)
    kinds = defaultdict(list)
    for holder in holders:
        for name in holder.types if len(holder.path) == 1 else ():
            kinds[name.casefold()].append(holder)

    influences: dict[tuple[Node, Node], None] = {}
    unknown = []
    for holder in holders:
        scopes = [holder, *kinds.get(holder.path[0].casefold(), ())]
        for cause, names in holder.product.influences.items():
            if not any(causes.find(scope, cause) for scope in scopes):
                unknown.append((holder, "characteristic", cause))
            for name in names:
                found = [(scope, effect) for scope in scopes for effect in effects.find(scope, name)]
                unknown += [] if found else [(holder, "property", name)]
                influences.update(
                    {(each, effect): None for scope, effect in found for each in causes.find(scope, cause)}
                )
    declared = {
        cause.casefold() for holder in holders for cause, names in holder.product.influences.items() if names
    }
    mapped = {cause for cause, _ in influences}
    unmapped = [
        each
        for each in characteristics
        if each not in mapped and not _is_general(each, holders, kinds, declared)
    ]
    return EvidenceGraph(holders, characteristics, properties, list(influences), unmapped, unknown)


def _is_general(
    node: Node, holders: Sequence[Holder], kinds: Mapping[str, list[Holder]], declared: set[str]
) -> bool:
    """A kind of product declares the characteristic and its mapping, and each product has its own value."""
    return holders[node.holder].path[0].casefold() in kinds and node.name.casefold() in declared


def _holders(product: Product, by_name: Mapping[str, Product]) -> Iterator[Holder]:
    pending: list[tuple[Product, tuple[str, ...]]] = [(product, ())]
    while pending:
        current, above = pending.pop()
        path = (*above, current.name)
        yield Holder(current, path, _types(current, by_name))
        pending += [(part, path) for part in reversed(current.parts)]


def _types(product: Product, by_name: Mapping[str, Product]) -> tuple[str, ...]:
    types: dict[str, None] = {}
    general: Product | None = product
    while general and general.is_a and general.is_a not in types and len(types) < _DEEPEST_KIND:
        types[general.is_a] = None
        general = by_name.get(general.is_a.casefold())
    return tuple(types)


class _Nodes:
    """Characteristics or properties, by their whole product and their name."""

    def __init__(self, holders: Sequence[Holder], nodes: Sequence[Node]) -> None:
        self._holders = holders
        self._nodes = defaultdict(list)
        for node in nodes:
            self._nodes[holders[node.holder].path[0].casefold(), node.name.casefold()].append(node)

    def find(self, holder: Holder, name: str) -> list[Node]:
        """The holder's own; else those elsewhere in its product; else those that the product inherits."""
        for product in (holder.path[0], *holder.types):
            if nodes := self._nodes.get((product.casefold(), name.casefold())):
                return [node for node in nodes if self._holders[node.holder] is holder] or nodes
        return []

"""Known products in the graph. Each hangs below the system that it is one of."""

from collections.abc import Iterable

from reqlint.analysis.knowledge.draft import Draft
from reqlint.model import Basis
from reqlint.model.evidence import Product
from reqlint.model.knowledge import EntityKind, Link

EXAMPLE = "example"
INFLUENCES = "influences"
THINGS = (EntityKind.SYSTEM, EntityKind.OBJECT, EntityKind.INTERFACE)


def add_evidence(draft: Draft, products: Iterable[Product]) -> None:
    pending = [(product, "") for product in reversed(list(products))]
    while pending:
        product, whole = pending.pop()
        key = _add_product(draft, product, whole)
        pending += [(part, key) for part in reversed(product.parts)]


def _add_product(draft: Draft, product: Product, whole: str) -> str:
    def link(source: str, target: str, label: str, *, is_part: bool = False) -> None:
        draft.links.append(Link(source, target, label, basis=Basis.DECLARED, is_part=is_part))

    key = draft.add_known(product.name, EntityKind.PRODUCT, product.location, whole)
    if whole:
        link(whole, key, "has part", is_part=True)
    for general in _kinds_of(draft, product):
        if general != key:
            link(general, key, EXAMPLE)
    values: dict[str, str] = {}
    for kind, named in (
        (EntityKind.CHARACTERISTIC, product.characteristics),
        (EntityKind.PROPERTY, product.properties),
    ):
        for name, value in named.items():
            values[name] = draft.add_value(name, kind, key, value, product.location)
            link(key, values[name], "has", is_part=True)
    for cause, effects in product.influences.items():
        for effect in effects:
            if cause in values and effect in values:
                link(values[cause], values[effect], INFLUENCES)
    for label, names in (("requires", product.requires), ("changes", product.changes)):
        for name in names:
            link(key, draft.add_known(name, EntityKind.OBJECT, product.location), label)
    return key


def _kinds_of(draft: Draft, product: Product) -> list[str]:
    """What the product says that it is, and the longest ending of that which the requirements name."""
    found = [draft.add_known(product.is_a, EntityKind.OBJECT, product.location)] if product.is_a else []
    words = draft.key(product.is_a or product.name).split()
    for start in range(len(words)):
        known = draft.entities.get(" ".join(words[start:]))
        if known and known.kind in THINGS and draft.is_required(known.key):
            return list(dict.fromkeys([*found, known.key]))
    return found

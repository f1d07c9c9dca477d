"""How well a classifier's labels agree with the wanted ones."""

from collections.abc import Sequence

from reqlint.model.classes import TextClass


def f1_by_class(found: Sequence[TextClass], wanted: Sequence[TextClass]) -> dict[TextClass, float]:
    """The F1 of each class that is among the wanted labels."""
    right = [label for label, other in zip(found, wanted, strict=True) if label == other]
    return {
        label: 2 * right.count(label) / (found.count(label) + wanted.count(label))
        for label in TextClass
        if label in wanted
    }

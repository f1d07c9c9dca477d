from collections.abc import Mapping

from reqlint.model.classes import TextClass


def render_training(held_out: Mapping[TextClass, int], f1: Mapping[str, Mapping[TextClass, float]]) -> str:
    """A table of F1, with a row for each class and a column for each method."""
    rows = [["F1", "held out", *f1]]
    for label, count in held_out.items():
        rows.append([label, str(count), *(f"{each[label]:.2f}" if count else "-" for each in f1.values())])
    return "".join(
        "  ".join(
            [f"{name:14}", *(cell.rjust(len(head)) for cell, head in zip(cells, rows[0][1:], strict=True))]
        )
        + "\n"
        for name, *cells in rows
    )

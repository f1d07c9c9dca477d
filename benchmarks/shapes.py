"""Time and memory of `reqlint lint` on projects of awkward shapes, and on sources past the limits.

    python benchmarks/shapes.py [NAME ...] [--scale FACTOR]

Each shape runs cold at a tenth of its size and at its full size, so a growth near 10 means linear time.
Each source past a limit must be refused as `structure/too-large` within 10 s of CPU and 1 GB.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from measuring import REQLINT, Cost, measure

CAPS = ((resource.RLIMIT_CPU, 10), (resource.RLIMIT_AS, 10**9))
LEADS = (
    "The",
    "When the hatch opens, the",
    "While the ship is moored, the",
    "If the shore power fails, then the",
)
VERBS = ("report", "record", "display", "check", "transmit")
SYLLABLES = ("ba", "do", "fi", "ku", "mo", "na", "pi", "ro", "tu", "vo")


class Entry(NamedTuple):
    id: str
    text: str
    parent: str = ""


def name_of(number: int) -> str:
    return "".join(SYLLABLES[int(digit)] for digit in f"{number:02}")


def sentence(topic: int, subject: str, milliseconds: int) -> str:
    lead, verb = LEADS[topic % len(LEADS)], VERBS[topic % len(VERBS)]
    return f"{lead} {subject} shall {verb} the {name_of(topic)} level within {milliseconds} ms."


def families(size: int) -> Iterator[Entry]:
    """Each parent has four children."""
    for number in range(size):
        topic, place = divmod(number, 5)
        subject = f"{name_of(place)} unit" if place else "ferry"
        yield Entry(f"R-{number}", sentence(topic, subject, 900 - place), f"R-{5 * topic}" if place else "")


def chain(size: int) -> Iterator[Entry]:
    for number in range(size):
        text = sentence(1, f"{name_of(number)} unit", 2 * size - number)
        yield Entry(f"R-{number}", text, f"R-{number - 1}" if number else "")


def fan(size: int) -> Iterator[Entry]:
    yield Entry("R-0", "The ferry shall weigh at most 900 t.")
    for number in range(1, size + 1):
        yield Entry(f"R-{number}", f"The {name_of(number)} unit shall weigh at most {number} g.", "R-0")


def identical(size: int) -> Iterator[Entry]:
    return (Entry(f"R-{number}", sentence(1, "ferry", 900)) for number in range(size))


def rivals(size: int) -> Iterator[Entry]:
    """Every limit conflicts with every other."""
    for number in range(size):
        yield Entry(
            f"R-{number}", f"The ferry shall weigh between {2 * number + 1} t and {2 * number + 2} t."
        )


def orphans(size: int) -> Iterator[Entry]:
    """Every parent is misspelt."""
    return (entry._replace(parent=f"Q{entry.id}") for entry in families(size))


def as_yaml(entries: Iterable[Entry]) -> str:
    return "requirements:\n" + "".join(
        f"  - id: {id}\n    text: {text}\n    parents: [{parent}]\n" for id, text, parent in entries
    )


def as_markdown(entries: Iterable[Entry]) -> str:
    return "".join(
        f"## {id}\n\n" + (f"- parents: {parent}\n\n" if parent else "") + f"{text}\n\n"
        for id, text, parent in entries
    )


class Shape(NamedTuple):
    entries: Callable[[int], Iterable[Entry]]
    size: int
    suffix: str = "yml"


SHAPES = {
    "one-file": Shape(families, 50_000),
    "one-markdown-file": Shape(families, 50_000, "md"),
    "chain": Shape(chain, 5_000),
    "many-children": Shape(fan, 10_000),
    "identical": Shape(identical, 2_000),
    "all-in-conflict": Shape(rivals, 2_000),
    "unknown-parents": Shape(orphans, 10_000),
}
# Each is a file's ending, and the pieces of its content.
PAST_THE_LIMITS: dict[str, tuple[str, Iterable[str]]] = {
    "huge-file": ("yml", ["#" * 999_999 + "\n"] * 1_500),
    "long-text": ("yml", ["requirements:\n- id: R-1\n  text: ", *["The ferry shall float. " * 1_000] * 400]),
    "long-markdown-text": ("md", ["## R-1\n\n", *["The *ferry* shall [float. " * 1_000] * 400]),
    "deep-yaml": ("yml", ["requirements: ", "[" * 1_000_000]),
    "deep-markdown": ("md", ["## R-1\n\nThe ferry shall float.\n\n", ">" * 1_000_000]),
    "aliases": ("yml", ["a0: &a0 x\n", *(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 40))]),
}


def write_source(folder: Path, suffix: str, pieces: Iterable[str]) -> None:
    (folder / "requirements-src").mkdir()
    with (folder / "requirements-src" / f"ferry.{suffix}").open("w") as file:
        file.writelines(pieces)


def lint_shape(shape: Shape, size: int) -> tuple[Cost, Cost]:
    """Cold, and with the cache of that run."""
    with tempfile.TemporaryDirectory() as scratch:
        render = as_markdown if shape.suffix == "md" else as_yaml
        write_source(Path(scratch), shape.suffix, [render(shape.entries(size))])
        cold, cached = (measure([*REQLINT, "lint"], Path(scratch)) for _ in range(2))
    if cold.exit_code not in (0, 1):
        sys.exit(f"lint ended with {cold.exit_code}")
    return cold, cached


def refuse(suffix: str, pieces: Iterable[str]) -> tuple[Cost, bool]:
    with tempfile.TemporaryDirectory() as scratch:
        write_source(Path(scratch), suffix, pieces)
        cost = measure([*REQLINT, "lint"], Path(scratch), CAPS)
        if cost.exit_code != 1:
            return cost, False
        report = subprocess.run([*REQLINT, "lint", "--format", "json"], cwd=scratch, capture_output=True)
    return cost, any(each["rule"] == "structure/too-large" for each in json.loads(report.stdout)["findings"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help=", ".join([*SHAPES, *PAST_THE_LIMITS]))
    parser.add_argument("--scale", type=float, default=1, help="a factor on the size of each shape")
    options = parser.parse_args()
    names = options.names or [*SHAPES, *PAST_THE_LIMITS]
    print("| Project | Wall s | CPU s | Peak MB | Result |")
    print("|---" * 5 + "|")
    for name in names:
        if shape := SHAPES.get(name):
            size = round(shape.size * options.scale)
            (small, _), (cost, cached) = lint_shape(shape, size // 10), lint_shape(shape, size)
            name = f"{name}, {size:,}"
            result = f"{cost.cpu / small.cpu:.1f} times the CPU of a tenth; cached {cached.wall:.1f} s"
        else:
            cost, is_refused = refuse(*PAST_THE_LIMITS[name])
            result = "refused" if is_refused else f"NOT REFUSED (exit {cost.exit_code})"
        print(f"| {name} | {cost.wall:.1f} | {cost.cpu:.1f} | {cost.megabytes:.0f} | {result} |", flush=True)


if __name__ == "__main__":
    main()

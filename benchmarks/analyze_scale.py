"""Time and memory of `reqlint analyze` on projects of different sizes.

    python benchmarks/analyze_scale.py SMALL LARGE [--no-embeddings]

Each is a project's folder. A first run fills the cache of vectors, and the second is measured.
"""

import argparse
import sys
from pathlib import Path

from measuring import REQLINT, Cost, measure

from reqlint.sources.loader import load_project


def analyze(folder: Path, flags: list[str]) -> Cost:
    cost = measure([*REQLINT, "analyze", "--format", "json", *flags], folder)
    if cost.exit_code:
        sys.exit(f"reqlint analyze failed in {folder}")
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--no-embeddings", action="store_true")
    options = parser.parse_args()
    flags = ["--no-embeddings"] if options.no_embeddings else []
    costs = []
    for folder in options.folders:
        analyze(folder, flags)
        costs.append(analyze(folder, flags))
    print("| Requirements | Wall s | CPU s | CPU against the first | Peak MB |")
    print("|---" * 5 + "|")
    # A child's peak starts at its parent's, so projects are loaded here only after the runs.
    for folder, cost in zip(options.folders, costs, strict=True):
        size, growth = len(load_project(folder).requirements), cost.cpu / costs[0].cpu
        print(f"| {size} | {cost.wall:.1f} | {cost.cpu:.1f} | {growth:.1f} | {cost.megabytes:.0f} |")


if __name__ == "__main__":
    main()

"""How long `reqlint lint` takes on the example, against starting Python with click and PyYAML.

    python benchmarks/startup.py [--runs N]

The commands take turns, and each figure is a median. It exits with 1 if a ratio is 4 or more.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from measuring import REQLINT, Cost, measure

CHECKOUT = Path(__file__).parent.parent
BARE_START = (sys.executable, "-c", "import click, yaml")
TARGET = 4


def one_round(folder: Path) -> dict[str, Cost]:
    shutil.rmtree(folder / ".reqlint-cache", ignore_errors=True)
    costs = {
        "`import click, yaml`": measure(BARE_START, folder),
        "`lint`, cold": measure([*REQLINT, "lint"], folder),
        "`lint`, cached": measure([*REQLINT, "lint"], folder),
    }
    if any(cost.exit_code for cost in costs.values()):
        sys.exit("the example does not pass")
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copy(CHECKOUT / "reqlint.yml", folder)
        for name in ("requirements-src", ".reqlint"):
            shutil.copytree(CHECKOUT / name, folder / name)
        # The first round writes the bytecode.
        rounds = [one_round(folder) for _ in range(runs + 1)][1:]
    walls = {name: median(each[name].wall for each in rounds) for name in rounds[0]}
    bare = next(iter(walls.values()))
    print("| Command | Wall ms | CPU ms | Wall against the first |")
    print("|---" * 4 + "|")
    for name, wall in walls.items():
        cpu = median(each[name].cpu for each in rounds)
        print(f"| {name} | {1000 * wall:.0f} | {1000 * cpu:.0f} | {wall / bare:.2f} |")
    sys.exit(max(walls.values()) >= TARGET * bare)


if __name__ == "__main__":
    main()

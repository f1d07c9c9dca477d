"""What measurements add to `reqlint check`.

    python benchmarks/measurements.py

A project of 500 requirements gets a bench's table in which each row has an article and a value of its own,
so that all count. Each figure is the least CPU time of three runs.
"""

import random
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from measuring import REQLINT, measure

REQUIREMENTS = 500
SIZES = (0, 25_000, 50_000, 100_000, 200_000)


def write_project(folder: Path) -> None:
    entries = (
        f"- id: SYS-{number}\n  text: The unit {number} shall weigh at most 10 kg.\n"
        for number in range(REQUIREMENTS)
    )
    (folder / "requirements-src").mkdir()
    (folder / "requirements-src/sys.yml").write_text("requirements:\n" + "".join(entries), encoding="utf-8")
    (folder / "reqlint.yml").write_text("gate: {measurements: [bench.csv], margin: 2}", encoding="utf-8")


def write_table(folder: Path, size: int) -> None:
    chance, start = random.Random(size), datetime(2026, 1, 1)
    rows = (
        f"SYS-{row % REQUIREMENTS},{chance.uniform(5000, 9500):.2f},g,SN{row // REQUIREMENTS},"
        f"{start + timedelta(minutes=row)}\n"
        for row in range(size)
    )
    (folder / "bench.csv").write_text("id,value,unit,article,date\n" + "".join(rows), encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, times = Path(scratch), {}
        write_project(folder)
        for size in SIZES:
            write_table(folder, size)
            cost = min((measure([*REQLINT, "check"], folder) for _ in range(3)), key=lambda each: each.cpu)
            assert cost.exit_code == 0, "the project does not pass"
            times[size] = cost.cpu
            print(f"{size:>7} measurements add {cost.cpu - times[0]:.2f} s, in {cost.megabytes:.0f} MB")


if __name__ == "__main__":
    main()

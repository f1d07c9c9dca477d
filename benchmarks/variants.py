"""What ten variants cost, against one product.

    python benchmarks/variants.py

Of 5,000 requirements on three levels, a tenth differ: half of those apply to a random part of the variants,
and half name a parameter with a value for each. Each figure is the least CPU time of three cold runs.
"""

import random
import shutil
import tempfile
from pathlib import Path

from measuring import REQLINT, measure

LEVELS = {"user": 500, "system": 1500, "software": 3000}
VARIANTS = [f"v{number}" for number in range(10)]
COMMANDS = (["lint"], ["check"], ["analyze", "--no-embeddings"], ["build", "--no-embeddings"])


def write_project(folder: Path, variants: list[str]) -> None:
    chance, sources = random.Random(0), folder / "requirements-src"
    sources.mkdir(parents=True)
    (folder / "reqlint.yml").write_text(f"variants: {variants}\n", encoding="utf-8")
    values = ", ".join(f"{name}: {400 + number} ms" for number, name in enumerate(variants))
    glossary = (
        f"kind: glossary\nterms:\n- term: T_STOP\n  value: {f'{{{values}}}' if variants else '400 ms'}\n"
    )
    (sources / "glossary.yml").write_text(glossary, encoding="utf-8")
    above = ""
    for depth, (level, count) in enumerate(LEVELS.items()):
        lines = [f"refines: [{above}]" * bool(above), "requirements:"]
        for number in range(count):
            draw, applies = chance.random(), chance.sample(VARIANTS, chance.randint(1, 9))
            limit = "T_STOP" if draw < 0.05 else f"{400 - depth * 100 * (number % 2)} ms"
            topic = number % LEVELS["user"]
            text = (
                f"When guard {topic} opens, the {level} unit {number} shall stop axis {topic} within {limit}."
            )
            lines += [f"- id: {level}-{number}", f"  text: {text}"]
            lines += [f"  parents: [{above}-{number % LEVELS[above]}]"] if above else []
            lines += [f"  applies: {applies}"] if variants and draw > 0.95 else []
        (sources / f"{level}.yml").write_text("\n".join(lines), encoding="utf-8")
        above = level


def cold(command: list[str], folder: Path) -> float:
    shutil.rmtree(folder / ".reqlint-cache", ignore_errors=True)
    shutil.rmtree(folder / "site", ignore_errors=True)
    cost = measure([*REQLINT, *command], folder)
    assert cost.exit_code < 2, "the command did not run"
    return cost.cpu


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        one, ten = Path(scratch, "one"), Path(scratch, "ten")
        write_project(one, [])
        write_project(ten, VARIANTS)
        for command in COMMANDS:
            plain, varied = (min(cold(command, folder) for _ in range(3)) for folder in (one, ten))
            print(f"{command[0]}: {plain:.1f} s for one, {varied:.1f} s for ten, {varied / plain:.1f} times")
        plain, varied = (
            sum(each.stat().st_size for each in folder.glob("site/**/*")) / 1e6 for folder in (one, ten)
        )
        print(f"site: {plain:.0f} MB for one, {varied:.0f} MB for ten")


if __name__ == "__main__":
    main()

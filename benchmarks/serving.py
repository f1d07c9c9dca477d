"""How long `reqlint serve` takes from a save to the new page, against `lint` after the same edit.

    python benchmarks/serving.py FOLDER

FOLDER is a project with YAML sources, of which a copy is edited. Each figure is the median of seven edits.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from measuring import REQLINT, measure

EDITS = 7


def edit(source: Path, word: str) -> None:
    """Put a word into the first sentence."""
    source.write_text(
        re.sub(r"(text: .*?) shall", rf"\1 {word} shall", source.read_text("utf-8"), count=1), "utf-8"
    )


def until_shown(address: str, path: str, word: str) -> None:
    """As an open page does it: wait for another edition, and load again."""
    edition = ""
    while word.encode() not in urlopen(address + path).read():
        edition = re.findall(r"\d+", urlopen(f"{address}.edition?{edition}").read().decode())[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(
            shutil.copytree(
                sys.argv[1], Path(scratch, "project"), ignore=shutil.ignore_patterns(".*", "site")
            )
        )
        source = min(folder.glob("requirements-src/*.yml"))
        measure([*REQLINT, "lint"], folder)
        linted = []
        for number in range(EDITS):
            edit(source, f"lint{number}x")
            linted.append(measure([*REQLINT, "lint"], folder).wall)
        command, page, site = [*REQLINT, "serve", "--no-embeddings", "--port", "0"], [], []
        with (
            subprocess.Popen(
                command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            ) as server,
            ExitStack() as cleanup,
        ):
            cleanup.callback(server.terminate)
            assert server.stderr
            address = re.findall(r"http://\S+/", server.stderr.readline().decode())[0]
            name = next(folder.glob(f"site/doc-{source.stem.lower()}*.html")).name
            for number in range(EDITS + 1):
                time.sleep(2)
                started, word = time.perf_counter(), f"serve{number}x"
                edit(source, word)
                until_shown(address, name, word)
                page.append(time.perf_counter() - started)
                until_shown(address, "data/requirements.js", word)
                site.append(time.perf_counter() - started)
        lint, shown = median(linted), median(page[1:])
        print(f"lint: {lint:.2f} s. The page: {shown:.2f} s, {shown / lint:.1f} times that.")
        print(f"The whole site: {median(site[1:]):.1f} s.")


if __name__ == "__main__":
    main()

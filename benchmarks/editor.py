"""From a keystroke to its diagnostics in a real `reqlint lsp`, against starting Python with click and PyYAML.

    python benchmarks/editor.py [PROJECT ...] [--generate N ...] [--per-file N] [--edits N]

Each PROJECT is a folder, which is not changed. `--generate` adds a project of N short sentences.
A word is typed into a random requirement, a letter at a time, and then into another. The clock stops when the
last diagnostics of a keystroke have come, those of other files too. Memory is the server's resident set.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

from measuring import REQLINT, measure
from startup import BARE_START

from reqlint.sources.loader import load_project

WORDS = ("primary ", "quickly ", "sealed ", "12 mm ", "outer ", "not ")
BETWEEN_KEYSTROKES = 0.02  # seconds


def generate(folder: Path, count: int, per_file: int) -> Path:
    """A tenth are at the top. Each of those has three children, and each child has two."""
    (sources := folder / "requirements-src").mkdir(parents=True)
    topics, above = count // 10, ""
    for level, size, limit in (
        ("user", topics, 400),
        ("system", 3 * topics, 300),
        ("software", 6 * topics, 200),
    ):
        for first in range(0, size, per_file):
            lines = ["requirements:"]
            for number in range(first, min(first + per_file, size)):
                topic = number % topics
                unit = f"the {level} unit {number}"
                text = f"When guard {topic} opens, {unit} shall stop axis {topic} within {limit} ms."
                lines += [f"- id: {level}-{number}", f"  text: {text}"]
                lines += [
                    f"  parents: [{above}-{topic if above == 'user' else number % (3 * topics)}]"
                ] * bool(above)
            (sources / f"{level}-{first:05}.yml").write_text("\n".join(lines), encoding="utf-8")
        above = level
    return folder


class Server:
    def __init__(self, root: Path) -> None:
        self.process = subprocess.Popen([*REQLINT, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        capabilities = {"general": {"positionEncodings": ["utf-32"]}}
        self.send("initialize", {"capabilities": capabilities, "rootUri": root.as_uri()}, id=0)
        self.receive()
        self.send("initialized", {})

    def send(self, method: str, params: object, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> dict:
        length = int(self.process.stdout.readline().split()[1])
        while self.process.stdout.readline().strip():
            pass
        return json.loads(self.process.stdout.read(length))

    def settle(self) -> float:
        """When the last diagnostics came. The server publishes all of them before it answers a request."""
        self.send("textDocument/definition", {"textDocument": {"uri": "none:"}, "position": at(0, 0)}, id=1)
        last = time.perf_counter()
        while "id" not in self.receive():
            last = time.perf_counter()
        return last

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) * 1024 / 1e6


def at(line: int, character: int) -> dict[str, int]:
    return {"line": line, "character": character}


def keystrokes(server: Server, root: Path) -> Iterator[float]:
    """The seconds that each takes. A file is closed unsaved after its word, so the project does not grow."""
    chance, requirements = random.Random(0), list(load_project(root).requirements.values())
    while True:
        requirement = chance.choice(requirements)
        file, (_, line, column) = root / requirement.location.path, requirement.anchors[0]
        text, document = file.read_text(encoding="utf-8-sig"), {"uri": file.as_uri(), "version": 0}
        written = text.split("\n")[line - 1]
        if not (gaps := [index + 1 for index in range(column, len(written)) if written[index] == " "]):
            continue
        server.send("textDocument/didOpen", {"textDocument": {**document, "languageId": "", "text": text}})
        server.settle()
        for character, letter in enumerate(chance.choice(WORDS), chance.choice(gaps)):
            time.sleep(BETWEEN_KEYSTROKES)
            document["version"] += 1
            change = {"range": dict.fromkeys(("start", "end"), at(line - 1, character)), "text": letter}
            started = time.perf_counter()
            server.send("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
            assert server.receive()["params"]["version"] == document["version"]
            yield server.settle() - started
        server.send("textDocument/didClose", {"textDocument": document})


def row(name: str, root: Path, edits: int) -> str:
    bare = [measure(BARE_START, root).wall for _ in range(11)]
    started, server = time.perf_counter(), Server(root)
    server.send("workspace/symbol", {"query": "no such symbol"}, id=1)
    while "id" not in server.receive():
        pass
    first, seconds, memory = time.perf_counter() - started, [], []
    for count, each in enumerate(islice(keystrokes(server, root), edits), 1):
        seconds.append(each)
        memory += [server.megabytes()] if count % max(edits // 5, 1) == 0 else []
    server.process.stdin.close()
    server.process.wait()
    bare += [measure(BARE_START, root).wall for _ in range(10)]
    times = (median(seconds), quantiles(seconds, n=20)[-1], median(bare))
    cells = (
        name,
        f"{first:.1f}",
        *(f"{1000 * each:.0f}" for each in times),
        ", ".join(f"{each:.0f}" for each in memory),
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("projects", type=Path, nargs="*")
    parser.add_argument("--generate", type=int, nargs="+", default=[])
    parser.add_argument("--per-file", type=int, default=100)
    parser.add_argument("--edits", type=int, default=300)
    options = parser.parse_args()
    if not options.projects and not options.generate:
        sys.exit("name a project, or give --generate 5000")
    print("| Project | Start s | Median ms | 95th percentile ms | Bare start ms | MB after each fifth |")
    print("|---" * 6 + "|")
    for project in options.projects:
        print(row(project.name, project.absolute(), options.edits), flush=True)
    for count in options.generate:
        with tempfile.TemporaryDirectory() as scratch:
            print(
                row(f"{count:,} generated", generate(Path(scratch), count, options.per_file), options.edits),
                flush=True,
            )


if __name__ == "__main__":
    main()

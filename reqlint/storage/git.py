"""Ask git. Nothing here writes to a repository's files, index or history."""

import os
import subprocess
import weakref
from pathlib import Path
from typing import Any

from reqlint.model import ReqlintError

_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")

_SKIPPED_AT_ONCE = 1 << 20


class Git:
    """The repository that holds a project. Commands run in the project's folder, at its top or below."""

    def __init__(self, root: Path, *, is_submodule: bool = False) -> None:
        self.root = root
        self._environment = _environment(root, is_submodule)
        self._objects: subprocess.Popen[bytes] | None = None
        self._reader = 0  # the process that started it

    def run(self, *arguments: str) -> str:
        """A command's output. Its failure is a ReqlintError in git's own words."""
        code, output, complaint = self._run(arguments)
        if code and "not a git repository" in complaint:
            raise ReqlintError("this needs git, but the project is in no repository; `git init` starts one")
        if code:
            reason = complaint.strip().partition("\n")[0].removeprefix("fatal: ")
            raise ReqlintError(f"git {arguments[0]} failed: {reason or f'exit code {code}'}")
        return output

    def ask(self, *arguments: str) -> str | None:
        """A command's answer, or None if it has none, as for a setting that is not made."""
        code, output, _ = self._run(arguments)
        return None if code else output.strip()

    def find_commit(self, revision: str) -> str | None:
        if revision.startswith(("-", "^")) or "\0" in revision:
            return None
        return self.ask("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")

    def commit(self, revision: str) -> str:
        """The commit's full name, which is safe to pass to other commands."""
        if commit := self.find_commit(revision):
            return commit
        advice = self._advice_if_shallow() or "check its spelling, or get it with `git fetch origin`"
        raise ReqlintError(f'git does not know the revision "{revision}"; {advice}')

    def merge_base(self, revision: str, other: str = "HEAD") -> str:
        if base := self.ask("merge-base", self.commit(revision), self.commit(other)):
            return base
        advice = self._advice_if_shallow() or "name a revision that this branch started from"
        raise ReqlintError(f"{revision} and {other} have no commit in common; {advice}")

    def merged_commits(self) -> list[str]:
        """Those that the next commit merges into HEAD."""
        listed = self.root / self.run("rev-parse", "--git-path", "MERGE_HEAD").strip()
        # The hook of a merge without conflicts runs before that file is written, but is given these.
        announced = [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]
        names = (
            listed.read_text(encoding="ascii", errors="replace").split() if listed.is_file() else announced
        )
        return [commit for name in sorted(names) if (commit := self.find_commit(name))]

    def merge_lines(self, base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
        """The three-way merge of a text, and whether it has conflict markers."""
        from tempfile import TemporaryDirectory

        versions = {"ours": ours, "base": base, "theirs": theirs}
        with TemporaryDirectory() as folder:
            paths = [Path(folder, name) for name in versions]
            for path in paths:
                path.write_bytes(versions[path.name])
            labels = (f"-L{name}" for name in versions)
            conflicts, _, complaint = self._run(("merge-file", *labels, *map(str, paths)))
            if not 0 <= conflicts < 128:
                raise ReqlintError(f"git merge-file failed: {complaint.strip()}")
            return paths[0].read_bytes(), bool(conflicts)

    def blob(self, name: str, most: int | None = None) -> bytes:
        """All objects come through one process, since starting git costs more than reading a file."""
        # A worker that shared its parent's pipe would get answers to the other's questions.
        if self._objects is None or self._reader != os.getpid():
            self._reader = os.getpid()
            self._objects = self._start(
                ("cat-file", "--batch"), stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            weakref.finalize(self, _stop, self._objects)
        requests, answers = self._objects.stdin, self._objects.stdout
        assert requests and answers
        requests.write(f"{name}\n".encode())
        requests.flush()
        header = answers.readline().split()
        if len(header) != 3:
            raise ReqlintError(f"git cannot read the object {name}; clone the repository without --filter")
        size = int(header[2])
        content = answers.read(min(size, most or size))
        # The next answer comes after the rest of this one, and a line end.
        for left in range(size - len(content) + 1, 0, -_SKIPPED_AT_ONCE):
            answers.read(min(left, _SKIPPED_AT_ONCE))
        return content

    def _advice_if_shallow(self) -> str:
        if self.run("rev-parse", "--is-shallow-repository").strip() != "true":
            return ""
        return (
            "this is a shallow clone, so run `git fetch --unshallow origin` "
            "(GitHub Actions: fetch-depth: 0; GitLab CI: GIT_DEPTH: 0)"
        )

    def _run(self, arguments: tuple[str, ...]) -> tuple[int, str, str]:
        with self._start(arguments, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            output, complaint = process.communicate()
        return process.returncode, os.fsdecode(output), complaint.decode(errors="replace")

    def _start(self, arguments: tuple[str, ...], **streams: Any) -> "subprocess.Popen[bytes]":
        command = ["git", *arguments]
        try:
            return subprocess.Popen(
                command, cwd=self.root, env=self._environment, stdout=subprocess.PIPE, **streams
            )
        except OSError as error:
            raise ReqlintError(
                f"git cannot be run ({error.strerror}); install it and put it on PATH"
            ) from None


def _environment(root: Path, is_submodule: bool) -> dict[str, str]:
    environment = {**os.environ, "LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0"}
    if is_submodule:
        return {name: value for name, value in environment.items() if name not in _REPOSITORY_VARIABLES}
    # A hook gets these as seen from the top. Given GIT_DIR alone, git takes any folder for the top.
    folders = (root.absolute(), *root.absolute().parents)
    top = next((folder for folder in folders if (folder / ".git").exists()), None)
    if top and "GIT_DIR" in environment:
        environment.setdefault("GIT_WORK_TREE", ".")
        environment |= {
            name: str(top / environment[name]) for name in _REPOSITORY_VARIABLES if name in environment
        }
    return environment


def _stop(process: "subprocess.Popen[bytes]") -> None:
    # A forked child may hold the pipe open, so closing it would not end the process.
    process.kill()
    process.communicate()

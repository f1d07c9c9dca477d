"""Start a project. Nothing that exists is overwritten."""

import os
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.git import Git
from reqlint.sources.loader import load_project
from reqlint.sources.shipped import HOOKS, TEMPLATES

CI_FILES = {
    "github": ("github-actions.yml", ".github/workflows/reqlint.yml"),
    "gitlab": ("gitlab-ci.yml", ".gitlab-ci.yml"),
}
_FIRST_DOCUMENTS = ("system.yml", "software.md")
_HOOK_COMMAND = "reqlint lint --staged"


def init_project(root: Path, ci: str | None = None, *, hook: bool = True) -> Iterator[str]:
    """Create what is missing, and yield a line for each step. `ci` is "github", "gitlab" or "none"."""
    git = Git(root)
    top = git.ask("rev-parse", "--show-toplevel")
    project = load_project(root)
    yield _create(root, root / CONFIG_FILE, (TEMPLATES / "starter" / CONFIG_FILE).read_bytes())
    if not project.documents:
        folder = root / next(iter(project.config.sources), ".")
        for name in _FIRST_DOCUMENTS:
            yield _create(root, folder / name, (TEMPLATES / "starter" / name).read_bytes())
    ci = ci or _hosting(git, Path(top or root))
    if ci in CI_FILES:
        template, target = CI_FILES[ci]
        yield _create(root, Path(top or root, target), (HOOKS / template).read_bytes())
        if top and not root.samefile(top):
            yield f"edit     {target}, so that reqlint runs in {os.path.relpath(root, top)}"
    if hook and top:
        yield _install_hook(root, Path(top), git)
    elif hook:
        yield "no hook  this is no git repository; run `git init`, and then `reqlint init` again"


def _hosting(git: Git, top: Path) -> str:
    is_gitlab = (top / ".gitlab-ci.yml").exists() or "gitlab" in (
        git.ask("remote", "get-url", "origin") or ""
    )
    return "gitlab" if is_gitlab else "github"


def _install_hook(root: Path, top: Path, git: Git) -> str:
    path = root / git.run("rev-parse", "--git-path", "hooks/pre-commit").strip()
    if (top / ".pre-commit-config.yaml").exists():
        return "no hook  pre-commit manages the hooks here; add the hook `reqlint` to .pre-commit-config.yaml"
    if path.exists() and b"lint --staged" not in path.read_bytes():
        return f"no hook  {os.path.relpath(path, root)} is in use; add `{_HOOK_COMMAND}` to it"
    # A folder of hooks that all of a user's repositories share is not this project's to change.
    if git.ask("config", "core.hooksPath") and not path.resolve().is_relative_to(top.resolve()):
        return (
            f"no hook  core.hooksPath leads outside the repository; add `{_HOOK_COMMAND}` to the hook there"
        )
    script = (HOOKS / "pre-commit").read_text(encoding="utf-8")
    script = script.replace("\nproject=.\n", f"\nproject={shlex.quote(os.path.relpath(root, top))}\n")
    script = script.replace("\npython=python3\n", f"\npython={shlex.quote(sys.executable)}\n")
    return _create(root, path, script.encode(), mode=0o777)


def _create(root: Path, path: Path, content: bytes, mode: int = 0o666) -> str:
    name = Path(os.path.relpath(path, root)).as_posix()
    if os.path.lexists(path):
        return f"kept     {name}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode, exist_ok=False)
    try:
        path.write_bytes(content)
    except BaseException:
        path.unlink()
        raise
    return f"created  {name}"

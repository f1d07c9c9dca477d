"""Start a project. Nothing that a user wrote is overwritten."""

import os
import posixpath
import re
import shlex
import sys
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path

from reqlint.model import Project, ReqlintError
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.documents import SUFFIXES, is_source
from reqlint.sources.loader import find_root, load_project
from reqlint.storage.atomic import write_files
from reqlint.storage.cache_folder import digest_of
from reqlint.storage.git import Git
from reqlint.storage.shipped import HOOKS, TEMPLATES
from reqlint.storage.trees import WorkTree

CI_FILES = {
    "github": ("github-actions.yml", ".github/workflows/reqlint.yml"),
    "gitlab": ("gitlab-ci.yml", ".gitlab-ci.yml"),
}
# The first documents of each folder in `templates/` that starts a project.
STARTING_POINTS = {
    "starter": ("system.yml", "software.md"),
    "safety": ("hazards.yml", "system.yml", "software.yml"),
}
_HOOK_COMMAND = "reqlint lint --staged"
# git runs only the second for a merge without conflicts.
_HOOK_NAMES = ("pre-commit", "pre-merge-commit")
# The digests of the scripts that earlier releases installed, less the two lines that are filled in.
_EARLIER_HOOKS = ("c67f228a9651e741b79b5ebb",)
_ATTRIBUTES = ".gitattributes"
_UNSET_SOURCE = b'REQLINT_SOURCE: ""'


def init_project(
    root: Path,
    ci: str | None = None,
    *,
    hook: bool = True,
    merge_driver: bool = False,
    template: str = "starter",
) -> Iterator[str]:
    """Create what is missing, and yield a line for each step. `ci` is "github", "gitlab" or "none"."""
    if (outer := find_root(root)) != root and (outer / CONFIG_FILE).exists():
        raise ReqlintError(
            f"this folder is part of the project in {outer}; run `reqlint init` there, "
            f"or create an empty {CONFIG_FILE} here to start another"
        )
    git = Git(root)
    top = git.ask("rev-parse", "--show-toplevel")
    project = load_project(root)
    starter = TEMPLATES / template
    if template != "starter":
        _require_fresh(project, starter)
    identity = f"project_id: {uuid.uuid4()}".encode()
    settings = (starter / CONFIG_FILE).read_bytes().replace(b'project_id: ""', identity)
    yield _create(root, root, CONFIG_FILE, settings)
    if not project.documents:
        folder = next((source for source in project.config.sources if not is_source(source)), None)
        for name in STARTING_POINTS[template] if folder else ():
            yield _create(root, root, f"{folder}/{name}", (starter / name).read_bytes())
    ci = ci or _hosting(git, Path(top or root))
    if ci in CI_FILES:
        yield from _add_pipeline(root, Path(top or root), *CI_FILES[ci])
    if hook and top:
        yield from _install_hooks(root, Path(top), git)
    elif hook:
        yield "no hook  this is no git repository; run `git init`, and then `reqlint init` again"
    if merge_driver:
        yield from _install_merge_driver(root, project.config.sources, git)


def _require_fresh(project: Project, starter: Path) -> None:
    """Its settings name its documents, and those need its settings, so neither is of use alone."""
    if project.documents or os.path.lexists(project.root / CONFIG_FILE):
        raise ReqlintError(
            f"--template starts a new project, and there is one here; copy what you need from {starter}, "
            "or run `reqlint init` without it"
        )


def _add_pipeline(root: Path, top: Path, template: str, target: str) -> Iterator[str]:
    yield _create(root, top, target, (HOOKS / template).read_bytes())
    name, content = _shown(root, top / target), (top / target).read_bytes()
    if b"reqlint" not in content:
        yield f"edit     {name}: add the jobs of {HOOKS / template}"
    elif _UNSET_SOURCE in content:
        folder = "" if root.samefile(top) else f", and have reqlint run in {_shown(top, root)}"
        yield f"edit     {name}: set REQLINT_SOURCE to where pip finds reqlint{folder}"


def _hosting(git: Git, top: Path) -> str:
    is_gitlab = (top / ".gitlab-ci.yml").exists() or "gitlab" in (
        git.ask("remote", "get-url", "origin") or ""
    )
    return "gitlab" if is_gitlab else "github"


def _install_hooks(root: Path, top: Path, git: Git) -> Iterator[str]:
    folder = root / git.run("rev-parse", "--git-path", "hooks").strip()
    if (top / ".pre-commit-config.yaml").exists():
        yield "no hook  pre-commit manages the hooks here; add the hook `reqlint` to .pre-commit-config.yaml"
    # A folder of hooks that all of a user's repositories share is not this project's to change.
    elif git.ask("config", "core.hooksPath") and not folder.resolve().is_relative_to(top.resolve()):
        yield f"no hook  core.hooksPath leads outside the repository; add `{_HOOK_COMMAND}` to the hook there"
    else:
        yield from (_install_hook(root, top, folder / name) for name in _HOOK_NAMES)


def _install_hook(root: Path, top: Path, path: Path) -> str:
    old = path.read_bytes() if path.exists() else b""
    if path.exists() and b"lint --staged" not in old:
        return f"no hook  {_shown(root, path)} is in use; add `{_HOOK_COMMAND}` to it"
    project_line = f"\nproject={shlex.quote(_shown(top, root))}\n"
    if b"\nproject=" in old and project_line.encode() not in old:
        return f"no hook  {_shown(root, path)} checks another project; have it run `{_HOOK_COMMAND}` here too"
    script = (HOOKS / "pre-commit").read_text(encoding="utf-8").replace("\nproject=.\n", project_line)
    script = script.replace("\npython=python3\n", f"\npython={shlex.quote(sys.executable)}\n")
    if digest_of(re.sub(rb"(?m)^(project|python)=.*$", b"", old)) in _EARLIER_HOOKS:
        write_files(path.parent, {path.name: script})
        return f"updated  {_shown(root, path)}"
    is_new = not os.path.lexists(path)
    step = _create(root, path.parent, path.name, script.encode())
    if is_new:
        path.chmod(path.stat().st_mode | 0o111)
    return step


def _install_merge_driver(root: Path, sources: Sequence[str], git: Git) -> Iterator[str]:
    """git reads the attributes from the repository, but the command only from each clone's own settings."""
    python = shlex.quote(sys.executable).replace("%", "%%")
    # A driver that cannot start would leave our version with no sign of theirs.
    command = (
        f"if {python} -P -c 'import reqlint' 2>/dev/null; "
        f"then {python} -P -m reqlint merge-driver -- %O %A %B %P; "
        "else git merge-file -L ours -L base -L theirs %A %O %B; fi"
    )
    git.run("config", "--local", "merge.reqlint.name", "requirements, by ID")
    git.run("config", "--local", "merge.reqlint.driver", command)
    yield "set      merge.reqlint in this clone's git settings"
    patterns = [
        posixpath.normpath(f"/{source}" if is_source(source) else f"/{source}/**/*{suffix}")
        for source in sources
        for suffix in SUFFIXES
    ]
    lines = (f"{each.replace(' ', '[[:space:]]')} merge=reqlint".encode() for each in dict.fromkeys(patterns))
    old = WorkTree(root).read(_ATTRIBUTES) or b""
    if missing := [line for line in lines if line not in old.splitlines()]:
        gap = b"\n" * (old[-1:] not in (b"", b"\n"))
        write_files(root, {_ATTRIBUTES: old + gap + b"".join(line + b"\n" for line in missing)})
    yield f"{'kept' if not missing else 'updated' if old else 'created':8} {_ATTRIBUTES}"


def _create(root: Path, folder: Path, name: str, content: bytes) -> str:
    """The file stays inside the folder, whatever links lie on the way."""
    if os.path.lexists(folder / name):
        return f"kept     {_shown(root, folder / name)}"
    write_files(folder, {name: content})
    return f"created  {_shown(root, folder / name)}"


def _shown(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()

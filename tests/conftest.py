import os
import shutil

import pytest
from hypothesis import settings

from tests.workspace import REPOSITORY, Workspace

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    """Keep the developer's own git, colour and model settings out of the tests."""
    for name in list(os.environ):
        if name.startswith(("GIT_", "GITHUB_", "OPENAI_", "AZURE_")) or name in (
            "NO_COLOR",
            "FORCE_COLOR",
            "SSH_AUTH_SOCK",
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    root = tmp_path / "project"
    root.mkdir()
    monkeypatch.chdir(root)
    return Workspace(root)


@pytest.fixture
def example(workspace):
    """A copy of the example project."""
    for folder in ("requirements-src", "example", ".reqlint"):
        shutil.copytree(REPOSITORY / folder, workspace.root / folder)
    for name in ("reqlint.yml", "mkdocs.yml"):
        shutil.copy(REPOSITORY / name, workspace.root)
    return workspace

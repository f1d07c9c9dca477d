import os


def test_a_new_project_lints_clean(workspace):
    workspace.git("init", "-q")
    assert workspace.run("init").exit_code == 0
    assert workspace.findings() == []
    assert "reqlint check" in workspace.read(".github/workflows/reqlint.yml")
    assert os.access(".git/hooks/pre-commit", os.X_OK)


def test_nothing_is_overwritten(workspace):
    workspace.git("init", "-q")
    own = {
        "reqlint.yml": "title: Mine\n",
        ".git/hooks/pre-commit": "#!/bin/sh\n",
        ".gitlab-ci.yml": "stages: []\n",
    }
    for name, content in own.items():
        workspace.write(name, content)
    workspace.document("lift", "The lift shall carry a wheelchair.")
    result = workspace.run("init")
    assert {name: workspace.read(name) for name in own} == own
    assert [path.name for path in workspace.root.glob("requirements-src/*")] == ["lift.yml"]
    assert "add `reqlint lint --staged` to it" in result.stdout


def test_outside_a_repository_there_is_no_hook(workspace):
    result = workspace.run("init", "--ci", "gitlab")
    assert result.exit_code == 0
    assert "git init" in result.stdout
    assert "reqlint check" in workspace.read(".gitlab-ci.yml")


def test_it_says_what_the_pipeline_still_needs(workspace):
    assert "set REQLINT_SOURCE" in workspace.run("init").stdout
    workspace.write(".gitlab-ci.yml", "stages: []\n")
    assert ".gitlab-ci.yml: add the jobs of" in workspace.run("init").stdout


def test_nothing_is_written_through_a_link(workspace, tmp_path):
    (workspace.root / ".github").symlink_to(tmp_path)
    assert workspace.run("init").exit_code == 2
    assert not (tmp_path / "workflows").exists()


def test_no_project_is_started_inside_another_by_mistake(workspace, monkeypatch):
    workspace.run("init")
    monkeypatch.chdir("requirements-src")
    assert workspace.run("init").exit_code == 2
    assert sorted(path.name for path in workspace.root.glob("requirements-src/*")) == [
        "software.md",
        "system.yml",
    ]


def test_a_second_project_is_told_that_the_hook_is_not_its_own(workspace, monkeypatch):
    workspace.git("init", "-q")
    said = []
    for name in ("cab", "cab", "bogie"):
        (workspace.root / name).mkdir(exist_ok=True)
        monkeypatch.chdir(workspace.root / name)
        said.append("checks another project" in workspace.run("init").stdout)
    assert said == [False, False, True]

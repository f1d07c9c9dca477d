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

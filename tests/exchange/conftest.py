import pytest

SPEC = "requirements-src/spec.yml"


@pytest.fixture
def imported(workspace):
    """Import a file, check that the result has no structure fault, and give the project and the report."""

    def run(name, content=None, *options, output=SPEC):
        if content is not None:
            workspace.write(name, content)
        result = workspace.run("import", name, "--output", output, *options)
        assert result.exit_code == 0, result.stderr
        project = workspace.load()
        assert project.faults == ()
        return project, result.stdout

    return run


@pytest.fixture
def refused(workspace):
    """Import a file that must fail, and give the one line that says why."""

    def files():
        paths = (path for path in workspace.root.rglob("*") if ".reqlint-cache" not in path.parts)
        return {path: path.read_bytes() for path in paths if path.is_file()}

    def run(name, content=None, *options, output=SPEC):
        if content is not None:
            workspace.write(name, content)
        before = files()
        result = workspace.run("import", name, "--output", output, *options)
        assert result.exit_code == 2, result.stdout
        assert files() == before
        assert result.stderr.count("\n") == 1
        return result.stderr

    return run

import subprocess

import pytest

from reqlint.exchange.documents.word.converting import find_libreoffice


@pytest.fixture
def texts(imported):
    """Import a file, and give its requirements' texts by ID."""

    def run(*arguments, **options):
        project, _ = imported(*arguments, **options)
        return {id: entry.text for id, entry in project.requirements.items()}

    return run


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    """Convert a file, and give the bytes of the result."""
    program = find_libreoffice()
    if program is None:
        pytest.skip("needs LibreOffice")
    folder = tmp_path_factory.mktemp("libreoffice")

    def convert(name, content, ending):
        (folder / name).write_bytes(content)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = [program, profile, "--headless", "--convert-to", ending, "--outdir", folder, folder / name]
        subprocess.run(command, check=True, capture_output=True)
        return (folder / name).with_suffix(f".{ending}").read_bytes()

    return convert

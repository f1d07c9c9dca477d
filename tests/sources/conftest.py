import pytest

from reqlint.model import Config
from reqlint.sources.documents import read_document


@pytest.fixture(scope="session")
def read():
    """Read one file's text or bytes, and give its document and faults."""

    def read_one(content, path="a.yml", config=None):
        return read_document(
            path, content if isinstance(content, bytes) else content.encode(), config or Config()
        )

    return read_one

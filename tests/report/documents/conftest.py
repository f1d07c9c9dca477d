import pytest

from tests.report.documents.kiln import write_kiln


@pytest.fixture
def kiln(workspace):
    write_kiln(workspace)
    return workspace


@pytest.fixture(params=["docx", "pdf"])
def ending(request):
    return request.param

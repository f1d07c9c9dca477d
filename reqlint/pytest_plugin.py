"""The marker `req` and the fixture `measured`, which reach the gate as properties in pytest's JUnit XML.

pytest loads this in every run, so it imports nothing of reqlint until a test measures.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from reqlint.model import Project


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "req(*ids): the requirements that this test verifies")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    # At collection, so that a test that is skipped or fails in its set-up has the property too.
    for item in items:
        for marker in item.iter_markers("req"):
            if not marker.args or not all(isinstance(id, str) for id in marker.args):
                raise pytest.UsageError(f'{item.nodeid}: the marker takes IDs as text, as in req("SYS-001")')
            item.user_properties += [
                ("req", id) for id in marker.args if ("req", id) not in item.user_properties
            ]


@pytest.fixture(scope="session")
def _reqlint_project() -> Callable[[Path], "Project"]:
    """Loads the project around a folder, once for each run."""
    from reqlint.sources.loader import find_root, load_project

    load = cache(load_project)
    return lambda folder: load(find_root(folder))


@pytest.fixture
def measured(
    request: pytest.FixtureRequest, _reqlint_project: Callable[[Path], "Project"]
) -> Callable[..., None]:
    """`measured("SW-1", "17 ms")` reports a value, and fails the test if it breaks the limit."""
    from reqlint.model import ReqlintError
    from reqlint.workflows.lookup import variant_named
    from reqlint.workflows.record import objection_to

    properties = request.node.user_properties

    def report(id: str, value: object, *, limit: str = "", article: str = "", variant: str = "") -> None:
        __tracebackhide__ = True
        # The property is the whole test's, so the first that is named holds for each value.
        named = next((str(each) for name, each in properties if name == "variant"), "")
        if variant and named not in ("", variant):
            pytest.fail(f"this test measures {named}; parametrize it to measure {variant} too")
        if variant and not named:
            properties.append(("variant", variant))
        if article or any(name == "article" for name, _ in properties):
            properties.append(("article", str(article)))
        properties.append((f"measured.{id}[{limit}]" if limit else f"measured.{id}", str(value)))
        try:
            project = _reqlint_project(request.path.parent)
            chosen = variant or (named if project.variants else "")
            objection = objection_to(variant_named(project, chosen or None), id, str(value), limit)
        except ReqlintError as error:
            objection = str(error)
        if objection:
            pytest.fail(objection)

    return report

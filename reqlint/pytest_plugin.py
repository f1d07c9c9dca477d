"""`@pytest.mark.req("SYS-001")` ties a test to requirements, by a property in pytest's JUnit XML.

pytest loads this in every run, so it imports nothing of reqlint.
"""

import pytest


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

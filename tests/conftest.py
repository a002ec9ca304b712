"""Shares the tests out among pytest-xdist's workers, and gives them a display."""

import pytest

pytest.register_assert_rewrite("support")

from support.display import x_server  # noqa: E402 (it must follow that call)


def group_of(item):
    """Tests that share something costly stay on one worker."""
    if "packaged" in item.fixturenames:
        return "installed"
    if item.path.parent.name in ("package", "released"):
        return "from_source"  # They find each other's objects in ccache.
    return "analyze" if item.path.parent.name == "analyze" else item.path.stem


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))


@pytest.fixture
def display():
    """A private X server."""
    with x_server() as name:
        yield name

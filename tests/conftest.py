"""Shares the tests out among pytest-xdist's workers."""

import pytest

pytest.register_assert_rewrite("support")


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

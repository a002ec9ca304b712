"""Shares the tests out among pytest-xdist's workers, and gives them a display."""

import subprocess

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


@pytest.fixture
def display():
    """A private X server."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()

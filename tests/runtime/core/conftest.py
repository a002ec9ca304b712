"""Fixtures that a module's tests share, so that each program is compiled once."""

import pytest

from support import cpp


@pytest.fixture(scope="module", params=cpp.COMPILERS)
def compiler(request):
    return request.param


@pytest.fixture(scope="session")
def generate(tmp_path_factory):
    """`generate(yaml)` gives a new folder that holds the schema's C++."""
    return lambda schema: cpp.generate(tmp_path_factory.mktemp("generated"), schema)

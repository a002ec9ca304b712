"""One project with planted faults, parsed once for all the tests here."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from kiln.tools.extractor.tool import KILN_ROOT
from support.cpp import INCLUDES

FLAGS = ["-std=c++20", *INCLUDES]


@dataclass
class Project:
    folder: Path

    def kiln(self, *words, **environment):
        return subprocess.run(
            [sys.executable, "-m", "kiln", *words],
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": str(KILN_ROOT / "codegen"), **environment},
            capture_output=True,
            text=True,
            check=False,
        )

    def analyze(self, *words, **environment):
        return self.kiln("analyze", "planted.yaml", "-p", "build", *words, **environment)

    def configure(self, *sources, without_schema=()):
        """Writes a database as g++'s is, with flags that Clang does not have."""
        common = ["ccache", "g++", "-Werror", "-Wlogical-op", "-fno-ivopts", "-MD", "-MF", "x.d"]
        entries = [
            {
                "directory": str(self.folder / "build"),
                "file": f"../{name}",
                "arguments": [*common, *FLAGS, "-I..", "-o", "x.o", "-c", f"../{name}"]
                + ([] if name in without_schema else ["-I", "generated"]),
            }
            for name in (*sources, *without_schema)
        ]
        (self.folder / "build").mkdir(exist_ok=True)
        (self.folder / "build/compile_commands.json").write_text(json.dumps(entries))
        generated = self.kiln("generate", "planted.yaml", "-o", "build/generated")
        assert generated.returncode == 0, generated.stderr


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("analysis").resolve() / "a prôject"
    shutil.copytree(Path(__file__).parent / "planted", folder)
    project = Project(folder)
    project.configure("access.cpp", "purity.cpp", "main.cpp", without_schema=["plain.cpp"])
    return project


@pytest.fixture(scope="session")
def findings(planted):
    done = planted.analyze("--format", "json")
    assert done.returncode == 1, done.stderr
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def small(tmp_path):
    """A clean project whose one file includes none of Kiln, and so parses at once."""
    (tmp_path / "planted.yaml").write_text("kiln: 1\nnamespace: planted\n")
    (tmp_path / "limit.hpp").write_text("constexpr int limit = 1;\n")
    (tmp_path / "main.cpp").write_text('#include "limit.hpp"\nint main() { return limit; }\n')
    project = Project(tmp_path)
    project.configure("main.cpp")
    return project

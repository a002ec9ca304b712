"""Configures, builds and runs CMake projects outside the checkout."""

import os
import shutil
import subprocess
import sys

JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
# Nothing may lean on the checkout, and only Kiln itself may keep bytecode out of it.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run_command(*command, status=0, cwd=None, **environment):
    """Returns all that the command printed. With `status=None` it must fail."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=ENVIRONMENT | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
        timeout=900,
    )
    assert done.returncode != 0 if status is None else done.returncode == status, done.stdout
    return done.stdout


def hide(*packages, hidden=True):
    return {f"CMAKE_DISABLE_FIND_PACKAGE_{package}": int(hidden) for package in packages}


class Project:
    def __init__(self, source, build, generator="Ninja"):
        self.source, self.folder, self.generator = source, build, generator

    def configure(self, status=0, hidden=(), with_sdl=False, **variables):
        variables = {
            "KILN_PYTHON": sys.executable,
            "CMAKE_CXX_COMPILER_LAUNCHER": shutil.which("ccache"),
            **hide("SDL2", "SDL2_image", hidden=not with_sdl),
            **hide("Clang", "LLVM", *hidden),
            **variables,
        }
        options = [f"-D{name}={value}" for name, value in variables.items() if value is not None]
        places = ["-S", self.source, "-B", self.folder, "-G", self.generator]
        return run_command("cmake", *places, "--no-warn-unused-cli", *options, status=status)

    def build(self, target="all", status=0, **environment):
        command = ["cmake", "--build", self.folder, "--target", target, "--parallel", JOBS]
        # With paths made relative, projects that lie side by side share Kiln's objects.
        shared = {"CCACHE_BASEDIR": str(self.folder.parents[1]), "CCACHE_NOHASHDIR": "1"}
        return run_command(*command, status=status, **shared, **environment)

    def compiled_by_build(self, target="all", **environment):
        """Builds, and returns the names of the source files that were compiled."""
        before = self._objects()
        self.build(target, **environment)
        return {path.stem for path, _ in self._objects() - before}

    def _objects(self):
        return {(path, path.stat().st_mtime_ns) for path in self.folder.rglob("*.cpp.o")}

    def run(self, program, *arguments):
        return run_command(self.folder / program, *arguments)

    def ctest(self, *options):
        command = ["ctest", "--no-tests=error", "--output-on-failure", *options]
        return run_command(*command, cwd=self.folder)

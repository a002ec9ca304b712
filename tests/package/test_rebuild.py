"""One build follows any edit, and compiles no more than it must.

The tests share one build of project/ for each generator. Each starts from a finished build and
makes edits that no other test depends on.
"""

import contextlib
import re
import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="module", params=["Ninja", "Unix Makefiles"])
def shared_project(request, install, make_project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rebuild")
    shutil.copytree(Path(__file__).parent / "project", folder / "my projéct")
    shutil.copytree(install, folder / "my kiln")
    project = make_project(folder / "my projéct", folder / "my build", request.param)
    project.configure(CMAKE_PREFIX_PATH=folder / "my kiln")
    return project


@pytest.fixture
def project(shared_project):
    shared_project.build()
    return shared_project


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


@contextlib.contextmanager
def edited(path, old, new):
    text = path.read_text()
    edit(path, old, new)
    try:
        yield
    finally:
        path.write_text(text)


def append(path, text):
    path.write_text(path.read_text() + text)


def report(project):
    return {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", project.run("app/app"))}


def errors(output):
    return set(re.findall(r"[^/\n]+: (?:fatal )?error: .*", output))


def test_one_module_serves_two_schemas_and_static_libraries_hold_the_code(project):
    assert report(project).items() >= {"hp": 4, "raised": 1, "knight": 1, "bat": 5}.items()


def test_building_twice_does_nothing(project):
    output = project.build()
    assert not re.search("Generating|Configuring|Building|Linking", output), output


def test_a_comment_and_a_new_hash_seed_compile_nothing(project):
    for seed in ("1", "2"):
        append(project.source / "schemas/castle.yaml", "# A remark.\n")
        edit(project.source / "schemas/castle.yaml", "kiln: 1\n", "kiln: 1\n# Lines move.\n")
        assert project.compiled_by_build(PYTHONHASHSEED=seed) == set()


def test_a_field_in_an_import_recompiles_only_the_systems_that_name_it(project):
    edit(project.source / "schemas/purse.yaml", "{gold: i32 = 10}", "{gems: u8, gold: i32 = 20}")
    compiled = project.compiled_by_build()
    assert compiled & {"earn.cpp", "heal.cpp", "drift.cpp"} == {"earn.cpp"}
    assert report(project)["gold"] == 21


def test_a_header_that_came_after_configuring_is_followed_too(project):
    (project.source / "schemas/pet.yaml").write_text("components: {Pet: {fields: {age: i32 = 1}}}")
    edit(project.source / "schemas/dungeon.yaml", "[physics.yaml]", "[physics.yaml, pet.yaml]")
    print_age = '  std::printf("age=%d ", under::dungeon::Pet{}.age);\n'
    edit(project.source / "app/main.cpp", "int main() {\n", "int main() {\n" + print_age)
    project.build()
    edit(project.source / "schemas/pet.yaml", "= 1", "= 7")
    project.build()
    assert report(project)["age"] == 7


def test_edits_to_a_template_and_to_the_generator_are_picked_up(project):
    package = project.source.parent / "my kiln/share/kiln/codegen/kiln"
    library = project.folder / "modules/physics_schema_generated/physics/detail/tables.cpp"

    with edited(package / "render/templates/tables.cpp.j2", "// What", "// One\n// What"):
        assert project.compiled_by_build("physics_schema") == {"tables.cpp"}
        assert "// One" in library.read_text()
        reword = ".replace('// One', '// Two').encode() if"
        with edited(package / "base/write.py", ".encode() if", reword):
            assert project.compiled_by_build("physics_schema") == {"tables.cpp"}
            assert "// Two" in library.read_text()


def test_a_mistake_is_printed_plainly_by_each_build_and_costs_no_recompile(project):
    schema = project.source / "schemas/castle.yaml"
    with edited(schema, "writes: [Health]", "writes: [Helth]"):
        for _ in range(2):
            output = project.build(status=None)
            assert re.search(rf"^{re.escape(str(schema))}:\d+:\d+: error: .*Helth", output, re.M)
            assert "CMake Error" not in output
            assert "Traceback" not in output
    assert project.compiled_by_build() == set()


def test_a_deleted_import_is_a_mistake_in_the_schema(project):
    purse = project.source / "schemas/purse.yaml"
    away = purse.rename(purse.with_suffix(".away"))
    try:
        assert re.search(r"castle.yaml:\d+:\d+: error: .*purse.yaml", project.build(status=None))
    finally:
        away.rename(purse)
    assert project.compiled_by_build() == set()


def test_after_a_field_is_renamed_the_compiler_points_at_the_system(project):
    with edited(project.source / "schemas/castle.yaml", "hp: i32", "life: i32"):
        project.build("castle_schema_generate")
        (error,) = errors(project.build("castle_logic", status=None))
        assert re.match(r"heal.cpp:4:\d+: error: .*hp", error)


def test_the_header_of_a_renamed_system_fails_incremental_and_clean_builds_alike(project):
    with edited(project.source / "schemas/castle.yaml", "Earn", "Gain"):
        incremental = errors(project.build("castle_logic", status=None))
        project.build("clean")
        assert not list(project.folder.glob("*/*_generated/**/*.hpp"))
        clean = errors(project.build("castle_logic", status=None))
    assert incremental == clean
    (error,) = clean
    assert re.match(r"earn.cpp:1:\d+: fatal error: .*castle/system/Earn.hpp", error)


def test_fault_tests_link_hooks_from_another_folder(project):
    project.build("castle_faults")
    assert "castle_faults/" in project.ctest()


def test_building_writes_nothing_into_the_sources(project):
    suffixes = {path.suffix for path in project.source.rglob("*") if path.is_file()}
    assert suffixes == {".txt", ".yaml", ".cpp"}
    assert not list((project.source.parent / "my kiln").rglob("__pycache__"))

"""What `kiln check` accepts compiles."""

import re
import shutil

import pytest

from kiln.render import render
from kiln.schema import model
from kiln.schema.check import load_schema
from kiln.schema.script_tree import Routine

BATCH = 12
OF_THE_ROOT = re.compile(r"\w+/((bare_)?world\.hpp|detail/(ids|parts)\.hpp|.*\.cpp)")
SWEEP = """
#include <kiln/testing/sweep.hpp>

#include <iostream>

template <class Prefab>
bool is_sound(const char* name, std::size_t entities) {
  all_seeds::World world;
  const bool made = world.create(Prefab{}) && world.size() == entities && world.validate();
  const auto report = kiln::testing::sweep<all_seeds::World>(
      name, [](all_seeds::World& swept) { return swept.create(Prefab{}); });
  if (!made || !report) std::cerr << name << " made: " << made << ' ' << report << '\\n';
  return made && report;
}
"""


def name_of(declaration, inner=""):
    return "::".join(["", *declaration.namespace, *filter(None, [inner]), declaration.name])


def system_body(system):
    """Uses what it declared, by the short names that a user would write."""
    for store in (*system.reads, *system.writes, *system.changes):
        name = store.name if store.namespace == system.namespace else name_of(store)
        if isinstance(store, model.Component):
            yield f"(void)count<{name}>();"
        elif isinstance(store, model.Resource):
            yield f"(void)resource<{name}>();"
        elif isinstance(store, model.EntityList) and store.namespace == system.namespace:
            yield f"(void)owner<list::{name}>({{}});"
    for event in system.emits:
        call = "send({}, " if event.inbox else "emit("
        yield f"(void){call}{name_of(event)}{{}});"
    for prefab in system.creates[:2]:
        if prefab.namespace == system.namespace:
            yield f"(void)create(prefab::{prefab.name}{{}});"


def stepping(routine, number):
    """A step is a template, so only a call compiles it."""
    yield f"struct kiln_actor_{number} {{"
    yield from (f"bool {each.name}() {{ return true; }}" for each in routine.conditions)
    yield from (
        f"::kiln::Status {x.name}(const auto&) {{ return {{}}; }}" for x in routine.commands
    )
    yield f"}}; void step_{number}({name_of(routine, 'routine')} it) {{"
    yield f"it.step(kiln_actor_{number}{{}}, 2); }}"


def program(schema):
    root = "::".join(schema.root.namespace)
    lines = [f"#include <{'/'.join(schema.root.namespace)}/world.cpp>"]
    for system in schema.systems:
        lines += [f"void {name_of(system, 'system')[2:]}::run() {{", *system_body(system), "}"]
    for number, each in enumerate(schema.structs):
        lines += stepping(each, number) if isinstance(each, Routine) else []
    lines.append(f"void use([[maybe_unused]] {root}::World& world) {{")
    lines += [f"(void)world.create({name_of(x, 'prefab')}{{}});" for x in schema.prefabs]
    lines += [f"world.run<{name_of(x, 'schedule')}>();" for x in schema.schedules]
    return "\n".join([*lines, "}", ""])


def entities_in(body):
    if isinstance(body, model.Instance):
        return entities_in(body.prefab.root)
    return 1 + sum(entities_in(child.body) for child in body.children)


def sweeping_main(schema):
    lines = [SWEEP]
    for component in (each for each in schema.components if each.hooks):
        parameters = f"(const World&, kiln::Entity, {name_of(component)}&)"
        lines.append(f"kiln::Result<void> all_seeds::on_added{parameters} {{ return {{}}; }}")
        lines.append(f"void all_seeds::on_removed{parameters} {{}}")
    lines += ["int main() {", "bool sound = true;"]
    for each in schema.prefabs:
        arguments = f'"{each.qualified_name}", {entities_in(each.root)}'
        lines.append(f"sound &= is_sound<{name_of(each, 'prefab')}>({arguments});")
    lines += ["all_seeds::World world;", "use(world);", "return sound && world.validate() ? 0 : 1;"]
    return "\n".join([*lines, "}", ""])


def import_all(folder, batch):
    """One root for many schemas, so that one run of the compiler checks them all."""
    shutil.copy(folder / str(batch[0]) / "mine.hpp", folder)
    imports = ", ".join(f"{seed}/main.yaml" for seed in batch)
    root = f"kiln: 1\nnamespace: all_seeds\nentities: 256\nimport: [{imports}]"
    (folder / "all.yaml").write_text(root)
    return load_schema(folder / "all.yaml")


def test_random_schemas_as_modules_of_one_root(tmp_path, random_schema, seeds, build):
    chosen = seeds(2 * BATCH)
    for start in range(0, len(chosen), BATCH):
        batch = chosen[start : start + BATCH]
        alone = [random_schema(tmp_path / str(seed), seed) for seed in batch]
        schema = import_all(tmp_path, batch)
        build(schema, program(schema))

        # A module's headers are the same for every importer.
        together = render(schema)
        for each in alone:
            for path, text in render(each).items():
                if not OF_THE_ROOT.fullmatch(path):
                    assert together[path] == text


def test_random_schemas_as_roots(tmp_path, random_schema, seeds, build):
    for seed in seeds(2 * BATCH)[::BATCH]:
        schema = random_schema(tmp_path, seed)
        build(schema, program(schema))


@pytest.mark.parametrize("compiler", ["g++"])
def test_random_prefabs_are_made_whole_or_not_at_all(tmp_path, random_schema, seeds, build):
    chosen = seeds(BATCH // 2)
    for start in range(0, len(chosen), BATCH):
        batch = chosen[start : start + BATCH]
        for seed in batch:
            random_schema(tmp_path / str(seed), seed)
        schema = import_all(tmp_path, batch)
        build(schema, program(schema) + sweeping_main(schema), "-O2", run=True)

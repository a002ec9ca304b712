"""What `kiln check` accepts compiles."""

import shutil

from kiln import model
from kiln.check import load_schema
from kiln.render import render

BATCH = 12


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


def program(schema):
    root = "::".join(schema.root.namespace)
    lines = [f"#include <{'/'.join(schema.root.namespace)}/world.cpp>"]
    for system in schema.systems:
        lines += [f"void {name_of(system, 'system')[2:]}::run() {{", *system_body(system), "}"]
    lines.append(f"void use({root}::World& world) {{")
    lines += [f"(void)world.create({name_of(x, 'prefab')}{{}});" for x in schema.prefabs]
    lines += [f"world.run<{name_of(x, 'schedule')}>();" for x in schema.schedules]
    return "\n".join([*lines, "}", ""])


def test_random_schemas_as_modules_of_one_root(tmp_path, random_schema, seeds, build):
    chosen = seeds(2 * BATCH)
    for start in range(0, len(chosen), BATCH):
        batch = chosen[start : start + BATCH]
        alone = [random_schema(tmp_path / str(seed), seed) for seed in batch]
        shutil.copy(tmp_path / str(batch[0]) / "mine.hpp", tmp_path)
        imports = ", ".join(f"{seed}/main.yaml" for seed in batch)
        (tmp_path / "all.yaml").write_text(f"kiln: 1\nnamespace: all_seeds\nimport: [{imports}]")
        schema = load_schema(tmp_path / "all.yaml")
        build(schema, program(schema))

        # A module's headers are the same for every importer.
        together = render(schema)
        for each in alone:
            for path, text in render(each).items():
                if not path.endswith(("/world.hpp", ".cpp")) or path.count("/") > 1:
                    assert together[path] == text


def test_random_schemas_as_roots(tmp_path, random_schema, seeds, build):
    for seed in seeds(2 * BATCH)[::BATCH]:
        schema = random_schema(tmp_path, seed)
        build(schema, program(schema))

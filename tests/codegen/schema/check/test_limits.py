"""Each stated limit is accepted, and what passes it is refused before it costs much."""

import pytest

from kiln.base import limits
from kiln.base.diagnostics import SchemaError


def section(name, lines):
    return f"{name}:\n" + "".join(f"  {line}\n" for line in lines)


def chain(name, link, count, order):
    lines = ["N0:", *(f"N{n}: " + link.replace("@", f"N{n - 1}") for n in range(1, count))]
    return section(name, order(lines))


def listed(pattern, count):
    return ", ".join(pattern.replace("@", str(n)) for n in range(count))


def record_of(size):
    return f"structs: {{A: {{fields: {{a: u8, b: array<u8; {size - 1}>}}}}}}"


@pytest.mark.parametrize(
    ("limit", "schema"),
    [
        (limits.DECLARATIONS, lambda n: f"components: {{A: }}\nflags: [{listed('F@', n - 1)}]"),
        (limits.FIELDS, lambda n: f"structs: {{A: {{fields: {{{listed('f@: u8', n)}}}}}}}"),
        (limits.CAPACITY, lambda n: f"entities: {n}\nevents: {{E: {{capacity: {n}}}}}"),
        (limits.RECORD_BYTES, record_of),
        (
            limits.SCHEDULE_STEPS,
            lambda n: f"systems: {{S: }}\nschedules: {{T: [{listed('S', n)}]}}",
        ),
        (
            limits.GROUP_COMPONENTS,
            lambda n: f"flags: [{listed('F@', n)}]\ngroups: {{G: [{listed('F@', n)}]}}",
        ),
        (limits.ENUM_VALUES, lambda n: f"enums: {{E: [{listed('v@', n)}]}}"),
        (
            limits.PREFAB_ENTITIES,
            lambda n: f"prefabs: {{P: {{children: {{{listed('c@', n - 1)}}}}}}}",
        ),
    ],
)
def test_counts(load, refused, limit, schema):
    load(schema(limit))
    refused(schema(limit + 1), "the limit of")


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("structs", "{fields: {inner: array<@; 1>}}"),
        ("prefabs", "{extends: @}"),
        ("prefabs", "{children: {a: " * 28 + "{prefab: @}" + "}}" * 28),
        ("schedules", "[@]"),
    ],
    ids=["structs", "extends", "children", "schedules"],
)
def test_nesting(load, refused, name, link, order):
    load(chain(name, link, limits.NESTING, order))
    error = refused(chain(name, link, limits.NESTING + 1, order), "nested deeper than the limit")
    assert len(error.diagnostics) == 1
    refused(chain(name, link, 300, order), "nested deeper than the limit")


def test_doubling_is_refused_without_being_expanded(refused):
    refused(chain("structs", "{fields: {a: @, b: @}}", 31, list), "limit of 1 MiB")
    refused(chain("prefabs", "{children: {a: {prefab: @}, b: {prefab: @}}}", 31, list), "4,096")
    refused(chain("schedules", "[@, @]", 31, list), "16,384")
    aliases = [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 50)]
    refused("\n".join(["a0: &a0 [x]", *aliases]), "limit of 500,000 YAML values")


@pytest.mark.parametrize("opener", ["[", "{a: ", "- ", "? "])
def test_deep_yaml(refused, opener):
    refused("flags:\n  " + opener * 200_000, "limit of 64 levels")


def test_depth_through_aliases(refused):
    lines = [f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 100)]
    refused("\n".join(["a0: &a0 [x]", *lines]), "limit of 64 levels")


def test_deep_type(refused):
    refused(f"structs: {{A: {{fields: {{a: {'array<' * 9999}u8{'; 1>' * 9999}}}}}}}", "limit of 32")


def test_file_size(refused):
    refused("#" * limits.FILE_BYTES, "limit of 4 MiB")


def test_store_size(refused):
    refused("entities: 1000000\ncomponents: {^A: {fields: {a: string<100000>}}}", "16 GiB")


def test_imports(refused):
    deep = {f"f{n}": f"import: f{n + 1}.yaml" for n in range(40)}
    refused("import: f0.yaml", "nested deeper than the limit of 32", **deep)
    wide = {f"f{n}": "" for n in range(limits.FILES)}
    refused(f"import: [{listed('f@.yaml', limits.FILES)}]", "limit of 256", **wide)


def test_stops_at_the_most_mistakes(load):
    with pytest.raises(SchemaError, match="stopped after 500 mistakes"):
        load(f"flags: [{listed('a-@', 2000)}]")

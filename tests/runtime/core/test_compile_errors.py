"""Mistakes that must fail the build, and what the compiler says about them.

All the cases go into one source, each as a system of its own, so a compiler runs only once.
"""

import re

import pytest

from support.cpp import compile_cpp

STORES = """
kiln: 1
namespace: demo
flags: [Frozen]
components:
  Health: {fields: {hp: i32, max: {type: i32, was: max_hp}}}
  Bag: {pool: 2}
  Lamp: {hooks: true}
  Tag: {fields: {id: {type: u8, index: unique}, plain: u8}}
  Miner: {requires: Lamp}
resources:
  Clock: {fields: {tick: u64}}
inputs:
  Pad: {fields: {fire: button}}
events:
  Died: {capacity: 2}
  Order: {capacity: 2, inbox: true}
lists:
  Crew: {}
prefabs:
  Sword: {components: {Health: {}}}
  Shield: {components: {Health: {}}}
"""

READS = "add it to this system's `reads:`"
WRITES = "add it to this system's `writes:`"
CHANGES = "add it to this system's `changes:`"
EMITS = "add the event to this system's `emits:`"
CREATES = "add the prefab to this system's `creates:`"
WATCHES = "under `watches:`"
UNKNOWN = "not declared|undeclared"
ACCESS = "add it to this kiln::Access<...>"
READ_ONLY = "read-only|const-qualified|cannot assign"
DROPPED = "warning: ignoring"

# The call, a declaration that allows it, the strongest that does not, and the compiler's words.
TABLE = [
    ("(void)get<Health>(e)", "reads: Health", "reads: Bag", READS),
    ("(void)has<Frozen>(e)", "reads: Frozen", "", READS),
    ("(void)count<Health>()", "reads: Health", "creates: Sword", READS),
    ("(void)first<Health>()", "reads: Health", "destroys: true", READS),
    ("(void)holders<Bag>()", "reads: Bag", "", READS),
    ("(void)resource<Clock>()", "reads: Clock", "", READS),
    ("(void)input<Pad>().fire", "reads: Pad", "reads: Clock", UNKNOWN),
    ("(void)kiln::Access<const Pad>{*this}.input<Pad>()", "reads: Pad", "", READS),
    ("each([](const Health&) {})", "reads: Health", "", READS),
    ("each([](const Health*) {})", "reads: Health", "", READS),
    ("each([](Health) {})", "reads: Health", "", READS),
    ("each<kiln::With<Frozen>>([] {})", "reads: Frozen", "", READS),
    ("each<kiln::Without<Frozen>>([] {})", "reads: Frozen", "", READS),
    ("(void)owner<list::Crew>(e)", "reads: Crew", "", READS),
    ("(void)members<kiln::Children>(e)", "reads: Children", "changes: Crew", READS),
    ("(void)events<Died>()", "reads: Died", "emits: Died", READS),
    ("get<Health>(e)->hp = 1", "writes: Health", "reads: Health", READ_ONLY),
    ("resource<Clock>().tick = 1", "writes: Clock", "reads: Clock", READ_ONLY),
    ("each([](Health&) {})", "writes: Health", "reads: Health", WRITES),
    ("each([](Health*) {})", "changes: Health", "reads: Health", WRITES),
    ("each_parallel([](Health&) {})", "writes: Health", "reads: Health", WRITES),
    ("receive<Order>(e, [](const Order&) {})", "writes: Order", "emits: Order", WRITES),
    ("add(e, Health{})", "changes: Health", "writes: Health", CHANGES),
    ("remove<Frozen>(e)", "changes: Frozen", "reads: Frozen", CHANGES),
    ("(void)link<list::Crew>(e, e)", "changes: Crew", "reads: Crew", CHANGES),
    ("unlink<list::Crew>(e)", "changes: Crew", "reads: Crew", CHANGES),
    ("(void)emit(Died{})", "emits: Died", "reads: Died", EMITS),
    ("(void)send(e, Order{})", "emits: Order", "writes: Order", EMITS),
    ("(void)create(prefab::Sword{})", "creates: Sword", "creates: Shield", CREATES),
    ("(void)create(AnyPrefab{})", "creates: any", "creates: Sword", CREATES),
    ("(void)create()", "creates: any", "", "add `creates: any`"),
    ("prefab::Sword s[1]; (void)create_many(s, {&e, 1})", "creates: any", "", CREATES),
    ("kiln::Transaction tx{*this}", "creates: Sword", "destroys: true", "needs `creates:`"),
    (
        "kiln::Transaction{*this}.add(e, Bag{})",
        "creates: any, changes: Bag",
        "creates: any",
        CHANGES,
    ),
    ("destroy(e)", "destroys: true", "creates: any", "add `destroys: true`"),
    ("(void)kiln::Access<Health>{*this}", "writes: Health", "reads: Health", WRITES),
    ("(void)kiln::Access<const Health>{*this}", "reads: Health", "", READS),
    ("parallel_for(1, [](std::size_t) {})", "writes: Bag", "changes: Bag", "cannot split"),
    ("each<kiln::WithAny<Frozen, Bag>>([] {})", "reads: [Frozen, Bag]", "reads: Bag", READS),
    ("each<kiln::Changed<Health>>([] {})", "watches: Health", "changes: Health", WATCHES),
    ("(void)removed<Bag>()", "watches: Bag", "watches: Health, reads: Bag", WATCHES),
    ("(void)changed<Clock>()", "watches: Clock", "reads: Clock", UNKNOWN),
    ("(void)find<&Tag::id>(1)", "reads: Tag", "reads: Bag", UNKNOWN),
    ("(void)clone(e)", "clones: true", "creates: any", UNKNOWN),
    ("each_sorted([] { return 1; }, [] {})", "sorts: true", "", UNKNOWN),
]

EVERYTHING = "changes: [Health, Frozen, Bag, Lamp, Crew], emits: [Died, Order], creates: any"
REFUSED = [(call, lacking, words) for call, _, lacking, words in TABLE] + [
    ("(void)kiln::Access<Health>{*this}.get<Bag>(e)", EVERYTHING, ACCESS),
    ("kiln::Access<const Health>{*this}.each([](Health&) {})", EVERYTHING, ACCESS),
    ("(void)holders<Health>()", EVERYTHING, "needs a component that has `pool:`"),
    ("(void)resource<Health>()", EVERYTHING, "not a resource"),
    ("(void)emit(Order{})", EVERYTHING, "without `inbox: true`"),
    ("(void)send(e, Died{})", EVERYTHING, "that has `inbox: true`"),
    ("each([](auto&) {})", EVERYTHING, "give each its type"),
    ("each<Health>([] {})", EVERYTHING, "takes filters such as kiln::With"),
    ("each([](Tag&) {})", "changes: Tag", "replace it with add"),
    ("get<Tag>(e)->plain = 1", "changes: Tag", READ_ONLY),
    ("(void)find<&Tag::plain>(1)", "reads: Tag", "give this field `index: true`"),
    ("each_parallel([] { return kiln::Loop::stop; })", "", "cannot stop it"),
    ("World w; w.each<kiln::Added<Health>>([] {})", "", WATCHES),
    ("add(e, Miner{})", "changes: Miner", DROPPED),
    ("const World w; w.each([](Health&) {})", "", "take every component as const"),
    ("World w; w.add(e, 1)", "", "not in the world's schema"),
    ("World w; w.run<Health>()", "", "no system or schedule"),
    ("get<Health>(e)->max_hp = 1", EVERYTHING, r"^case\d+\.cpp.*no member named 'max_hp'"),
    ("create()", EVERYTHING, DROPPED),
    ("create(prefab::Sword{})", EVERYTHING, DROPPED),
    ("add(e, Bag{})", EVERYTHING, DROPPED),
    ("add(e, Lamp{})", EVERYTHING, DROPPED),
    ("link<list::Crew>(e, e)", EVERYTHING, DROPPED),
    ("emit(Died{})", EVERYTHING, DROPPED),
    ("send(e, Order{})", EVERYTHING, DROPPED),
    ("kiln::Transaction{*this}.commit()", EVERYTHING, DROPPED),
    ("World w; w.compact()", "", DROPPED),
]
ALLOWED = [(call, enough) for call, enough, _, _ in TABLE] + [("add(e, Frozen{})", EVERYTHING)]


def schema_for(cases):
    systems = (f"  Case{n}: {{{case[1]}}}\n" for n, case in enumerate(cases))
    return STORES + "systems:\n" + "".join(systems)


def source_for(cases):
    return "#include <demo/world.hpp>\n" + "".join(
        f'#line 1 "case{n}.cpp"\n'
        f"void demo::system::Case{n}::run() {{ [[maybe_unused]] kiln::Entity e; {case[0]}; }}\n"
        for n, case in enumerate(cases)
    )


def first_complaints(output, is_clang):
    """The first error or warning for each case. Clang says where it came from after, g++ before."""
    complaints = {}
    pending = None
    for line in output.splitlines():
        place = re.match(r"case(\d+)\.cpp:\d", line)
        is_complaint = re.search(r": (error|warning): ", line)
        if is_clang:
            pending = line if is_complaint else pending
            if place:
                complaints.setdefault(int(place[1]), pending)
        else:
            pending = int(place[1]) if place else pending
            if is_complaint:
                complaints.setdefault(pending, line)
    return complaints


@pytest.fixture(scope="module")
def complaints(compiler, generate):
    is_clang = "clang" in compiler
    flags = ["-ftemplate-backtrace-limit=0", *(["-ferror-limit=0"] if is_clang else [])]
    folder = generate(schema_for(REFUSED))
    done = compile_cpp(compiler, folder, source_for(REFUSED), "-fsyntax-only", *flags)
    return first_complaints(done.stderr, is_clang)


@pytest.mark.parametrize("number", range(len(REFUSED)), ids=[case[0] for case in REFUSED])
def test_the_first_message_says_what_is_wrong(complaints, number):
    assert re.search(REFUSED[number][2], complaints.get(number, "it compiled"))


def test_each_call_compiles_once_it_is_declared(compiler, generate):
    strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
    done = compile_cpp(compiler, generate(schema_for(ALLOWED)), source_for(ALLOWED), *strict)
    assert done.returncode == 0, done.stderr


def test_a_system_that_includes_only_its_own_header_is_told_what_to_add(compiler, generate):
    source = """#include <demo/system/Move.hpp>
    void demo::system::Move::run() {
      each([](Health&) {});
      add(kiln::Entity{}, Frozen{});
    }"""
    folder = generate(STORES + "systems: {Move: {reads: Clock}}")
    said = compile_cpp(compiler, folder, source, "-fsyntax-only").stderr
    assert WRITES in said
    assert "add Frozen to the system's reads:, writes: or changes:" in said

"""Watching, sorting, cloning, indexes and spaces count as the uses that they are."""

import json

SCHEMA = """\
kiln: 1
namespace: planted
import: [kiln/collide.yaml]
flags: [Burning, Frozen]
components:
  Health: {fields: {hp: i32}}
  Armour: {fields: {weight: i32}}
  Depth: {fields: {z: f32}}
  NetId: {fields: {id: {type: u32, index: unique}}}
  Foe: {requires: [Armour], fields: {anger: i32}}
resources:
  Score: {fields: {points: i32}}
prefabs:
  Bat: {components: {Health: {}, Depth: {}, NetId: {}, Burning: {}, Frozen: {}}}
systems:
  Bars: {watches: [Health, Score, Burning, Depth], reads: [Frozen]}
  Draw: {observer: true, reads: [Depth, Armour], sorts: true}
  Split: {reads: [NetId], changes: [Foe], clones: true}
  Twins: {reads: [NetId], clones: true}
  Blast:
    reads: [collide::Position, collide::Body, collide::Hitmap, collide::Tiles, collide::Asleep]
    writes: [collide::Workspace, Foe]
  Idle: {watches: [Health, Depth, Armour], writes: [Armour], sorts: true, clones: true}
"""
MAIN = """\
#include <kiln/collide.hpp>
#include <planted/world.hpp>

#include <cmath>

namespace planted {

void system::Bars::run() {
  each<kiln::Changed<Health>, kiln::WithAny<Frozen>>([](kiln::Entity) {});
  each<kiln::Added<Burning>>([](kiln::Entity) {});
  if (changed<Score>()) (void)removed<Depth>();
}
void system::Draw::run() {
  each_sorted([](const Depth& depth) { return std::sin(depth.z); },
              [](const Armour& armour) { (void)+armour.weight; });
}
void system::Split::run() {
  (void)add<Foe>(find<&NetId::id>(8));
  (void)clone(find<&NetId::id>(7));
}
void system::Twins::run() {
  const auto first = clone(find<&NetId::id>(7));
  if (!first) return;
  if (!clone(*first)) return;
  for (const kiln::Entity each : find_all<&NetId::id>(1)) (void)each;
}
void system::Blast::run() {
  collide::Space{*this}.within({}, 9, 1, [&](kiln::Entity foe) { get<Foe>(foe)->anger += 1; });
}
void system::Idle::run() {
  each([](const Depth& depth, Armour& armour) { armour.weight = depth.z > 0; });
}

}  // namespace planted

int main() {}
"""


def test_only_what_is_unused_is_reported_and_fixed(small):
    schema = small.folder / "planted.yaml"
    schema.write_text(SCHEMA)
    (small.folder / "main.cpp").write_text(MAIN)
    small.configure("main.cpp")
    done = small.analyze("--format", "json")
    assert done.stdout, done.stderr
    findings = json.loads(done.stdout)
    assert [each["rule"] for each in findings if each["rule"] != "unused-access"] == [
        "leaky-creation"
    ]
    assert [each["message"] for each in findings if each["rule"] == "unused-access"] == [
        "system 'Idle' has 'Health' under 'watches:', but never asks what changed",
        "system 'Idle' has 'Depth' under 'watches:', but never asks what changed",
        "system 'Idle' has 'Armour' under 'watches:', but never asks what changed",
        "system 'Idle' has 'sorts:', but never calls each_sorted",
        "system 'Idle' has 'clones:', but never clones anything",
    ]

    small.analyze("--fix")
    assert schema.read_text().splitlines()[-1] == "  Idle: {reads: [Depth], writes: [Armour]}"

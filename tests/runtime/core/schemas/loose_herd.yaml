# The herd before it had groups.
kiln: 1
namespace: loose_herd
entities: 512

flags: [Tame, Asleep]
components:
  Place: {fields: {x: i32}}
  Pace: {fields: {dx: i32 = 1}}

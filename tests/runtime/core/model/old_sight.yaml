# An earlier sight.yaml, whose saves know nothing of requirements or indexes.
kiln: 1
namespace: old_sight
entities: 16

components:
  Foe: {fields: {rank: f32}}
  Hp: {fields: {value: i16}}
  Badge: {fields: {number: u32}}
systems:
  Tally: {watches: [Hp]}
  Gone: {watches: [Foe]}

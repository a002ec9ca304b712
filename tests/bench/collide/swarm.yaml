kiln: 1
namespace: swarm
import: [{file: kiln/collide.yaml, capacity: {Tiles: 1024}}]

enums:
  Kind: [bee, wasp, shot]

resources:
  Tally: {fields: {touches: u64, squeezes: u64}}

prefabs:
  Bee:
    params: {at: vec2, half: vec2, velocity: vec2, solid: u8}
    components:
      collide::Position: {at: $at}
      collide::Body: {half: $half, advertises: [bee], accepts: [bee], solid: $solid}
      collide::Mover: {velocity: $velocity}

systems:
  React: {reads: [collide::Touch, collide::Squeezed], writes: [collide::Mover, Tally]}

schedules:
  Tick: [collide::Step, React]

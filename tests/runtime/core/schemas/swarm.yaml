# Systems that overlap, split their work, share events and change the world's shape.
kiln: 1
namespace: swarm
entities: 1500

flags: [Tired]
components:
  Position: {fields: {at: vec2}}
  Velocity: {fields: {by: vec2}}
  Energy: {fields: {left: i32}}
  Leader: {pool: 40, fields: {heard: u32, flock: u32}}
resources:
  Dice: {fields: {state: u32, calm: bool}}
  Weather: {fields: {wind: array<f32; 100>}}
  Tally: {fields: {spent: u64}}
  Screen: {fields: {drawn: u64, off_thread: u32}}
  Misuse: {fields: {refusals: array<bool; 8>, emitted_after: bool}}
events:
  Spent: {capacity: 4096, fields: {who: entity, left: i32}}
  Call: {capacity: 64, inbox: true, fields: {loudness: u32}}
  Echo: {capacity: 64, inbox: true}
lists:
  Flock: {on_owner_destroyed: release}
prefabs:
  Bird:
    params: {by: vec2, energy: i32}
    components: {Position: {}, Velocity: {by: $by}, Energy: {left: $energy}}

systems:
  Hatch: {writes: [Dice], changes: [Leader, Flock], creates: [Bird]}
  Blow: {reads: [Dice], writes: [Weather], unless: Dice.calm}
  Fly: {reads: [Velocity, Tired, Weather], writes: [Position]}
  Tire: {writes: [Energy], emits: [Spent]}
  Shout: {reads: [Leader, Flock], emits: [Call]}
  Answer: {reads: [Leader, Flock], emits: [Echo]}
  Hear: {reads: [Flock], writes: [Leader, Call]}
  Count: {reads: [Spent], writes: [Tally]}
  Draw: {reads: [Position, Spent], writes: [Screen], main_thread: true}
  Reap: {reads: [Spent], changes: [Tired], destroys: true}
  Rally: {reads: [Tired, Energy], writes: [Leader]}
  Misbehave: {writes: [Misuse], emits: [Spent]}
schedules:
  Think: [Blow, Tire, Shout, Answer, Fly, Hear]
  Tick: [Hatch, Think, Count, Draw, Reap, Fly, Draw]

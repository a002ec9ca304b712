kiln: 1
namespace: game
entities: 1024

components:
  Position:
    doc: In metres; y is up.
    fields: {x: f32, y: f32}
  Velocity:
    doc: In metres a tick.
    fields: {x: f32, y: f32}
  Whistle:
    doc: The sound of a falling ball. Its hooks hold an audio channel for it.
    hooks: true
    fields:
      channel: {type: i32, transient: true}

prefabs:
  Ball:
    params: {height: f32, speed: f32 = 1}
    components:
      Position: {y: $height}
      Velocity: {x: $speed}
      Whistle: {}

systems:
  Fall: {writes: [Position, Velocity], destroys: true}

schedules:
  Tick: [Fall]

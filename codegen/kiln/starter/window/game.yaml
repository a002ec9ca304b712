# Lengths are in pixels and times in ticks, 60 a second.
kiln: 1
namespace: game
entities: 1024

inputs:
  Controls:
    fields:
      move: {type: vec2, bind: [keys.wasd, keys.arrows, pad.left_stick]}
      aim: {type: vec2, bind: [mouse.position, pad.right_stick]}
      fire: {type: button, bind: [mouse.left, key.space, pad.right_trigger]}
      rebind: {type: button, bind: [key.tab, pad.back]}

flags: [Ship, Star]

components:
  Position: {fields: {at: vec2}}
  Shot: {fields: {step: vec2, ticks_left: i32 = 90}}
  Whistle:
    doc: An example of hooks, which hold something outside the world. It makes no real sound.
    hooks: true
    fields:
      channel: {type: i32, transient: true}

resources:
  Score:
    fields:
      stars: i32
      has_grown: {type: bool, doc: A star was hit in this tick.}

prefabs:
  Ship:
    components: {Ship: {}, Position: {at: {x: 80, y: 100}}}
  Star:
    components: {Star: {}, Whistle: {}, Position: {at: {x: 240, y: 70}}}
  Shot:
    params: {at: vec2, step: vec2}
    components: {Position: {at: $at}, Shot: {step: $step}}

systems:
  Steer: {reads: [Controls, Ship], writes: [Position], creates: [Shot]}
  Fly: {reads: [Star], writes: [Position, Shot, Score], destroys: true}

schedules:
  Tick: [Steer, Fly]

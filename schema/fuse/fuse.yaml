# Fuse, a game of chain reactions. Lengths are in pixels and times in ticks, 60 a second.
kiln: 1
namespace: fuse
entities: 256

inputs:
  Controls:
    fields:
      move: {type: vec2, bind: [keys.arrows, keys.wasd, pad.left_stick, pad.dpad]}
      detonate: {type: button, bind: [key.space, key.z, pad.a]}
      restart: {type: button, bind: [key.enter, key.numpad_enter, pad.y]}

types:
  CanvasPointer: {cpp: "kiln::sdl::Canvas*", include: kiln/sdl/canvas.hpp, transient: true}

components:
  Position: {fields: {at: vec2}}
  Velocity: {fields: {step: vec2}}
  Sprite: {fields: {name: string<7>, row: i32}}
  Bomb:
    pool: 1
    fields:
      shield: {type: i32, default: 90, doc: Ticks until a block can break it.}
  Charge:
    doc: It explodes when a blast touches it.
    fields:
      power: {type: f32, default: 19, doc: The radius that its blast will reach.}
  Blast:
    fields:
      power: f32
      link: {type: i32, doc: Its place in the chain; the bomb's own is 0.}
      radius: f32
      age: i32

resources:
  Device:
    doc: What main.cpp lends to the systems.
    fields: {canvas: CanvasPointer}
  Launcher: {fields: {tick: i32, dice: rng}}
  Round:
    fields:
      ticks_left: i32 = 7200
      lives: i32 = 5
      score: i32
      best: {type: i32, doc: The highest score of the rounds before.}
      chain: {type: i32, doc: Blocks that the present bomb has set off.}
      over: bool

prefabs:
  Bomb:
    components:
      Position: {at: {x: 160, y: 100}}
      Sprite: {name: bomb}
      Bomb: {}
  Block:
    params: {at: vec2, step: vec2, color: i32}
    components:
      Position: {at: $at}
      Velocity: {step: $step}
      Sprite: {name: block, row: $color}
      Charge: {}
  Keg:
    doc: A block with a far larger blast.
    extends: Block
    components: {Sprite: {name: keg}, Charge: {power: 38}}
  Blast:
    params: {at: vec2, power: f32, link: i32}
    components:
      Position: {at: $at}
      Blast: {power: $power, link: $link}

systems:
  Steer: {reads: [Controls, Bomb], writes: [Position]}
  Launch: {reads: [Round], writes: [Launcher], creates: [Block, Keg]}
  Drift: {reads: [Velocity], writes: [Position], destroys: true}
  Detonate:
    reads: [Controls, Position, Charge]
    writes: [Bomb, Round]
    creates: [Blast]
    destroys: true
  Grow: {writes: [Blast], destroys: true}
  Ignite: {reads: [Position, Charge, Blast], writes: [Round], creates: [Blast], destroys: true}
  Restart: {reads: [Controls, Position], writes: [Round], destroys: true, when: Round.over}
  Referee:
    reads: [Bomb, Blast]
    writes: [Round]
    creates: [Bomb]
    destroys: true
    unless: Round.over
  DrawShapes: {reads: [Device, Position, Blast, Bomb], main_thread: true}
  DrawSprites: {reads: [Device, Position, Sprite, Round], main_thread: true}
  DrawScore: {reads: [Device, Round], main_thread: true}

schedules:
  Tick: [Steer, Launch, Drift, Detonate, Grow, Ignite, Restart, Referee]
  Draw: [DrawShapes, DrawSprites, DrawScore]

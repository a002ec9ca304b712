# A whole frame of seven systems. Every entity has what the first three need, and every second one
# also has what the other four need.
kiln: 1
namespace: seven

enums:
  Side: [hero, monster, bystander]
  Life: [spawning, alive, dead]

components:
  Position: {fields: {x: f32, y: f32}}
  Velocity: {fields: {x: f32 = 1, y: f32 = 1}}
  Record: {fields: {age: f64, dice: rng, score: u64, ticks: u32, roll: u32, odd: bool}}
  Role: {fields: {side: Side}}
  Health: {fields: {hp: i32, most: i32, life: Life}}
  Damage: {fields: {attack: i32, defence: i32}}
  Sprite: {fields: {glyph: u8}}

resources:
  Clock: {fields: {step: f32 = 0.015625}}
  Screen: {fields: {cells: {type: array<u8; 19200>, transient: true}}}

prefabs:
  Drifter:
    params: {x: f32, y: f32, dice: rng}
    components:
      Position: {x: $x, y: $y}
      Velocity: {}
      Record: {dice: $dice}
  Fighter:
    params: {x: f32, y: f32, dice: rng, side: Side, hp: i32, attack: i32, defence: i32}
    components:
      Position: {x: $x, y: $y}
      Velocity: {}
      Record: {dice: $dice}
      Role: {side: $side}
      Health: {hp: $hp, most: $hp}
      Damage: {attack: $attack, defence: $defence}
      Sprite: {}

systems:
  Move: {reads: [Velocity, Clock], writes: [Position]}
  Age: {reads: [Clock], writes: [Record]}
  Steer: {reads: [Position], writes: [Velocity, Record]}
  Revive: {writes: [Health]}
  Hurt: {reads: [Damage], writes: [Health]}
  Dress: {reads: [Role, Health], writes: [Sprite]}
  Plot: {reads: [Position, Sprite], writes: [Screen]}

schedules:
  Frame: [Move, Age, Steer, Revive, Hurt, Dress, Plot]

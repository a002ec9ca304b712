# The recordings in fixtures/ were made with this schema and hunt.cpp, and need both to stay alike.
kiln: 1
namespace: hunt
entities: 256

enums:
  Weapon: [bow, spear]
inputs:
  Controls:
    players: 2
    fields:
      move: vec2
      fire: button
      weapon: Weapon
      chat: string<6>
      extras: vector<button; 2>
flags: [Marked]
components:
  Position: {fields: {at: vec2}}
  Health: {fields: {hp: i32 = 9, flash: {type: u8, transient: true}}}
  Stats: {fields: {numbers: array<f32; 12>}}
  Bag: {pool: 4, fields: {items: vector<u8; 3>, label: string<8>, giver: entity}}
resources:
  Score: {fields: {shots: u32, letters: u32}}
events:
  Fell: {capacity: 16, fields: {at: vec2}}
  Order: {capacity: 4, inbox: true, fields: {number: u8}}
prefabs:
  Arrow:
    params: {at: vec2, hp: i32 = 9}
    components: {Position: {at: $at}, Health: {hp: $hp}}
  Beast: {components: {Position: {}, Health: {hp: 100000}, Stats: {}}}
systems:
  Shoot: {reads: [Controls], writes: [Score], creates: [Arrow]}
  Fly: {reads: [Controls], writes: [Position]}
  Age: {reads: [Position], writes: [Health], emits: [Fell], destroys: true}
  Count: {reads: [Fell], writes: [Score]}
  Cheat: {writes: [Health]}
schedules:
  Tick: [Shoot, Fly, Age, Count]

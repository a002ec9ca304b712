# A tiny game in which every input leaves a lasting mark on the world.
kiln: 1
namespace: brawl
entities: 64

enums:
  Stance: [calm, fierce]
inputs:
  Controls:
    players: 8
    fields: {move: vec2, fire: button, stance: Stance, present: bool = true}
components:
  Body: {fields: {at: vec2, hp: i32 = 3}}
resources:
  Match: {fields: {heroes: array<entity; 8>, digest: u32, presses: u32}}
  Scenery: {fields: {mood: {type: u8, transient: true}}}
prefabs:
  Thing: {params: {at: vec2}, components: {Body: {at: $at}}}
systems:
  Play: {reads: [Controls], writes: [Body, Match], creates: [Thing], destroys: true}
schedules:
  Tick: [Play]

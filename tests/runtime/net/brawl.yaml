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
structs:
  Build: {fields: {reach: f32}}
tables:
  Builds: {row: Build, file: builds.csv}
components:
  Body: {fields: {at: vec2, hp: i32 = 3}}
  Seat: {pool: 8, fields: {number: {type: u8, index: unique}}}
  Voice: {hooks: true, fields: {channel: {type: i32, transient: true}}}
resources:
  Match: {fields: {heroes: array<entity; 8>, digest: u32, presses: u32}}
  Scenery: {fields: {mood: {type: u8, transient: true}}}
events:
  Shot: {capacity: 16, fields: {by: entity}}
prefabs:
  Hero: {params: {seat: u8}, components: {Body: {}, Seat: {number: $seat}, Voice: {}}}
systems:
  Tally: {reads: [Shot], watches: [Seat], writes: [Match]}
  Play: {reads: [Controls], writes: [Body, Match], emits: [Shot], creates: [Hero], destroys: true}
schedules:
  Tick: [Tally, Play]  # so that events and changes are waiting between ticks

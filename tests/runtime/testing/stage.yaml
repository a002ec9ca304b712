kiln: 1
namespace: stage
entities: 64

components:
  Position: {fields: {x: f32}}
  Voice: {hooks: true, fields: {song: i32, channel: {type: i32, transient: true}}}
  Echo: {hooks: true, pool: 4, fields: {channel: i32}}
  Terrain: {pool: 2, fields: {cells: "array<u16; 262144>"}}
resources:
  Clock: {fields: {tick: u32}}
events:
  Sang: {capacity: 8, fields: {song: i32}}
  Cue: {capacity: 8, inbox: true}

prefabs:
  Bat: {components: {Position: {}}}
  Singer:
    components: {Voice: {song: 1}}
    children:
      backing: {components: {Voice: {song: 2}}}

systems:
  Perform:
    writes: [Clock]
    changes: [Echo, Voice]
    creates: any
    destroys: true
    emits: [Sang, Cue]
  Listen: {reads: [Sang]}
schedules:
  Tick: [Perform, Listen]

kiln: 1
namespace: keep
entities: 256
import: [timers.yaml]

enums:
  Item: [key, bomb]
structs:
  Stack: {fields: {item: Item, count: u8 = 1, giver: entity}}
flags: [Frozen, Bomb]
components:
  Position: {fields: {x: f32, y: f32}}
  Health: {fields: {hp: i32 = 3}}
  Brain: {fields: {sword: entity, friends: array<entity; 2>}}
  Padded: {fields: {small: i8, wide: f64, seen: {type: bool, transient: true}}}
  Inventory:
    pool: 4
    fields: {stacks: vector<Stack; 3>, label: string<8>}
  Lamp:
    hooks: true
    fields: {watts: i32, bulb: {type: i32, transient: true}}
  Voice:
    pool: 3
    hooks: true
    fields: {song: i32}
inputs:
  Pad: {players: 2, fields: {fire: button}}
resources:
  Clock:
    fields:
      tick: u64
      paused: bool
      started: bool = true
      hero: entity
      frames: {type: u32, transient: true}
  Diary: {fields: {early: vector<i32; 16>, late: vector<i32; 16>, order: string<16>}}
events:
  Hit: {capacity: 4, fields: {damage: i32}}
  Died: {capacity: 2, fields: {who: entity}}
  Order: {capacity: 3, inbox: true, fields: {number: i32, target: entity}}
lists:
  Followers: {on_owner_destroyed: release}
  Cargo: {on_owner_destroyed: destroy}

prefabs:
  Rock:
    params: {x: f32}
    components: {Position: {x: $x}, Health: {}}
  Sword:
    params: {song: i32 = 1}
    components: {Voice: {song: $song}, Brain: {sword: $self, friends: [$parent]}}
  Knight:
    params: {watts: i32 = 40, song: i32 = 1}
    components:
      Health: {hp: 4}
      Inventory: {label: pack, stacks: [{item: bomb, giver: $sword}]}
      Lamp: {watts: $watts}
      Brain: {sword: $sword}
    children:
      sword: {prefab: Sword, args: {song: $song}}
  Boss: {extends: Knight, components: {Health: {hp: 12}}}

systems:
  Early: {reads: [Hit], writes: [Diary]}
  Late: {reads: [Hit], writes: [Diary], when: Clock.started, unless: Clock.paused}
  Strike: {writes: [Clock, Diary], emits: [Hit]}
  Move: {reads: [Frozen, Health], writes: [Position]}
  Scripted: {changes: [Inventory], creates: any, destroys: true}
schedules:
  Tick: [Early, Strike, Late]
  Frame: [Late, Tick, Move]

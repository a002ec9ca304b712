kiln: 1
namespace: tests::dungeon
entities: 128
import: [kiln/tiles.yaml]
ignored_classes: [Floor]

types:
  AtlasPointer: {cpp: "rooms::Atlas*", include: kiln/rooms.hpp, transient: true}
  Text: {cpp: "std::string", include: string, owning: true, transient: true}
enums:
  Item: [coin, key, bomb]
structs:
  Stack: {fields: {item: Item, count: u8 = 1}}
routines:
  Idle: {body: wait(1)}
flags:
  Ghost: {hides: true}
components:
  Health: {fields: {hp: i32}}
  Link: {fields: {to: {type: entity, index: true}}}
  Cell: {fields: {x: i8, y: f64}}
  Exit: {fields: {to: rooms::Place}}
  Flame: {hooks: true}
  Loot:
    pool: 4
    fields: {best: Stack, rest: "vector<Stack; 3>", odds: "array<i16; 3>", label: string<8>,
             weight: f32, locked: bool, note: Text}
resources:
  Stage: {fields: {atlas: AtlasPointer, room: entity}}

prefabs:
  Thing:
    params: {at: vec2}
    components: {collide::Position: {at: $at}}
  Bat:
    extends: Thing
    params: {hp: i32 = 3, idle: Idle}
    components:
      Health: {hp: $hp}
      collide::Body: {half: [4, 4], advertises: 1, accepts: 1}
      collide::Mover: {velocity: [1, 0]}
    children:
      wing: {components: {Health: {hp: 1}}}
  Lever:
    extends: Thing
    params: {gate: entity}
    components: {Link: {to: $gate}}
  Portal:
    params: {twin: entity}
    components: {Link: {to: $twin}}
    children:
      glow: {components: {Link: {to: $twin}}}
  Hero:
    params: {x: i8, y: f64}
    components: {Cell: {x: $x, y: $y}}
  Lamp:
    components: {Flame: {}}
  Door:
    params: {to: rooms::Place}
    components: {Exit: {to: $to}}
  Chest:
    params:
      best: {type: Stack, default: {count: 7}}
      rest: {type: "vector<Stack; 3>", default: [{item: bomb, count: 9}, {item: key}]}
      odds: {type: "array<i16; 3>", default: [1, 2, 3]}
      label: string<8> = nameless
      weight: f32
      locked: bool
      note: Text
    components:
      Loot: {best: $best, rest: $rest, odds: $odds, label: $label, weight: $weight,
             locked: $locked, note: $note}

systems:
  Stream: {writes: [Stage], creates: any}
  Dim: {reads: [Stage], changes: [rooms::Off]}
  Dig: {reads: [Stage, rooms::Room, tiles::Change], creates: any, destroys: true}
  Heal: {writes: [Health]}
schedules:
  Tick: [Stream, Heal, collide::Step]

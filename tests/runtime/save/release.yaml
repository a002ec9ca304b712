# A game as it was released, and as fixtures/ holds it. patch.yaml is the same game after patches.
kiln: 1
namespace: release
entities: 200

types:
  Text: {cpp: "std::string", include: string, owning: true, transient: true}
enums:
  Item: [key, bomb, red_potion, blue_potion, rope]
structs:
  Stack: {fields: {item: Item, count: u8 = 1, worn: bool}}
routines:
  Patrol:
    vars: {laps: i32}
    body: |
      laps += 1
      wait(5)
      laps += 10
  Guard:
    vars: {rounds: i16}
    body: |
      rounds += 1
      wait(5)
      rounds += 10

flags: [Player, Frozen, Cursed]
components:
  Position: {fields: {x: f32, y: f32}}
  Health: {fields: {hp: i16, max_hp: i16, alert: bool}}
  Size: {fields: {w: u8, h: u8}}
  Mana: {fields: {points: u32}}
  Shield: {fields: {wear: u8}}
  Missile: {pool: 4, fields: {target: entity, victim: entity}}
  Bag:
    pool: 8
    fields:
      label: string<16>
      stacks: vector<Stack; 6>
      belt: array<Stack; 2>
      slots: array<u8; 4>
      note: Text
  Voice: {hooks: true, fields: {song: u8, channel: {type: i32, default: -1, transient: true}}}
  Brain: {fields: {patrol: Patrol, guard: Guard}}
  Record: {fields: {weight: f64, score: i64, steps: u64}}
  Mood: {fields: {kind: string<8>}}
resources:
  Clock: {fields: {tick: u32, hero: entity, title: Text}}
  Weather: {fields: {wind: vec2, map: array<array<f32; 10>; 10>}}
events:
  Died: {capacity: 8, fields: {who: entity}}
  Bell: {capacity: 4}
  Order: {capacity: 8, inbox: true, fields: {number: u8}}
lists:
  Followers: {}
  Rivals: {}

prefabs:
  Knight:
    params: {x: f32}
    components: {Position: {x: $x}, Health: {hp: 3, max_hp: 5}}
    children:
      sword: {components: {Position: {x: $x, y: 1}}}
  Rock:
    params: {x: f32}
    components: {Position: {x: $x}}

systems:
  Mourn: {reads: [Died], writes: [Clock]}
  Bury: {reads: [Died], writes: [Clock]}

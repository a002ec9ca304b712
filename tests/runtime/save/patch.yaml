# release.yaml after patches, with one of each kind of change.
kiln: 1
namespace: patch
entities: 200

enums:
  Gear:
    was: Item
    values:
      nothing:
      explosive: {was: bomb}
      potion: {was: [red_potion, blue_potion]}
      key:
  Temper: [calm, angry]
structs:
  Pile:
    was: Stack
    fields:
      quality: u8 = 7
      amount: {type: u32, was: count}
      item: Gear
routines:
  Round:
    was: Patrol
    vars: {bonus: u8 = 2, laps: i64}
    body: |
      laps += 1  # only this comment is new
      wait(5)
      laps += 10
  Guard:
    vars: {turns: {type: i16, was: rounds}}
    body: |
      turns += 100
      wait(2)

flags:
  Shield:
  Hero: {was: Player}
components:
  Frozen: {fields: {ticks: u16 = 60}}
  Life:
    was: [Health, Vitality]
    fields:
      armour: i32 = 2
      most: {type: f32, was: [max_hp, max]}
      points: {type: i32, was: hp}
      alert: bool
  Position: {pool: 100, fields: {y: f32, x: f64}}
  Size: {fields: {w: {type: u8, was: h}, h: {type: u8, was: w}}}
  Missile: {fields: {victim: entity, target: entity}}
  Bag:
    fields:
      label: string<8>
      stacks: {type: vector<Pile; 3>, default: [{quality: 99}]}
      belt: array<Pile; 3>
      slots: array<u16; 2>
  Voice: {pool: 4, hooks: true, fields: {song: u16, channel: {type: i32, default: -1, transient: true}}}
  Brain: {fields: {patrol: Round, guard: Guard}}
  Record: {fields: {weight: f32, score: u8, steps: f64}}
  Mood: {fields: {kind: Temper}}
  Magic: {fields: {charges: u8}}
resources:
  Options: {fields: {volume: u8 = 8}}
  Time: {was: Clock, fields: {hero: entity, tick: u64}}
events:
  Fell: {was: Died, capacity: 3, fields: {cause: u8 = 9, who: entity}}
  Order: {capacity: 2, inbox: true, fields: {number: i16}}
lists:
  Party: {was: Followers}

prefabs:
  Rock: {components: {Position: {}}}
  Paladin:
    was: Knight
    components: {Position: {}, Life: {}}

systems:
  Gossip: {reads: [Fell], writes: [Time]}
  Bury: {reads: [Fell], writes: [Time]}
  Mourn: {reads: [Fell], writes: [Time]}

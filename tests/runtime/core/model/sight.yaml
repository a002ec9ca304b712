# Requirements, indexes, clones and watching, for their random test and their examples.
kiln: 1
namespace: sight
entities: 256

flags:
  Lit: {}
  Asleep: {hides: true}
components:
  Foe: {requires: [Bag, Lit], fields: {rank: f32, mate: entity}}
  Bag:
    doc: Its hook refuses a multiple of 13.
    pool: 12
    hooks: true
    requires: [Hp]
    fields: {value: i32 = 1, ticket: {type: i32, transient: true}}
  Hp: {fields: {value: i32 = 3}}
  Spin: {fields: {angle: f32, turns: i32, speed: f64}}
  Aim: {fields: {who: {type: entity, index: true}}}
  Badge:
    pool: 40
    fields:
      number: {type: u32, index: unique}
      team: {type: i8, index: true}
      tag: {type: string<8>, index: true}
  Diary:
    pool: 4
    fields: {title: {type: string, index: true}, met: map<string; entity>}
resources:
  Score: {fields: {points: i32}}
events:
  Ping: {capacity: 8, fields: {number: i32, who: entity}}
  Pong: {capacity: 4, fields: {number: i32}}
lists:
  Friends: {}

prefabs:
  Dot:
    params: {value: i32}
    components: {Hp: {value: $value}}
  Squad:
    params: {number: u32, value: i32 = 1}
    components: {Foe: {mate: $scout}, Bag: {value: $value}}
    children:
      scout:
        components: {Aim: {who: $parent}, Badge: {number: $number}}
  Chief:
    components: {Badge: {number: 1000}}

systems:
  Bars: {watches: [Hp, Aim, Lit, Bag, Foe, Spin, Diary, Score]}
  View: {observer: true, sorts: true, reads: [Ping, Pong, Lit, Asleep], watches: [Hp, Foe]}
  Tally: {watches: [Hp], writes: [Hp]}
  Split: {reads: [Pong, Aim], watches: [Hp], changes: [Hp, Foe], clones: true, destroys: true, sorts: true}
schedules:
  Tick: [Bars, View, Tally]

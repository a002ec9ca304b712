# A program with planted faults beside lookalikes. Each fault's line says which rule it breaks.
kiln: 1
namespace: planted
import: [module.yaml, owners.yaml]

types:
  Bookmark: {cpp: "::Bookmark", include: bookmark.hpp, transient: true}

flags:
  - Frozen
  - Marked
  - Boss
  - Unseen # expect: dead-component
  - Ghost # expect: dead-component
  - Planned # kiln-allow(dead-component)

components:
  Position: {fields: {x: f32, y: f32}}
  Velocity: {fields: {x: f32, y: f32}}
  Health:
    fields:
      hp: i32
      assigned: i32 # expect: dead-component
      set: i32 # expect: dead-component
      untouched: i32 # expect: dead-component
      by_member_pointer: i32
  Bag: {pool: 4, fields: {items: vector<i32; 4>, label: string<8>}}
  Unpacked:
    fields:
      first: i32
      second: i32 # expect: dead-component
  Copied: {fields: {bytes: u32}}
  Hooked: {hooks: true, fields: {handle: i32}}
  Trail: {fields: {length: i32}} # expect: dead-component
  Shield: {fields: {power: i32}} # expect: dead-component
  Brain: {fields: {patrol: Patrol}}
  Target: {fields: {who: entity}}

groups:
  Movers: [Position, Velocity]

resources:
  Clock: {fields: {tick: u32, paused: bool}}
  Notes: {fields: {mark: Bookmark}}
  Forgotten: {fields: {value: i32}} # expect: dead-component

inputs:
  Pad: {fields: {fire: button}}
structs:
  Cost: {fields: {coins: i32}}
tables:
  Costs: {row: Cost, file: costs.csv}

events:
  Died: {capacity: 4}
  Order: {capacity: 4, inbox: true}

lists:
  Followers: {}

prefabs:
  Spark: {components: {Position: {}, Trail: {}, Unseen: {}}}
  Knight:
    components: {Position: {}, Velocity: {}, Health: {}, Unpacked: {}, Copied: {}, Target: {}}
    children:
      crown: {components: {Boss: {}, Hooked: {}, Brain: {}}}

routines:
  Patrol:
    conditions: [is_frozen]
    commands: {walk: {}}
    body: |
      while not is_frozen():
          walk()

systems:
  Listens: {reads: [Pad]}
  Deaf: {reads: [Pad]} # expect: unused-access
  Pays: {reads: [Costs]}
  Owes: {reads: [Costs]} # expect: unused-access
  Thinks: {reads: [Frozen], writes: [Brain, Position]}
  Idle:
    reads:
      - Position # expect: unused-access
      - Died # expect: unused-access
    writes: Order # expect: unused-access
    emits: [Died] # expect: unused-access
    creates: any # expect: unused-access
    destroys: true # expect: unused-access
    unless: Clock.paused
  OnlyReads:
    writes:
      - Position # expect: unused-access
      - Health # expect: unused-access
      - Clock # expect: unused-access
      - Bag # expect: unused-access
    changes:
      - Frozen # expect: unused-access
      - Velocity # expect: unused-access
      - Followers # expect: unused-access
    creates:
      - Spark
      - Knight # expect: unused-access
  AsksForMore:
    reads: [Frozen] # expect: unused-access
    writes:
      - Position # expect: unused-access
      - Velocity # expect: unused-access
      - Health # expect: unused-access
  Filters:
    reads: [Frozen, Marked, Boss, Ghost, Shield, Bag, Children, Died, Unpacked, Copied]
  WritesDirectly: {writes: [Position, Velocity, Health, Bag, Clock, Target]}
  WritesThroughHelpers: {writes: [Position, Velocity, Health, Bag, Clock, Target]}
  WritesThroughAliases: {writes: [Position, Velocity, Health, Bag, Clock, Target]}
  WritesThroughLibraries: {writes: [Position, Velocity, Health, Bag, Target]}
  Changes:
    writes: [Order]
    changes: [Frozen, Marked, Followers]
    emits: [Died, Order]
    creates: [Spark, Knight]
    destroys: true
  MakesEmpty: {creates: [Spark]}
  Excused: {reads: [Position]} # kiln-allow(unused-access)
  Delegates: {writes: [Position]}
  Lends: {writes: [Position]}
  NeverDefined: {writes: [Position]}

  Allocates: {}
  DoesNotAllocate: {writes: [Bag]}
  Wanders: {}
  Repeats: {writes: [Clock]}
  Escapes: {reads: [Position, Bag], writes: [Notes]}
  Borrows: {reads: [Position, Bag, Clock], writes: [Notes]}
  Leaks: {creates: [Spark, Knight], destroys: true}

schedules:
  Tick: [Idle, OnlyReads, Filters]

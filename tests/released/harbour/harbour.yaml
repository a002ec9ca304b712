kiln: 1
namespace: harbour
entities: 512
import:
  - kiln/rooms.yaml
  - {file: weather.yaml, capacity: {Gust: 8}}

enums:
  Kind: [ship, buoy]
  Good: {type: i16, values: {salt: , wool: {was: fleece}, tea: {doc: Keep it dry.}}}
structs:
  Crate: {fields: {good: Good = wool, count: u8 = 1}}
types:
  Span: {cpp: "std::pair<float, float>", include: utility, owning: true, fields: {first: f32, second: f32}}
  Text: {cpp: "std::string", include: string, owning: true, transient: true}
routines:
  Voyage:
    vars: {trips: i32, pace: f32 = 0.5}
    conditions: [is_laden]
    commands: {sail: {speed: f32}, unload: {}}
    body: |
      while trips < 40:
          sail(pace * 2)
          wait(3)
          if is_laden() and trips % 2 == 1:
              unload()
          trips += 1

flags:
  Flagship: {doc: Leads the fleet.}
  Moored: {hides: true}
components:
  Hull:
    was: Body
    fields:
      planks: {type: i32, default: 12, was: hp}
      name: string<12> = "Tern"
      draught: f64 = 1.5
      marks: {type: array<u16; 3>, default: [1, 2]}
      glint: {type: u8, transient: true}
  Hold:
    pool: 6
    fields: {crates: vector<Crate; 4>, tide: Span, note: Text}
  Lantern: {hooks: true, fields: {oil: u8 = 5, wick: {type: i32, transient: true}}}
  Captain: {fields: {plan: Voyage, boat: entity, heading: vec2, orders: u64, ashore: bool}}
resources:
  Port: {fields: {day: u32, closed: bool, bumps: u32, wrecks: u32, gusts: i64, pilot: entity}}
events:
  Wrecked: {capacity: 16, fields: {ship: entity}}
  Order: {capacity: 8, inbox: true, fields: {number: u32}}
lists:
  Convoy: {on_owner_destroyed: release}
  Tow: {on_owner_destroyed: destroy}

prefabs:
  Dinghy:
    params: {planks: i32 = 2}
    components: {Hull: {planks: $planks, name: Dinghy}}
  Buoy:
    params: {at: vec2, oil: u8 = 9}
    components:
      collide::Position: {at: $at}
      collide::Body: {half: [4, 4], advertises: [buoy]}
      Lantern: {oil: $oil}
  Ship:
    params: {at: vec2, planks: i32 = 12}
    components:
      collide::Position: {at: $at}
      collide::Body: {half: [3, 2], advertises: [ship], accepts: [buoy]}
      collide::Mover: {}
      collide::Seeker: {wants: [buoy]}
      Hull: {planks: $planks}
      Hold: {crates: [{good: tea, count: 3}, {}], tide: {first: 0.5}}
      Captain: {boat: $boat}
    children:
      boat: {prefab: Dinghy, args: {planks: 3}}
      lamp:
        components: {Lantern: {}, collide::Position: {}, collide::Pin: {to: $parent, offset: [0, -2]}}
  Galleon:
    extends: Ship
    params: {planks: i32 = 90}
    components: {Flagship: {}, Hull: {name: Albatross}}

systems:
  Steer: {writes: [Captain, Hold, Order, collide::Mover], unless: Port.closed}
  Bump: {reads: [collide::Touch], writes: [Hull, Port]}
  Settle: {reads: [weather::Wind], writes: [Hull]}
  Sink: {reads: [Hull], destroys: true, emits: [Wrecked]}
  Log: {reads: [Wrecked, weather::Gust], writes: [Port], main_thread: true}
  Launch: {reads: [Port], changes: [Convoy], creates: any}
schedules:
  Sail: [Steer, collide::Step, Bump]
  Day: {steps: [weather::Blow, Sail, Settle, Sink, Log, Launch]}

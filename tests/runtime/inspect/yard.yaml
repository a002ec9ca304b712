# A little of everything that the panel shows. tests/package/panel uses it too.
kiln: 1
namespace: yard
entities: 256

enums:
  Team: [red, blue, green]
structs:
  Breed: {fields: {eggs: i32, size: vec2, team: Team}}
tables:
  Breeds: {row: Breed, file: breeds.csv}
inputs:
  Controls:
    players: 2
    fields: {move: vec2, jump: button, slot: u8}
flags:
  Indoors: {hides: true}
components:
  Position: {fields: {at: vec2}}
  Velocity: {fields: {step: vec2}}
  Nest: {fields: {tile: {type: array<i8; 2>}, x: i8, y: i8}}
  Hen: {fields: {eggs: i32, likes: {type: u8, default: [red, green]}, name: string<8>}}
resources:
  Day: {fields: {hour: u32}}

prefabs:
  Hen:
    params: {at: vec2, eggs: i32}
    components: {Position: {at: $at}, Velocity: {}, Hen: {eggs: $eggs}}
  Coop:
    components: {Position: {}}
    children:
      perch:
        components: {Nest: {x: 3, y: -4}}
        children:
          hen: {prefab: Hen}

systems:
  Walk: {reads: [Velocity, Controls], writes: [Position, Day]}
schedules:
  Tick: [Walk]

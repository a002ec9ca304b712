# A group of each sort: of columns, of a pool that owns memory, and of one component.
kiln: 1
namespace: herd
entities: 512

flags:
  Tame: {}
  Asleep: {hides: true}
components:
  Place: {fields: {x: i32}}
  Pace: {fields: {dx: i32 = 1}}
  Rider: {pool: 1, requires: [Pace], fields: {mount: entity}}
  Name: {pool: 4, fields: {text: string}}
  Bell: {fields: {follows: entity}}
groups:
  Movers: {components: [Place, Pace], was: Walkers, doc: All that walk.}
  Pets: [Name, Tame]
  Belled: [Bell]

prefabs:
  Sheep:
    params: {x: i32}
    components: {Place: {x: $x}, Pace: {}}
  Shepherd:
    components: {Place: {}, Rider: {}}
    children:
      lamb: {prefab: Sheep}
      dog: {components: {Name: {text: Fly of the long green valley}, Tame: {}, Bell: {follows: $parent}}}

systems:
  Walk: {reads: [Pace], writes: [Place]}
  Track: {watches: [Place], reads: [Pace], sorts: true}

kiln: 1
namespace: scene
entities: 512
import: [{file: kiln/collide.yaml, capacity: {Touch: 40000, Hitmap: 512}}, kiln/pivot.yaml]

enums:
  Kind: [hero, foe, blade, wall]
  Height: [feet, body, head, sky]

flags:
  Away: {hides: true}

components:
  Health: {fields: {hp: i32 = 3}}
  Blade: {fields: {damage: i32 = 1}}

prefabs:
  Thing:
    params: {at: vec2, half: {type: vec2, default: [4, 4]}}
    components:
      collide::Position: {at: $at}
      collide::Body: {half: $half}
  Wall:
    extends: Thing
    components: {collide::Body: {solid: 15, advertises: [wall]}}
  Ledge:
    extends: Thing
    components: {collide::Body: {solid: [top]}}
  Walker:
    extends: Thing
    params: {velocity: vec2}
    components: {collide::Mover: {velocity: $velocity}}
  Crate:
    extends: Walker
    components: {collide::Body: {solid: 15}, collide::Mover: {carries: true}}
  Platform:
    extends: Crate
    components: {collide::Mover: {unstoppable: true}}
  Knight:
    extends: Thing
    components:
      collide::Body: {advertises: [foe], accepts: [blade]}
      Health: {}
    children:
      sword:
        components:
          collide::Position: {}
          collide::Pin: {to: $parent, offset: [6, 0]}
          collide::Body: {half: [4, 1], advertises: [blade]}
          Blade: {damage: 2}
  Soldier:
    params: {at: vec2}
    components:
      collide::Position: {at: $at}
      collide::Member: {}
      collide::Seeker: {wants: [hero]}
  Patrol:
    components: {collide::Squad: {}}
    children:
      first: {prefab: Soldier, args: {at: [0, 0]}}
      second: {prefab: Soldier, args: {at: [100, 0]}}
      third: {prefab: Soldier, args: {at: [100, 0]}}

systems:
  Blast:
    reads: [collide::Position, collide::Body, collide::Hitmap, collide::Tiles, collide::Asleep]
    writes: [collide::Workspace]
    destroys: true

# What stands in a room. Each prefab here is a class in Tiled.
components:
  Words:
    pool: 24
    fields: {text: string<100>}

resources:
  Caption:
    doc: The words that the hero is standing by.
    fields: {text: string<100>}

prefabs:
  Obstacle:
    extends: Thing
    components:
      collide::Body: {solid: [left, right, top, bottom], levels: [feet, body]}
  Tree:
    extends: Obstacle
    params: {kind: i32}
    components:
      collide::Body: {half: [8, 5], levels: [feet, body, head], advertises: [cover]}
      Sprite: {name: trunk, row: $kind}
    children:
      crown:
        components:
          collide::Position: {at: $at}
          Sprite: {name: crown, level: overhead, lift: 7, row: $kind}
  Bush:
    extends: Obstacle
    components:
      collide::Body: {half: [8, 7], accepts: [blade]}
      Health: {cry: cut}
      Leafy: {}
      Remains: {sprite: leaves_fall, ticks: 24, sound: cut}
      Sprite: {name: bush}
  Pot:
    extends: Obstacle
    components:
      collide::Body: {half: [8, 7], accepts: [blade]}
      Health: {}
      Remains: {sprite: shards_fly, ticks: 24, sound: cut}
      Sprite: {name: pot}
  Rock:
    extends: Obstacle
    params: {kind: i32}
    components:
      collide::Body: {half: [7, 5]}
      Sprite: {name: rock, row: $kind}
  Brazier:
    extends: Obstacle
    components:
      collide::Body: {half: [5, 3]}
      Sprite: {name: brazier_burns}
  Hint:
    doc: Shows its words while the hero is in it.
    extends: Thing
    params: {half: vec2, words: string<100>}
    components:
      collide::Body: {half: $half, advertises: [words]}
      Words: {text: $words}
  Sign:
    extends: Obstacle
    params: {words: string<100>, kind: i32}
    components:
      collide::Body: {half: [6, 3]}
      Sprite: {name: sign, row: $kind}
    children:
      reach: {prefab: Hint, args: {at: $at, half: [18, 18], words: $words}}
  Ledge:
    doc: Can be entered only from above.
    extends: Thing
    params: {half: vec2}
    components:
      collide::Body: {half: $half, solid: [left, right, bottom], advertises: [ledge]}
  Stubble:
    extends: Thing
    components: {Sprite: {name: stubble, level: ground}}
  Flower:
    extends: Thing
    params: {kind: i32, phase: i32}
    components:
      Sprite: {name: flower_sways, level: ground, row: $kind, age: $phase}
  Banner:
    extends: Thing
    components: {Sprite: {name: banner, level: ground}}
  Arch:
    doc: The top of a door frame.
    extends: Thing
    params: {kind: i32}
    components: {Sprite: {name: arch, level: overhead, row: $kind}}

systems:
  Read:
    reads: [collide::Touch, Words]
    writes: [Caption]

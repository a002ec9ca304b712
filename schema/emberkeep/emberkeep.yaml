# Emberkeep, a top-down sword game. Lengths are in pixels and times in ticks, 60 a second.
kiln: 1
namespace: emberkeep
entities: 256

enums:
  Direction: [down, up, left, right]
  Tile: [grass, path, water, wall]
  Level:
    doc: Each level is drawn over the one before.
    values: [ground, standing, overhead]

structs:
  Picture:
    doc: One sprite of a frame, in its place.
    fields: {name: string<15>, at: vec2, lift: f32, level: Level, column: i32, row: i32}

flags:
  Solid: {doc: Its box stops whoever walks into it.}
  Leafy: {doc: It falls to leaves and stubble when it dies.}

components:
  Position:
    doc: Where it stands on the ground.
    fields: {at: vec2}
  Velocity:
    fields: {step: vec2}
  Box:
    doc: The ground that it covers, around its position.
    fields: {half: vec2}
  Pinned:
    doc: It moves with another entity.
    fields: {to: entity, offset: vec2}
  Health:
    fields:
      hp: i32 = 1
      safe_ticks: {type: i32, doc: "Set by a blow, so that one swing counts once."}
  Harmful:
    doc: Hurts whatever has health and touches its box.
    fields: {damage: i32 = 1}
  Lifetime:
    fields: {ticks_left: i32}
  Sprite:
    fields:
      name: string<15>
      level: Level = standing
      lift: {type: f32, doc: How far above its position it is drawn.}
      column: i32
      row: i32
  Animation:
    doc: Steps through the sprite's columns.
    fields: {ticks_per_frame: i32, age: i32}
  Hero:
    pool: 1
    fields:
      facing: Direction
      speed: f32 = 1.25
      stride: {type: i32, doc: Ticks spent walking since the last stop.}
      body: entity
      head: entity
      sword: {type: entity, doc: Alive only during a swing.}
  Arc:
    doc: A swing in progress.
    pool: 4
    fields: {towards: Direction, age: i32}

resources:
  Controls:
    doc: The player's input for this tick.
    fields: {move: vec2, attack: bool}
  Terrain:
    fields:
      rows: array<array<Tile; 20>; 12>
  Frame:
    doc: What the renderer draws, back to front. It is filled again on every tick.
    fields:
      pictures: {type: vector<Picture; 256>, transient: true}

prefabs:
  Hero:
    doc: The feet, which carry a body and a head.
    params: {at: vec2}
    components:
      Position: {at: $at}
      Velocity: {}
      Box: {half: {x: 5, y: 4}}
      Hero: {body: $body, head: $head}
      Sprite: {name: feet}
    children:
      body:
        components: {Position: {at: $at}, Pinned: {to: $parent}, Sprite: {name: body}}
      head:
        components: {Position: {at: $at}, Pinned: {to: $parent}, Sprite: {name: head}}
  Sword:
    params: {wielder: entity, towards: Direction}
    components:
      Position: {}
      Pinned: {to: $wielder}
      Arc: {towards: $towards}
      Box: {half: {x: 6, y: 6}}
      Harmful: {}
      Sprite: {name: sword, lift: 5}

  Scenery:
    params: {at: vec2}
    components:
      Position: {at: $at}
  Tree:
    extends: Scenery
    components: {Box: {half: {x: 8, y: 5}}, Solid: {}, Sprite: {name: trunk}}
    children:
      crown:
        components: {Position: {at: $at}, Sprite: {name: crown, level: overhead, lift: 7}}
  Bush:
    extends: Scenery
    components: {Box: {half: {x: 8, y: 7}}, Solid: {}, Health: {}, Leafy: {}, Sprite: {name: bush}}
  Stubble:
    extends: Scenery
    components: {Sprite: {name: stubble, level: ground}}
  Leaves:
    extends: Scenery
    components:
      Sprite: {name: leaves, level: overhead}
      Animation: {ticks_per_frame: 4}
      Lifetime: {ticks_left: 24}
  Flower:
    extends: Scenery
    params: {kind: i32, phase: i32}
    components:
      Sprite: {name: flower, level: ground, row: $kind}
      Animation: {ticks_per_frame: 18, age: $phase}
  Ripple:
    extends: Scenery
    params: {phase: i32}
    components:
      Sprite: {name: ripple, level: ground}
      Animation: {ticks_per_frame: 16, age: $phase}
  Brazier:
    extends: Scenery
    components:
      Box: {half: {x: 5, y: 3}}
      Solid: {}
      Sprite: {name: brazier}
      Animation: {ticks_per_frame: 7}
  Banner:
    extends: Scenery
    components: {Sprite: {name: banner, level: ground}}
  Gate:
    extends: Scenery
    components: {Sprite: {name: gate, level: ground}}

systems:
  Steer:
    doc: Turns the hero and sets their pace. A swing roots them to the spot.
    reads: [Controls]
    writes: [Hero, Velocity]
  Attack:
    doc: Gives the hero a new sword for each attack.
    reads: [Controls]
    writes: [Hero]
    creates: [Sword]
    destroys: true
  Swing:
    doc: Sweeps each sword through its arc, and destroys it at the end.
    writes: [Arc, Pinned, Sprite]
    destroys: true
  Move:
    doc: Moves one axis at a time, so that walkers slide along what stops them.
    reads: [Velocity, Box, Solid, Terrain]
    writes: [Position]
  Follow:
    reads: [Pinned]
    writes: [Position]
  Hurt:
    reads: [Position, Box, Harmful]
    writes: [Health]
  Perish:
    reads: [Position, Health, Leafy]
    creates: [Stubble, Leaves]
    destroys: true
  Expire:
    writes: [Lifetime]
    destroys: true
  Animate:
    writes: [Animation, Sprite]
  Pose:
    doc: Picks the frames of the hero's feet, body and head.
    reads: [Hero, Arc]
    writes: [Sprite]
  Compose:
    reads: [Position, Sprite]
    writes: [Frame]

schedules:
  Show: [Pose, Compose]
  Tick: [Steer, Attack, Swing, Move, Follow, Hurt, Perish, Expire, Animate, Show]

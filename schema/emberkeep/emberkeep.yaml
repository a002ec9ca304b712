# Emberkeep, a top-down sword game. Lengths are in pixels and times in ticks, 60 a second.
kiln: 1
namespace: emberkeep
entities: 256
import: [kiln/collide.yaml]

enums:
  Direction: [down, up, left, right]
  Category:
    doc: What a body can be to those that it touches.
    values: [harm]
  Tile: [grass, path, water, wall]
  Level:
    doc: Each level is drawn over the one before.
    values: [ground, standing, overhead]

structs:
  Picture:
    doc: One sprite of a frame, in its place.
    fields: {name: string<15>, at: vec2, lift: f32, level: Level, column: i32, row: i32}

flags:
  Leafy: {doc: It falls to leaves and stubble when it dies.}

components:
  Health:
    fields:
      hp: i32 = 1
      safe_ticks: {type: i32, doc: "Set by a blow, so that one swing counts once."}
  Harmful:
    doc: What its touch takes from the health of whatever accepts harm.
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
      collide::Position: {at: $at}
      collide::Body: {half: [5, 4]}
      collide::Mover: {slide: 4}
      Hero: {body: $body, head: $head}
      Sprite: {name: feet}
    children:
      body:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          Sprite: {name: body}
      head:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          Sprite: {name: head}
  Sword:
    params: {wielder: entity, towards: Direction}
    components:
      collide::Position: {}
      collide::Pin: {to: $wielder}
      Arc: {towards: $towards}
      collide::Body: {half: [6, 6], advertises: [harm]}
      Harmful: {}
      Sprite: {name: sword, lift: 5}

  Walls:
    doc: Takes the Tiles that stand for a room's walls and water.
    components: {collide::Position: {}}
  Scenery:
    params: {at: vec2}
    components:
      collide::Position: {at: $at}
  Tree:
    extends: Scenery
    components:
      collide::Body: {half: [8, 5], solid: &all_sides [left, right, top, bottom]}
      Sprite: {name: trunk}
    children:
      crown:
        components:
          collide::Position: {at: $at}
          Sprite: {name: crown, level: overhead, lift: 7}
  Bush:
    extends: Scenery
    components:
      collide::Body: {half: [8, 7], solid: *all_sides, accepts: [harm]}
      Health: {}
      Leafy: {}
      Sprite: {name: bush}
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
      collide::Body: {half: [5, 3], solid: *all_sides}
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
    writes: [Hero, collide::Mover]
  Attack:
    doc: Gives the hero a new sword for each attack.
    reads: [Controls]
    writes: [Hero]
    creates: [Sword]
    destroys: true
  Swing:
    doc: Sweeps each sword through its arc, and destroys it at the end.
    writes: [Arc, collide::Pin, Sprite]
    destroys: true
  Hurt:
    reads: [collide::Touch, Harmful]
    writes: [Health]
  Perish:
    reads: [collide::Position, Health, Leafy]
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
    reads: [collide::Position, Sprite]
    writes: [Frame]

schedules:
  Show: [Pose, Compose]
  Tick: [Steer, Attack, Swing, collide::Step, Hurt, Perish, Expire, Animate, Show]

# What is drawn, and how it moves.
enums:
  Level:
    doc: Each level is drawn over the one before.
    values: [ground, standing, overhead]
  Stance: [walking, pushing, reeling, rejoicing, tumbling, fainting]

components:
  Sprite:
    fields:
      name: {type: string<15>, doc: "Of a sprite or an animation. With none, nothing is drawn."}
      level: Level = standing
      lift: {type: f32, doc: How far above its position it is drawn.}
      column: i32
      row: i32
      age: {type: i32, doc: "Picks an animation's column. Below zero, the thing has yet to appear."}
      depth: {type: i32, doc: Orders the parts of one thing from back to front.}
  Shadow:
    fields:
      size: {type: i32, default: 4, doc: "From 0 to 4, or less for none."}
  Lifetime:
    fields: {ticks_left: i32}
  Figure:
    doc: Feet that carry a body, a head and a sword. The hero and the knights are figures.
    pool: 24
    fields:
      facing: Direction
      gaze: {type: Direction, doc: Where the head is turned.}
      stance: Stance
      stride: {type: i32, doc: Ticks spent in this stance since the last stop.}
      height: {type: f32, doc: Above the floor.}
      swing: {type: i32, doc: "Ticks since the swing began, or 0."}
      rebound: {type: i32, doc: Ticks left of a swing that bounced.}
      wind_up: {type: i32, doc: How long the sword is held back before it moves.}
      body: entity
      head: entity

prefabs:
  Thing:
    params: {at: vec2}
    components: {collide::Position: {at: $at}}
  Effect:
    doc: Plays an animation once.
    extends: Thing
    params: {sprite: string<15>, ticks: i32 = 20, lift: f32, row: i32}
    components:
      Sprite: {name: $sprite, lift: $lift, row: $row}
      Lifetime: {ticks_left: $ticks}

systems:
  Pose:
    doc: Picks the frames of each figure's feet, body and head.
    reads: [Figure]
    writes: [Sprite]
  Animate:
    writes: [Sprite]
  Expire:
    writes: [Lifetime]
    destroys: true

# Blows, and what comes of them. Nothing here knows who strikes whom.
enums:
  Drop: [nothing, maybe_heart, ember]

structs:
  Blow: {fields: {damage: i32, from: vec2}}
  FoeStats:
    fields:
      hp: u8 = 1
      damage: {type: u8, default: 1, doc: "In half hearts: of its sword, or else of its touch."}
      pace: {type: f32, default: 1, doc: It multiplies the speeds of its moves and its shots.}

tables:
  Foes: {row: FoeStats, file: foes.csv}

flags:
  Foe: {doc: A ward stays shut while one lives.}
  Leafy: {doc: It leaves stubble.}
  Brittle: {doc: It breaks on whatever it meets., requires: [Health]}

components:
  Health:
    doc: A blow to any part that is pinned to it counts against it.
    requires: [collide::Position]
    fields:
      hp: {type: i32, default: 1, doc: The hero's are half hearts.}
      max_hp: {type: i32, doc: Of those whose health is shown.}
      grace: {type: i32, default: 16, doc: How long a blow leaves it safe.}
      safe_ticks: i32
      cry: Sound = hit
      blow: {type: Blow, doc: The hardest of those that are about to land.}
  Breed:
    fields:
      stats: row<Foes>
      full_hp: {type: i32, default: 1, doc: What its Health would be if it had never been hit.}
  Harmful:
    fields: {damage: i32 = 1}
  Recoil:
    fields:
      give: {type: f32, default: 3, doc: How fast a blow throws it back.}
      velocity: vec2
      ticks_left: i32
  Guard:
    doc: While it is raised, blades bounce off a figure's front, or off every side of anything else.
    fields: {raised: bool = true}
  Sword:
    doc: Swings with the figure that it is pinned to.
    pool: 24
    fields: {moving: string<15>, resting: string<15>}
  Remains:
    doc: What takes its place when it dies or opens.
    requires: [collide::Position, Sprite]
    fields:
      sprite: string<15> = puff_out
      ticks: i32 = 20
      sound: Sound = defeat
      drop: Drop = maybe_heart

prefabs:
  Sword:
    extends: Thing
    params: {moving: string<15>, resting: string<15>}
    components:
      collide::Pin: {to: $parent}
      Sprite: {}
      collide::Body: {half: [7, 7], levels: [feet, body, head]}
      Sword: {moving: $moving, resting: $resting}
      Harmful: {}
  Shot:
    extends: Thing
    params: {velocity: vec2}
    components:
      collide::Body: {half: [2, 2], offset: [0, -4], levels: [body], advertises: [menace], accepts: [blade]}
      collide::Mover: {velocity: $velocity}
      Harmful: {}
      Health: {}
      Brittle: {}
      Remains: {sprite: spark_flies, ticks: 12, sound: cut, drop: nothing}
      Sprite: {name: shot_spins, lift: 6}
      Shadow: {size: 1}

systems:
  Muster:
    doc: Gives each foe the damage and the hit points of its row, less those that it has lost.
    reads: [Foes, Sword, collide::Pin]
    writes: [Breed, Health, Harmful]
  Swing:
    doc: Sweeps each sword through its arc. Only a moving one is a blade.
    reads: [Sword]
    writes: [Figure, collide::Pin, collide::Body, Sprite, Sounds]
  Knock:
    doc: Overrules the pace of whatever is recoiling.
    writes: [Recoil, collide::Mover]
  Hurt:
    reads: [collide::Touch, collide::Position, collide::Pin, Harmful, Guard, Brittle]
    writes: [Health, Recoil, Figure, Sounds]
    creates: [Effect]
  Rebound:
    doc: Bounces a swing off a solid that it cannot hurt.
    reads: [collide::Position, collide::Body, collide::Hitmap, collide::Tiles, collide::Asleep, Exit]
    writes: [Figure, Recoil, Sounds]
    creates: [Effect]
  Shatter:
    reads: [Brittle, collide::Mover]
    writes: [Health]
  Perish:
    reads: [collide::Position, Health, Remains, Leafy, Whereabouts, Dice]
    writes: [Sounds]
    changes: [rooms::Contents]
    creates: [Effect, Stubble, Heart, Ember]
    destroys: true

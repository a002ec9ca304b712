routines:
  Duty:
    vars: {patience: i32}
    conditions: [sees_hero, near_post, in_reach]
    commands:
      stand: {ticks: i32, doc: "Like walk and search, it ends early at the sight of the hero."}
      walk: {ticks: i32}
      search: {ticks: i32}
      exclaim: {found: bool}
      chase: {}
      swing: {}
      recover: {ticks: i32, doc: Stands with its shield lowered.}
      go_home: {ticks: i32}
    body: |
      while True:
          while not sees_hero():
              stand(45)
              walk(70)
              search(100)
          exclaim(True)
          wait(24)
          patience = 120
          while patience > 0 and near_post():
              patience = 120 if sees_hero() else patience - 1
              if in_reach():
                  swing()
                  recover(48)
              else:
                  chase()
                  wait(1)
          exclaim(False)
          wait(30)
          go_home(240)

structs:
  Drill:
    fields:
      leash: {type: f32, doc: How far from its post it will chase.}
      beat: {type: f32, doc: How far from its post it walks.}
      reach: {type: f32, doc: How near the hero must be for it to swing.}
      walking_pace: f32
      chasing_pace: f32
      turning_ticks: u8

tables:
  Drills: {row: Drill, file: drills.csv}

components:
  Knight:
    pool: 16
    requires: [collide::Position]
    fields:
      duty: Duty
      drill: row<Drills> = guard
      timer: {type: i32, doc: Ticks spent on the present command.}
      post: vec2
      seeing: bool
      last_seen: vec2
      shield: entity
      vision: entity

prefabs:
  Knight:
    extends: Thing
    params: {facing: Direction}
    components:
      collide::Body: {half: [5, 4], levels: [feet]}
      collide::Mover: {slide: 8}
      Knight: {post: $at, shield: $shield, vision: $vision}
      Figure: {facing: $facing, gaze: $facing, wind_up: 22, body: $body, head: $head}
      Foe: {}
      Breed: {stats: knight}
      Health: {}
      Guard: {}
      Recoil: {give: 2.5}
      Remains: {sprite: knight_dies, ticks: 42}
      Sprite: {name: knight_feet}
      Shadow: {}
    children:
      body:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          collide::Body: {half: [6, 6], offset: [0, -4], levels: [body], advertises: [menace], accepts: [blade]}
          Harmful: {}
          Sprite: {name: knight_body, depth: 1}
      head:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          collide::Body: {half: [5, 4], offset: [0, -12], levels: [head], accepts: [blade]}
          Sprite: {name: knight_head, depth: 2}
      sword: {prefab: Sword, args: {at: $at, resting: knight_blade, moving: knight_sword}}
      shield:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          collide::Body: {half: [4, 4], levels: [body], accepts: [blade]}
          Sprite: {name: knight_shield, depth: 4}
      vision:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          collide::Body: {levels: [feet], accepts: [hero]}
          collide::Hitmap: {outline: [[0, 0], [1, 0], [0, 1]]}

systems:
  Watch:
    doc: Turns each knight's shield and vision, and tells it what it saw.
    reads: [collide::Touch, collide::Position, collide::Tiles, collide::Asleep, collide::Pin, Figure, Guard, Health, Hero]
    writes: [Knight, collide::Body, collide::Hitmap, collide::Workspace, Sprite]
  Patrol:
    doc: Steps each knight's routine.
    reads: [collide::Position, Dice, Breed, Foes, Drills]
    writes: [Knight, Figure, Guard, collide::Mover, Sounds]
    creates: [Effect]
  Jostle:
    doc: Keeps knights a step apart.
    reads: [Knight, collide::Position]
    writes: [collide::Mover]

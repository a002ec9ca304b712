# The lesser foes.
routines:
  Ooze:
    conditions: {near: {range: f32}}
    commands: {show: {column: i32}, aim: {speed: f32}, roam: {speed: f32}, leap: {ticks: i32}, rest: {ticks: i32}}
    body: |
      while True:
          rest(40)
          show(2)
          wait(18)
          if near(88):
              aim(1.5)
          else:
              roam(0.7)
          show(3)
          leap(22)
  Swoop:
    conditions: {near: {range: f32}}
    commands: {aim: {speed: f32}, roam: {speed: f32}, circle: {ticks: i32}, fly: {ticks: i32}}
    body: |
      while True:
          while not near(96):
              roam(0.4)
              fly(30)
          circle(70)
          aim(0)
          wait(16)
          aim(1.9)
          fly(42)
  Spit:
    conditions: {near: {range: f32}}
    commands: {show: {column: i32}, spit: {speed: f32}, rest: {ticks: i32}}
    body: |
      while True:
          rest(75)
          if near(128):
              show(2)
              wait(30)
              show(3)
              spit(1.5)
              wait(14)

components:
  Creature:
    requires: [collide::Position, collide::Mover, collide::Seeker, Breed, Sprite]
    fields:
      timer: {type: i32, doc: Ticks spent on the present command.}
  Slime: {fields: {routine: Ooze}}
  Bat: {fields: {routine: Swoop}}
  Spitter: {fields: {routine: Spit}}

prefabs:
  Creature:
    extends: Thing
    components:
      collide::Body: {advertises: [menace], accepts: [blade]}
      collide::Mover: {}
      collide::Seeker: {wants: [hero]}
      Creature: {}
      Foe: {}
      Harmful: {}
      Health: {}
      Remains: {}
      Shadow: {size: 3}
  Slime:
    doc: Leaps along the ground.
    extends: Creature
    components:
      collide::Body: {half: [5, 4], levels: [feet]}
      Slime: {}
      Breed: {stats: slime}
      Recoil: {}
      Sprite: {name: slime}
  Bat:
    doc: Circles and swoops, over water, bushes and pits.
    extends: Creature
    components:
      collide::Body: {half: [5, 4], offset: [0, -10], levels: [head]}
      Bat: {}
      Breed: {stats: bat}
      Sprite: {name: bat_flies, lift: 12}
      Shadow: {size: 2}
  Spitter:
    doc: Stays where it grew, and spits fire that a sword can cut.
    extends: Creature
    components:
      collide::Body: {half: [6, 5], levels: [feet]}
      Spitter: {}
      Breed: {stats: spitter}
      Sprite: {name: spitter}

systems:
  Prowl:
    doc: Steps each creature's routine.
    reads: [collide::Position, collide::Seeker, Whereabouts, Dice, Breed, Foes]
    writes: [Creature, Slime, Bat, Spitter, collide::Mover, Sprite, Sounds]
    changes: [rooms::Contents]
    creates: [Shot]

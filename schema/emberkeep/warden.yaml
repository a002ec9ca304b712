# The boss: a squad that the Warden leads, so its wisps share its target.
routines:
  Wrath:
    vars: {volleys: i32}
    conditions: [wounded, has_clear_run, struck_hero]
    commands:
      pose: {column: i32, doc: Stands still.}
      summon: {doc: Replaces the wisps that were cut down.}
      stalk: {ticks: i32, doc: "Walks at the hero, round whatever is in the way."}
      close_in: {ticks: i32, doc: Stalks faster until it has a clear run.}
      aim: {doc: "Fixes the course of its charge, so that a step aside dodges it."}
      volley: {shots: i32}
      unleash: {on: bool}
      charge: {speed: f32, doc: Ends at the hero or at a wall.}
      reel: {ticks: i32, doc: Its guard is down.}
    body: |
      wait(60)
      while True:
          pose(4)
          summon()
          wait(40)
          stalk(100)
          volleys = 2 if wounded() else 1
          while volleys > 0:
              pose(4)
              wait(36)
              volley(5 if wounded() else 3)
              volleys -= 1
          unleash(True)
          stalk(150)
          unleash(False)
          close_in(240)
          if has_clear_run():
              pose(5)
              aim()
              wait(36)
              charge(3.4 if wounded() else 2.8)
              if not struck_hero():
                  reel(140)
  Serve:
    conditions: [unleashed]
    commands: {orbit: {}, glare: {}, dive: {ticks: i32}}
    body: |
      while True:
          while not unleashed():
              orbit()
              wait(1)
          glare()
          dive(60)
          while unleashed():
              orbit()
              wait(1)

components:
  Warden:
    pool: 2
    requires: [Creature, collide::Body, Guard, Health]
    fields:
      routine: Wrath
      halo: {type: vec2, default: [1, 0], doc: From it to its first wisp's place.}
      unleashed: bool
      waypoint: {type: vec2, doc: Where its present step ends.}
      course: {type: vec2, doc: "The direction of the charge that it has aimed, or zero."}
  Wisp:
    pool: 8
    requires: [Creature]
    fields: {routine: Serve}

prefabs:
  Wisp:
    extends: Creature
    components:
      collide::Body: {half: [4, 4], offset: [0, -6], levels: [body]}
      collide::Mover: {unstoppable: true}
      collide::Seeker: {wants: []}
      collide::Member: {}
      Wisp: {}
      Breed: {stats: wisp}
      Sprite: {name: wisp_burns, lift: 8}
      Shadow: {size: 1}
  WardenAlone:
    extends: Creature
    components:
      collide::Body: {half: [13, 9], offset: [0, -3], levels: [feet, body]}
      collide::Member: {}
      Warden: {}
      Breed: {stats: warden}
      Health: {max_hp: 1, grace: 30}
      Guard: {}
      Remains: {sprite: warden_dies, ticks: 100, sound: roar, drop: ember}
      Sprite: {name: warden}
      Shadow: {size: 4}
  Warden:
    params: {at: vec2}
    components: {collide::Squad: {}}
    children:
      leader: {prefab: WardenAlone, args: {at: $at}}
      left: {prefab: Wisp, args: {at: $at}}
      right: {prefab: Wisp, args: {at: $at}}

systems:
  Reign:
    doc: Steps the routines of the Warden and its wisps, which go out when it dies.
    reads: [collide::Position, collide::Seeker, collide::Member, collide::Squad, collide::Hitmap,
            collide::Tiles, collide::Asleep, Whereabouts, Breed, Foes]
    writes: [Creature, Warden, Wisp, Guard, Health, collide::Body, collide::Mover, Sprite, Sounds]
    changes: [Children, rooms::Contents]
    creates: [Wisp, Shot]

components:
  Hero:
    pool: 2
    requires: [collide::Position, collide::Body, Figure, Health, Recoil]
    fields:
      speed: f32 = 1.4
      keys: i32
      has_ember: bool
      shove: {type: i32, doc: Ticks spent walking into something.}
      hop: {type: i32, doc: Ticks left of a hop down a ledge.}
      joy: {type: i32, doc: Ticks left of holding up a prize.}

prefabs:
  Hero:
    doc: The feet, which carry a body, a head and a sword.
    extends: Thing
    components:
      collide::Body:
        half: [5, 4]
        levels: [feet]
        advertises: [hero]
        accepts: [menace, loot, lock, words, ledge, exit]
      collide::Mover: {slide: 7, ignores: [hole]}
      Hero: {}
      Figure: {body: $body, head: $head}
      Health: {hp: 6, max_hp: 6, grace: 70, cry: hurt}
      Recoil: {}
      Sprite: {name: feet}
      Shadow: {}
    children:
      body:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          collide::Body: {half: [4, 4], offset: [0, -4], levels: [body], accepts: [blade, menace]}
          Sprite: {name: body, depth: 1}
      head:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent}
          collide::Body: {half: [4, 4], offset: [0, -10], levels: [head], accepts: [menace]}
          Sprite: {name: head, depth: 2}
      sword: {prefab: Sword, args: {at: $at, moving: sword}}

systems:
  Steer:
    doc: Turns the hero, sets their pace and starts their swings.
    reads: [Controls, Health, Recoil]
    writes: [Hero, Figure, collide::Mover]
  Hop:
    doc: Takes the hero down a ledge.
    reads: [collide::Touch, collide::Position, collide::Body]
    writes: [Hero, Figure, Sounds]
    creates: [Effect]

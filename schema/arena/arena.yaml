# Arena, a platform shooter for one or two. Lengths are in pixels and times in ticks, 256 a second.
# The routines give speeds in pixels a second.
kiln: 1
namespace: arena
entities: 512
import: [kiln/collide.yaml, kiln/rooms.yaml]

enums:
  Kind:
    doc: The categories of collision.
    values: [hero, foe, harm, shot, gift]
  Level:
    doc: Ledges and lifts are only on the ground level, so what flies passes through them.
    values: [ground, air]
  Power: [heal, rapid, spread, shield]
  Species: [crawler, flock, gunner, column]

inputs:
  Controls:
    players: 2
    fields:
      move: {type: vec2, bind: [keys.wasd, keys.arrows@1, pad.left_stick, pad.dpad]}
      jump: {type: button, bind: [key.w, key.x, mouse.right, key.up@1, key.comma@1, pad.left_trigger, pad.b, pad.dpad_up]}
      fire: {type: button, bind: [mouse.left, key.space, key.z, key.period@1, key.right_ctrl@1, pad.right_trigger, pad.a]}
      pointer: {type: vec2, bind: [mouse.position]}
      aim: {type: vec2, bind: [pad.right_stick]}
      again: {type: button, bind: [key.enter, pad.y]}
      present: {type: bool, doc: An online match sets it for each player who is there.}

structs:
  Pad:
    doc: What one player asks for in a tick. With no `aim`, the hero fires the way that it faces.
    fields: {run: f32, jump: bool, drop: bool, fire: bool, aim: vec2}
  Seat:
    fields:
      pad: Pad
      joined: bool
      waiting: {type: bool, doc: The world had no room for its hero.}
      score: i32
      hero: entity
      pointer: {type: vec2, default: {x: 192, y: 108}, doc: The mouse starts at the centre.}
      pointing: {type: i32, doc: Ticks left in which a resting mouse still aims.}
  HeroStats:
    doc: Speeds are in pixels a second.
    fields:
      run: f32
      grip: {type: f32, doc: The speed that it can gain or lose in a second.}
      jump: f32
      low_jump: {type: f32, doc: The most that is left of a jump once its button is let go.}
      gun: Gun
      gifts: {type: array<i32; Power>, doc: "Hearts for `heal`, and seconds for the others."}
  Gun:
    fields:
      speed: f32
      spread: {type: f32, doc: How fast the outer shots of a spread part from the middle one.}
      rate: {type: u8, doc: Shots a second.}
      rapid_rate: u8
  FoeStats:
    fields:
      hp: u8 = 1
      points: i32
      gift_odds: {type: u8, doc: "The chance that it drops a gift, in a hundred."}
      pace: {type: f32, default: 1, doc: It multiplies the speeds and the tempo of its routine.}

tables:
  Heroes: {row: HeroStats, file: heroes.yml}
  Foes: {row: FoeStats, file: foes.yml}

flags:
  Heavy: {doc: It falls.}
  Brittle: {doc: It ends where it is blocked., requires: [collide::Mover]}

components:
  Sprite:
    fields:
      name: string<7>
      layer: {type: u8, default: 1, doc: "From 0, at the back, to 2."}
      variant: i32
      age: i32
  Health:
    fields: {hp: i32 = 1, flash: {type: i32, doc: Ticks for which it shows that it was hurt.}}
  Lifetime:
    fields: {ticks: i32}
  Shuttle:
    doc: Goes to and fro, with a rest at each end.
    pool: 32
    fields: {from: vec2, travel: vec2, period: i32, age: i32}
  Hero:
    pool: 2
    requires: [collide::Position, Health]
    fields:
      stats: row<Heroes> = runner
      seat: u8
      facing: f32 = 1
      aim: {type: vec2, doc: It is 1 long.}
      footing: {type: i32, doc: "Ticks left in which it can jump, having left the ground."}
      eagerness: {type: i32, doc: Ticks left in which a jump that was asked for will happen.}
      held_jump: bool
      reload: i32
      rapid: i32
      spread: i32
      shield: i32
  Shot: {requires: [collide::Mover], fields: {seat: u8}}
  Gift: {requires: [collide::Position, Lifetime], fields: {power: Power}}
  Beam: {pool: 8, fields: {species: Species, ticks: i32 = 230}}
  Foe:
    requires: [Health]
    fields:
      stats: row<Foes>
      full_hp: {type: i32, default: 1, doc: What its Health would be if it had never been hit.}
      facing: f32 = 1
      timer: {type: i32, doc: Steps spent on the present command.}
      hit_by: {type: u8, doc: The seat that scores when it dies.}
  Crawler: {fields: {routine: Crawl}}
  Wasp: {requires: [collide::Member], fields: {routine: Swarm}}
  Gunner: {fields: {routine: Snipe}}
  Column: {fields: {routine: Ram}}

resources:
  Match:
    fields:
      seats: array<Seat; 2>
      over: bool
      best: {type: i32, doc: The highest total of the matches before.}
      refusals: {type: i32, doc: Things that the world had no room for.}
  Waves:
    fields:
      number: i32
      age: {type: i32, doc: Ticks since this wave was announced.}
      sent: i32
      last_sent: {type: i32, doc: The age at which the last was sent.}
  Spots:
    doc: The places that the stage's map names.
    fields: {machine: vec2, starts: array<vec2; 2>, vaults: array<vec2; 2>}
  Dice: {fields: {random: rng}}

routines:
  Crawl:
    doc: Scuttles after its target, and hops at one that is close or above it.
    conditions: [is_near, is_below, has_landed]
    commands: {face: {}, run: {speed: i32, steps: i32}, hop: {speed: i32}}
    body: |
      while True:
          face()
          run(42, 230)
          if has_landed() and (is_near() or is_below()):
              run(0, 80)
              face()
              if is_below():
                  hop(290)
              else:
                  hop(190)
              run(70, 140)
  Swarm:
    doc: The leader draws off and then dives; the others fly after the one ahead.
    conditions: [leads]
    commands: {follow: {}, face: {}, hover: {distance: i32, steps: i32}, dash: {speed: i32, steps: i32}}
    body: |
      while True:
          while not leads():
              follow()
              wait(1)
          hover(105, 640)
          face()
          dash(85, 440)
  Snipe:
    doc: Keeps its distance at its target's height, and fires in pairs.
    vars: {shots: i32}
    commands: {face: {}, hover: {distance: i32, steps: i32}, dash: {speed: i32, steps: i32}, fire: {}}
    body: |
      while True:
          hover(110, 600)
          dash(0, 110)
          shots = 0
          while shots < 2:
              face()
              fire()
              wait(50)
              shots += 1
  Ram:
    doc: Grinds towards its target, and charges one that is close.
    conditions: [is_near]
    commands: {face: {}, run: {speed: i32, steps: i32}}
    body: |
      while True:
          face()
          run(18, 200)
          if is_near():
              run(0, 140)
              run(105, 220)
              run(0, 200)

prefabs:
  Thing:
    params: {at: vec2}
    components:
      collide::Position: {at: $at}

  Lift:
    doc: A floating platform that can be jumped through from below.
    extends: Thing
    params: {travel_x: f32, travel_y: f32, period: i32 = 2000, age: i32}
    components:
      collide::Body: {half: [16, 3], solid: [top]}
      collide::Mover: {unstoppable: true, carries: true}
      Shuttle: {from: $at, travel: {x: $travel_x, y: $travel_y}, period: $period, age: $age}
      Sprite: {name: lift, layer: 0}
  Shocker:
    doc: A platform that is safe on top, with a child that is harmful below.
    extends: Lift
    components: {collide::Body: {half: [22, 4], solid: 15}, Sprite: {name: shocker}}
    children:
      sparks:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent, offset: [0, 7]}
          collide::Body: {half: [17, 3], advertises: [harm]}
          Sprite: {name: sparks}
  Door:
    extends: Lift
    components:
      collide::Body: {half: [3, 24], solid: 15, levels: [ground, air]}
      Sprite: {name: door}
  Machine:
    extends: Thing
    components: {Sprite: {name: machine, layer: 0}}

  Hero:
    extends: Thing
    params: {seat: u8, facing: f32 = 1}
    components:
      collide::Body: {half: [4, 7], levels: [ground, air], advertises: [hero], accepts: [harm, gift]}
      collide::Mover: {}
      Hero: {seat: $seat, facing: $facing, shield: 512}
      Health: {hp: 5}
      Heavy: {}
      Sprite: {name: stand, layer: 2}
  Missile:
    extends: Thing
    params: {velocity: vec2}
    components:
      collide::Body: {half: [2, 2], levels: [air], advertises: [harm]}
      collide::Mover: {velocity: $velocity}
      Brittle: {}
      Lifetime: {ticks: 1200}
      Sprite: {name: bolt, layer: 2}
  Shot:
    extends: Missile
    params: {seat: u8}
    components:
      collide::Body: {half: [3, 2], levels: [ground, air], advertises: [shot]}
      Shot: {seat: $seat}
      Lifetime: {ticks: 150}
      Sprite: {name: shot, variant: $seat}
  Gift:
    extends: Thing
    params: {power: Power, variant: i32, ticks: i32 = 2600}
    components:
      collide::Body: {half: [5, 6], advertises: [gift]}
      collide::Mover: {ignores: [foe]}
      Gift: {power: $power}
      Heavy: {}
      Lifetime: {ticks: $ticks}
      Sprite: {name: gift, variant: $variant}
  Puff:
    extends: Thing
    components: {Lifetime: {ticks: 36}, Sprite: {name: puff, layer: 2}}
  Dust:
    extends: Puff
    components: {Sprite: {name: dust}}
  Sparkle:
    extends: Puff
    components: {Lifetime: {ticks: 54}, Sprite: {name: sparkle}}
  Blast:
    extends: Puff
    components: {Lifetime: {ticks: 90}, Sprite: {name: blast}}
  Beam:
    extends: Thing
    params: {species: Species}
    components: {Beam: {species: $species}, Sprite: {name: portal}}

  Foe:
    extends: Thing
    components:
      collide::Body: {half: [5, 5], levels: [air], advertises: [foe, harm], accepts: [shot]}
      collide::Mover: {ignores: [foe]}
      collide::Seeker: {wants: [hero]}
      Health: {}
      Foe: {}
  Crawler:
    extends: Foe
    components:
      collide::Body: {levels: [ground]}
      Crawler: {}
      Foe: {stats: crawler}
      Heavy: {}
      Sprite: {name: crawler}
  Gunner:
    extends: Foe
    components: {Gunner: {}, Foe: {stats: gunner}, Sprite: {name: gunner}}
  Wasp:
    extends: Foe
    components:
      collide::Body: {half: [4, 4]}
      collide::Member: {}
      Wasp: {}
      Foe: {stats: wasp}
      Sprite: {name: wasp}
  Flock:
    params: {at: vec2}
    components: {collide::Squad: {}}
    children:
      first: &wasp {prefab: Wasp, args: {at: $at}}
      second: *wasp
      third: *wasp
      fourth: *wasp
      fifth: *wasp
  Column:
    doc: Solid, and safe to stand on. Its spikes are a child.
    extends: Foe
    components:
      collide::Body: {half: [7, 15], solid: 15, levels: [ground], advertises: [foe]}
      collide::Mover: {carries: true, ignores: []}
      Column: {}
      Foe: {stats: column}
      Heavy: {}
      Sprite: {name: column}
    children:
      spikes:
        components:
          collide::Position: {at: $at}
          collide::Pin: {to: $parent, offset: [0, 5]}
          collide::Body: {half: [9, 10], advertises: [harm]}

systems:
  Listen:
    doc: Turns the controls into what each seat asks for.
    reads: [Controls, collide::Position]
    writes: [Match]
  Direct:
    doc: Announces each wave, and has the machine send it.
    reads: [Foe, Beam, Spots]
    writes: [Waves, Dice, Match]
    creates: [Beam, Gift]
    unless: Match.over
  Deliver:
    doc: Turns each beam into its foe.
    reads: [collide::Position]
    writes: [Beam, Match]
    creates: [Crawler, Flock, Gunner, Column, Puff]
    destroys: true
  Muster:
    doc: Gives each foe the hit points of its row, less those that it has lost.
    reads: [Foes]
    writes: [Foe, Health]
  Admit:
    doc: Lets players come and go, and ends the match. A new wave heals, and raises the fallen.
    reads: [Controls, Waves, Hero, Spots]
    writes: [Match, Health]
    creates: [Hero]
    destroys: true
    unless: Match.over
  Fall: {reads: [Heavy], writes: [collide::Mover]}
  Steer: {reads: [Heroes], writes: [Hero, collide::Mover, collide::Position, Match], creates: [Dust]}
  Fire: {reads: [collide::Position, Heroes], writes: [Hero, Match], creates: [Shot]}
  Think:
    doc: Steps each foe's routine, faster with every wave.
    reads: [Waves, Foes, collide::Position, collide::Seeker, collide::Member]
    writes: [Crawler, Wasp, Gunner, Column, Foe, collide::Mover, Match]
    creates: [Missile]
  Drive: {reads: [collide::Position], writes: [Shuttle, collide::Mover]}
  Hurt:
    reads: [collide::Touch, collide::Squeezed, Hero]
    writes: [Health]
  Strike:
    reads: [collide::Touch, Shot]
    writes: [Health, Foe, Lifetime]
  Collect:
    reads: [collide::Touch, collide::Position, Gift, Heroes]
    writes: [Hero, Health, Match]
    creates: [Sparkle]
    destroys: true
  Reap:
    reads: [collide::Position, Health, Foe, Foes]
    writes: [Match, Dice]
    creates: [Blast, Gift]
    destroys: true
  Expire:
    reads: [collide::Position, collide::Mover, Brittle]
    writes: [Lifetime, Match]
    creates: [Puff]
    destroys: true
  Animate:
    reads: [Hero, Foe, collide::Mover, collide::Member]
    writes: [Sprite, Health]

schedules:
  Decide: [Listen, Direct, Deliver, Muster, Admit, Fall, Steer, Fire, Think, Drive]
  React: [Hurt, Strike, Collect, Reap, Expire, Animate]
  Tick: [Decide, collide::Step, React]

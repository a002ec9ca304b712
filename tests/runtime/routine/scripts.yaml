kiln: 1
namespace: scripts
entities: 256
import: [../../bench/life/life.yaml]

enums:
  Mood: [calm, angry]

routines:
  Shot:
    commands: [aim, fire]
    body: |
      aim()
      wait(2)
      fire()
  Count:
    vars: {n: i32}
    body: "while n < 250000: n += 1"
  Hunt:
    vars: {prey: entity, mood: Mood, home: vec2, pace: f32 = 0.1}
    commands: {bite: {whom: entity, cry: string<8> = grr, hard: bool}}
    body: |
      # Waits for prey.
      while prey is None: wait(1)
      mood = angry if pace == 0.1 else Mood.calm
      home.x += 2
      bite(prey, hard=mood == angry)
  Unsigned:
    vars: {big: u64, minus: i8 = -1, above: bool, half: u64}
    body: |
      big -= 1
      above = big > minus and big > -1 and big != minus
      half = big // 2

components:
  Hunt: {fields: {script: Hunt, shot: Shot}}
prefabs:
  Wolf:
    params: {prey: entity}
    components: {Hunt: {script: {prey: $prey}}}

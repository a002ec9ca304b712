# Emberkeep, a top-down sword game. Lengths are in pixels and times in ticks, 60 a second.
kiln: 1
namespace: emberkeep
entities: 1024
import:
  - kiln/collide.yaml
  - kiln/rooms.yaml
  - pictures.yaml
  - combat.yaml
  - hero.yaml
  - scenery.yaml
  - treasure.yaml
  - exits.yaml
  - knight.yaml
  - creatures.yaml
  - warden.yaml

enums:
  Direction: [down, up, left, right]
  Height:
    doc: The levels on which bodies meet. Water stops feet, and a bush stops all but a head.
    values: [feet, body, head]
  Category:
    doc: What a body can be to those that it touches. No knight sees through `cover`.
    values: [hero, blade, menace, loot, lock, words, ledge, exit, hole, cover]
  Screen: [title, playing, paused, lost, won, map, options, confirm]
  Sound:
    doc: Named as in sounds.txt.
    values: [swing, clink, hit, hurt, defeat, cut, heart, key, unlock, lever, gate, door, stairs,
             fall, land, jump, alert, shoot, roar, select, pause, treasure]

inputs:
  Controls:
    fields:
      move: {type: vec2, bind: [keys.arrows, keys.wasd, pad.left_stick, pad.dpad]}
      attack: {type: button, bind: [key.space, key.z, pad.a]}
      start: {type: button, bind: [key.enter, key.numpad_enter, pad.start]}
      pause: {type: button, bind: [key.escape, pad.start]}
      map: {type: button, bind: [key.m, key.tab, pad.back]}

resources:
  Story:
    fields:
      screen: Screen
      age: {type: i32, doc: Ticks since the screen changed.}
      choice: {type: i32, doc: The line of its menu that is chosen.}
      leaning: {type: bool, doc: A direction was held in the last tick.}
      ticks_played: i32
      behind: {type: Screen, doc: "The one that the map, the options or a question goes back to."}
      has_save: {type: bool, doc: A saved game waits behind the title.}
  Broadcast:
    fields:
      is_live: {type: bool, doc: "The game is online, where a tick must not depend on a saved game."}
  Whereabouts:
    fields:
      room: entity
      arrival: {type: vec2, doc: "Where the hero came in, and tries again after a defeat."}
      age: {type: i32, doc: Ticks played in this room.}
  Dice:
    fields:
      random: rng
      state: {type: u32, doc: It is drawn from `random` once a tick.}
  Sounds:
    fields:
      begun: {type: u32, doc: A mask of the sounds that began in this tick.}

schedules:
  Show: [Pose, PoseLevers, Animate, Expire]
  Think: [Muster, Steer, Watch, Patrol, Jostle, Prowl, Reign, Knock, Swing]
  React: [Hurt, Rebound, Shatter, Perish, Collect, Open, Read, Hop, Leave]
  Tick: [Think, collide::Step, React, Show]
  Arrange:
    doc: Puts the parts of new things in order, with no play.
    steps: [Muster, Watch, Swing, collide::Attach, Show]
  Interlude:
    doc: Runs in place of Tick while the hero is between rooms.
    steps: [Travel, Arrange]

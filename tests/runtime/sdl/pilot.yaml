# A game that keeps count of its input.
kiln: 1
namespace: pilot
entities: 8

inputs:
  Controls:
    players: 8
    fields:
      move: {type: vec2, bind: [keys.wasd, keys.arrows@1, pad.left_stick, pad.dpad]}
      aim: {type: vec2, bind: [mouse.position, pad.right_stick]}
      fire: {type: button, bind: [key.space, mouse.left, key.period@1, pad.right_trigger]}
      pause: {type: button, bind: [key.f1, pad.start@0]}
      zoom: {type: f32, bind: [mouse.wheel, key.q/key.e]}
      throttle: {type: f32, bind: [pad.left_trigger, key.code_200]}
      slot: u8

resources:
  Tally: {fields: {ticks: u32, shots: u32, at: vec2, aim: vec2, slot: u8, noise: u64}}

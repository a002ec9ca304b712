# A running game takes these up when you save. HeroStats in arena.yaml explains each field.
runner:
  run: 105
  grip: 1200
  jump: 290
  low_jump: 130
  gun: {speed: 300, spread: 60, rate: 5, rapid_rate: 11}
  gifts: {heal: 2, rapid: 12, spread: 12, shield: 8}

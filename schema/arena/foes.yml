# A running game takes these up when you save. FoeStats in arena.yaml explains each field.
crawler: {hp: 2, points: 10, gift_odds: 10, pace: 1}
wasp: {hp: 1, points: 5, gift_odds: 5, pace: 1}
gunner: {hp: 4, points: 30, gift_odds: 30, pace: 1}
column: {hp: 16, points: 100, gift_odds: 100, pace: 1}

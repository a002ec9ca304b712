kiln: 1
namespace: duel
inputs:
  Controls: {players: 2, fields: {strike: button}}
components:
  Fighter: {fields: {rival: u8, hp: i32 = 100}}
prefabs:
  Knight: {params: {rival: u8}, components: {Fighter: {rival: $rival}}}
systems:
  Strike: {reads: [Controls], writes: [Fighter]}
  Tire: {writes: [Fighter]}

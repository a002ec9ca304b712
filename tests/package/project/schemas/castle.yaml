kiln: 1
namespace: castle
entities: 16
import: [purse.yaml, physics.yaml]

components:
  Health: {fields: {hp: i32 = 3}}
  Banner:
    hooks: true
    fields: {raised: bool}

prefabs:
  Knight:
    components: {Health: {}, Purse: {}, Banner: {}, physics::Body: {}}

systems:
  Heal: {writes: [Health]}
  Earn: {writes: [Purse]}
  NeverRun: {reads: [Health]}

schedules:
  Tick: [Heal, Earn, physics::Drift]

kiln: 1
namespace: under::dungeon
entities: 16
import: [physics.yaml]

prefabs:
  Bat:
    components: {physics::Body: {speed: 5}}

schedules:
  Tick: [physics::Drift]

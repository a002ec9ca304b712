kiln: 1
namespace: bench

components:
  Position: {fields: {x: f32, y: f32}}
  Velocity: {fields: {x: f32, y: f32}}
  Health: {fields: {hp: i32, max: i32}}
  Rare: {pool: 100, fields: {values: array<f32; 16>}}
flags: [Hostile, Frozen, Burning, Hidden, Selected]

prefabs:
  Mover:
    params: {x: f32}
    components: {Position: {x: $x}, Velocity: {x: 1, y: 2}, Health: {hp: 50, max: 100}}
  Bullet:
    params: {x: f32}
    components: {Position: {x: $x}, Velocity: {x: 1, y: 2}}
  Tree:
    params: {x: f32}
    components: {Position: {x: $x}}
  Turret:
    params: {x: f32}
    components: {Position: {x: $x}, Health: {hp: 50, max: 100}, Hostile: {}}

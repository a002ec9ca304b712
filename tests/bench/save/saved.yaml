kiln: 1
namespace: saved
entities: 100000

flags: [Hostile]
components:
  Position: {fields: {x: f32, y: f32}}
  Velocity: {fields: {x: f32, y: f32}}
  Health: {fields: {hp: i32, max: i32}}
  Brain: {fields: {alert: bool, target: entity, patience: u16}}  # it has padding
  Name: {pool: 100000, fields: {text: string<16>}}

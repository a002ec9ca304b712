kiln: 1
namespace: physics

components:
  Body: {fields: {x: i32, speed: i32 = 1}}

systems:
  Drift: {writes: [Body]}
